"""Naming a pack on the command line, and showing its faults."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, echo

from clinrules.api.commands.options import settings_from
from clinrules.engine.faults import MAX_FAULTS, Fault
from clinrules.engine.loading.folders import built_in_packs
from clinrules.engine.pack.site import BUILT_IN

ACTIVE = "active"
SHORTEST_VERSION = 8

Folder = Annotated[
    Path, Argument(metavar="DIR", help="A pack's folder, or the name of a built-in pack.")
]
OptionalFolder = Annotated[
    Path | None, Argument(metavar="DIR", help="By default CLINRULES_RULES, or the built-in pack.")
]


def folder_of(named: Path | None) -> Path:
    folder = settings_from(rules=named).rules
    return folder if folder.exists() else built_in_packs().get(str(folder), folder)


def not_blank(text: str | None) -> str | None:
    if text is not None and not text.strip():
        raise BadParameter("it cannot be blank")
    return text


def show_faults(faults: Iterable[Fault], folder: Path) -> None:
    """Give each file's path from here, so that an editor or a terminal can jump to it."""
    shown = 0
    for fault in faults:
        file = fault.file if fault.file.startswith(BUILT_IN) else str(folder / fault.file)
        echo(replace(fault, file=file))
        shown += 1
    if shown >= MAX_FAULTS:
        echo("There may be more. Mend these, and run this again.")
