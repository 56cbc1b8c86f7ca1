"""Exporting decisions, and importing how visits ended."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option, echo

from clinrules.api.commands.options import (
    DatabaseUrl,
    Encoding,
    Home,
    PackName,
    Sheet,
    command_group,
    settings_from,
)
from clinrules.api.decisions.in_force import PacksInForce
from clinrules.api.decisions.storage import (
    local_actor,
    open_existing_trail,
    open_trail,
)
from clinrules.engine import ClinrulesError, listed
from clinrules.engine.faults import printable

if TYPE_CHECKING:
    from clinrules.api.tables.visit_table import VisitTable

app = command_group()

_VALUES_SHOWN = 20

Day = Annotated[
    datetime | None,
    Option(formats=["%Y-%m-%d"], help="A day in the site's time zone, itself included."),
]


@app.command()
def export(
    file: Annotated[Path, Argument(help=".csv, .tsv, .xlsx, .parquet or .jsonl")],
    since: Day = None,
    until: Day = None,
    level: Annotated[list[str] | None, Option(help="An outcome, or none; repeatable.")] = None,
    alert: Annotated[list[str] | None, Option(help="Only with this alert; repeatable.")] = None,
    pack_name: PackName = None,
    text: Annotated[bool, Option(help="With notes, comments and encounter ids.")] = True,
    training: Annotated[
        bool, Option("--training", help='Write corrected notes for "train notes --data" instead.')
    ] = False,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Write a pack's decisions to a table, newest first. The export is recorded."""
    from clinrules.api.tables.exporting import export_corrections, export_decisions
    from clinrules.audit.index import Index, Selection
    from clinrules.audit.index.listing import NONE

    settings = settings_from(home=home, database_url=database_url)
    index = Index(open_existing_trail(settings))
    pack = PacksInForce(settings, index.trail, serving=True).assessor(pack_name).pack
    levels = [*(str(each.value) for each in pack.header.outcomes), NONE]
    if not set(level or ()) <= set(levels):
        raise BadParameter(f"each is one of {', '.join(levels)}", param_hint="--level")
    if not set(alert or ()) <= pack.alerts.keys():
        raise BadParameter(f"the pack has: {listed(pack.alerts)}", param_hint="--alert")
    if since and until and since > until:
        raise BadParameter("it is after --until", param_hint="--since")
    zone = settings.time_zone
    tags = {"pack": [pack.header.name], "outcome": level, "alert": alert}
    selection = Selection(
        since=since and since.replace(tzinfo=zone),
        until=until and min(until, datetime(3000, 1, 1)).replace(tzinfo=zone) + timedelta(days=1),
        tags={name: values for name, values in tags.items() if values},
    )
    if training:
        tally = export_corrections(index, selection, file, local_actor(), with_text=text)
        echo(f"Exported {tally['written']} corrected notes to {file}.")
        if tally["left"]:
            echo(f"Left out {tally['left']} with no text, or an added finding without its words.")
    else:
        count = export_decisions(
            index, pack, selection, file, local_actor(), with_text=text, zone=zone
        )
        echo(f"Exported {count} decisions to {file}.")
    if damaged := index.backlog().damaged:
        raise ClinrulesError(
            f'{damaged} altered entries were left out. Run "clinrules audit verify".'
        )


@app.command("import")
def import_table(
    file: Annotated[Path, Argument(help="A table with encounter_id or decision_id.")],
    maps: Annotated[
        list[str] | None,
        Option(
            "--map",
            metavar="COLUMN=FIELD",
            help='What a column holds: "Payer=insurance", with codes "Dispo=outcome:1=discharged,'
            '2=admitted", or nothing to use "Race=". Repeatable.',
        ),
    ] = None,
    group: Annotated[list[str] | None, Option(help="Another column of groups; repeatable.")] = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show what was understood, and store nothing.")
    ] = False,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Import visits' outcomes and groups, for the audit only. They never reach a rule."""
    from clinrules.api.tables.columns import Column, column_as_written
    from clinrules.api.tables.visit_import import import_visits, try_ids
    from clinrules.api.tables.visit_table import VisitTable

    settings = settings_from(home=home, database_url=database_url)
    trail = open_trail(settings)
    own_groups = PacksInForce(settings, trail, serving=True).assessor().pack.header.compare_by
    chosen = [*(Column(name, "group") for name in group or ()), *map(column_as_written, maps or ())]
    table = VisitTable(file, chosen, encoding=encoding, sheet=sheet, own_groups=own_groups)
    for line in _understood(table):
        echo(printable(line))
    if table.faults:
        raise ClinrulesError(" ".join([*table.faults, "Nothing was imported.", *_remedies(table)]))
    if dry_run:
        echo(f"{try_ids(trail, table)} Nothing was imported.")
    else:
        echo(str(import_visits(trail, table, local_actor())))


def _understood(table: "VisitTable") -> Iterator[str]:
    yield from (f"Rows: {table.rows:,}.", *table.remarks)
    for column in (each for each in table.columns if each.target):
        yield f"{column.name} -> {column.target}"
        values = table.values.get(column.name, [])
        for each in values[:_VALUES_SHOWN]:
            yield f'  {each.rows:>7,}  "{each.text[:60]}" -> {each.read_as}'
        if values[_VALUES_SHOWN:]:
            yield "           and other values"
    if unused := [each.name for each in table.columns if not each.target]:
        yield f"Not used: {', '.join(unused)}."


def _remedies(table: "VisitTable") -> Iterator[str]:
    for column in (each for each in table.columns if each.name in table.unread):
        codes = ",".join(f"{each.code}=..." for each in table.unread[column.name][:3])
        yield f'Give the meanings, as in --map "{column.name}={column.target}:{codes}",'
        yield f'or leave the column out: --map "{column.name}=".'
    if not table.unread:
        yield '--map "COLUMN=FIELD" says what a column holds, and --map "COLUMN=" leaves it out.'
