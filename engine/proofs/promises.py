"""What each kind of property promises: as a formula for the solver, and as a run of the engine.

The solver looks for a case that breaks a promise, and the engine then confirms it.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from clinrules.engine.deciding.decider import Engine
from clinrules.engine.pack.conditions import Compare, Condition, Truth
from clinrules.engine.pack.schema import Value
from clinrules.engine.proofs.formulas import OpenCase, OpenFact
from clinrules.engine.proofs.properties import UNDECIDED, Property
from clinrules.engine.proofs.solver import Formula

Values: TypeAlias = dict[str, Value]


class Example(NamedTuple):
    """A case and, for a promise about changes, the one fact that then changes."""

    values: Values
    change: Values


class Promise(NamedTuple):
    breach: Formula
    is_breach: Callable[[Engine, Example], bool]
    changed: dict[str, OpenFact] = {}
    premises: tuple[Condition, ...] = ()


def promises(case: OpenCase, stated: Property) -> Iterator[Promise]:
    if stated.always:
        yield _always(case, stated)
    if stated.exactly_one_fires:
        yield _exactly_one(case, stated)
    if changes := stated.never_less_urgent:
        findings = (source for name in changes.adding for source in case.pack.implying[name])
        yield from (_adding(case, name) for name in dict.fromkeys(findings))
        yield from (_further(case, side) for side in changes.further if isinstance(side, Compare))


def _always(case: OpenCase, stated: Property) -> Promise:
    pack, solver = case.pack, case.solver
    allowed = [
        None if value == UNDECIDED and not pack.outcome(value) else value
        for value in stated.allowed
    ]
    return Promise(
        solver.negate(solver.any([case.outcome_is(value) for value in allowed])),
        lambda engine, example: engine.outcome(example.values) not in allowed,
    )


def _exactly_one(case: OpenCase, stated: Property) -> Promise:
    solver = case.solver
    conditions = [case.pack.rules[rule].when for rule in dict.fromkeys(stated.exactly_one_fires)]
    terms = [(case.holds(condition), 1) for condition in conditions]

    def is_breach(engine: Engine, example: Example) -> bool:
        return [*map(engine.trace(example.values).truth, conditions)].count(Truth.TRUE) != 1

    none = solver.negate(solver.weigh(terms, 1))
    return Promise(solver.any([none, solver.weigh(terms, 2)]), is_breach)


def _adding(case: OpenCase, name: str) -> Promise:
    always = case.solver.always
    after = case.facts[name]._replace(stated=always, reaches=[always, always])
    return Promise(_less_urgent(case, name, after), _is_less_urgent, {name: after})


def _further(case: OpenCase, side: Compare) -> Promise:
    solver, before = case.solver, case.facts[side.name]
    after = case.open_fact(before.representatives)._replace(stated=solver.always)
    lower, higher = (before, after) if side.operator in (">", ">=") else (after, before)
    in_order = [
        solver.any([solver.negate(low), high])
        for low, high in zip(lower.reaches, higher.reaches, strict=True)
    ]

    def is_breach(engine: Engine, example: Example) -> bool:
        return side.name in example.values and _is_less_urgent(engine, example)

    breach = solver.all([before.stated, *in_order, _less_urgent(case, side.name, after)])
    return Promise(breach, is_breach, {side.name: after}, (side,))


def _less_urgent(case: OpenCase, name: str, after: OpenFact) -> Formula:
    solver, old = case.solver, case.facts[name].variables
    return solver.any(
        [
            solver.all([was, solver.negate(solver.rewrite(was, old, after.variables))])
            for was in case.as_urgent_as
        ]
    )


def _is_less_urgent(engine: Engine, example: Example) -> bool:
    before, after = map(engine.outcome, (example.values, example.values | example.change))
    return engine.pack.rank(after) > engine.pack.rank(before)
