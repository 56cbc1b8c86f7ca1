"""From a dispenser's readings to uses, and from each use to the one person who made it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d

from clinrules.extractors.hygiene.arrays import Array, bearing, runs
from clinrules.extractors.hygiene.journeys import Action, Event
from clinrules.extractors.hygiene.plan import Plan
from clinrules.extractors.hygiene.tracks import Track

_SHORTEST_USE_S, _SHORTEST_HIDDEN_USE_S = 0.4, 0.8
_SURE, _POSSIBLE = 0.7, 0.4
_CLEAR_MARGIN_M = 0.15
_ARMS_LENGTH_M = 0.8
_STRAYING_PER_S = 1.0


class Tolerance(NamedTuple):
    seconds: float
    metres: float


class Use(NamedTuple):
    dispenser: str
    start: float
    end: float
    sure: bool

    @property
    def time(self) -> float:
        return (self.start + self.end) / 2


def find_uses(dispenser: str, times: Array, probability: Array, step: float) -> Iterator[Use]:
    """`probability` is NaN at ticks when nobody was near, or no frame came."""
    read = np.isfinite(probability)
    share = uniform_filter1d(read * 1.0, 5)
    smooth = uniform_filter1d(np.nan_to_num(probability), 5) / share.clip(0.4)
    for run in runs(smooth > _POSSIBLE):
        if (run.stop - run.start) * step >= _SHORTEST_USE_S:
            sure = (smooth[run] > _SURE).sum() * step >= _SHORTEST_USE_S
            yield Use(dispenser, float(times[run.start]), float(times[run.stop - 1]), bool(sure))


class Matcher:
    """One dispenser, and the tracks that may come near it."""

    def __init__(self, name: str, plan: Plan, tracks: list[Track]) -> None:
        dispenser = plan.unit.dispensers[name]
        self._name, self._at = name, np.array(dispenser.at)
        room = plan.room(self._at + bearing(dispenser.facing)[:2] * 0.3)[0]
        self._near = [
            (
                track,
                np.where(track.rooms == room, np.linalg.norm(track.path - self._at, axis=1), 99),
            )
            for track in tracks
            if (track.rooms == room).any()
        ]

    def match(self, use: Use, tolerance: Tolerance) -> Iterator[tuple[int, Event]]:
        """Give a use to the nearest track. Where that is no clear choice, each may have made it."""
        seen, hidden = {}, []
        for track, gaps in self._near:
            apart = np.maximum(use.start - track.times, track.times - use.end).clip(0)
            if apart.min() > tolerance.seconds:
                continue
            during = apart <= apart.min() + 0.01
            gap, unseen = np.median(gaps[during]), track.unseen[during].min() + apart.min()
            if unseen <= tolerance.seconds and gap <= tolerance.metres:
                seen[track.number] = gap
            elif gap - unseen * _STRAYING_PER_S <= tolerance.metres:
                hidden.append(track.number)
        nearest = [key for key, gap in seen.items() if gap < min(seen.values()) + _CLEAR_MARGIN_M]
        action: Action = "use" if use.sure and len(nearest) == 1 else "possible_use"
        return ((number, Event(use.time, action, self._name)) for number in nearest or hidden)

    def unwatched(self, times: Array, clear: Array, step: float) -> Iterator[tuple[int, Event]]:
        """Anyone who was within reach while no sensor saw the dispenser may have used it."""
        for track, gaps in self._near:
            ticks = np.rint((track.times - times[0]) / step).astype(int).clip(0, len(times) - 1)
            could = (gaps - track.unseen * _STRAYING_PER_S < _ARMS_LENGTH_M) & ~clear[ticks]
            for run in runs(could):
                if (run.stop - run.start) * step >= _SHORTEST_HIDDEN_USE_S:
                    for time in track.times[run][:: round(_SHORTEST_HIDDEN_USE_S / step)]:
                        yield track.number, Event(float(time), "possible_use", self._name)
