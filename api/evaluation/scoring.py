"""Comparing records with their labels."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from clinrules.api.evaluation.labelled import Labelled
from clinrules.audit.review.agreement import Estimate, Pair, confusion, level_measures
from clinrules.audit.trail.record import Record
from clinrules.engine import Frozen, OutcomeValue, Pack

VALUE_TOLERANCE = 0.01  # Labels give ages and converted temperatures to two decimals.

TITLES = {
    "exact": "Exact {pack.word}",
    "within_one": "Within one level",
    "under_triage": "Under-{pack.judging}",
    "over_triage": "Over-{pack.judging}",
    "high_risk_recall": "High risk recognised",
    "no_level": "Left without a level",
    "quadratic_kappa": "Weighted kappa (quadratic)",
    "review_with_full_vitals": "Review asked, with full vital signs",
    "values_right": "Stated numbers read right",
    "findings_found": "Present findings found",
    "findings_right": "Reported findings that are labelled",
    "absent_reported": "Absent findings reported as present",
}


@dataclass(frozen=True)
class Result:
    labelled: Labelled
    record: Record
    pack: Pack

    @property
    def pair(self) -> Pair | None:
        """The ranks of the label and of the decision."""
        right, decided, rank = self.labelled.level, self.record.verdict.outcome, self.pack.rank
        return None if right is None else (rank(right), None if decided is None else rank(decided))

    @cached_property
    def reported(self) -> set[str]:
        return {name for name, fact in self.record.facts.items() if fact.value is True}

    @property
    def judged(self) -> dict[str, bool]:
        """For each reported finding that the labels can judge, whether it is right."""
        labelled, facts = self.labelled, self.pack.facts
        right = {each for name in labelled.present for each in self.pack.implied.get(name, ())}
        known = right | labelled.absent
        return {
            name: name in right
            for name in self.reported
            if name in known or (labelled.complete and facts[name].reader == "findings")
        }

    @property
    def misread(self) -> list[str]:
        def matches(name: str, expected: float | str | None) -> bool:
            read = fact.value if (fact := self.record.facts.get(name)) else None
            if isinstance(expected, float) and isinstance(read, int | float):
                return abs(read - expected) <= VALUE_TOLERANCE + 1e-9
            return read == expected

        return [name for name, value in self.labelled.values.items() if not matches(name, value)]

    @property
    def is_miss(self) -> bool:
        if self.pair:
            return self.pair[0] != self.pair[1]
        labelled = self.labelled
        return bool(
            self.misread or labelled.present - self.reported or labelled.absent & self.reported
        )


class FindingScore(Frozen):
    precision: Estimate
    recall: Estimate


class Scores(Frozen):
    cases: int
    measures: dict[str, Estimate]
    levels: list[OutcomeValue]
    confusion: list[list[int]]
    findings: dict[str, FindingScore]


def score(results: Sequence[Result], pack: Pack) -> Scores:
    levels = [outcome.value for outcome in pack.header.outcomes]
    ranks, high_risk = range(len(levels)), list(map(pack.rank, pack.high_risk))
    pairs = [result.pair for result in results if result.pair]
    expected = {name for name, spec in pack.facts.items() if spec.expected}
    found: dict[str, list[bool]] = defaultdict(list)
    right: dict[str, list[bool]] = defaultdict(list)
    for result in results:
        for name in result.labelled.present:
            found[name].append(name in result.reported)
        for name, verdict in result.judged.items():
            right[name].append(verdict)
    share = Estimate.share
    measures = level_measures(pairs, ranks, high_risk) | {
        "review_with_full_vitals": share(
            [
                each.record.verdict.needs_review
                for each in results
                if expected <= each.record.facts.keys()
            ]
        ),
        "values_right": share(
            [name not in each.misread for each in results for name in each.labelled.values]
        ),
        "findings_found": share([hit for hits in found.values() for hit in hits]),
        "findings_right": share([hit for hits in right.values() for hit in hits]),
        "absent_reported": share(
            [name in each.reported for each in results for name in each.labelled.absent]
        ),
    }
    return Scores(
        cases=len(results),
        measures={name: estimate for name, estimate in measures.items() if estimate.total},
        levels=levels,
        confusion=confusion(pairs, ranks) if pairs else [],
        findings={
            name: FindingScore(precision=share(right[name]), recall=share(found[name]))
            for name in sorted(found.keys() | right.keys())
        },
    )
