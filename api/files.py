"""Reading a request's JSON, and writing files that hold patient data."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from clinrules.api.case import InvalidCase, Problem
from clinrules.engine import ClinrulesError
from clinrules.extractors.tables import load_json

MAX_CASE_BYTES = 3_000_000


def open_private(path: Path) -> TextIO:
    """Open a file for writing that only its owner can read."""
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
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600, exist_ok=False)
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def parse_json(data: bytes, limit: int = MAX_CASE_BYTES) -> object:
    try:
        if len(data) > limit:
            raise ValueError(f"has more than {limit:,} bytes")
        return load_json(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        cause = "not UTF-8 text; save or send it as UTF-8"
    except ValueError as error:
        cause = str(error)
    raise InvalidCase([Problem((), cause)])
