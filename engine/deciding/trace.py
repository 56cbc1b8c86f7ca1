"""The truth of every condition in one run, and the questions that it can answer."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from clinrules.engine.deciding.steps import Walk, steps_of
from clinrules.engine.pack.conditions import (
    DIGITS,
    AllOf,
    AnyOf,
    Condition,
    Holds,
    Leaf,
    Not,
    Truth,
)
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.reach import facts_named, inside
from clinrules.engine.pack.schema import Row, Table, Value

_TRUTHS = {digit: truth for truth, digit in DIGITS.items()}


@dataclass(frozen=True)
class Trace:
    pack: Pack
    values: Mapping[str, Value]
    codes: str

    @cached_property
    def walk(self) -> Walk:
        return steps_of(self.pack).walk(self.codes)

    def truth(self, condition: Condition) -> Truth:
        return _TRUTHS[self.codes[self.pack.trace_positions[condition]]]

    def value(self, fact: str) -> Value | None:
        """Return what the rules saw: the stated value, or else the pack's assumption."""
        assumption = self.pack.facts[fact].assume
        return self.values.get(fact, assumption.value if assumption else None)

    def row(self, table: Table) -> Row | None:
        key = self.value(table.by)
        if key is None:
            return None
        return table.rows[bisect_right(self.pack.row_starts(table), float(key)) - 1]

    def total(self, count: str) -> tuple[int, int]:
        """Return the lowest and the highest that a count can be."""
        weights = self.pack.counts[count].of
        truths = [(self.truth(each), weights[each.name]) for each in self.pack.members[count]]
        return (
            sum(weight for truth, weight in truths if truth is Truth.TRUE),
            sum(weight for truth, weight in truths if truth is not Truth.FALSE),
        )

    def deciding_leaves(self, condition: Condition) -> Iterator[Leaf]:
        """Yield the tests that gave a condition its truth, without opening derived facts."""
        match condition:
            case Not(part):
                yield from self.deciding_leaves(part)
            case AllOf(parts) | AnyOf(parts):
                for part in parts:
                    if self.truth(part) is self.truth(condition):
                        yield from self.deciding_leaves(part)
            case _:
                yield condition

    def deciding_facts(self, condition: Condition) -> list[str]:
        """Return the stated facts that gave a condition its truth."""
        facts: dict[str, None] = {}
        pending, opened = [condition], {condition}
        for each in pending:
            for leaf in self.deciding_leaves(each):
                facts |= dict.fromkeys(self._stated_behind(leaf))
                inner = [part for part in self.inside(leaf) if part not in opened]
                if leaf.name in self.pack.counts:
                    inner = [part for part in inner if self.truth(part) is Truth.TRUE]
                pending += inner
                opened.update(inner)
        return list(facts)

    def facts_behind_outcome(self) -> list[str]:
        rules = self.walk.deciding
        return list({name: None for rule in rules for name in self.deciding_facts(rule.when)})

    def _stated_behind(self, leaf: Leaf) -> list[str]:
        if isinstance(leaf, Holds) and self.truth(leaf) is Truth.TRUE:
            return self.true_sources(leaf.name)
        return [name for name in facts_named(self.pack, leaf) if name in self.values]

    def true_sources(self, name: str) -> list[str]:
        return list(filter(self.values.get, self.pack.implying.get(name, ())))

    def inside(self, leaf: Leaf) -> tuple[Condition, ...]:
        return inside(self.pack, leaf)
