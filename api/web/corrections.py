"""The part of the review form where a reviewer corrects facts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from starlette.datastructures import FormData

from clinrules.api.tables.columns import Column
from clinrules.api.tables.values import Doubt, read_cell
from clinrules.api.web.forms import text
from clinrules.audit.report.what_ifs import engine_for
from clinrules.audit.review.corrections import corrected
from clinrules.audit.trail.record import Record
from clinrules.engine import Evidence, FactSpec, Pack, Value, Verdict, show_value
from clinrules.engine.authoring.case_text import as_written
from clinrules.engine.deciding.facts import implications


class Editable(NamedTuple):
    name: str
    spec: FactSpec
    shown: str
    uncorrected: str
    """What it shows with no correction of its own. Another's may have carried it along."""
    remark: str


@dataclass
class Corrections:
    record: Record
    pack: Pack
    values: dict[str, Value | None] = field(default_factory=dict)
    evidence: dict[str, Evidence] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    """By the name of the form's field."""

    def read(self, form: FormData) -> None:
        """Take every field that is sound, and note what is wrong with each of the others."""
        for name, spec in self.pack.facts.items():
            if f"fact.{name}" in form:
                typed = text(form, f"fact.{name}").strip()
                recorded = _shown(spec, self.record.values.get(name))
                if typed != form.get(f"uncorrected.{name}", recorded):
                    self._take(f"fact.{name}", name, typed, text(form, f"words.{name}"))
        added, words = text(form, "add"), text(form, "add_words").strip()
        if added not in self.pack.facts:
            self.errors |= {"add": "Choose the fact that this shows."} if words else {}
        elif self.pack.facts[added].type == "yes/no":
            self._take("add_words", added, "yes", words)
        elif words:
            self._take("add_words", added, words, "")
        else:
            self.errors["add_words"] = f"{self.pack.label(added)}: give its value."

    def verdict(self) -> Verdict | None:
        if not self.values:
            return None
        facts = corrected(self.record, self.values, self.pack)
        return engine_for(self.pack).decide({name: fact.value for name, fact in facts.items()})

    def editable(self) -> Iterator[Editable]:
        """Yield what was read or given, what is expected, and what was added."""
        now = self._with(self.values)
        for name, spec in sorted(self.pack.facts.items(), key=lambda it: _place(it[1])):
            fact, was = self.record.facts.get(name), self.record.values.get(name)
            is_telling = fact and (was is not False or fact.evidence or fact.source == "given")
            if name in self.values:
                others = {other: it for other, it in self.values.items() if other != name}
                shown = _shown(spec, self.values[name]), _shown(spec, self._with(others).get(name))
                yield Editable(name, spec, *shown, "corrected")
            elif (is_telling and not spec.heading) or spec.expected:
                remark = "" if now.get(name) == was else "follows"
                value = _shown(spec, now.get(name))
                yield Editable(name, spec, value, value, remark)

    def words(self, name: str) -> str:
        quote = self.evidence.get(name)
        return self.record.request.get(quote.field, "")[quote.start : quote.end] if quote else ""

    def _with(self, corrections: dict[str, Value | None]) -> dict[str, Value]:
        """Return what the rules would see. A finding that was taken back is a no."""
        facts = corrected(self.record, corrections, self.pack)
        noes = {name: False for name, value in self.record.values.items() if value is True}
        stated = {name: fact.value for name, fact in facts.items()}
        return noes | stated | dict.fromkeys(implications(self.pack, facts), True)

    def _take(self, field_name: str, name: str, typed: str, words: str) -> None:
        try:
            values = _read(name, self.pack, typed) if typed else {name: None}
            self.evidence |= {name: self._find(words)} if words.strip() else {}
        except ValueError as error:
            self.errors[field_name] = f"{self.pack.label(name)}: {error}."
            return
        for each, value in values.items():
            if isinstance(value, bool) or value != self.record.values.get(each):
                self.values[each] = value

    def _find(self, words: str) -> Evidence:
        pattern = re.compile(r"\s+".join(map(re.escape, words.split())), re.IGNORECASE)
        for name in self.record.text_fields:
            if found := pattern.search(self.record.request[name]):
                return Evidence(field=name, start=found.start(), end=found.end())
        raise ValueError("those words are not in the text")


def _place(spec: FactSpec) -> tuple[bool, bool]:
    """Findings come first, then measurements, then a model's estimates."""
    return spec.type != "yes/no", spec.reader in ("resources", "story", "pain")


def _read(name: str, pack: Pack, typed: str) -> dict[str, Value | None]:
    """Read a field as a table's cell is read: "88 bpm", "101.2F", or "148/90" as two facts."""
    spec = pack.facts[name]
    if typed in spec.choices:
        return {name: typed}
    said = list(read_cell(Column(name, name), typed, spec, spec.unit if spec.other_units else ""))
    values = dict(each for each in said if not isinstance(each, Doubt) and each[0] in pack.facts)
    is_sure = name in values and not any(isinstance(each, Doubt) for each in said)
    if not (is_sure and all(pack.facts[each].admits(value) for each, value in values.items())):
        raise ValueError(f"it must be {spec.possible_values}")
    return {**values}


def _shown(spec: FactSpec, value: Value | None) -> str:
    if isinstance(value, float):
        return show_value(spec, value) if spec.other_units and value < 2 else f"{value:g}"
    return "" if value is None else as_written(value)
