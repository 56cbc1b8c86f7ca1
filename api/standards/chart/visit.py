"""When the visit is, and so which of a message's contents belong to it."""

from typing import NamedTuple

from clinrules.api.standards.chart.spans import Span


class Visit(NamedTuple):
    start: Span
    end: Span | None
    within_days: float

    def days_since(self, time: Span | None) -> float:
        return time.days_before(self.start) if time else 0

    def follows(self, time: Span | None) -> bool:
        return self.days_since(time) > self.within_days

    def precedes(self, time: Span | None) -> bool:
        return bool(time and self.end and self.end.days_before(time) > self.within_days)

    def covers(self, time: Span | None) -> bool:
        """Whatever has no time may be of this visit."""
        return not (self.follows(time) or self.precedes(time))


def qualified(authority: str | None, number: str) -> str:
    """Two hospitals can both have a visit 1001."""
    return f"{authority}|{number}" if authority and number else number
