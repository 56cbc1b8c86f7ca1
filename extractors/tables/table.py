"""What every format is read into."""

import gzip
import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from clinrules.engine import ClinrulesError

MAX_ROW_LENGTH = 3_000_000


class Row(NamedTuple):
    number: int
    """The line that it starts on, or its row in a sheet or a Parquet file."""
    cells: dict[str, Any]
    """By column name as written. An empty cell is None. Text files give text; others keep types."""
    fault: str | None = None
    """Why the row could not be read. It never quotes a cell."""
    doubts: tuple[str, ...] = ()
    """Why a person should check a row that could be read."""


@dataclass(frozen=True)
class Table:
    """Each pass over a table reads its file again, so that none is held in memory."""

    path: Path
    columns: tuple[str, ...]
    rows: Callable[[], Iterator[Row]]
    """Yields every row that is not empty, those with a fault included."""
    remarks: tuple[str, ...] = ()
    """Which parts of the file were passed over."""
    units: Mapping[str, str] = field(default_factory=dict)
    """By column, from a row of units that is no longer among the rows."""

    def __iter__(self) -> Iterator[Row]:
        """Yield the rows, and stop at the first fault."""
        for row in self.rows():
            if row.fault:
                raise ClinrulesError(f"{self.path}:{row.number}: {row.fault}")
            yield row


def tidy(name: str) -> str:
    """Return a column's name without its letter case and punctuation: `Stay ID` is `stay_id`."""
    return "_".join(re.findall(r"[^\W_]+", name.lower()))


@contextmanager
def open_text(path: Path, encoding: str | None, errors: str = "strict") -> Iterator[TextIO]:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        "".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        raise ClinrulesError(f'"{encoding}" is no encoding; try cp1252 or utf-16.') from None
    try:
        with opener(path, "rt", encoding=encoding or "utf-8", errors=errors, newline="") as file:
            yield file
    except UnicodeError:
        raise ClinrulesError(
            f"{path} is not {encoding or 'UTF-8'} text; save it as UTF-8, or name its encoding, "
            "such as cp1252 or utf-16."
        ) from None
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise ClinrulesError(f"{path} is cut short, damaged or not a gzip file.") from None


def text_lines(path: Path, encoding: str | None, errors: str = "strict") -> Iterator[str]:
    """Yield each line. Of one that is too long, only enough is kept to show that it is."""
    with open_text(path, encoding, errors) as file:
        is_first = True
        while line := file.readline(MAX_ROW_LENGTH + 1):
            if is_first and "\0" in line[:4]:
                raise UnicodeError
            rest, is_first = line, False
            while len(rest) > MAX_ROW_LENGTH and not rest.endswith(("\n", "\r")):
                rest = file.readline(MAX_ROW_LENGTH + 1)
            # Files that were joined end to end have a byte-order mark at each join.
            yield line.removeprefix("\ufeff")
