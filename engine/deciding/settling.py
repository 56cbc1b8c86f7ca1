"""From claims that may be impossible, doubtful or at odds, to facts and a verdict."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias, get_args

from clinrules.engine.deciding.conflicts import most_urgent_reading
from clinrules.engine.deciding.decider import Engine
from clinrules.engine.deciding.facts import Claim, Fact, Source, implications, with_implied
from clinrules.engine.deciding.verdict import IMPOSSIBLE, Concern, Remark, Verdict, unusable
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import FactSpec, OutcomeValue, Value
from clinrules.engine.pack.wording import in_sentence, listed, show_value

Estimator: TypeAlias = Callable[[Mapping[str, Fact], set[str]], Iterable[Claim]]
"""Given the facts that stood and the names of those that set the outcome, makes further claims."""

_RANKS = {source: rank for rank, source in enumerate(get_args(Source))}


@dataclass(frozen=True)
class Ruling:
    stated: dict[str, Fact]
    implied: dict[str, str]
    """Each fact that is true only because a stated one is, with that one's name."""
    verdict: Verdict

    @cached_property
    def facts(self) -> dict[str, Fact]:
        return with_implied(self.stated, self.implied)


def settle(engine: Engine, claims: Iterable[Claim], estimate: Estimator | None = None) -> Ruling:
    """Decide on the highest-ranked claims, unless a conflicting one is more urgent."""
    pack = engine.pack
    possible, impossible = _screen(pack, claims)
    candidates = _rank(possible + _denials_handed_down(pack, possible))
    options = {
        name: list({fact.value: None for fact in facts}) for name, facts in candidates.items()
    }
    values, disputed = most_urgent_reading(engine, options)
    stated = {name: _standing(candidates[name], value) for name, value in values.items()}
    if estimate:
        deciding = set(engine.trace(values).facts_behind_outcome())
        for name, fact in estimate(with_implied(stated, implications(pack, stated)), deciding):
            value = values.setdefault(name, fact.value)
            stated[name] = _standing([*candidates[name], fact], value)
    verdict = engine.decide(values)
    notes = *_conflicts(pack, options, values, disputed), *_doubts(engine, stated, verdict.outcome)
    return Ruling(stated, implications(pack, stated), verdict.adding(*impossible, *notes))


def _screen(pack: Pack, claims: Iterable[Claim]) -> tuple[list[Claim], list[Remark]]:
    claims, possible, problems = list(claims), [], {}
    for claim in claims:
        spec, value = pack.facts[claim.name], claim.fact.value
        if not spec.admits(value):
            demand = spec.possible_values
        elif spec.below and not _is_below(value, pack.facts[spec.below], spec.below, claims):
            demand = f"below the {in_sentence(pack.label(spec.below))}"
        else:
            possible.append(claim)
            continue
        # Words sent in place of a number are patient text, and are not repeated.
        shown = "" if isinstance(value, str) else f" of {show_value(spec, value)}"
        text = f"{spec.label}{shown} was not used: it must be {demand}."
        problems[claim.name] = unusable(IMPOSSIBLE, "recheck", text, claim.name)
    return possible, [note for notes in problems.values() for note in notes]


def _is_below(value: Value, spec: FactSpec, upper: str, claims: list[Claim]) -> bool:
    """Zero is never refused: both pressures are zero in a cardiac arrest."""
    limits = [fact.value for name, fact in claims if name == upper and spec.admits(fact.value)]
    return not (value and limits) or float(value) < max(map(float, limits))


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


def _conflicts(
    pack: Pack, options: dict[str, list[Value]], values: dict[str, Value], disputed: list[str]
) -> Iterator[Remark]:
    for name, choices in options.items():
        if len(choices) > 1:
            spec = pack.facts[name]
            reported = listed(show_value(spec, value) for value in choices[:6])
            used = show_value(spec, values[name])
            text = f"{spec.label} is reported as {reported}; {used} was used."
            yield Remark(code="conflict", facts=(name,), text=text)
            if name in disputed:
                text += f" The {pack.word} may depend on it."
                yield Concern(kind="reading", code="conflict", facts=(name,), text=text)


def _doubts(
    engine: Engine, facts: dict[str, Fact], outcome: OutcomeValue | None
) -> Iterator[Concern]:
    pack = engine.pack
    values = {name: fact.value for name, fact in facts.items()}
    for name in (name for name, fact in facts.items() if fact.doubtful):
        otherwise = engine.outcome(values | {name: not values[name]})
        if otherwise != outcome:
            text = (
                f"The text leaves {in_sentence(pack.label(name))} in doubt; "
                f"{'without' if values[name] else 'with'} it the {pack.word} "
                f"would be {'undecided' if otherwise is None else otherwise}."
            )
            yield Concern(kind="reading", code="doubtful-finding", facts=(name,), text=text)
