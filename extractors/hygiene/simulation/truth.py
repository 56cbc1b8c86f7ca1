"""What really happened, from people's scripts. It shares no logic with the audit."""

from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple

import numpy as np

from clinrules.extractors.hygiene.arrays import bearing, runs
from clinrules.extractors.hygiene.simulation.crowd import Life
from clinrules.extractors.hygiene.simulation.people import TICK_S
from clinrules.extractors.hygiene.simulation.ward import Ward


class TrueCrossing(NamedTuple):
    person: int
    door: str
    direction: str
    time: float
    result: str


class Approach(NamedTuple):
    """Someone within a metre of a dispenser: to `use` it, `reach` past, `stand` by or `pass`."""

    person: int
    dispenser: str
    act: str
    start: float
    end: float


def true_crossings(
    number: int, life: Life, ward: Ward, limits: Mapping[str, float]
) -> Iterator[TrueCrossing]:
    """`limits` are the rule pack's thresholds."""
    path, end = np.array(life.path), (life.first_tick + len(life.path)) * TICK_S
    visits: list[tuple[float, float, str]] = []
    for name, room in zip(ward.unit.doors, ward.rooms, strict=True):
        left, right = np.sort(np.array(ward.unit.rooms[room.name])[:2, 0])
        depth = (path - room.door) @ room.inward * ((path[:, 0] > left) & (path[:, 0] < right))
        for run in runs(depth > 0):
            if depth[run].max() > 0.25:  # Being jostled in a doorway is no visit.
                visits.append((*_seconds(life, run), name))
    visits.sort()
    uses = [(deed.start + deed.end) / 2 for deed in life.person.deeds if deed.act == "use"]
    middles = [-inf, *((entered + left) / 2 for entered, left, _ in visits), inf]
    for index, (entered, left, door) in enumerate(visits):
        for direction, time, earliest, latest in (
            ("entry", entered, middles[index], left),
            ("exit", left, entered, middles[index + 2]),
        ):
            earliest = max(earliest, time - limits[f"before_{direction}"])
            latest = min(latest, time + limits[f"after_{direction}"])
            result = (
                "compliant" if any(earliest <= use <= latest for use in uses) else "non_compliant"
            )
            if left - entered < limits["shortest_visit"] and left < end:
                result = "not_counted"
            if time < end:
                yield TrueCrossing(number, door, direction, time, result)


def approaches(number: int, life: Life, ward: Ward) -> Iterator[Approach]:
    for name, dispenser in ward.unit.dispensers.items():
        deeds = [deed for deed in life.person.deeds if deed.dispenser == dispenser]
        yield from (Approach(number, name, deed.act, deed.start, deed.end) for deed in deeds)
        offsets = np.array(life.path) - dispenser.at
        near = (np.linalg.norm(offsets, axis=1) < 1) & (offsets @ bearing(dispenser.facing)[:2] > 0)
        for run in runs(near):
            start, end = _seconds(life, run)
            if not any(start < deed.end and deed.start < end for deed in deeds):
                yield Approach(number, name, "pass", start, end)


def _seconds(life: Life, rows: slice) -> tuple[float, float]:
    return (life.first_tick + rows.start) * TICK_S, (life.first_tick + rows.stop) * TICK_S
