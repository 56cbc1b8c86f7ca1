"""Exporting decisions."""

from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option, echo

from clinrules.api.commands.options import DatabaseUrl, Home, PackName, command_group, settings_from
from clinrules.api.decisions.in_force import PacksInForce
from clinrules.api.decisions.storage import local_actor, open_existing_trail
from clinrules.engine import ClinrulesError, listed

app = command_group()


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
