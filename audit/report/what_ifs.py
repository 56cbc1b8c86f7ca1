"""The smallest changes to a case that give another outcome. The engine confirms each one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple

from clinrules.audit.review.corrections import corrected
from clinrules.audit.trail.record import Record
from clinrules.engine import Engine, FactSpec, OutcomeValue, Pack, Value, in_sentence, listed
from clinrules.engine.pack.conditions import Compare
from clinrules.engine.pack.pack import Column
from clinrules.engine.pack.wording import show_quantity

engine_for = lru_cache(maxsize=4)(Engine)


class WhatIf(NamedTuple):
    change: str
    outcome: OutcomeValue | None
    size: float
    """A number's distance as a share of its value, and 1 for anything else."""
    facts: tuple[str, ...]


class WhatIfs:
    def __init__(self, record: Record, pack: Pack) -> None:
        self._record, self._pack, self._engine = record, pack, engine_for(pack)
        self._values = self._with({})
        self._actual = record.verdict.outcome

    def of_what_was_stated(self) -> list[WhatIf]:
        """Move one measurement, or turn one finding that was mentioned, nearest first."""
        return sorted([*self._numbers(), *self._findings()], key=lambda each: each.size)

    def of_unmentioned_findings(self) -> dict[OutcomeValue | None, list[str]]:
        """For each more urgent outcome, the labels of findings that would give it alone."""
        found = defaultdict(list)
        for name in self._pack.implied:
            if name not in self._record.facts and self._record.text_fields:
                outcome = self._engine.outcome(self._values | {name: True})
                if self._pack.rank(outcome) < self._pack.rank(self._actual):
                    found[outcome].append(in_sentence(self._pack.label(name)))
        return {outcome: found[outcome] for outcome in sorted(found, key=self._pack.rank)}

    def _with(self, changes: Mapping[str, Value | None]) -> dict[str, Value]:
        facts = corrected(self._record, changes, self._pack)
        return {name: fact.value for name, fact in facts.items()}

    def _numbers(self) -> Iterator[WhatIf]:
        for name, limits in _limits(self._pack).items():
            spec, value = self._pack.facts[name], self._values.get(name)
            if spec.heading or spec.other_units or not (isinstance(value, int | float)):
                continue
            runs = list(self._runs(name, spec, limits))
            for outcome, lowest, highest in runs:
                if outcome != self._actual:
                    distance = min(abs(lowest - value), abs(highest - value))
                    words = f"{in_sentence(spec.label)} {_span(spec, lowest, highest)}"
                    yield WhatIf(words, outcome, distance / max(abs(value), 1), (name,))

    def _runs(
        self, name: str, spec: FactSpec, limits: set[float]
    ) -> Iterator[tuple[OutcomeValue | None, float, float]]:
        """Cut a fact's range into stretches of one outcome, which can turn only at a limit."""
        per_unit = next(
            (n for n in (1, 10) if all((each * n).is_integer() for each in limits)), 100
        )
        near = {
            (rounded(limit * per_unit) + step) / per_unit
            for limit in limits
            for rounded in (floor, ceil)
            for step in (-1, 0, 1)
        }
        points = sorted(filter(spec.admits, {*near, *spec.range}))
        for outcome, run in groupby(
            points, key=lambda point: self._engine.outcome(self._values | {name: point})
        ):
            stretch = list(run)
            yield outcome, stretch[0], stretch[-1]

    def _findings(self) -> Iterator[WhatIf]:
        stated = {name: value for name, value in self._values.items() if isinstance(value, bool)}
        any_removal = False
        for name, value in stated.items():
            outcome = self._engine.outcome(self._with({name: not value}))
            if outcome != self._actual:
                any_removal |= value
                yield self._turned([name], outcome, "without" if value else "with")
        if not any_removal:
            yield from self._several_removed([name for name, value in stated.items() if value])

    def _several_removed(self, present: list[str]) -> Iterator[WhatIf]:
        """Where each finding is enough alone, find a set that must all go."""

        def without(names: list[str]) -> OutcomeValue | None:
            return self._engine.outcome(self._with(dict.fromkeys(names, False)))

        if without(present) == self._actual:
            return
        for name in list(present):
            fewer = [each for each in present if each != name]
            if without(fewer) != self._actual:
                present = fewer
        yield self._turned(present, without(present), "without")

    def _turned(self, names: list[str], outcome: OutcomeValue | None, word: str) -> WhatIf:
        labels = listed(f"“{in_sentence(self._pack.label(name))}”" for name in names)
        return WhatIf(f"{word} {labels}", outcome, len(names), tuple(names))


@lru_cache(maxsize=4)
def _limits(pack: Pack) -> dict[str, set[float]]:
    """Every number that a rule compares each measurement with."""
    limits: dict[str, set[float]] = defaultdict(set)
    for condition in pack.trace_positions:
        if isinstance(condition, Compare) and condition.name in pack.facts:
            limit = pack.limit(condition)
            if isinstance(limit, Column):
                limits[condition.name].update(row.columns[limit.name] for row in limit.table.rows)
                limits[limit.table.by].update(pack.row_starts(limit.table))
            else:
                limits[condition.name].add(float(limit))
    return limits


def _span(spec: FactSpec, lowest: float, highest: float) -> str:
    if lowest == highest:
        return show_quantity(lowest, spec.unit)
    if highest == spec.range[1]:
        return f"{show_quantity(lowest, spec.unit)} or more"
    if lowest == spec.range[0]:
        return f"{show_quantity(highest, spec.unit)} or less"
    return f"{lowest:g} to {show_quantity(highest, spec.unit)}"
