"""Writing files that hold patient data."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from filelock import FileLock, Timeout

from clinrules.engine import ClinrulesError


def open_private(path: Path) -> TextIO:
    """Open a file for writing that only its owner can read."""
    _spare_the_trail(path)
    file = open(  # noqa: SIM115
        path,
        "w",
        encoding="utf-8",
        newline="",
        opener=lambda name, flags: os.open(name, flags, 0o600),
    )
    if path.is_file():
        path.chmod(0o600)
    return file


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield an owner-only file that takes the path's place once it is whole."""
    partial = path.with_name(f"{path.name}.partial")
    if path.is_dir() or not path.parent.is_dir():
        raise ClinrulesError(f"{path} cannot be written: name a file in a folder that exists.")
    _spare_the_trail(path)
    lock = FileLock(f"{partial}.lock", mode=0o600, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise ClinrulesError(f"Another command is writing {path}.") from None
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600, exist_ok=False)
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
        Path(lock.lock_file).unlink(missing_ok=True)
        lock.release()


def _spare_the_trail(path: Path) -> None:
    if path.exists() and path.resolve().name.startswith(("audit.key", "audit.sqlite")):
        raise ClinrulesError(f"{path} is part of the audit trail; name another file.")
