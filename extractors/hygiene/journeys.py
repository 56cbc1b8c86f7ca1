"""What one person did, whichever sensors saw it, and what that says of each crossing."""

from bisect import bisect, bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias

from clinrules.engine import Claim, Fact, Value
from clinrules.engine.deciding.facts import Source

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

    def between(self, start: float, end: float) -> list[Event]:
        time = attrgetter("time")
        first, last = bisect_left(self.events, start, key=time), bisect(self.events, end, key=time)
        return self.events[first:last]

    def crossings(self) -> Iterator["Crossing"]:
        doors = [event for event in self.events if event.action in DIRECTIONS]
        for index, event in enumerate(doors):
            earlier = doors[max(index - 2, 0) : index][::-1]
            yield Crossing(self, event, earlier, doors[index + 1 : index + 3])


@dataclass(frozen=True)
class Crossing:
    journey: Journey
    event: Event
    earlier: list[Event]
    later: list[Event]
    """The same person's two crossings on either side, nearest first."""

    def claims(self, source: Source) -> list[Claim]:
        values: dict[str, Value] = {"direction": self.event.action}
        other_end = self.later if self.event.action == "entry" else self.earlier
        if other_end and other_end[0].action != self.event.action:
            values["stay_s"] = self._seconds_to(other_end[0].time)
        values |= self._side("before", self.earlier, self.journey.start)
        values |= self._side("after", self.later, self.journey.end)
        return [Claim(name, Fact(value=value, source=source)) for name, value in values.items()]

    def _seconds_to(self, time: float) -> float:
        return min(round(abs(time - self.event.time), 1), LONGEST_S)

    def _side(self, side: str, doors: list[Event], edge: float) -> Iterator[tuple[str, Value]]:
        """Look one way in time, as far as a use could count for this crossing."""
        now, is_after = self.event.time, side == "after"
        limit = doors[0].time if doors else edge
        outside = self.event.action == ("exit" if is_after else "entry")
        between_rooms = outside and bool(doors) and doors[0].action != self.event.action
        if between_rooms:  # A use in the nearer half of the other stay is at that room's door too.
            limit = (limit + (doors[1].time if doors[1:] else edge)) / 2
        events = self.journey.between(min(now, limit), max(now, limit))
        nearest = {each.action: each.time for each in (events[::-1] if is_after else events)}

        yield f"watched_{side}_s", self._seconds_to(edge)
        yield f"watched_fully_{side}", bool(doors) or ("leave" if is_after else "arrive") in nearest
        for action in ("use", "possible_use", "fault"):
            if action in nearest:
                yield f"{action}_{side}_s", self._seconds_to(nearest[action])
        use = nearest.get("use")
        if between_rooms and use is not None and abs(use - doors[0].time) < abs(use - now):
            yield "other_room_s", self._seconds_to(doors[0].time)
