"""The unit report's pictures of dispenser uses over time, and of where people were."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from math import log1p

from clinrules.api.hygiene.sketch import CELL_M
from clinrules.api.hygiene.summaries import Summary

_MOST_BINS = 96
_DAY_S = 86_400
_BINS = {10: "10 seconds", 60: "minute", 900: "15 minutes", 3600: "hour", _DAY_S: "day"}


def timeline(summaries: Sequence[Summary], first: datetime, last: datetime) -> dict[str, object]:
    """Count each dispenser's uses in blocks that begin on the clock of `first`."""
    start, end = first.timestamp(), last.timestamp()
    width = next((size for size in _BINS if (end - start) / size <= _MOST_BINS), _DAY_S)
    origin = start - (60 * first.minute + first.second + first.microsecond / 1e6) % width

    def block(time: float) -> int:
        if width == _DAY_S:  # Two days in a year are not 24 hours long.
            return (datetime.fromtimestamp(time, first.tzinfo).date() - first.date()).days
        return int((time - origin) // width)

    rows: dict[str, Counter[int]] = defaultdict(Counter)
    for name in (name for each in summaries if each.sketch for name in each.sketch.dispensers):
        rows[name] = Counter()
    for time, dispenser in {use for each in summaries for use in each.uses}:
        rows[dispenser][max(block(time), 0)] += 1
    return {
        "rows": dict(sorted(rows.items())),
        "bins": block(end) + 1,
        "bin": _BINS[width],
        "most": max((count for row in rows.values() for count in row.values()), default=0),
    }


def heat(summaries: Sequence[Summary]) -> list[tuple[float, float, float]]:
    """Return each square's corner, and its heat from 0 to 1 on a logarithmic scale."""
    seconds: dict[tuple[int, int], float] = defaultdict(float)
    for column, row, stay in (cell for each in summaries for cell in each.dwell):
        seconds[column, row] += stay
    most = max(seconds.values(), default=0) or 1
    return [
        (column * CELL_M, row * CELL_M, round(log1p(200 * stay / most) / log1p(200), 2))
        for (column, row), stay in seconds.items()
    ]
