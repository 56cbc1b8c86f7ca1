"""What one sensor saw in one period: people, dispensers, and its own faults."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy.ndimage import uniform_filter1d

from clinrules.extractors.hygiene.arrays import Array, Depth, runs
from clinrules.extractors.hygiene.background import Background
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.detection import Detector
from clinrules.extractors.hygiene.dispenser.network import Network
from clinrules.extractors.hygiene.dispenser.views import views_of
from clinrules.extractors.hygiene.fusion import SIGHTING
from clinrules.extractors.hygiene.journeys import Problem
from clinrules.extractors.hygiene.misfits import pose_misfit, shows_dispenser
from clinrules.extractors.hygiene.plan import Plan
from clinrules.extractors.hygiene.recordings import BadFrame, Recording, open_recording, sample

TICK_S = 0.1
"""All sensors are brought onto one clock that ticks this often. Further frames are skipped."""
_HARMLESS_GAP_S = 0.5
_FEWEST_GOOD = 0.33


@dataclass
class Watch:
    sightings: Array = field(default_factory=lambda: np.empty(0, SIGHTING))
    use: dict[str, Array] = field(default_factory=dict)
    """For each dispenser and tick, the probability of use; NaN when nobody was near."""
    weight: dict[str, float] = field(default_factory=dict)
    """How much this view counts against another: a nearer one has more pixels on the hand."""
    clear: dict[str, Array] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    absent: set[str] = field(default_factory=set)
    """Dispensers that should be in view, and are not there."""


class Watcher:
    def __init__(self, folder: Path, plan: Plan, name: str) -> None:
        self.name, self._plan = name, plan
        self.camera = Camera(plan.unit.sensors[name])
        self.recording: Recording | None = None
        self.silence = "it left no recording"
        try:
            self.recording = open_recording(folder, plan.unit, name)
        except BadFrame as error:
            self.silence = str(error)
        self.views = views_of(self.camera, plan)

    @cached_property
    def _detector(self) -> Detector:
        return Detector(self.camera)

    def failed(self, ticks: range, cause: str) -> Watch:
        return Watch(problems=[Problem(self.name, ticks[0] * TICK_S, ticks.stop * TICK_S, cause)])

    def watch(self, ticks: range, network: Network) -> Watch:
        if not self.recording:
            return self.failed(ticks, self.silence)
        lens, background = self.camera.lens, self.background(ticks)
        has_frames = background.depth.any()
        if has_frames and (misfit := pose_misfit(background.depth, self.camera, self._plan)):
            return self.failed(ticks, misfit)
        views = {
            name: it for name, it in self.views.items() if shows_dispenser(background.depth, it)
        }

        watch, people = Watch(), [np.empty((0, 5))]
        patches: dict[str, dict[int, Array]] = defaultdict(dict)
        watch.absent = set(self.views) - set(views) if has_frames else set()
        watch.clear = {name: np.zeros(len(ticks), bool) for name in views}
        good, causes = np.zeros(len(ticks), bool), {}
        for row, depth in self.depths(ticks, background):
            if isinstance(depth, str):
                causes[row] = depth
                continue
            good[row], foreground = True, background.foreground(depth)
            found = self._detector.people(depth, foreground)
            people.append(np.c_[np.full(len(found), ticks[row] * TICK_S), found])
            for name, view in views.items():
                watch.clear[name][row : row + 3] = not view.is_blocked(depth)
                if (patch := view.patch(depth, foreground)) is not None:
                    patches[name][row] = patch
        for name, by_row in patches.items():
            watch.use[name] = np.full(len(ticks), np.nan)
            watch.weight[name] = (lens.fx / views[name].distance) ** 2
            watch.use[name][list(by_row)] = network.probabilities(np.array(list(by_row.values())))
        watch.sightings = self._sightings(np.concatenate(people))
        watch.problems = list(self._gaps(ticks, good, causes))
        return watch

    def background(self, ticks: range) -> Background:
        frames = sample(self.recording, *_span(ticks)) if self.recording else []
        lens = self.camera.lens
        return Background(frames or [np.zeros((lens.height, lens.width), np.uint16)])

    def depths(self, ticks: range, background: Background) -> Iterator[tuple[int, Depth | str]]:
        """Yield each tick's frame, or what is wrong with it."""
        row, latest, previous = -1, -np.inf, None
        usual = np.count_nonzero(background.depth)
        for time, read in self.recording.frames(*_span(ticks)) if self.recording else ():
            due = time / TICK_S - ticks.start
            if time < latest:
                yield row + 1, "frames whose clock went backwards"
            elif 1.7 / self.camera.sensor.fps < time - latest < _HARMLESS_GAP_S + TICK_S:
                yield row + 1, "dropped frames"
            latest = max(latest, time)
            if (nearest := max(round(due), row + 1)) > due + 0.75 or nearest >= len(ticks):
                continue
            row = nearest
            try:
                depth = read()
                if np.count_nonzero(depth) <= 0.25 * usual:
                    raise BadFrame("blank frames, as from a covered sensor")
                if not usual:
                    raise BadFrame("too few frames to learn the empty scene from")
                if previous is not None and np.array_equal(depth, previous):
                    raise BadFrame("frozen frames, each the same as the last")
                yield row, (previous := depth)
            except BadFrame as error:
                yield row, str(error)

    def _gaps(self, ticks: range, good: Array, causes: dict[int, str]) -> Iterator[Problem]:
        brief: Counter[str] = Counter()
        # Good frames that are few and far between are no better than none.
        for gap in runs(~good | (uniform_filter1d(good * 1.0, 11) < _FEWEST_GOOD)):
            named = Counter(causes[row] for row in range(gap.start, gap.stop) if row in causes)
            start, end = ((ticks.start + row) * TICK_S for row in (gap.start, gap.stop))
            if end - start > _HARMLESS_GAP_S:
                silence = "dropped frames" if end - start < 10 else "it was silent"
                yield Problem(self.name, start, end, " and ".join(named) or silence)
            else:
                brief += named
        for cause, count in brief.items():
            words = f"{cause} ({count}), in gaps too short to affect a crossing"
            yield Problem(self.name, ticks[0] * TICK_S, ticks.stop * TICK_S, words, harmless=True)

    def _sightings(self, people: Array) -> Array:
        people = people[self._plan.holds(people[:, 1:3], margin=0.1)]
        sightings = np.zeros(len(people), SIGHTING)
        sightings["t"], sightings["score"] = people[:, 0], people[:, 4]
        sightings["head"] = people[:, 1:4]
        sightings["sensor"] = list(self._plan.unit.sensors).index(self.name)
        away = np.linalg.norm(people[:, 1:4] - self.camera.origin, axis=1, keepdims=True)
        errors = np.array([0.07, 0.07, 0.02]) + away * [0.01, 0.01, 0.005]
        sightings["spread"] = errors[..., None] ** 2 * np.eye(3)
        return sightings


def _span(ticks: range) -> tuple[float, float]:
    return (ticks.start - 0.5) * TICK_S, (ticks.stop - 0.5) * TICK_S
