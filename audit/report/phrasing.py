"""Conditions in a reviewer's words, beside the values that they saw."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import assert_never

from clinrules.engine import Fact
from clinrules.engine.conditions import (
    AllOf,
    AnyOf,
    Compare,
    Condition,
    Holds,
    Leaf,
    Not,
    Stated,
    Truth,
)
from clinrules.engine.trace import Trace
from clinrules.engine.wording import in_sentence, quote, show_quantity

_OPERATORS = {
    "<": "under",
    "<=": "at most",
    ">": "over",
    ">=": "at least",
    "==": "is",
    "!=": "is not",
}
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


@dataclass(frozen=True)
class Line:
    truth: Truth
    words: str
    seen: str = ""
    parts: tuple["Line", ...] = ()


class Phrasing:
    def __init__(self, trace: Trace, facts: Mapping[str, Fact]) -> None:
        self.trace, self._facts = trace, facts

    def outline(self, condition: Condition) -> Line:
        """Lay a condition out as it was written."""
        truth = self.trace.truth(condition)
        match condition:
            case AllOf(parts) | AnyOf(parts):
                words = "All of" if isinstance(condition, AllOf) else "Any of"
                return Line(truth, words, parts=tuple(map(self.outline, parts)))
            case Not(Holds() | Stated() | Compare() as leaf):
                return Line(truth, self.test(leaf, negated=True), self.seen(leaf))
            case Not(part):
                return Line(truth, "Not", parts=(self.outline(part),))
            case Holds() | Stated() | Compare():
                return Line(truth, self.test(condition), self.seen(condition))
        assert_never(condition)

    def grounds(self, condition: Condition, depth: int) -> list[Line]:
        """List the tests that made a condition true, opening derived facts `depth` deep."""
        if self.trace.truth(condition) is not Truth.TRUE or isinstance(condition, Stated):
            return []
        if isinstance(condition, AllOf | AnyOf):
            return [line for part in condition.parts for line in self.grounds(part, depth)]
        line = self.outline(condition)
        if isinstance(condition, Not) or not depth:
            return [line]
        inside = self.trace.inside(condition)
        parts = [each for inner in inside for each in self.grounds(inner, depth - 1)]
        if [part.words for part in parts] == [line.words]:
            return parts
        return [replace(line, parts=tuple(parts))]

    def test(self, leaf: Leaf, *, negated: bool = False) -> str:
        label = self.trace.pack.label(leaf.name)
        if isinstance(leaf, Compare):
            operator = _OPPOSITES[leaf.operator] if negated else leaf.operator
            return f"{label} {_OPERATORS[operator]} {self._limit(leaf)}"
        if isinstance(leaf, Stated):
            return f"{label} {'not ' * negated}stated"
        return f"Not “{in_sentence(label)}”" if negated else label

    def seen(self, leaf: Leaf) -> str:
        pack, fact = self.trace.pack, self._facts.get(leaf.name)
        if isinstance(leaf, Stated) or leaf.name in pack.derived:
            return ""
        if isinstance(leaf, Compare):
            assumed = not fact and leaf.name in pack.facts and pack.facts[leaf.name].assume
            return quote(leaf.name, self.trace) + (", assumed" if assumed else "")
        if self.trace.truth(leaf) is Truth.TRUE:
            return quote(leaf.name, self.trace)
        return (fact.qualifier or "no") if fact else "never mentioned"

    def _limit(self, comparison: Compare) -> str:
        pack, operand = self.trace.pack, comparison.operand
        if operand in pack.thresholds:
            return quote(operand, self.trace)
        if column := pack.columns.get(operand):
            row = self.trace.row(column.table)
            return f"{quote(operand, self.trace)} for {row.label}" if row else "its limit"
        spec = pack.facts.get(comparison.name)
        bare_number = spec and spec.type == "number" and operand[-1].isdigit()
        return show_quantity(float(operand), spec.unit) if spec and bare_number else operand
