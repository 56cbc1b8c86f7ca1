"""Compiling a pack's conditions to flat gates, the only form that durable-rules runs safely.

Every slot of a circuit holds a number. An input holds something about one fact, a sum adds up
other slots, and a gate holds a truth code: how many of its two lists of tests pass in full.
A number is a pair of slots, the lowest and highest that it can be, so one kind of gate serves
known numbers, unknown numbers and counts.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, assert_never

from clinrules.engine.conditions import AllOf, AnyOf, Compare, Condition, Holds, Not, Stated, Truth
from clinrules.engine.pack import Column, Pack

MAX_GATE_WIDTH = 50


class Test(NamedTuple):
    slot: int
    operator: Literal["gt", "gte", "lte"]
    constant: float


@dataclass(frozen=True)
class Input:
    fact: str
    aspect: Literal["truth", "stated", "lowest", "highest"]


@dataclass(frozen=True)
class Gate:
    surely: tuple[Test, ...]
    possibly: tuple[Test, ...]

    @property
    def reads(self) -> set[int]:
        return {test.slot for test in self.surely + self.possibly}


class Wire(NamedTuple):
    """A slot with a truth code, read as it is or negated."""

    slot: int
    negated: bool = False

    def __invert__(self) -> "Wire":
        return Wire(self.slot, not self.negated)

    def at_least(self, truth: Truth) -> Test:
        if self.negated:
            return Test(self.slot, "lte", int(truth.opposite))
        return Test(self.slot, "gte", int(truth))

    def code(self, slots: list[float]) -> int:
        code = int(slots[self.slot])
        return 2 - code if self.negated else code


@dataclass(frozen=True)
class Sum:
    """The total weight of the wires whose truth reaches `counted_from`."""

    terms: tuple[tuple[Wire, int], ...]
    counted_from: Truth

    @property
    def reads(self) -> set[int]:
        return {wire.slot for wire, _ in self.terms}


Node: TypeAlias = Input | Gate | Sum


class Circuit:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._named: dict[str, Wire] = {}
        self.slots: dict[Node, int] = {}
        self.traced = [self._wire(condition) for condition in pack.trace_positions]

    def _slot(self, node: Node) -> int:
        return self.slots.setdefault(node, len(self.slots))

    def _wire(self, condition: Condition) -> Wire:
        match condition:
            case Holds(name):
                if name not in self._named:
                    self._named[name] = self._yes_no(name)
                return self._named[name]
            case Stated(name):
                return Wire(self._slot(Input(name, "stated")))
            case Compare(name, operator):
                limit = self._pack.limit(condition)
                if isinstance(limit, Column):
                    return self._compare_by_row(name, operator, limit)
                return self._compare(name, operator, limit)
            case Not(part):
                return ~self._wire(part)
            case AllOf(parts):
                return self._all(map(self._wire, parts))
            case AnyOf(parts):
                return self._any(map(self._wire, parts))
        assert_never(condition)

    def _yes_no(self, name: str) -> Wire:
        if derived := self._pack.derived.get(name):
            return self._wire(derived.when)
        # A group that nothing implies reads an input of its own, which stays false.
        sources = self._pack.implying[name] or [name]
        return self._any(Wire(self._slot(Input(source, "truth"))) for source in sources)

    def _all(self, wires: Iterable[Wire]) -> Wire:
        parts = sorted(set(wires))
        if len(parts) == 1:
            return parts[0]
        if len(parts) > MAX_GATE_WIDTH:
            starts = range(0, len(parts), MAX_GATE_WIDTH)
            return self._all(self._all(parts[at : at + MAX_GATE_WIDTH]) for at in starts)
        surely = tuple(part.at_least(Truth.TRUE) for part in parts)
        possibly = tuple(part.at_least(Truth.UNKNOWN) for part in parts)
        return Wire(self._slot(Gate(surely, possibly)))

    def _any(self, wires: Iterable[Wire]) -> Wire:
        return ~self._all(~wire for wire in wires)

    def _compare(self, name: str, operator: str, limit: float) -> Wire:
        if operator in ("<", "<=", "!="):
            return ~self._compare(name, {"<": ">=", "<=": ">", "!=": "=="}[operator], limit)
        if operator == "==":
            return self._all(self._compare(name, side, limit) for side in (">=", "<="))
        lowest, highest = self._bounds(name)
        test = Test(lowest, "gt" if operator == ">" else "gte", float(limit))
        return Wire(self._slot(Gate((test,), (test._replace(slot=highest),))))

    def _bounds(self, name: str) -> tuple[int, int]:
        if count := self._pack.counts.get(name):
            terms = tuple(
                (self._wire(each), count.of[each.name]) for each in self._pack.members[name]
            )
            return self._slot(Sum(terms, Truth.TRUE)), self._slot(Sum(terms, Truth.UNKNOWN))
        return self._slot(Input(name, "lowest")), self._slot(Input(name, "highest"))

    def _compare_by_row(self, name: str, operator: str, column: Column) -> Wire:
        table = column.table
        reached = [self._compare(table.by, ">=", start) for start in self._pack.row_starts(table)]
        return self._any(
            self._all(
                [
                    reached[index],
                    *(~next_row for next_row in reached[index + 1 : index + 2]),
                    self._compare(name, operator, row.columns[column.name]),
                ]
            )
            for index, row in enumerate(table.rows)
        )
