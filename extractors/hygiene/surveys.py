"""Putting a period's tracks, uses and faults together into journeys."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, groups
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.journeys import DIRECTIONS, Crossing, Event, Journey, Problem
from clinrules.extractors.hygiene.matching import Matcher, Tolerance, Use, find_uses
from clinrules.extractors.hygiene.plan import Plan
from clinrules.extractors.hygiene.tracks import Track
from clinrules.extractors.hygiene.watching import TICK_S, Watch

_FAULT_MARGIN_S = 1.0
_OF_SENSOR = "sensor "


@dataclass
class Period:
    """What all the sensors saw in some minutes, by tick."""

    ticks: range
    use: dict[str, Array] = field(default_factory=dict)
    clear: dict[str, Array] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @classmethod
    def of(cls, ticks: range, watches: Sequence[Watch], plan: Plan) -> "Period":
        period = cls(ticks, problems=[each for watch in watches for each in watch.problems])
        for name in plan.unit.dispensers:
            readings = [watch.use[name] for watch in watches if name in watch.use]
            stacked = np.ma.masked_invalid([np.full(len(ticks), np.nan), *readings])
            weights = [1, *(watch.weight[name] for watch in watches if name in watch.use)]
            period.use[name] = np.ma.filled(np.ma.average(stacked, axis=0, weights=weights), np.nan)
            views = [watch.clear[name] for watch in watches if name in watch.clear]
            period.clear[name] = np.any([np.zeros(len(ticks), bool), *views], axis=0)
            if not views:
                cause = f'no working sensor sees the dispenser "{name}"'
                if any(name in watch.absent for watch in watches):
                    cause = f'the dispenser "{name}" is not where the unit file puts it'
                period.problems.append(Problem("", period.start, period.end, cause))
        return period

    @property
    def start(self) -> float:
        return self.ticks.start * TICK_S

    @property
    def end(self) -> float:
        return self.ticks.stop * TICK_S

    def holds(self, time: float | Array) -> Array:
        return np.asarray((time >= self.start - TICK_S / 4) & (time < self.end - TICK_S / 4))


@dataclass(frozen=True)
class Survey:
    """The findings for one period. Its journeys also reach into the periods on either side."""

    period: Period
    journeys: list[Journey]
    uses: list[Use]

    def crossings(self) -> list[Crossing]:
        every = (crossing for journey in self.journeys for crossing in journey.crossings())
        own = (crossing for crossing in every if self.period.holds(crossing.event.time))
        return sorted(own, key=lambda crossing: crossing.event.time)

    def problems(self) -> list[Problem]:
        """Return the sensors' faults, and those that only people's paths show."""
        return self.period.problems + [
            Problem("", event.time, event.time, event.place)
            for journey in self.journeys
            for event in journey.between(self.period.start, self.period.end)
            if event.action == "fault" and not event.place.startswith(_OF_SENSOR)
        ]

    def rows(self) -> Iterator[tuple[str, float, float, float, str, str]]:
        """Yield track, time, x, y, action and its place: a row for each tick or action."""
        for journey in self.journeys:
            actions: dict[int, list[tuple[str, str]]] = defaultdict(list)
            for time, action, place in journey.events:
                actions[round(time / TICK_S)].append((action, place))
            for time, x, y in journey.path:
                if round(time / TICK_S) in self.period.ticks:
                    for deed in actions.get(round(time / TICK_S), [("", "")]):
                        yield journey.track, round(time, 1), round(x, 2), round(y, 2), *deed


def survey(
    period: Period,
    around: Sequence[Period],
    linked: tuple[Array, Array],
    plan: Plan,
    tolerance: Tolerance,
) -> Survey:
    detections, numbers = linked
    tracks = [Track.of(int(numbers[i[0]]), detections[i], plan, TICK_S) for i in groups(numbers)]
    coverage = _Coverage(plan, [problem for each in around for problem in each.problems])
    events: dict[int, list[Event]] = defaultdict(list)
    for track in tracks:
        passages = list(track.passages(plan))
        events[track.number] += [*passages, *coverage.faults(track, passages)]

    times, uses = np.arange(around[0].ticks.start, around[-1].ticks.stop) * TICK_S, []
    for name in plan.unit.dispensers:
        matcher = Matcher(name, plan, tracks)
        found = list(find_uses(name, times, np.concatenate([p.use[name] for p in around]), TICK_S))
        matches = [match for use in found for match in matcher.match(use, tolerance)]
        matches += matcher.unwatched(times, np.concatenate([p.clear[name] for p in around]), TICK_S)
        for number, event in matches:
            events[number].append(event)
        uses += [use for use in found if use.sure and period.holds(use.time)]

    journeys = [
        Journey(
            str(track.number),
            float(track.times[0]),
            float(track.times[-1]),
            # The sort is stable, so an exit stays before an entry of the same moment.
            sorted(events[track.number], key=lambda event: event.time),
            list(zip(track.times.tolist(), *track.path.T.tolist(), strict=True)),
        )
        for track in tracks
    ]
    return Survey(period, journeys, uses)


class _Coverage:
    """Which sensors should have seen a spot, and which of them were out of order."""

    def __init__(self, plan: Plan, problems: list[Problem]) -> None:
        self._plan = plan
        self._cameras = {name: Camera(sensor) for name, sensor in plan.unit.sensors.items()}
        self._outages = [each for each in problems if each.sensor and not each.harmless]

    def faults(self, track: Track, passages: list[Event]) -> Iterator[Event]:
        for outage in self._outages:
            camera = self._cameras[outage.sensor]
            # What it would have seen through a door is no loss if another sensor saw it.
            needed = (track.rooms == self._plan.room(camera.origin[:2])) | (track.unseen > TICK_S)
            during = np.flatnonzero(self._during(outage, track.times) & needed)
            if len(during):
                inside = during[self._plan.covers(camera, track.path[during])]
                for time in track.times[inside[::5]].tolist():
                    yield Event(time, "fault", f'{_OF_SENSOR}"{outage.sensor}": {outage.cause}')
        for guess, beyond in track.vanishings(self._plan):
            near = (each for each in passages if abs(each.time - guess.time) < 3)
            if not any(each.action in DIRECTIONS for each in near) and not self._sees(
                beyond, guess
            ):
                yield guess
                yield Event(guess.time, "fault", f'no sensor saw the other side of "{guess.place}"')

    def _sees(self, spot: Array, event: Event) -> bool:
        out = {outage.sensor for outage in self._outages if self._during(outage, event.time)}
        working = (camera for name, camera in self._cameras.items() if name not in out)
        return any(self._plan.covers(camera, spot)[0] for camera in working)

    @staticmethod
    def _during(outage: Problem, time: float | Array) -> Array:
        start, end = outage.start - _FAULT_MARGIN_S, outage.end + _FAULT_MARGIN_S
        return np.asarray((time > start) & (time < end))
