"""Running the YAML test cases that a pack carries."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from clinrules.engine.authoring.case_text import as_written
from clinrules.engine.authoring.cases import Case, Expectation, Suite, read_value
from clinrules.engine.authoring.coverage import Tried, condition_coverage
from clinrules.engine.deciding.decider import Engine
from clinrules.engine.deciding.facts import Claim, Fact
from clinrules.engine.deciding.quoting import quote
from clinrules.engine.deciding.settling import Ruling, settle
from clinrules.engine.deciding.trace import Trace
from clinrules.engine.faults import ClinrulesError, Fault
from clinrules.engine.pack.conditions import Truth
from clinrules.engine.pack.pack import Pack, alert_key
from clinrules.engine.pack.schema import Value

# Decides a note, together with facts that are given.
DecideNote: TypeAlias = Callable[[str, Mapping[str, Value]], Ruling]


@dataclass(frozen=True)
class Run:
    pack: Pack
    case: Case
    ruling: Ruling

    @cached_property
    def trace(self) -> Trace:
        values = {name: fact.value for name, fact in self.ruling.facts.items()}
        return Trace(self.pack, values, self.ruling.verdict.trace)

    def fires(self, rule_id: str) -> bool:
        """A rule that a site disabled is silent."""
        rule = self.pack.rules.get(rule_id)
        return rule is not None and self.trace.truth(rule.when) is Truth.TRUE

    def found(self, expect: Expectation) -> dict[str, object]:
        """Return what the pack gave for each thing expected, as a test file would write it."""
        verdict, rules = self.ruling.verdict, expect.fires + expect.silent
        found = {
            "step": as_written(verdict.step),
            "review": as_written(verdict.needs_review),
            "missing": sorted(verdict.missing),
            "most_urgent_possible": as_written(verdict.most_urgent_possible),
            "alerts": sorted(filter(self._knows_of, (alert.name for alert in verdict.alerts))),
            "concerns": sorted({concern.kind for concern in verdict.concerns}),
            "scores": {name: quote(name, self.trace) for name in expect.scores or ()},
        }
        lists = {
            "fires": [rule for rule in rules if self.fires(rule)],
            "silent": [rule for rule in rules if not self.fires(rule)],
            "facts": {name: _written(self._value(name)) for name in expect.facts},
        }
        return {
            self.pack.header.outcome: as_written(verdict.outcome),
            **{key: value for key, value in found.items() if getattr(expect, key) is not None},
            **{key: value for key, value in lists.items() if value},
        }

    def differences(self, expect: Expectation) -> Iterator[str]:
        found, wanted = self.found(expect), as_expected(expect)
        for key, value in wanted.items():
            if key not in ("fires", "silent", "facts") and value != found[key]:
                yield f"expected {key} {value}, got {found[key]}"
        yield from (f"{rule} did not fire" for rule in expect.fires if not self.fires(rule))
        yield from (f"{rule} fired" for rule in expect.silent if self.fires(rule))
        for name, text in expect.facts.items():
            value, expected = self._value(name), read_value(self.pack.facts[name], text)
            if expected != (self.trace.values.get(name) if expected is None else value):
                yield f"expected {name} {text}, got {_written(value)}"

    def _knows_of(self, alert: str) -> bool:
        """A built-in case says nothing of a site's own alerts."""
        return not (self.case.is_inherited and alert_key(alert) in self.pack.changes)

    def _value(self, name: str) -> Value | None:
        spec = self.pack.facts[name]
        silence = False if spec.type == "yes/no" and spec.silence == "no" else None
        return self.trace.values.get(name, silence)

    @cached_property
    def failure(self) -> Fault | None:
        if not (differences := list(self.differences(self.case.expect))):
            return None
        cause = f"{self.case.example.name}: {'; '.join(differences)}"
        return self.case.place.at("name").fault(cause, "failed")


def _written(value: Value | None) -> str:
    return "unknown" if value is None else as_written(value)


def as_expected(expect: Expectation) -> dict[str, object]:
    """Return an expectation as a test file would write it."""
    written: dict[str, object] = dict(expect.outcomes)
    for key, value in expect.model_dump(mode="json", exclude_defaults=True).items():
        written[key] = as_written(value) if key == "review" else value
    lists = {"missing": expect.missing, "alerts": expect.alerts, "concerns": expect.concerns}
    return written | {key: sorted(names) for key, names in lists.items() if names is not None}


@dataclass(frozen=True)
class Results:
    pack: Pack
    runs: list[Run]
    faults: list[Fault]
    """What is wrong in the test files themselves."""

    @property
    def cases(self) -> int:
        return len(self.runs)

    @property
    def failures(self) -> list[Fault]:
        errors = [fault for fault in self.faults if fault.severity == "error"]
        return errors + [run.failure for run in self.runs if run.failure]

    @property
    def untested_rules(self) -> list[str]:
        """A rule counts as tested once it is expected both to fire and not to."""
        fires = {rule for run in self.runs for rule in run.case.expect.fires}
        silent = {rule for run in self.runs for rule in run.case.expect.silent}
        return sorted(self.pack.rules.keys() - (fires & silent))

    @cached_property
    def conditions(self) -> list[Tried]:
        return condition_coverage(self.pack, [run.ruling.verdict.trace for run in self.runs])


def run_suite(engine: Engine, suite: Suite, decide_note: DecideNote | None = None) -> Results:
    runs = [Run(engine.pack, case, _decide(engine, case, decide_note)) for case in suite.cases]
    return Results(engine.pack, runs, suite.faults)


def _decide(engine: Engine, case: Case, decide_note: DecideNote | None) -> Ruling:
    if case.example.note is None:
        facts = case.values.items()
        return settle(engine, [Claim(name, Fact(value=v, source="given")) for name, v in facts])
    if decide_note is None:
        raise ClinrulesError(f"{case.place}: nothing reads notes for this pack; give facts.")
    return decide_note(case.example.note, case.values)
