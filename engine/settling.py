"""From claims that may be impossible, doubtful or at odds, to facts and a verdict."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import get_args

from clinrules.engine.decider import Engine
from clinrules.engine.facts import Claim, Fact, Source
from clinrules.engine.pack import Pack
from clinrules.engine.schema import OutcomeValue, Value
from clinrules.engine.verdict import Verdict
from clinrules.engine.wording import in_sentence, listed, show_value

MAX_COMBINATIONS = 256
_RANKS = {source: rank for rank, source in enumerate(get_args(Source))}


@dataclass(frozen=True)
class Ruling:
    facts: dict[str, Fact]
    verdict: Verdict


def settle(engine: Engine, claims: Iterable[Claim], problems: Iterable[str] = ()) -> Ruling:
    """Decide on the highest-ranked claims, unless a conflicting one is more urgent.

    `problems` describe input that the caller could not turn into claims; they ask for review.
    """
    pack = engine.pack
    possible, impossible = _screen(pack, claims)
    impossible += problems
    candidates = _rank(possible + _denials_handed_down(pack, possible))
    options = {
        name: list({fact.value: None for fact in facts}) for name, facts in candidates.items()
    }
    values, disputed = _most_urgent_reading(engine, options)
    facts = {name: _standing(candidates[name], value) for name, value in values.items()}
    verdict = engine.decide(values)

    conflicts = {
        name: f"{pack.label(name)} is reported as "
        f"{listed(show_value(pack.facts[name], value) for value in choices[:6])}; "
        f"{show_value(pack.facts[name], values[name])} was used."
        for name, choices in options.items()
        if len(choices) > 1
    }
    review = [
        *verdict.review_reasons,
        *impossible,
        *(f"{conflicts[name]} The {pack.header.outcome} may depend on it." for name in disputed),
        *_doubts(engine, facts, verdict.outcome),
    ]
    warnings = (*verdict.warnings, *impossible, *conflicts.values())
    return Ruling(
        _with_implied(pack, facts),
        verdict.model_copy(update={"review_reasons": tuple(review), "warnings": warnings}),
    )


def _screen(pack: Pack, claims: Iterable[Claim]) -> tuple[list[Claim], list[str]]:
    possible, problems = [], {}
    for claim in claims:
        spec, value = pack.facts[claim.name], claim.fact.value
        if spec.admits(value):
            possible.append(claim)
        else:
            # Words sent in place of a number are patient text, and are not repeated.
            shown = "" if isinstance(value, str) else f" of {show_value(spec, value)}"
            problems[claim.name] = (
                f"{spec.label}{shown} was not used: it must be {spec.possible_values}."
            )
    return possible, list(problems.values())


def _denials_handed_down(pack: Pack, claims: list[Claim]) -> list[Claim]:
    """A given "no" also contests each finding read from the text that would imply "yes"."""
    denied = {name: fact for name, fact in claims if fact.source == "given" and fact.value is False}
    return [
        Claim(name, denied[implied])
        for name, fact in claims
        if fact.value is True and fact.source != "given"
        for implied in pack.implied[name][1:]
        if implied in denied
    ]


def _rank(claims: list[Claim]) -> dict[str, list[Fact]]:
    candidates = defaultdict(list)
    for name, fact in sorted(claims, key=lambda claim: _RANKS[claim.fact.source]):
        candidates[name].append(fact)
    return candidates


def _most_urgent_reading(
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
    combinations = (
        dict(zip(contested, each, strict=True)) for each in product(*contested.values())
    )
    best = min((first | combination for combination in combinations), key=rank)
    verdict = engine.decide(best)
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
    """Whether another value changes the outcome, a call for review, or a finding's part in it."""
    rules = [[reason.rule for reason in verdict.reasons] for verdict in (one, other)]
    return (
        one.outcome != other.outcome
        or (other.needs_review and not one.needs_review)
        or (is_finding and rules[0] != rules[1])
    )


def _standing(candidates: list[Fact], value: Value) -> Fact:
    if len(candidates) == 1:
        return candidates[0]
    agreeing = [fact for fact in candidates if fact.value == value]
    return agreeing[0].model_copy(
        update={
            "evidence": tuple(evidence for fact in agreeing for evidence in fact.evidence),
            "outranked": tuple(fact for fact in candidates if fact.value != value),
        }
    )


def _doubts(engine: Engine, facts: dict[str, Fact], outcome: OutcomeValue | None) -> Iterator[str]:
    pack = engine.pack
    values = {name: fact.value for name, fact in facts.items()}
    for name in (name for name, fact in facts.items() if fact.doubtful):
        otherwise = engine.outcome(values | {name: not values[name]})
        if otherwise != outcome:
            yield (
                f"The text leaves {in_sentence(pack.label(name))} in doubt; "
                f"{'without' if values[name] else 'with'} it the {pack.header.outcome} "
                f"would be {'undecided' if otherwise is None else otherwise}."
            )


def _with_implied(pack: Pack, facts: dict[str, Fact]) -> dict[str, Fact]:
    """Show as true every fact that the rules saw as true."""
    complete = dict(facts)
    for name in (name for name, fact in facts.items() if fact.value is True):
        for implied in (each for each in pack.implied[name] if each in pack.facts):
            stated = complete.get(implied)
            if not (stated and stated.value):
                complete[implied] = Fact(
                    value=True,
                    source="derived",
                    evidence=facts[name].evidence,
                    outranked=(stated,) if stated else (),
                )
    return complete
