"""Gathering the models for a closed environment."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from clinrules.api.commands.options import AcuityModel, NoteModel, command_group, settings_from

app = command_group()


@app.callback()
def _models() -> None:
    pass  # Without a callback, Typer would run the only command as "models" itself.


@app.command()
def fetch(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to put them; about 800 MB.")],
    encoder: Annotated[
        list[str] | None, Option(help="A further encoder to train on, by its hub name; repeatable.")
    ] = None,
    note_model: NoteModel = None,
    acuity_model: AcuityModel = None,
) -> None:
    """Download and prepare every model that serving, evaluation and training need."""
    from clinrules.api.training.offline_models import gather

    settings = settings_from(note_model=note_model, acuity_model=acuity_model)
    for name in gather(settings, encoder or (), folder):
        echo(f"Gathered {name}")
    echo(f"To use them, here or on a copy: export HF_HOME={shlex.quote(str(folder.resolve()))}")
