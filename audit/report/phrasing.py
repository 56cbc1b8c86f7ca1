"""Conditions in a reviewer's words, beside the values that they saw."""

from collections.abc import Mapping
from typing import NamedTuple, assert_never

from clinrules.engine import Fact, Trace
from clinrules.engine.deciding.quoting import quote
from clinrules.engine.pack.conditions import (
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
from clinrules.engine.pack.prose import leaf_words


class Line(NamedTuple):
    truth: Truth
    words: str
    seen: str = ""
    parts: tuple["Line", ...] = ()
    is_silence: bool = False
    """It says only that something was not found."""


class Phrasing:
    def __init__(self, trace: Trace, facts: Mapping[str, Fact]) -> None:
        self.trace, self._facts = trace, facts

    def outline(self, condition: Condition, depth: int = 0) -> Line:
        """Lay a condition out as it was written, opening derived facts `depth` deep."""
        truth = self.trace.truth(condition)
        match condition:
            case AllOf(parts) | AnyOf(parts):
                words = "All of" if isinstance(condition, AllOf) else "Any of"
                return Line(truth, words, parts=tuple(self.outline(part, depth) for part in parts))
            case Not(Holds() | Stated() | Compare() as leaf):
                return Line(truth, self.test(leaf, negated=True), self.seen(leaf))
            case Not(part):
                return Line(truth, "Not", parts=(self.outline(part, depth),))
            case Holds() | Stated() | Compare():
                inside = self.trace.inside(condition) if depth else ()
                opened = tuple(self.outline(each, depth - 1) for each in inside)
                return Line(truth, self.test(condition), self.seen(condition), opened)
        assert_never(condition)

    def grounds(
        self, condition: Condition, depth: int, opened: set[str] | None = None
    ) -> list[Line]:
        """List the tests that made a condition true, opening derived facts `depth` deep.

        `opened` has those that were laid out before, and gains those that are now.
        """
        opened = set() if opened is None else opened
        if self.trace.truth(condition) is not Truth.TRUE or isinstance(condition, Stated):
            return []
        if isinstance(condition, AllOf | AnyOf):
            return [line for part in condition.parts for line in self.grounds(part, depth, opened)]
        line = self._ground(condition)
        if isinstance(condition, Not) or not depth or condition.name in opened:
            return [line]
        opened.add(condition.name)
        parts = [
            each
            for inner in self.trace.inside(condition)
            for each in self.grounds(inner, depth - 1, opened)
            if not each.is_silence
        ]
        if [part.words for part in parts] == [line.words]:
            return parts
        return [line._replace(parts=tuple(parts))]

    def _ground(self, condition: Not | Holds | Compare) -> Line:
        line = self.outline(condition)
        match condition:
            case Compare(name=name, operator=operator):
                limit = "" if operator == "==" else f" ({self.limit(condition)})"
                return Line(line.truth, self.trace.pack.label(name), line.seen + limit)
            case Not(Holds(name)):
                return line._replace(is_silence=name not in self._facts)
        return line._replace(seen="") if line.seen == "yes" else line

    def test(self, leaf: Leaf, *, negated: bool = False) -> str:
        pack, limit = self.trace.pack, ""
        if isinstance(leaf, Compare) and (column := pack.columns.get(leaf.operand)):
            row = self.trace.row(column.table)
            limit = f"{quote(leaf.operand, self.trace)} for {row.label}" if row else "its limit"
        elif isinstance(leaf, Compare) and (spec := pack.facts.get(leaf.name)):
            share = pack.limit(leaf)
            limit = f"{share * 100:g}%" if spec.is_probability and isinstance(share, float) else ""
        return leaf_words(pack, leaf, negated=negated, limit=limit)

    def limit(self, comparison: Compare, *, negated: bool = False) -> str:
        """Return a test without what it tests: "over 39 °C"."""
        words = self.test(comparison, negated=negated)
        return words.removeprefix(f"{self.trace.pack.label(comparison.name)} ").removeprefix("is ")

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
