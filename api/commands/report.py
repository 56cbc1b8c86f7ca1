"""Opening a decision's report."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, echo

from clinrules.api.commands.options import (
    DatabaseUrl,
    Home,
    command_group,
    output_option,
    settings_from,
)
from clinrules.api.commands.output import save_page
from clinrules.api.decisions.reports import render_report
from clinrules.api.decisions.storage import local_actor, open_trail

app = command_group()


@app.command()
def report(
    decision_id: Annotated[str, Argument(metavar="ID")],
    output: Annotated[
        Path | None, output_option("By default ID.html, or a pipe if there is one.")
    ] = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Write a decision's report as one HTML page."""

    settings = settings_from(home=home, database_url=database_url)
    trail = open_trail(settings)
    record = trail.view(decision_id.strip(), local_actor())
    page = render_report(record, trail.pack(record.versions.rules), settings.time_zone)
    if output or sys.stdout.isatty():
        save_page(page, output or Path(f"{record.id}.html"))
    else:
        echo(page.encode())
