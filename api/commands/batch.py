"""Deciding a file of cases."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, echo

from clinrules.api.batch import run_batch
from clinrules.api.commands.options import (
    AcuityModel,
    DatabaseUrl,
    Home,
    NoteModel,
    Rules,
    command_group,
    settings_from,
    warn_of_unused,
)
from clinrules.api.service import Triager

app = command_group()


@app.command()
def batch(
    source: Annotated[Path, Argument(metavar="IN", help="A .jsonl file with a case a line.")],
    target: Annotated[Path, Argument(metavar="OUT", help="Gets a decision or an error a line.")],
    home: Home = None,
    database_url: DatabaseUrl = None,
    rules: Rules = None,
    note_model: NoteModel = None,
    acuity_model: AcuityModel = None,
) -> None:
    """Decide and record every case in a file. Exits with 1 if any row was refused."""

    settings = settings_from(
        home=home,
        database_url=database_url,
        rules=rules,
        note_model=note_model,
        acuity_model=acuity_model,
    )
    tally = run_batch(Triager(settings), source, target)
    echo(f"Decided {tally.levels.total()} cases into {target}; {tally.for_review} need review.")
    for level in sorted(tally.levels, key=lambda level: (level is None, level)):
        echo(f"  {'no level' if level is None else f'level {level}'}: {tally.levels[level]}")
    warn_of_unused(tally.unused_keys)
    if tally.refused:
        echo(f"Refused {tally.refused} rows. The first was {tally.first_error}", err=True)
        raise Exit(1)
