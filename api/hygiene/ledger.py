"""A unit's crossings in a period, on the unit's own clock and as their reviews left them.

Every rate and every list is a choice from these, so a rate opens just what it counted.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from math import inf
from typing import NamedTuple, TypeVar

from clinrules.api.hygiene.summaries import Judged, Summary, standing, stored, zone_of
from clinrules.audit.report import Explanation
from clinrules.audit.review.agreement import Estimate
from clinrules.audit.trail.addenda import Review
from clinrules.audit.trail.reviews import Reviews
from clinrules.audit.trail.trail import PAGE, Trail
from clinrules.extractors.hygiene.unit import Site

T = TypeVar("T")

RESULTS = {
    "compliant": "Compliant",
    "non_compliant": "Non-compliant",
    "unknown": "Unknown",
    "not_counted": "Not a visit",
}
REVIEWS = {"open": "Not reviewed", "confirmed": "Confirmed", "corrected": "Corrected"}
FACETS = ("direction", "door", "shift", "month", "hour", "result", "review")


class Listed(NamedTuple):
    decision: str
    moment: datetime
    direction: str
    door: str
    shift: str
    decided: str
    reviewed: str | None

    @property
    def result(self) -> str:
        return self.reviewed or self.decided

    @property
    def review(self) -> str:
        if self.reviewed is None:
            return "open"
        return "confirmed" if self.reviewed == self.decided else "corrected"

    @property
    def month(self) -> str:
        return f"{self.moment.year}-{self.moment.month:02}"

    @property
    def hour(self) -> str:
        return f"{self.moment.hour:02}"

    def has(self, facets: Mapping[str, str]) -> bool:
        return all(getattr(self, facet) == value for facet, value in facets.items())


@dataclass(frozen=True)
class Tally:
    results: Counter[str]

    @classmethod
    def of(cls, crossings: Iterable[Listed]) -> "Tally":
        return cls(Counter(each.result for each in crossings))

    @property
    def rate(self) -> Estimate:
        compliant = self.results["compliant"]
        return Estimate.of(compliant, compliant + self.results["non_compliant"])

    @property
    def unknown_share(self) -> float:
        opportunities = self.results.total() - self.results["not_counted"]
        return self.results["unknown"] / max(opportunities, 1)


class Ledger:
    def __init__(
        self,
        trail: Trail,
        unit: str,
        start: date | datetime | None = None,
        end: date | datetime | None = None,
    ) -> None:
        """It runs from `start` up to `end`. A date stands for its midnight in the unit."""
        self.trail, self.unit, self.zone = trail, unit, zone_of(trail, unit)
        span = self._seconds(start) if start else -inf, self._seconds(end) if end else inf
        every_run = stored(trail, unit, *span)
        self.summaries = standing(every_run, *span)
        found: dict[str, tuple[Judged, Site]] = {}
        for summary in reversed(self.summaries):
            site = summary.site.model_copy(update={"timezone": self.zone})
            found |= {each.decision: (each, site) for each in summary.crossings}
        reviewed = _reviewed_results(trail, every_run, *span)
        self.lapsed_reviews = len(reviewed.keys() - found.keys())
        """How many reviewed decisions a later run has replaced."""
        self.crossings = [
            self._listed(each, site, reviewed.get(each.decision))
            for each, site in sorted(found.values(), key=lambda pair: pair[0])
        ]

    def local(self, seconds: float) -> datetime:
        return datetime.fromtimestamp(seconds, self.zone)

    def having(self, facets: Mapping[str, str]) -> list[Listed]:
        return [each for each in self.crossings if each.has(facets)]

    def place_of(self, decision: str) -> int | None:
        return next(
            (at for at, each in enumerate(self.crossings) if each.decision == decision), None
        )

    def by(self, facet: str) -> dict[str, Tally]:
        groups = defaultdict(list)
        for each in self.crossings:
            groups[getattr(each, facet)].append(each)
        return {value: Tally.of(groups[value]) for value in sorted(groups)}

    def explained(self, crossings: Sequence[Listed]) -> Iterator[tuple[Listed, Explanation]]:
        for some in _pages(crossings):
            records = self.trail.find([each.decision for each in some])
            for each in some:
                if record := records.get(each.decision):
                    yield each, Explanation(record, self.trail.pack(record.versions.rules))

    def _seconds(self, bound: date | datetime) -> float:
        moment = bound if isinstance(bound, datetime) else datetime.combine(bound, time())
        return moment.replace(tzinfo=moment.tzinfo or self.zone).timestamp()

    def _listed(self, judged: Judged, site: Site, reviewed: str | None) -> Listed:
        seconds, decision, door, direction, decided = judged
        moment = self.local(seconds)
        return Listed(decision, moment, direction, door, site.shift(moment), decided, reviewed)


def _reviewed_results(
    trail: Trail, summaries: Sequence[Summary], start: float, end: float
) -> dict[str, str]:
    """Return the result that stands for each reviewed crossing."""
    rules = {
        each.decision: summary.rules
        for summary in summaries
        for each in summary.crossings
        if start <= each.time < end
    }
    said = defaultdict(list)
    for some in _pages(list(rules)):
        for review in trail.about(some, Review):
            said[str(review.subject)].append(review)
    return {
        decision: str(stands.detail.outcome)
        for decision, reviews in said.items()
        if (stands := Reviews(reviews, trail.pack(rules[decision])).standing)
    }


def _pages(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + PAGE] for start in range(0, len(items), PAGE))
