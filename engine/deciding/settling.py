"""From claims that may be impossible, doubtful or at odds, to facts and a verdict."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, get_args

from clinrules.engine.deciding.conflicts import most_urgent_reading
from clinrules.engine.deciding.decider import Engine
from clinrules.engine.deciding.facts import Claim, Fact, Source
from clinrules.engine.deciding.verdict import Verdict
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import FactSpec, OutcomeValue, Value
from clinrules.engine.pack.wording import in_sentence, listed, show_value

_NOT_USED = " was not used: "
_RANKS = {source: rank for rank, source in enumerate(get_args(Source))}


@dataclass(frozen=True)
class Ruling:
    facts: dict[str, Fact]
    verdict: Verdict


class _Weighed(NamedTuple):
    facts: dict[str, Fact]
    values: dict[str, Value]
    options: dict[str, list[Value]]
    disputed: list[str]
    impossible: list[str]


def settle(engine: Engine, claims: Iterable[Claim], problems: Iterable[str] = ()) -> Ruling:
    """Decide on the highest-ranked claims, unless a conflicting one is more urgent.

    `problems` describe input that the caller could not turn into claims; they ask for review.
    """
    pack = engine.pack
    facts, values, options, disputed, impossible = _weigh(engine, claims)
    impossible += problems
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


def first_look(engine: Engine, claims: Iterable[Claim]) -> tuple[dict[str, Fact], set[str]]:
    """Return the facts that `settle` would, and the names of those that set the outcome."""
    weighed = _weigh(engine, claims)
    trace = engine.trace(weighed.values)
    rules = engine.walk(trace).deciding
    deciding = {name for rule in rules for name in trace.deciding_facts(rule.when)}
    return _with_implied(engine.pack, weighed.facts), deciding


def _weigh(engine: Engine, claims: Iterable[Claim]) -> _Weighed:
    possible, impossible = _screen(engine.pack, claims)
    candidates = _rank(possible + _denials_handed_down(engine.pack, possible))
    options = {
        name: list({fact.value: None for fact in facts}) for name, facts in candidates.items()
    }
    values, disputed = most_urgent_reading(engine, options)
    facts = {name: _standing(candidates[name], value) for name, value in values.items()}
    return _Weighed(facts, values, options, disputed, impossible)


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
                f"{spec.label}{shown}{_NOT_USED}it must be {spec.possible_values}."
            )
    return possible, list(problems.values())


def was_screened_out(spec: FactSpec, warnings: Iterable[str]) -> bool:
    """Whether a verdict's warnings tell of an impossible value of this fact."""
    return any(each.startswith(spec.label) and _NOT_USED in each for each in warnings)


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
                aside = (
                    (stated.model_copy(update={"outranked": ()}), *stated.outranked)
                    if stated
                    else ()
                )
                complete[implied] = Fact(
                    value=True,
                    source="derived",
                    evidence=facts[name].evidence,
                    outranked=aside,
                )
    return complete


def only_implied(pack: Pack, values: Mapping[str, Value], derived: Collection[str]) -> set[str]:
    """Return which of a ruling's facts with the source "derived" were implied, and not claimed."""
    true = [name for name, value in values.items() if value is True]
    claimed = {name for name in true if name not in derived}
    implied = {other for name in claimed for other in pack.implied[name][1:]}
    for name in true:
        if name in derived and name not in implied:  # An extractor may derive a claim of its own.
            implied.update(pack.implied[name][1:])
    return implied.intersection(derived)
