"""What commands print and write."""

from collections.abc import Iterable
from pathlib import Path

from typer import echo

from clinrules.api.private_files import open_private
from clinrules.engine.faults import printable


def say(lines: Iterable[str], indent: str = "", *, err: bool = False) -> None:
    """Print lines that quote a file, whose control characters must not act on the terminal."""
    for line in lines:
        echo(indent + printable(line), err=err)


def save_page(page: str, path: Path, *, err: bool = False) -> None:
    with open_private(path) as file:
        file.write(page)
    echo(f"Report: {path.resolve()}", err=err)
