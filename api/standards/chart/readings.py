"""Choosing among several readings of one fact."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import NamedTuple

from clinrules.api.standards.chart.spans import Span
from clinrules.engine import Value

_PAIRED_WITHIN = timedelta(minutes=5)
_MAX_LISTED = 10


class Reading(NamedTuple):
    value: Value
    time: Span | None
    place: str
    """Where it stands in the message, such as "OBX 3"."""
    bound: str = ""
    is_elsewhere: bool = False
    """It was taken in another encounter."""


def latest_of(readings: list[Reading]) -> list[Reading]:
    """Return the newest, and any that may be as new: one with no time, or only that day's date."""
    newest = max((each.time.first for each in readings if each.time), default=None)
    ties = [each for each in readings if not (each.time and newest) or each.time.last >= newest]
    return sorted(ties, key=lambda each: not (each.time and each.time.first == newest))


def paired_with(systolic: list[Reading], diastolic: list[Reading]) -> list[Reading]:
    """Leave out each diastolic pressure from before the systolic one."""
    taken = max((each.time.first for each in systolic if each.time), default=None)
    return [
        each
        for each in diastolic
        if not (each.time and taken) or each.time.last >= taken - _PAIRED_WITHIN
    ]


def by_time(parts: Mapping[str, list[Reading]]) -> dict[Span | None, list[Reading]]:
    """Gather the parts of a score that were taken together, with the lowest of each."""
    gathered: defaultdict[Span | None, dict[str, Reading]] = defaultdict(dict)
    for name, readings in parts.items():
        for reading in sorted(readings, key=lambda each: float(each.value), reverse=True):
            gathered[reading.time][name] = reading
    return {time: list(each.values()) for time, each in gathered.items()}


def listed(places: Iterable[str]) -> str:
    different = list(dict.fromkeys(places))
    more = len(different) - _MAX_LISTED
    return ", ".join(different[:_MAX_LISTED]) + (f" and {more} more" if more > 0 else "")
