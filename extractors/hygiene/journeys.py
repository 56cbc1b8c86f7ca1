"""What one person did, whichever sensors saw it, and what that says of each crossing."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import Literal, NamedTuple, TypeAlias

from clinrules.engine import Claim, Fact, Value
from clinrules.engine.facts import Source

Action: TypeAlias = Literal["arrive", "leave", "entry", "exit", "use", "possible_use", "fault"]
DIRECTIONS = ("entry", "exit")
LONGEST_S = 86_400


class Event(NamedTuple):
    time: float
    """Unix seconds."""
    action: Action
    place: str = ""
    """The door or dispenser, or what went wrong."""


class Problem(NamedTuple):
    sensor: str
    start: float
    end: float
    cause: str
    harmless: bool = False


@dataclass(frozen=True)
class Journey:
    """One track. The person was followed without a break from `start` to `end`."""

    track: str
    start: float
    end: float
    events: list[Event]
    """In order of time."""
    path: list[tuple[float, float, float]]

    def crossings(self) -> Iterator["Crossing"]:
        doors = [event for event in self.events if event.action in DIRECTIONS]
        padded = [None, *doors, None]
        for previous, event, following in zip(padded, doors, padded[2:], strict=False):
            yield Crossing(self, event, previous, following)


@dataclass(frozen=True)
class Crossing:
    journey: Journey
    event: Event
    previous: Event | None
    following: Event | None

    def claims(self, source: Source) -> list[Claim]:
        values: dict[str, Value] = {"direction": self.event.action}
        other_end = self.following if self.event.action == "entry" else self.previous
        if other_end and other_end.action != self.event.action:
            values["stay_s"] = self._seconds_to(other_end.time)
        values |= dict(self._side("before", -1)) | dict(self._side("after", 1))
        return [Claim(name, Fact(value=value, source=source)) for name, value in values.items()]

    def _seconds_to(self, time: float) -> float:
        return min(round(abs(time - self.event.time), 1), LONGEST_S)

    def _side(self, side: str, way: int) -> Iterator[tuple[str, Value]]:
        """Look one way in time, as far as a use could count for this crossing."""
        journey, now = self.journey, self.event.time
        neighbour = self.following if way > 0 else self.previous
        edge = journey.end if way > 0 else journey.start
        ahead = [each for each in journey.events[::way] if (each.time - now) * way >= 0]
        limit = inf
        between_rooms = False
        if neighbour:
            limit = abs(neighbour.time - now)
            between_rooms = self.event.action == DIRECTIONS[way > 0] != neighbour.action
            if between_rooms:  # A use just inside the other room is at that room's door too.
                doors = (each.time for each in ahead if each.action in DIRECTIONS)
                far_end = next((time for time in doors if (time - neighbour.time) * way > 0), edge)
                limit += abs(far_end - neighbour.time) / 2
        ahead = [each for each in ahead if abs(each.time - now) <= limit]

        ends_at_entrance = any(each.action == ("leave" if way > 0 else "arrive") for each in ahead)
        yield f"watched_{side}_s", self._seconds_to(edge)
        yield f"watched_fully_{side}", bool(neighbour) or ends_at_entrance
        for action in ("use", "possible_use", "fault"):
            if nearest := next((each for each in ahead if each.action == action), None):
                yield f"{action}_{side}_s", self._seconds_to(nearest.time)
                if action == "use" and neighbour and between_rooms:
                    nearer_other = abs(nearest.time - neighbour.time) < abs(nearest.time - now)
                    yield f"use_{side}_shared", nearer_other
