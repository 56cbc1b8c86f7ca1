"""Choosing among conflicting values: the most urgent reading of a case stands."""

from itertools import product
from math import prod

from clinrules.engine.deciding.decider import Engine
from clinrules.engine.deciding.verdict import Verdict
from clinrules.engine.pack.schema import Value

MAX_COMBINATIONS = 256


def most_urgent_reading(
    engine: Engine, options: dict[str, list[Value]]
) -> tuple[dict[str, Value], list[str]]:
    """Return a value for each fact, and the facts whose conflict may bear on the outcome."""
    first = {name: choices[0] for name, choices in options.items()}
    contested = {name: choices for name, choices in options.items() if len(choices) > 1}
    if not contested:
        return first, []

    def rank(reading: dict[str, Value]) -> int:
        return engine.pack.rank(engine.outcome(reading))

    if prod(map(len, contested.values())) > MAX_COMBINATIONS:
        # Too many to try: start from each extreme, and move one fact at a time to its other one.
        ends = {name: (min(choices), max(choices)) for name, choices in contested.items()}
        starts = [first, *(first | {name: ends[name][side] for name in ends} for side in (0, 1))]
        for name, both in ends.items():
            starts = [
                min([each, *(each | {name: end} for end in both)], key=rank) for each in starts
            ]
        return min(starts, key=rank), list(contested)
    readings = [
        first | dict(zip(contested, each, strict=True)) for each in product(*contested.values())
    ]
    ranks = list(map(rank, readings))
    most_urgent = min(ranks)
    tied = (each for each, its in zip(readings, ranks, strict=True) if its == most_urgent)
    # At equal urgency, no alert may be lost to a calmer value.
    best, verdict = max(
        ((each, engine.decide(each)) for each in tied), key=lambda pair: len(pair[1].alerts)
    )
    pivotal = [
        name
        for name, choices in contested.items()
        if any(
            _differs(
                verdict, engine.decide(best | {name: value}), is_finding=isinstance(value, bool)
            )
            for value in choices
            if value != best[name]
        )
    ]
    if not pivotal and rank(first) != rank(best):
        pivotal = list(contested)
    for name in pivotal:
        # At equal urgency, a finding that would be a reason stands against its denial.
        if best[name] is False and rank(best | {name: True}) == rank(best):
            best = best | {name: True}
    return best, pivotal


def _differs(one: Verdict, other: Verdict, *, is_finding: bool) -> bool:
    """Whether another value changes the outcome, an alert, a concern or a finding's part."""
    rules = [[reason.rule for reason in verdict.reasons] for verdict in (one, other)]
    return (
        one.outcome != other.outcome
        or not {each.name for each in other.alerts} <= {each.name for each in one.alerts}
        or not {each.code for each in other.concerns} <= {each.code for each in one.concerns}
        or (is_finding and rules[0] != rules[1])
    )
