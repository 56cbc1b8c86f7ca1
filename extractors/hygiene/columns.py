"""Reading the named columns of a table of frames, labels or truth."""

from collections.abc import Iterator
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any

from clinrules.engine import ClinrulesError
from clinrules.extractors.tables import read_table, tidy

_TIMES = ("time", "start", "end")
_EARLIEST, _LATEST = 0, 4e9


def read_columns(path: Path, names: tuple[str, ...], zone: tzinfo) -> Iterator[tuple[Any, ...]]:
    """Yield each row's cells as text, or as Unix seconds for `time`, `start` and `end`."""
    table = read_table(path, header_has=names)
    written = {tidy(column): column for column in table.columns}
    if lacking := [name for name in names if name not in written]:
        raise ClinrulesError(f'{path} has no column "{lacking[0]}"; it needs {", ".join(names)}.')
    for row in table:
        cells = {name: str(row.cells[written[name]] or "").strip() for name in names}
        try:
            yield tuple(_seconds(cells[n], zone) if n in _TIMES else cells[n] for n in names)
        except ValueError:
            raise ClinrulesError(
                f"{path}:{row.number}: a time is Unix seconds, such as 1772438400.1, or ISO 8601, "
                "such as 2026-03-02T08:00:00.1Z."
            ) from None


def _seconds(text: str, zone: tzinfo) -> float:
    if ":" in text:
        moment = datetime.fromisoformat(text)
        seconds = moment.replace(tzinfo=moment.tzinfo or zone).timestamp()
    else:
        seconds = float(text.replace(",", "."))
    if not _EARLIEST <= seconds < _LATEST:
        raise ValueError
    return seconds
