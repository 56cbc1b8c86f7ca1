"""Running the YAML test cases that a pack carries."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from clinrules.engine.conditions import Truth
from clinrules.engine.decider import Engine
from clinrules.engine.documents import read_document
from clinrules.engine.facts import Claim, Fact
from clinrules.engine.faults import Fault, suggestion
from clinrules.engine.frozen import Frozen
from clinrules.engine.loading import load_pack, read_files
from clinrules.engine.pack import Pack
from clinrules.engine.schema import Text, Value
from clinrules.engine.settling import settle
from clinrules.engine.trace import Trace
from clinrules.engine.wording import quote

_YES_NO = TypeAdapter(bool)


class Expectation(Frozen):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, str] = Field(init=False)

    step: str | None = None
    fires: tuple[str, ...] = ()
    silent: tuple[str, ...] = ()
    review: bool | None = None
    missing: frozenset[str] | None = None
    most_urgent_possible: str | None = None


class Example(Frozen):
    name: Text
    facts: dict[str, str] = {}
    expect: Expectation


class ExampleFile(Frozen):
    defaults: dict[str, str] = {}
    cases: tuple[Example, ...]


@dataclass
class Results:
    cases: int = 0
    failures: list[Fault] = field(default_factory=list)
    untested_rules: list[str] = field(default_factory=list)


def run_tests(folder: Path) -> Results:
    """Run every case. A rule counts as tested once it is expected both to fire and not to."""
    engine = Engine(load_pack(folder))
    results = Results()
    fires: set[str] = set()
    silent: set[str] = set()
    for file, text in sorted(read_files(folder, "tests").items()):
        document, root = read_document(file, text, ExampleFile)
        for index, case in enumerate(document.cases):
            try:
                problems = list(_problems(engine, document.defaults | case.facts, case.expect))
            except ValueError as error:
                problems = [str(error)]
            place = root.at("cases", index)
            results.failures += [place.fault(f"{case.name}: {each}") for each in problems]
            results.cases += 1
            fires.update(case.expect.fires)
            silent.update(case.expect.silent)
    results.untested_rules = sorted(engine.pack.rules.keys() - (fires & silent))
    return results


def _problems(engine: Engine, facts: dict[str, str], expect: Expectation) -> Iterator[str]:
    pack = engine.pack
    values = {name: _value(pack, name, text) for name, text in facts.items()}
    claims = [
        Claim(name, Fact(value=value, source="given"))
        for name, value in values.items()
        if value is not None
    ]
    ruling = settle(engine, claims)
    verdict, word = ruling.verdict, pack.header.outcome
    outcomes = expect.__pydantic_extra__
    if outcomes.keys() != {word}:
        raise ValueError(f'expect needs "{word}", and has {sorted(outcomes) or "no such key"}')
    comparisons = {
        word: (outcomes[word], _shown(verdict.outcome)),
        "step": (expect.step, _shown(verdict.step)),
        "review": (expect.review, verdict.needs_review),
        "missing": (
            None if expect.missing is None else sorted(expect.missing),
            sorted(verdict.missing),
        ),
        "most_urgent_possible": (expect.most_urgent_possible, _shown(verdict.most_urgent_possible)),
    }
    for key, (expected, actual) in comparisons.items():
        if expected is not None and expected != actual:
            deciding = ", ".join(reason.rule for reason in verdict.reasons) or "no rule"
            yield f"expected {key} {expected}, got {actual} (decided by {deciding})"

    trace = Trace(pack, {name: fact.value for name, fact in ruling.facts.items()}, verdict.trace)
    for rule_id in expect.fires + expect.silent:
        if rule_id not in pack.rules:
            raise ValueError(f'there is no rule "{rule_id}"{suggestion(rule_id, pack.rules)}')
        when = pack.rules[rule_id].when
        truth = trace.truth(when)
        if (truth is Truth.TRUE) != (rule_id in expect.fires):
            names = dict.fromkeys(leaf.name for leaf in trace.deciding_leaves(when))
            seen = "; ".join(f"{name}: {quote(name, trace)}" for name in names)
            yield f"{rule_id} was {truth.name.lower()}, having seen {seen}"


def _shown(value: int | str | None) -> str:
    return "none" if value is None else str(value)


def _value(pack: Pack, name: str, text: str) -> Value | None:
    if name not in pack.facts:
        raise ValueError(f'"{name}" is not a fact{suggestion(name, pack.facts)}')
    spec = pack.facts[name]
    if text == "unknown":
        return None
    if spec.type == "number":
        return spec.quantity(text)
    if spec.type == "choice" and text in spec.choices:
        return text
    try:
        if spec.type == "yes/no":
            return _YES_NO.validate_python(text)
    except ValidationError:
        pass
    raise ValueError(f"{name} must be {spec.possible_values}, or unknown")
