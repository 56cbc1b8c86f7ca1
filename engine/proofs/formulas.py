"""The solver's reading of a pack: its circuit as formulas over a case that is left open."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from clinrules.engine.matching.circuit import TRUE, UNKNOWN, Circuit, Gate, Input, Sum, Test
from clinrules.engine.pack.conditions import Condition
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import OutcomeValue, Value
from clinrules.engine.proofs.representatives import representatives
from clinrules.engine.proofs.solver import Formula, Model, Solver


class OpenFact(NamedTuple):
    """A fact is stated or not. If it is, its value is the last representative that it reaches."""

    stated: Formula
    representatives: list[Value]
    reaches: list[Formula]

    @property
    def variables(self) -> list[Formula]:
        return [self.stated, *self.reaches[1:]]

    def value_in(self, model: Model) -> Value:
        return self.representatives[sum(map(model, self.reaches[1:]))]


class OpenCase:
    """Any case that the engine would accept."""

    def __init__(self, pack: Pack, solver: Solver) -> None:
        self.pack, self.solver = pack, solver
        self._circuit = circuit = Circuit(pack)
        ranks = range(len(pack.header.outcomes) + 1)
        self._outcomes = [circuit.ranked(circuit.as_urgent_as, rank) for rank in ranks]
        self._nodes = list(self._circuit.slots)
        limits = defaultdict(set)
        for slot, _, limit in self._tests_of_gates():
            if isinstance(node := self._nodes[slot], Input):
                limits[node.fact].add(limit)
        self.facts = {
            name: self.open_fact(representatives(spec, limits[name]))
            for name, spec in pack.facts.items()
        }
        self._passing: dict[Test, Formula] = {}
        for test in self._tests_of_gates():  # From the inputs up, so that recursion stays shallow.
            self._passes(test)

    def _tests_of_gates(self) -> Iterator[Test]:
        for node in self._nodes:
            if isinstance(node, Gate):
                yield from node.surely + node.possibly

    def open_fact(self, values: list[Value]) -> OpenFact:
        solver = self.solver
        reaches = [solver.always, *(solver.variable() for _ in values[1:])]
        for lower, higher in pairwise(reaches[1:]):
            solver.require(solver.any([lower, solver.negate(higher)]))
        return OpenFact(solver.variable(), values, reaches)

    def values_in(self, model: Model) -> dict[str, Value]:
        stated = ((name, fact) for name, fact in self.facts.items() if model(fact.stated))
        return {name: fact.value_in(model) for name, fact in stated}

    def holds(self, condition: Condition) -> Formula:
        """Return when a condition of the pack is true, and so neither false nor unknown."""
        wire = self._circuit.traced[self.pack.trace_positions[condition]]
        return self._passes(wire.at_least(TRUE))

    def outcome_is(self, value: OutcomeValue | None) -> Formula:
        return self._passes(self._outcomes[self.pack.rank(value)].at_least(TRUE))

    @cached_property
    def as_urgent_as(self) -> list[Formula]:
        return [self._passes(wire.at_least(TRUE)) for wire in self._circuit.as_urgent_as]

    def _passes(self, test: Test) -> Formula:
        if test not in self._passing:
            self._passing[test] = self._translate(test)
        return self._passing[test]

    def _translate(self, test: Test) -> Formula:
        solver, node = self.solver, self._nodes[test.slot]
        if test.operator == "lte":
            return solver.negate(self._passes(Test(test.slot, "gte", test.constant + 1)))
        if isinstance(node, Gate):
            tests = node.possibly if test.constant == UNKNOWN else node.surely
            return solver.all([self._passes(each) for each in tests])
        if isinstance(node, Sum):
            counted = node.counted_from
            terms = [(self._passes(wire.at_least(counted)), weight) for wire, weight in node.terms]
            return solver.weigh(terms, test.constant, strictly=test.operator == "gt")
        spec, fact = self.pack.facts[node.fact], self.facts[node.fact]

        def clears(number: float) -> bool:
            return number > test.constant if test.operator == "gt" else number >= test.constant

        numbers = zip(map(node.reader(spec), fact.representatives), fact.reaches, strict=True)
        enough = next((reaches for number, reaches in numbers if clears(number)), solver.never)
        if clears(node.silent(spec)):
            return solver.any([enough, solver.negate(fact.stated)])
        return solver.all([enough, fact.stated])
