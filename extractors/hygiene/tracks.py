"""Tracks on the floor plan, and where they pass through doors."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, groups
from clinrules.extractors.hygiene.journeys import Event
from clinrules.extractors.hygiene.linking import filled
from clinrules.extractors.hygiene.plan import CORRIDOR, Plan, distances, edges

_THRESHOLD_M = 0.2
"""Someone this close to a room's outline has not yet gone in or come out."""
_AT_DOOR_M = 0.7
_SAME_HEIGHT = 0.03
_LONGEST_HIDDEN_S = 140


@dataclass(frozen=True)
class Track:
    number: int
    times: Array
    path: Array
    rooms: Array
    unseen: Array
    """Seconds from each point to the nearest moment at which the person was really seen."""

    @classmethod
    def of(cls, number: int, detections: Array, plan: Plan, step: float) -> Self:
        seen = detections["t"]
        times, path = filled(seen, np.c_[detections["x"], detections["y"]], step)
        later = np.searchsorted(seen, times).clip(max=len(seen) - 1)
        unseen = np.minimum(abs(seen[later] - times), abs(seen[(later - 1).clip(0)] - times))
        return cls(number, times, path, plan.room(path), unseen)

    def passages(self, plan: Plan) -> Iterator[Event]:
        """Yield entries and exits, and the arrival and departure by the unit's entrances."""
        for end in (0, -1):
            if plan.at_entrance(self.path[end])[0]:
                yield Event(float(self.times[end]), "leave" if end else "arrive")
        outlines = np.concatenate([edges(outline) for outline in plan.unit.rooms.values()])
        settled = np.flatnonzero(distances(self.path, outlines).min(axis=1) > _THRESHOLD_M)
        for change in np.flatnonzero(np.diff(self.rooms[settled])):
            first, last = settled[change : change + 2]
            left, entered = self.rooms[[first, last]]
            at = first + 1 + np.flatnonzero(self.rooms[first:last] != entered)[-1]
            for room in (left, entered):
                if room != CORRIDOR:
                    door, gap = plan.nearest_door(self.path[at], room)
                    yield Event(float(self.times[at]), "exit" if room == left else "entry", door)
                    if gap > _AT_DOOR_M:
                        cause = f'someone passed through a wall; check "{door}" in the unit file'
                        yield Event(float(self.times[at]), "fault", cause)

    def vanishings(self, plan: Plan) -> Iterator[tuple[Event, Array]]:
        """For an end of the track in a doorway, yield the likely crossing and the spot beyond."""
        for end in (0, -1):
            door, gap = plan.nearest_door(self.path[end])
            if gap < _AT_DOOR_M:
                near = self.path[:10] if end == 0 else self.path[-10:]
                posts = np.array(plan.unit.doors[door].between)
                middle, across = posts.mean(axis=0), (posts[1] - posts[0])[::-1] * [1, -1]
                across /= np.linalg.norm(across)
                beyond = middle - across * np.sign((near.mean(axis=0) - middle) @ across) * 0.6
                inward = (plan.room(beyond)[0] != CORRIDOR) == (end != 0)
                yield Event(float(self.times[end]), "entry" if inward else "exit", door), beyond


class Rejoiner:
    """Whoever is lost in a room is still in it, and is the one of that height found there."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._first_number: dict[int, int] = {}
        self._last_seen: dict[int, tuple[float, int, float]] = {}

    def renumber(self, detections: Array, numbers: Array) -> Array:
        renumbered = numbers.copy()
        for index in sorted(groups(numbers), key=lambda index: index[0]):
            number, rows = int(numbers[index[0]]), detections[index]
            first, last = self._plan.room(np.c_[rows["x"], rows["y"]][[0, -1]])
            size = float(np.quantile(rows["size"], 0.8))  # People stoop, and never grow.
            if number not in self._first_number:
                start, going_on = rows["t"][0], numbers[detections["t"] >= rows["t"][0]]
                busy = {self._first_number.get(other) for other in np.unique(going_on).tolist()}
                lost = [
                    other
                    for other, (time, room, its_size) in self._last_seen.items()
                    if other not in busy
                    and room == first != CORRIDOR
                    and 0 < start - time < _LONGEST_HIDDEN_S
                    and abs(size - its_size) < _SAME_HEIGHT
                ]
                self._first_number[number] = lost[0] if len(lost) == 1 else number
            renumbered[index] = self._first_number[number]
            self._last_seen[self._first_number[number]] = rows["t"][-1], last, size
        self._forget(detections["t"].max(initial=-np.inf) - _LONGEST_HIDDEN_S)
        return renumbered

    def _forget(self, before: float) -> None:
        self._last_seen = {key: it for key, it in self._last_seen.items() if it[0] > before}
        self._first_number = {
            key: it for key, it in self._first_number.items() if it in self._last_seen
        }
