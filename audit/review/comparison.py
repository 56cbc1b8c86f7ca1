"""The suggested levels beside the nurses' on the same visits, by hindsight and by an expert."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from clinrules.audit.review.agreement import Difference, Estimate
from clinrules.engine import Frozen, OutcomeValue, Pack

Level: TypeAlias = OutcomeValue | None
NEEDS = {
    "critical": "Critical care or death",
    "admitted": "Admitted",
    "many_resources": "Home, with two or more resources",
    "few_resources": "Home, with one resource or none",
    "home": "Home, with resources not known",
}
MOST_RANKED = 15
# Leaving out more of the patients who went home would tilt the rates towards the sick.
_MOST_WITHOUT_RESOURCES = 0.05


class Seen(NamedTuple):
    """What is known of a visit. Visits are only counted, so memory does not grow with them."""

    ours: Level
    nurse: Level = None
    expert: Level = None
    need: str | None = None


class Measure(Frozen):
    title: str
    ours: Estimate
    nurse: Estimate | None
    difference: Difference | None
    lower_is_better: bool | None


_Test: TypeAlias = Callable[[Level, Seen], bool]


class _Question(NamedTuple):
    title: str
    holds: _Test
    among: Callable[[Seen], object] = lambda _: True
    lower_is_better: bool | None = True
    needs: str = ""
    """What must be known of some visits for it to be measured."""


@dataclass(frozen=True)
class Comparison:
    pack: Pack
    visits: Mapping[Seen, int]

    @cached_property
    def compared(self) -> Mapping[Seen, int]:
        """Where nurses gave levels, both are judged on those visits alone."""
        with_nurse = {seen: count for seen, count in self.visits.items() if seen.nurse is not None}
        return with_nurse or self.visits

    @property
    def has_nurse(self) -> bool:
        return any(seen.nurse is not None for seen in self.compared)

    @cached_property
    def measures(self) -> dict[str, Measure]:
        found = ((name, self._measure(name, each)) for name, each in self._questions().items())
        return {name: measure for name, measure in found if measure.ours.total}

    @property
    def lacking(self) -> dict[str, list[str]]:
        """For each thing that is not known of the visits, the measures that it would give."""
        titles: dict[str, list[str]] = {}
        for name, question in self._questions().items():
            if name not in self.measures and question.needs:
                titles.setdefault(question.needs, []).append(question.title)
        return titles

    def mix(self, who: str) -> dict[Level, Counter[str | None]]:
        """For each level that "ours" or "nurse" gave: its visits, by what they needed."""
        levels: list[Level] = [*(each.value for each in self.pack.header.outcomes), None]
        needs: dict[Level, Counter[str | None]] = {level: Counter() for level in levels}
        for seen, count in self.compared.items():
            needs[getattr(seen, who)][seen.need] += count
        return needs

    def _measure(self, name: str, question: _Question) -> Measure:
        answers: Counter[tuple[bool, bool]] = Counter()
        for seen, count in self.compared.items():
            if question.among(seen):
                answers[question.holds(seen.ours, seen), question.holds(seen.nurse, seen)] += count
        total, both = answers.total(), answers[True, True]
        ours_alone, nurse_alone = answers[True, False], answers[False, True]
        is_paired = total > 0 and self.has_nurse and name not in ("same_as_nurse", "no_level")
        return Measure(
            title=question.title,
            ours=Estimate.of(both + ours_alone, total),
            nurse=Estimate.of(both + nurse_alone, total) if is_paired else None,
            difference=Difference.paired(ours_alone, nurse_alone, total) if is_paired else None,
            lower_is_better=question.lower_is_better,
        )

    def _questions(self) -> dict[str, _Question]:
        pack, rank = self.pack, self.pack.rank
        high, word = " or ".join(map(str, pack.high_risk)), pack.word

        def has_expert(seen: Seen) -> bool:
            return seen.expert is not None

        return {
            **dict(self._in_hindsight() if pack.header.right_for else ()),
            "high_risk": _Question(
                f"All patients given {word} {high}",
                lambda level, _: level in pack.high_risk,
                lambda _: pack.high_risk,
                lower_is_better=None,
            ),
            "same_as_nurse": _Question(
                f"The same {word} as the nurse",
                lambda level, seen: level == seen.nurse,
                lambda seen: seen.nurse is not None,
                lower_is_better=None,
                needs="nurse",
            ),
            "no_level": _Question(f"Left without a {word}", lambda level, _: level is None),
            "same_as_expert": _Question(
                f"The same {word} as the expert",
                lambda level, seen: level == seen.expert,
                has_expert,
                lower_is_better=False,
                needs="expert",
            ),
            "under_expert": _Question(
                "Less urgent than the expert",
                lambda level, seen: rank(level) > rank(seen.expert),
                has_expert,
                needs="expert",
            ),
            "over_expert": _Question(
                "More urgent than the expert",
                lambda level, seen: rank(level) < rank(seen.expert),
                has_expert,
                needs="expert",
            ),
        }

    def _in_hindsight(self) -> Iterator[tuple[str, _Question]]:
        pack, rank = self.pack, self.pack.rank
        right: dict[str | None, tuple[OutcomeValue, ...]] = dict(pack.header.right_for.items())
        needs: Counter[str | None] = Counter()
        for seen, count in self.compared.items():
            needs[seen.need] += count
        ended = needs.total() - needs[None]
        is_whole = needs["home"] <= _MOST_WITHOUT_RESOURCES * ended
        errors: dict[str, tuple[str, _Test]] = {
            "mistriaged": ("Mistriaged", lambda level, seen: level not in right[seen.need]),
            "under_triaged": (
                "Under-triaged",
                lambda level, seen: rank(level) > max(map(rank, right[seen.need])),
            ),
            "over_triaged": (
                "Over-triaged",
                lambda level, seen: rank(level) < min(map(rank, right[seen.need])),
            ),
        }
        for name, (title, holds) in errors.items():
            lacks = "resources" if ended else "outcome and resources"
            yield (
                name,
                _Question(title, holds, lambda seen: is_whole and seen.need in right, True, lacks),
            )
        if critical := right.get("critical"):
            yield (
                "critical_recognised",
                _Question(
                    f"Critical patients given {pack.word} {' or '.join(map(str, critical))}",
                    lambda level, _: level in critical,
                    lambda seen: seen.need == "critical",
                    lower_is_better=False,
                    needs="critical",
                ),
            )
        if admitted := right.get("admitted"):
            low = [each.value for each in pack.header.outcomes if each.value not in admitted]
            yield (
                "serious_given_low",
                _Question(
                    f"Admitted or critical, and given {' or '.join(map(str, low))}",
                    lambda level, _: level in low,
                    lambda seen: seen.need in ("critical", "admitted"),
                    needs="outcome",
                ),
            )


class Disagreement(Frozen):
    """How the visits of one rule or complaint stand to a clinician's level."""

    name: str
    visits: int
    more_urgent: int
    less_urgent: int


def disagreements(pack: Pack, visits: Mapping[tuple[str, Seen], int]) -> list[Disagreement]:
    """Rank rules or complaints by their disagreements with the nurse, or else with the expert."""
    signs: dict[str, Counter[int]] = {}
    for (name, seen), count in visits.items():
        theirs = seen.expert if seen.nurse is None else seen.nurse
        if theirs is not None:
            signs.setdefault(name, Counter())[side_of(pack, seen.ours, theirs)] += count
    ranked = sorted(signs.items(), key=lambda each: (each[1][0] - each[1].total(), each[0]))
    return [
        Disagreement(name=name, visits=of.total(), more_urgent=of[-1], less_urgent=of[1])
        for name, of in ranked[:MOST_RANKED]
        if of.total() > of[0]
    ]


def side_of(pack: Pack, ours: Level, theirs: Level) -> int:
    """Return -1 if ours is the more urgent, 1 if it is the less, and 0 if they agree."""
    gap = pack.rank(ours) - pack.rank(theirs)
    return max(-1, min(1, gap))
