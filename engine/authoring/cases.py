"""Reading a pack's test files, with the faults that need no case to be run."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import get_args

from pydantic import ConfigDict, Field, ValidationError

from clinrules.engine.authoring.case_text import as_written
from clinrules.engine.faults import MAX_FAULTS, Fault, Mistake, did_you_mean
from clinrules.engine.frozen import Frozen
from clinrules.engine.loading.checks import must_be
from clinrules.engine.loading.documents import salvage
from clinrules.engine.loading.places import Place, Sheet
from clinrules.engine.pack.pack import Pack, rule_key
from clinrules.engine.pack.schema import YES_NO, ConcernKind, FactSpec, Label, Text, Value

ACCEPTED_FILE = "tests/accepted.yaml"


class Expectation(Frozen):
    """Its one extra key is the pack's own word for an outcome."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, str] = Field(init=False)

    step: str | None = None
    fires: tuple[str, ...] = ()
    silent: tuple[str, ...] = ()
    review: bool | None = None
    missing: tuple[str, ...] | None = None
    most_urgent_possible: str | None = None
    alerts: tuple[str, ...] | None = None
    concerns: tuple[str, ...] | None = None
    scores: dict[str, str] | None = None
    facts: dict[str, str] = {}

    @property
    def outcomes(self) -> dict[str, str]:
        return self.__pydantic_extra__


class Example(Frozen):
    name: Text
    note: Text | None = None
    facts: dict[str, str] = {}
    expect: Expectation


class Acceptance(Frozen):
    """A site's own expectation for a built-in case."""

    name: Text
    file: Text
    reason: Label
    was: Expectation | None = None
    expect: Expectation


class ExampleFile(Frozen):
    defaults: dict[str, str] = {}
    cases: tuple[Example, ...] = ()
    accepted: tuple[Acceptance, ...] = ()


@dataclass(frozen=True)
class Case:
    place: Place
    example: Example
    values: dict[str, Value]
    acceptance: Acceptance | None = None

    @property
    def file(self) -> str:
        return self.place.sheet.name

    @property
    def is_inherited(self) -> bool:
        return self.place.is_built_in

    @property
    def expect(self) -> Expectation:
        return (self.acceptance or self.example).expect


@dataclass
class Suite:
    cases: list[Case] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    sheets: list[Sheet] = field(default_factory=list)


def read_suite(pack: Pack, files: Mapping[str, str]) -> Suite:
    """Return the cases that can run, and the faults of those that cannot."""
    suite, checker = Suite(), _Checker(pack)
    accepted: dict[tuple[str, str], tuple[Acceptance, Place]] = {}
    for file in sorted(files):
        salvaged = salvage(file, files[file], ExampleFile)
        suite.faults += salvaged.faults
        suite.sheets.append(salvaged.root.sheet)
        document, root = salvaged.document or ExampleFile(), salvaged.root
        defaults, shared_faults = checker.values(document.defaults, root.at("defaults"))
        suite.faults += shared_faults
        for index, example in enumerate(document.cases):
            if len(suite.faults) >= MAX_FAULTS:
                return suite
            place = root.at("cases", index)
            values, faults = checker.values(example.facts, place.at("facts"))
            faults += checker.expectation_faults(example.expect, place.at("expect"))
            suite.faults += faults
            if not (faults or shared_faults or salvaged.faults):
                stated = {name: v for name, v in (defaults | values).items() if v is not None}
                suite.cases.append(Case(place, example, stated))
        for index, each in enumerate(document.accepted[: 100 * MAX_FAULTS]):
            place = root.at("accepted", index)
            if file != ACCEPTED_FILE:
                suite.faults.append(place.fault(f'"accepted" belongs in {ACCEPTED_FILE}'))
            elif len(suite.faults) < MAX_FAULTS:
                faults = list(checker.expectation_faults(each.expect, place.at("expect")))
                suite.faults += faults
                if not faults:
                    accepted[each.file, each.name] = each, place
    _apply(accepted, suite)
    return suite


