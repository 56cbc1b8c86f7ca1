"""Compiling a pack's conditions to flat gates, the only form that durable-rules runs safely.

Every slot of a circuit holds a number. An input holds something about one fact, a sum adds up
other slots, and a gate holds a truth code: how many of its two lists of tests pass in full.
A number is a pair of slots, the lowest and highest that it can be, so one kind of gate serves
known numbers, unknown numbers and counts.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias, assert_never

from clinrules.engine.pack.conditions import (
    AllOf,
    AnyOf,
    Compare,
    Condition,
    Holds,
    Not,
    Stated,
    Truth,
)
from clinrules.engine.pack.pack import Column, Pack
from clinrules.engine.pack.schema import LARGEST_NUMBER, FactSpec

MAX_GATE_WIDTH = 50
FALSE, UNKNOWN, TRUE = map(int, Truth)


class Test(NamedTuple):
    slot: int
    operator: Literal["gt", "gte", "lte"]
    constant: float


class Input(NamedTuple):
    fact: str
    aspect: Literal["truth", "stated", "lowest", "highest"]

    def reader(self, spec: FactSpec) -> Callable[[Any], float]:
        """Return what turns a stated value into this input's number."""
        if self.aspect == "stated":
            return lambda _: TRUE
        if self.aspect == "truth":
            return {False: FALSE, True: TRUE}.__getitem__
        if spec.type == "choice":
            return lambda choice: float(spec.choices.index(choice))
        return float

    def silent(self, spec: FactSpec) -> float:
        """Return this input's number in a case that does not state its fact."""
        if self.aspect == "stated" or (self.aspect == "truth" and spec.silence == "no"):
            return FALSE
        return self.reader(spec)(spec.assume.value) if spec.assume else self.undetermined

    @property
    def undetermined(self) -> float:
        """This input's number when its fact might be anything."""
        unbounded = LARGEST_NUMBER**2
        return {"lowest": -unbounded, "highest": unbounded}.get(self.aspect, UNKNOWN)


class Gate(NamedTuple):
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

    def at_least(self, code: int) -> Test:
        if self.negated:
            return Test(self.slot, "lte", TRUE - code)
        return Test(self.slot, "gte", code)

    def carries(self, code: float) -> float:
        return TRUE - code if self.negated else code


class Sum(NamedTuple):
    """The total weight of the wires whose truth reaches `counted_from`."""

    terms: tuple[tuple[Wire, int], ...]
    counted_from: int

    @property
    def reads(self) -> set[int]:
        return {wire.slot for wire, _ in self.terms}


Node: TypeAlias = Input | Gate | Sum


class Circuit:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._named: dict[str, Wire] = {}
        self.slots: dict[Node, int] = {}
        self.traced = [self.wire(condition) for condition in pack.trace_positions]

    def _slot(self, node: Node) -> int:
        return self.slots.setdefault(node, len(self.slots))

    def wire(self, condition: Condition) -> Wire:
        """Return the wire that carries a condition's truth, adding what gates it lacks."""
        match condition:
            case Holds(name):
                if name not in self._named:
                    self._named[name] = self._yes_no(name)
                return self._named[name]
            case Stated(name):
                return Wire(self._slot(Input(name, "stated")))
            case Compare(name) if self.pack.names_outcome(name):
                ranks = map(self.pack.rank, self.pack.outcomes_meeting(condition))
                return self._any([self._never, *(self.ranked(self.as_urgent_as, r) for r in ranks)])
            case Compare(name, operator):
                limit = self.pack.limit(condition)
                if isinstance(limit, Column):
                    return self._compare_by_row(name, operator, limit)
                return self._compare(name, operator, limit)
            case Not(part):
                return ~self.wire(part)
            case AllOf(parts):
                return self._all(map(self.wire, parts))
            case AnyOf(parts):
                return self._any(map(self.wire, parts))
        assert_never(condition)

    def _yes_no(self, name: str) -> Wire:
        if derived := self.pack.derived.get(name):
            return self.wire(derived.when)
        if sources := self.pack.implying[name]:
            return self._any(Wire(self._slot(Input(source, "truth"))) for source in sources)
        return self._never

    @property
    def _never(self) -> Wire:
        return Wire(self._slot(Sum((), TRUE)))  # An empty sum is 0, which is false.

    @cached_property
    def as_urgent_as(self) -> list[Wire]:
        """For each outcome in order: whether the walk ends on it, or on a more urgent one."""
        pack, outcomes = self.pack, self.pack.header.outcomes
        reached = [self._never for _ in outcomes]
        for step in pack.header.steps:
            finals = [self.ranked(reached, at) for at, each in enumerate(outcomes) if each.final]
            walking = ~self._any([self._never, *finals])
            rules = [rule for rule in pack.rules.values() if rule.step == step.id]
            for rank, before in enumerate(reached):
                able = [self.wire(r.when) for r in rules if pack.rank(r.then.outcome) <= rank]
                is_true = (self._any([self._never, *able]).at_least(TRUE),)
                fired = Wire(self._slot(Gate(is_true, is_true)))  # An unknown rule does not fire.
                reached[rank] = self._any([before, self._all([walking, fired])])
        return reached

    def ranked(self, reached: Sequence[Wire], rank: int) -> Wire:
        """Return whether the outcome has just this rank. The last rank is no outcome."""
        more_urgent, as_urgent = [self._never, *reached, ~self._never][rank : rank + 2]
        return self._all([as_urgent, ~more_urgent])

    def _all(self, wires: Iterable[Wire]) -> Wire:
        parts = sorted(set(wires))
        if len(parts) == 1:
            return parts[0]
        if len(parts) > MAX_GATE_WIDTH:
            starts = range(0, len(parts), MAX_GATE_WIDTH)
            return self._all(self._all(parts[at : at + MAX_GATE_WIDTH]) for at in starts)
        surely = tuple(part.at_least(TRUE) for part in parts)
        possibly = tuple(part.at_least(UNKNOWN) for part in parts)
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
        if count := self.pack.counts.get(name):
            terms = tuple(
                (self.wire(each), count.of[each.name]) for each in self.pack.members[name]
            )
            return self._slot(Sum(terms, TRUE)), self._slot(Sum(terms, UNKNOWN))
        return self._slot(Input(name, "lowest")), self._slot(Input(name, "highest"))

    def _compare_by_row(self, name: str, operator: str, column: Column) -> Wire:
        table = column.table
        reached = [self._compare(table.by, ">=", start) for start in self.pack.row_starts(table)]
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
