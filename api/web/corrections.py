"""The part of the review form where a reviewer corrects facts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from starlette.datastructures import FormData

from clinrules.api.web.visitor import text
from clinrules.audit.report.what_ifs import engine_for
from clinrules.audit.review.corrections import corrected
from clinrules.audit.trail.record import Record
from clinrules.engine import ClinrulesError, Evidence, FactSpec, Pack, Value, Verdict, show_value
from clinrules.engine.authoring.case_text import as_written
from clinrules.engine.authoring.cases import read_value


class Editable(NamedTuple):
    name: str
    spec: FactSpec
    shown: str
    is_corrected: bool


@dataclass
class Corrections:
    record: Record
    pack: Pack
    values: dict[str, Value | None] = field(default_factory=dict)
    evidence: dict[str, Evidence] = field(default_factory=dict)

    def read(self, form: FormData) -> None:
        """Take every field that is sound, then raise for the first that is not."""
        typed = {
            name: text(form, f"fact.{name}") for name in self.pack.facts if f"fact.{name}" in form
        }
        quoted = {name: text(form, f"words.{name}") for name in typed}
        if (added := text(form, "add")) in self.pack.facts:
            is_finding = self.pack.facts[added].type == "yes/no"
            typed[added] = "yes" if is_finding else text(form, "add_words")
            quoted[added] = text(form, "add_words") if is_finding else ""
        problems = []
        for name, value in typed.items():
            try:
                self._take(name, value.strip(), quoted[name].strip())
            except ValueError as error:
                problems.append(f"{self.pack.label(name)}: {error}.")
        if problems:
            raise ClinrulesError(" ".join(problems))

    def verdict(self) -> Verdict | None:
        if not self.values:
            return None
        facts = corrected(self.record, self.values, self.pack)
        return engine_for(self.pack).decide({name: fact.value for name, fact in facts.items()})

    def editable(self) -> Iterator[Editable]:
        """Yield what was read or given, what is expected, and what was added: findings first."""
        for name, spec in sorted(
            self.pack.facts.items(), key=lambda item: item[1].type != "yes/no"
        ):
            fact = self.record.facts.get(name)
            is_telling = fact and (
                fact.value is not False or fact.evidence or fact.source == "given"
            )
            is_stated = is_telling and not spec.heading
            if is_stated or spec.expected or name in self.values:
                value = self.values.get(name, fact.value if fact else None)
                yield Editable(name, spec, _shown(spec, value), name in self.values)

    def words(self, name: str) -> str:
        quote = self.evidence.get(name)
        return self.record.request.get(quote.field, "")[quote.start : quote.end] if quote else ""

    def _take(self, name: str, typed: str, words: str) -> None:
        spec, was = self.pack.facts[name], self.record.values.get(name)
        if typed == _shown(spec, was):
            return
        value = read_value(spec, re.sub(r"^(\d+),(\d\d?)$", r"\1.\2", typed) or "unknown")
        if value is not None and not spec.admits(value):
            raise ValueError(f"it must be {spec.possible_values}")
        if value != was and not (value is False and was is None and spec.silence == "no"):
            self.values[name] = value
            if words:
                self.evidence[name] = self._find(words)

    def _find(self, words: str) -> Evidence:
        pattern = re.compile(r"\s+".join(map(re.escape, words.split())), re.IGNORECASE)
        for name in self.record.text_fields:
            if found := pattern.search(self.record.request[name]):
                return Evidence(field=name, start=found.start(), end=found.end())
        raise ValueError("those words are not in the text")


def _shown(spec: FactSpec, value: Value | None) -> str:
    if isinstance(value, float):
        return show_value(spec, value) if spec.other_units and value < 2 else f"{value:g}"
    return "" if value is None else as_written(value)
