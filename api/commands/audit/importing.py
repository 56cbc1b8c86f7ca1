"""Importing how visits ended."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, echo

from clinrules.api.commands.options import (
    DatabaseUrl,
    Encoding,
    Home,
    Sheet,
    command_group,
    settings_from,
)
from clinrules.api.commands.output import say
from clinrules.api.decisions.in_force import PacksInForce
from clinrules.api.decisions.storage import local_actor, open_trail
from clinrules.engine import ClinrulesError

if TYPE_CHECKING:
    from clinrules.api.tables.visit_table import VisitTable

app = command_group()

_VALUES_SHOWN = 20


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
    say(_understood(table))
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
