"""From a folder of recordings to surveys, some minutes at a time, so that memory stays flat."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil
from operator import methodcaller
from pathlib import Path
from statistics import median_low

import numpy as np

from clinrules.engine import ClinrulesError
from clinrules.extractors.hygiene.arrays import Array
from clinrules.extractors.hygiene.clocks import TOLERANCE_S, skewed
from clinrules.extractors.hygiene.dispenser.network import Network
from clinrules.extractors.hygiene.fusion import fuse
from clinrules.extractors.hygiene.habits import DETECTION
from clinrules.extractors.hygiene.linking import Linker
from clinrules.extractors.hygiene.matching import Tolerance
from clinrules.extractors.hygiene.plan import Plan
from clinrules.extractors.hygiene.surveys import Period, Survey, survey
from clinrules.extractors.hygiene.tracks import Rejoiner
from clinrules.extractors.hygiene.watching import TICK_S, Watch, Watcher
from clinrules.extractors.inference.cores import in_parallel

PERIOD_S = 300
LONGEST_DAYS = 31


class Sensors:
    """A unit's sensors, and the periods into which their recordings divide."""

    def __init__(self, folder: Path, plan: Plan) -> None:
        self.watchers = [Watcher(folder, plan, name) for name in plan.unit.sensors]
        recordings = [each.recording for each in self.watchers if each.recording]
        if not recordings:
            causes = "; ".join(f"{each.name}: {each.silence}" for each in self.watchers)
            raise ClinrulesError(
                f"{folder} needs a PNG folder or a video named after each sensor ({causes})."
            )
        typical = median_low(each.first for each in recordings)
        typical_end = max(each.last for each in recordings if each.first == typical)
        for watcher in self.watchers:
            if (own := watcher.recording) and (own.last < typical or own.first > typical_end):
                watcher.recording = None
                watcher.silence = (
                    f"its clock is skewed: it starts {own.first - typical:+,.0f} s from the others"
                )
        recordings = [each.recording for each in self.watchers if each.recording]
        first = _earliest([each.first for each in recordings])
        last = -_earliest([-each.last for each in recordings])
        if last - first > LONGEST_DAYS * 86_400:
            raise ClinrulesError(
                f"The timestamps in {folder} span more than {LONGEST_DAYS} days; one may be wrong."
            )
        count = max(ceil((last - first) / PERIOD_S), 1)
        bounds = np.linspace(round(first / TICK_S), round(last / TICK_S) + 1, count + 1).astype(int)
        self.periods = [range(start, stop) for start, stop in pairwise(bounds.tolist())]
        self._plan = plan

    def observe(self, network: Network) -> Iterator[tuple[Period, Array]]:
        """Yield each period with its detections."""
        for ticks in self.periods:
            seen = in_parallel(methodcaller("watch", ticks, network), self.watchers)
            watches: dict[str, Watch] = dict(zip(self._plan.unit.sensors, seen, strict=True))
            leads = skewed({name: watch.sightings for name, watch in watches.items()})
            for watcher in self.watchers:
                if lead := leads.get(watcher.name):
                    cause = f"its clock is skewed by {lead:+.1f} s against its neighbours"
                    watches[watcher.name] = watcher.failed(ticks, cause)
            sightings = np.concatenate([watch.sightings for watch in watches.values()])
            yield Period.of(ticks, list(watches.values()), self._plan), fuse(sightings)


def _earliest(times: list[float]) -> float:
    """Pass over a lone head start, or one skewed clock would make the other sensors look silent."""
    first, *others = sorted(times)
    return others[0] if others[1:] and TOLERANCE_S < others[0] - first < 60 else first


def surveys(
    observed: Iterable[tuple[Period, Array]], plan: Plan, tolerance: Tolerance
) -> Iterator[Survey]:
    """A period is surveyed once the next is in, since its last crossings' windows reach into it."""
    linker, rejoiner = Linker(TICK_S), Rejoiner(plan)
    detections, numbers = np.empty(0, DETECTION), np.empty(0, int)
    held: list[Period] = []

    def link(new: Array, until: float) -> tuple[Array, Array]:
        recent = detections["t"] >= held[0].start
        settled = [(rows, rejoiner.renumber(rows, ids)) for rows, ids in linker.add(new, until)]
        rows, ids = zip((detections[recent], numbers[recent]), *settled, strict=True)
        return np.concatenate(rows), np.concatenate(ids)

    for period, new in observed:
        held = [*held[-2:], period]
        new["at_entrance"] = plan.at_entrance(np.c_[new["x"], new["y"]])
        detections, numbers = link(new, period.end)
        if len(held) > 1:
            yield survey(held[-2], held, (detections, numbers), plan, tolerance)
    held = held[-2:]
    yield survey(held[-1], held, link(detections[:0], np.inf), plan, tolerance)
