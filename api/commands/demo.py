"""Filling a demonstration database."""

from pathlib import Path
from shlex import quote
from typing import Annotated

from tqdm import tqdm
from typer import Argument, Option, echo

from clinrules.api.commands.options import command_group
from clinrules.api.decisions.settings import Settings
from clinrules.engine import ClinrulesError

app = command_group()


@app.command()
def demo(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new data folder.")],
    visits: Annotated[int, Option(min=1)] = 1000,
    seed: int = 0,
) -> None:
    """Fill a new data folder with three months of invented visits, to try the review pages on."""
    from clinrules.api.decisions.triager import Triager
    from clinrules.api.server.running import FIRST_LINK_FILE
    from clinrules.api.web.demo_visits import fill

    # A trail cannot be emptied, so invented visits must never reach a real one.
    if folder.exists() and any(folder.iterdir()):
        raise ClinrulesError(f"{folder} is not empty; name a new folder.")
    triager = Triager(Settings(home=folder, database_url=None, checkpoints=None))
    with tqdm(total=visits, unit=" visits", disable=None, leave=False) as progress:
        for added in fill(triager, visits, seed):
            progress.update(added)
    echo(f"Invented {visits} visits. To see them, run:")
    echo(f"  clinrules serve --home {quote(str(folder))}")
    echo(f"Then open the link that it writes to {folder / FIRST_LINK_FILE}.")
