"""A floor plan as the trail keeps it and the pages draw it."""

from collections import Counter
from collections.abc import Iterable
from typing import Self, TypeAlias

import numpy as np

from clinrules.engine import Frozen
from clinrules.extractors.hygiene.unit import Point, Unit

CELL_M = 0.25
_MARGIN_M = 0.6

Cell: TypeAlias = tuple[int, int, float]
"""A square's column and row, and the seconds that people spent in it."""


class Sketch(Frozen):
    box: tuple[float, float, float, float]
    """Left, bottom, width and height."""
    areas: list[tuple[str, tuple[Point, ...]]]
    doors: dict[str, tuple[Point, Point]]
    entrances: list[tuple[Point, Point]]
    dispensers: dict[str, Point]

    @classmethod
    def of(cls, unit: Unit) -> Self:
        areas = [*unit.rooms.items(), *(("", outline) for outline in unit.corridors.values())]
        corners = [corner for _, outline in areas for corner in outline]
        return cls(
            box=_box(corners),
            areas=areas,
            doors={name: door.between for name, door in unit.doors.items()},
            entrances=list(unit.entrances),
            dispensers={name: dispenser.at for name, dispenser in unit.dispensers.items()},
        )

    def around(self, points: list[Point]) -> "Sketch":
        """Return only the part of the plan that shows these points."""
        box = _box(points, 2 * _MARGIN_M)
        low, high = np.array(box[:2]), np.add(box[:2], box[2:])

        def shows(shape: Iterable[Point]) -> bool:
            corners = np.array(list(shape))
            return bool((corners.min(axis=0) < high).all() and (corners.max(axis=0) > low).all())

        return Sketch(
            box=box,
            areas=[area for area in self.areas if shows(area[1])],
            doors={name: posts for name, posts in self.doors.items() if shows(posts)},
            entrances=[ends for ends in self.entrances if shows(ends)],
            dispensers={name: at for name, at in self.dispensers.items() if shows([at])},
        )


def _box(points: list[Point], margin: float = _MARGIN_M) -> tuple[float, float, float, float]:
    low, high = np.min(points, axis=0) - margin, np.max(points, axis=0) + margin
    return tuple(np.r_[low, high - low].round(2).tolist())


def dwell(stays: Iterable[tuple[float, float, float]]) -> list[Cell]:
    """Add up rows of x, y and seconds by square."""
    seconds: Counter[tuple[int, int]] = Counter()
    for x, y, stay in stays:
        seconds[int(x // CELL_M), int(y // CELL_M)] += round(stay * 10)
    return [(*cell, tenths / 10) for cell, tenths in sorted(seconds.items())]