def _apply(accepted: dict[tuple[str, str], tuple[Acceptance, Place]], suite: Suite) -> None:
    for index, case in enumerate(suite.cases):
        if case.is_inherited and (found := accepted.pop((case.file, case.example.name), None)):
            suite.cases[index] = replace(case, acceptance=found[0])
    for _, place in list(accepted.values())[:MAX_FAULTS]:
        cause, hint = "the built-in pack has no such case", "Remove this entry."
        suite.faults.append(place.at("name").fault(cause, "unused", hint, severity="warning"))


class _Checker:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        disabled = (key for key, change in pack.changes.items() if change.kind == "disabled")
        self._rules = {*pack.rules, *(key.removeprefix(rule_key("")) for key in disabled)}
        self._outcomes = [*(as_written(each.value) for each in pack.header.outcomes), "none"]
        self._steps = [*(step.id for step in pack.header.steps), "none"]

    def values(
        self, written: Mapping[str, str], place: Place
    ) -> tuple[dict[str, Value | None], list[Fault]]:
        values: dict[str, Value | None] = {}
        faults: list[Fault] = []
        for name, text in written.items():
            if len(faults) >= MAX_FAULTS:
                break
            if spec := self._pack.facts.get(name):
                try:
                    values[name] = read_value(spec, text)
                except Mistake as mistake:
                    faults.append(place.at(name).of(mistake))
            else:
                cause, hint = f'"{name}" is not a fact', did_you_mean(name, self._pack.facts)
                faults.append(place.at(name).key_fault(cause, "unknown-fact", hint, subject=name))
        return values, faults

    def expectation_faults(self, expect: Expectation, place: Place) -> Iterator[Fault]:
        yield from self.values(expect.facts, place.at("facts"))[1]
        named: list[tuple[str, str, Collection[str]]] = [
            ("fires", "a rule", self._rules),
            ("silent", "a rule", self._rules),
            ("missing", "a fact", self._pack.facts),
            ("alerts", "an alert", self._pack.alerts),
            ("concerns", "a kind of concern", get_args(ConcernKind)),
        ]
        for key, kind, known in named:
            for index, name in enumerate((getattr(expect, key) or ())[:MAX_FAULTS]):
                yield from must_be(name, kind, known, place.at(key, index))
        for name in list(expect.scores or ())[:MAX_FAULTS]:
            yield from must_be(name, "a count", self._pack.counts, place.at("scores", name))
        if word := self._pack.header.outcome:  # A faulty header gives none.
            yield from self._outcome_faults(expect, word, place)

    def _outcome_faults(self, expect: Expectation, word: str, place: Place) -> Iterator[Fault]:
        for key in sorted(expect.outcomes.keys() - {word})[:MAX_FAULTS]:
            cause = f'"{key}" is not a key that belongs here'
            hint = did_you_mean(key, [word, *Expectation.model_fields])
            yield place.at(key).key_fault(cause, "unknown-key", hint)
        if not expect.outcomes and not place.is_mended:
            yield place.fault(f'"{word}" is missing', "missing", f'For no {word}, write "none".')
        for key, value, kind, known in (
            (word, expect.outcomes.get(word), "an outcome", self._outcomes),
            ("most_urgent_possible", expect.most_urgent_possible, "an outcome", self._outcomes),
            ("step", expect.step, "a step", self._steps),
        ):
            if value is not None:
                yield from must_be(value, kind, known, place.at(key))


def read_value(spec: FactSpec, text: str) -> Value | None:
    if text in spec.choices:
        return text
    if text == "unknown":
        return None
    if spec.type == "number":
        return spec.quantity(text)
    try:
        if spec.type == "yes/no":
            return YES_NO.validate_python(text)
    except ValidationError:
        pass
    raise Mistake(
        f"{spec.label} must be {spec.possible_values}", "wrong-type", 'Or write "unknown".'
    )
