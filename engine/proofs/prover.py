"""Proving a pack's safety properties for every case, or finding a small case that breaks one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from clinrules.engine.deciding.decider import Engine
from clinrules.engine.faults import Fault
from clinrules.engine.loading.places import Place
from clinrules.engine.pack.conditions import Condition, Truth
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import Derived
from clinrules.engine.pack.wording import listed, show_fact
from clinrules.engine.proofs.formulas import OpenCase
from clinrules.engine.proofs.promises import Example, Promise, Values, promises
from clinrules.engine.proofs.properties import Property, read_properties
from clinrules.engine.proofs.solver import OutOfTime, Solver

Status: TypeAlias = Literal["proved", "refuted", "never applies", "timed out"]


@dataclass(frozen=True)
class Proof:
    id: str
    says: str
    status: Status
    fault: Fault | None = None
    example: Example | None = None

    @property
    def holds(self) -> bool:
        return self.status == "proved"


def prove(pack: Pack, files: Mapping[str, str], seconds: float = 60) -> list[Proof]:
    """Prove each property in a pack's `safety/` files. `seconds` bounds them all together."""
    properties = read_properties(pack, files)
    prover = _Prover(_tracing(pack, [stated for stated, _ in properties]), seconds)
    return [prover.prove(stated, place) for stated, place in properties]


def _tracing(pack: Pack, properties: list[Property]) -> Pack:
    """Return the pack with the properties' conditions as derived facts, which no rule reads."""
    conditions = (condition for stated in properties for condition in stated.conditions)
    watched = {
        f"safety {index}": Derived.model_construct(label="Safety", when=condition)
        for index, condition in enumerate(conditions)
    }
    return replace(pack, derived=pack.derived | watched)


class _Prover:
    def __init__(self, pack: Pack, seconds: float) -> None:
        self._pack, self._solver = pack, Solver(seconds)

    @cached_property
    def _case(self) -> OpenCase:
        return OpenCase(self._pack, self._solver)

    @cached_property
    def _engine(self) -> Engine:
        return Engine(self._pack)

    def prove(self, stated: Property, place: Place) -> Proof:
        def failed(status: Status, cause: str, example: Example | None = None) -> Proof:
            hint = self._story(stated, example) if example else ""
            fault = place.at("says").fault(f'"{stated.says}" {cause}', "unsafe", hint)
            return Proof(stated.id, stated.says, status, fault, example)

        try:
            case, solver = self._case, self._solver
            for promise in promises(case, stated):
                scope = _scope(stated, promise)
                applies = [
                    case.holds(each) if wanted else solver.negate(case.holds(each))
                    for each, wanted in scope.items()
                ]
                if applies and not solver.example(*applies):
                    return failed("never applies", "promises something of cases that cannot occur")
                if model := solver.example(*applies, promise.breach):
                    change = {name: fact.value_in(model) for name, fact in promise.changed.items()}
                    found = Example(case.values_in(model), change)
                    example = self._confirmed(found, promise, scope)
                    return failed("refuted", "does not always hold", example)
        except OutOfTime:
            return failed("timed out", "is not proved: the solver ran out of time")
        return Proof(stated.id, stated.says, "proved")

    def _confirmed(self, found: Example, promise: Promise, scope: dict[Condition, bool]) -> Example:
        """Run the solver's case through the engine, and drop every fact that plays no part."""

        def breaks(values: Values) -> bool:
            truth = self._engine.trace(values).truth
            applies = all((truth(each) is Truth.TRUE) == wanted for each, wanted in scope.items())
            return applies and promise.is_breach(self._engine, found._replace(values=values))

        if not breaks(found.values):
            raise RuntimeError("the solver and the engine read this pack differently")
        return found._replace(values=_fewest(found.values, breaks))

    def _story(self, stated: Property, example: Example) -> str:
        values, pack = example.values, self._pack
        story = f"A case with {self._facts(values) if values else 'no facts'} {self._gets(values)}"
        if example.change:
            story += f", but with {self._facts(example.change)} it "
            story += self._gets(values | example.change)
        if rules := stated.exactly_one_fires:
            truth = self._engine.trace(values).truth
            fired = (rule for rule in rules if truth(pack.rules[rule].when) is Truth.TRUE)
            story += f", and of the rules listed it fires {listed(fired)}"
        return f"{story}."

    def _facts(self, values: Values) -> str:
        return listed(show_fact(self._pack.facts[name], value) for name, value in values.items())

    def _gets(self, values: Values) -> str:
        verdict, word = self._engine.decide(values), self._pack.header.outcome
        if verdict.outcome is None:
            return f"gets no {word}"
        rules = listed(reason.rule for reason in verdict.reasons)
        return f"gets {word} {verdict.outcome} (by {rules})"


def _scope(stated: Property, promise: Promise) -> dict[Condition, bool]:
    """Return the conditions that must be true, or must not be, for a promise to apply."""
    scope = dict.fromkeys(filter(None, (stated.whenever, *promise.premises)), True)
    return scope | ({stated.unless: False} if stated.unless else {})


def _fewest(values: Values, breaks: Callable[[Values], bool]) -> Values:
    size = None
    while size != len(values):
        size = len(values)
        for name in list(values):
            if breaks(fewer := {other: values[other] for other in values if other != name}):
                values = fewer
    return values
