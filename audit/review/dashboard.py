"""A period's figures. Each carries the tags that select its cases."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from clinrules.audit.index import periods, tallies
from clinrules.audit.index.listing import NONE, YES
from clinrules.audit.index.periods import Period
from clinrules.audit.index.tagging import GROUP
from clinrules.audit.index.tallies import ALL, Tally
from clinrules.audit.review.agreement import Estimate, Pair, confusion, level_measures, level_shares
from clinrules.audit.review.comparison import Comparison, Disagreement, Seen, disagreements
from clinrules.audit.trail.database import Database
from clinrules.engine import Pack

SMALLEST_CELL = 11

Tags: TypeAlias = dict[str, list[str]]


class Figure(NamedTuple):
    estimate: Estimate
    tags: Tags | None
    """None where no filter selects its cases."""


@dataclass(frozen=True)
class Slice:
    """The decisions that share one value of a facet, such as a language or a version."""

    value: str | None
    """None for those that have no value."""
    tags: Tags | None
    decisions: int
    outcomes: Counter[str]
    figures: dict[str, Figure]
    """The share with a high-risk outcome, and the shares against the nurse."""


class Agreement(NamedTuple):
    who: str
    matrix: list[list[int]]
    figures: dict[str, Figure]


class Dashboard:
    def __init__(
        self, database: Database, pack: Pack, period: Period, only: Tags | None = None
    ) -> None:
        self._database, self._pack = database, pack
        self._counts = periods.count(database, {"pack": [pack.header.name], **(only or {})}, period)
        self._tallies = defaultdict(list, self._counts.by_facet)
        self.step = self._counts.step
        self.outcomes = [str(each.value) for each in pack.header.outcomes]
        self.high_risk = list(map(str, pack.high_risk))
        self._ranks = {outcome: rank for rank, outcome in enumerate(self.outcomes)}
        self._high_ranks = [self._ranks[outcome] for outcome in self.high_risk]
        self.whole = self._slice("", {}, self._tallies[ALL])

    def share(self, facet: str, value: str = YES) -> Figure:
        count = _total(each for each in self._tallies[facet] if each.value == value)
        # Only a decision that was reviewed can have a cause.
        among = self._reviewed if facet == "cause" else self.whole.decisions
        return Figure(Estimate.of(count, among), {facet: [value]})

    def shares(self, facet: str) -> dict[str, Figure]:
        return {value: self.share(facet, value) for value, _ in self._totals(facet).most_common()}

    @property
    def reviewed(self) -> Figure:
        share = Estimate.of(self._reviewed, self.whole.decisions)
        return Figure(share, {"review": ["agreed", "disagreed"]})

    @property
    def _reviewed(self) -> int:
        return _total(each for each in self._tallies[ALL] if each.reviewer != NONE)

    @cached_property
    def over_time(self) -> dict[Period, Slice]:
        """Each part's value is its name, such as 2026-03."""
        length = {"day": 10, "month": 7, "year": 4}[self.step]
        return {
            part: self._slice(part.first.isoformat()[:length], {}, some)
            for part, some in self._counts.over_time.items()
        }

    def agreement(self, who: Literal["nurse", "reviewer", "sampled"]) -> Agreement:
        """Reviews from random samples are reweighted by level, which undoes any stratifying."""
        weights = None
        if who == "sampled":
            pairs = self._pairs(self._tallies[who], "reviewer")
            sampled: Counter[int | None] = Counter()
            for (_, ours), count in pairs.items():
                sampled[ours] += count
            whole = {self._ranks.get(each): count for each, count in self.whole.outcomes.items()}
            weights = {ours: whole.get(ours, count) / count for ours, count in sampled.items()}
        else:
            pairs = self._pairs(self._tallies[ALL], who)
        ranks = range(len(self.outcomes))
        measures = level_measures(pairs, ranks, self._high_ranks, weights)
        return Agreement(who, confusion(pairs, ranks), self._figures(measures, who, {}))

    def slices(self, facet: str) -> list[Slice]:
        by_value = defaultdict(list)
        for each in self._tallies[facet]:
            by_value[each.value].append(each)
        found = [self._slice(value, {facet: [value]}, some) for value, some in by_value.items()]
        group = self._pack.header.compare_by.get(facet.removeprefix(GROUP))
        starts = {band: start for start, band in group.bands.items()} if group else {}
        return sorted(
            found, key=lambda each: (starts.get(each.value or "", 0), -each.decisions, each.value)
        )

    def with_the_rest(self, facet: str) -> list[Slice]:
        """Follow a facet's slices with the decisions that have no value, so that all add up."""
        rest: Counter[tuple[str, str]] = Counter()
        for sign, some in ((1, self._tallies[ALL]), (-1, self._tallies[facet])):
            for each in some:
                rest[each.outcome, each.nurse] += sign * each.decisions
        unrecorded = [Tally("", *levels, "", count) for levels, count in (+rest).items()]
        return [*self.slices(facet), *([self._slice(None, None, unrecorded)] if unrecorded else [])]

    @cached_property
    def groups(self) -> dict[str, list[Slice]]:
        own = [GROUP + name for name in self._pack.header.compare_by]
        imported = sorted(each for each in self._tallies if each.startswith(GROUP))
        found = {facet: self.with_the_rest(facet) for facet in dict.fromkeys(own + imported)}
        expected = [name for name, spec in self._pack.facts.items() if spec.expected]
        for facet, slices in found.items():
            # A thinner note yields fewer facts, which can pass for a difference between groups.
            incomplete = self._totals(f"incomplete.{facet}")
            for each in slices:
                if each.value is not None and expected:
                    share = Estimate.of(incomplete[each.value], each.decisions)
                    each.figures["incomplete"] = Figure(share, _and(each.tags, missing=expected))
        return found

    def versions(self, facet: str) -> dict[str, tuple[str, str]]:
        """Return the first and last month in which each version decided."""
        return tallies.spans(self._database, self._pack.header.name, facet)

    @property
    def comparison(self) -> Comparison:
        """A reviewer is not taken as the expert here, since most reviews are of chosen cases."""
        visits: Counter[Seen] = Counter()
        for each in self._tallies[ALL]:
            visits[self._seen(each)._replace(expert=None)] += each.decisions
        for each in self._tallies["need"]:
            seen = self._seen(each)._replace(expert=None)
            visits[seen] -= each.decisions
            visits[seen._replace(need=each.value)] += each.decisions
        return Comparison(self._pack, +visits)

    def disagreements(self, facet: Literal["rule", "complaint"]) -> list[Disagreement]:
        visits = {(each.value, self._seen(each)): each.decisions for each in self._tallies[facet]}
        return disagreements(self._pack, visits)

    def _seen(self, tally: Tally) -> Seen:
        written = self._pack.outcome_written
        return Seen(written(tally.outcome), written(tally.nurse), written(tally.reviewer))

    def _totals(self, facet: str) -> Counter[str]:
        totals: Counter[str] = Counter()
        for each in self._tallies.get(facet, ()):
            totals[each.value] += each.decisions
        return totals

    def _slice(self, value: str | None, tags: Tags | None, some: list[Tally]) -> Slice:
        outcomes: Counter[str] = Counter()
        for each in some:
            outcomes[each.outcome] += each.decisions
        high_risk = Estimate.of(sum(outcomes[each] for each in self.high_risk), outcomes.total())
        shares = level_shares(self._pairs(some, "nurse"), self._high_ranks)
        figures = self._figures(shares, "nurse", tags)
        if self.high_risk:
            figures["high_risk"] = Figure(high_risk, _and(tags, outcome=self.high_risk))
        return Slice(value, tags, outcomes.total(), outcomes, figures)

    def _pairs(self, some: Iterable[Tally], who: str) -> Counter[Pair]:
        pairs: Counter[Pair] = Counter()
        for each in some:
            if (reference := getattr(each, who)) in self._ranks:
                pairs[self._ranks[reference], self._ranks.get(each.outcome)] += each.decisions
        return pairs

    def _figures(
        self, measures: dict[str, Estimate], who: str, tags: Tags | None
    ) -> dict[str, Figure]:
        cases: dict[str, Tags] = {
            "exact": {f"against.{who}": ["same"]},
            "under_triage": {f"against.{who}": ["under"]},
            "over_triage": {f"against.{who}": ["over"]},
            "high_risk_recall": {who: self.high_risk, "outcome": self.high_risk},
            "quadratic_kappa": {who: self.outcomes, "outcome": self.outcomes},
        }
        return {
            name: Figure(measures[name], _and(tags, **cases[name]))
            for name in cases
            if name in measures
        }


def _and(tags: Tags | None, **more: list[str]) -> Tags | None:
    return None if tags is None else tags | more


def _total(some: Iterable[Tally]) -> int:
    return sum(each.decisions for each in some)
