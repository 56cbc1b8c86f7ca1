"""The fields of a pack's form, and the case that they make."""

from collections.abc import Mapping
from typing import TypeAlias

from clinrules.api.decisions.case import FACT_FIELDS, MAX_TEXT_LENGTH, TEXT_FIELDS, state
from clinrules.api.decisions.identifiers import MAX_ID_LENGTH
from clinrules.api.decisions.intake import Intake
from clinrules.api.decisions.readers import is_read_from_text, reads_text
from clinrules.api.tables.columns import Column
from clinrules.api.tables.values import Doubt, read_cell, value_in
from clinrules.audit.trail.record import Origin, Record
from clinrules.engine import FactSpec, Pack, Value, in_sentence, show_value

Typed: TypeAlias = dict[str, str]
"""What is in each field that is not empty, by the name of its fact or of the case's field."""

ENCOUNTER = "encounter_id"
MOST_IN_VIEW = 16
EXAMPLES = {
    "age_years": "58, or 6 weeks",
    "systolic_bp": "148, or 148/90",
    "temperature_c": "38.4, or 101.2F",
}
_TEMPERATURE = "temperature_c"
_LONGEST = dict.fromkeys(TEXT_FIELDS, MAX_TEXT_LENGTH) | {ENCOUNTER: MAX_ID_LENGTH}


class CaseFields:
    """A field for each fact that a case has a field for, that is expected, or that is not read."""

    def __init__(self, pack: Pack) -> None:
        self.pack, self.has_text = pack, reads_text(pack)
        usual = {name: pack.facts[name] for name in FACT_FIELDS if name in pack.facts}
        usual |= {name: spec for name, spec in pack.facts.items() if spec.expected}
        others = {
            name: spec
            for name, spec in pack.facts.items()
            if name not in usual and (spec.given_by_caller or not is_read_from_text(spec))
        }
        # A triage nurse is in a hurry, and a long list would hide the button.
        is_short = not pack.can_triage and len(usual | others) <= MOST_IN_VIEW
        self.in_view: dict[str, FactSpec] = usual | others if is_short or not usual else usual
        self.folded = {name: spec for name, spec in others.items() if name not in self.in_view}
        self.readable = {
            name: spec
            for name, spec in pack.facts.items()
            if spec.reader in ("findings", "numbers", "arrival") or spec.is_named_in_text
        }
        self.addable = {
            name: spec
            for name, spec in self.readable.items()
            if spec.type == "yes/no" and name not in usual | others
        }
        self.names = [*_LONGEST, *self.in_view, *self.folded, *self.addable]

    def input_name(self, name: str) -> str:
        """A pack may give a fact the name of anything else on the form."""
        return name if name in _LONGEST else f"fact.{name}"

    def typed_for(self, record: Record) -> Typed:
        """Return the form that a decision was made from, as far as this pack has its fields."""
        sent = record.request | (record.request.get("facts") or {})
        if record.origin and record.origin.format == "form":
            sent = {name: sent.get(name) for name in _LONGEST} | record.origin.sent
        elif sent.get("temperature_f"):
            sent[_TEMPERATURE] = f"{sent['temperature_f']} F"
        return {name: str(sent[name]) for name in self.names if sent.get(name) not in (None, "")}

    def case(self, typed: Mapping[str, str], misread: list[str]) -> tuple[Intake, dict[str, str]]:
        """Return the case, and what is wrong with each field that cannot be used."""
        facts = {name: text for name, text in typed.items() if name not in _LONGEST}
        written = {name: text for name, text in typed.items() if name in _LONGEST}
        intake = Intake(Origin("form", facts, misread=misread), written)
        problems = {
            name: f"Write at most {_LONGEST[name]:,} characters."
            for name, text in written.items()
            if len(text) > _LONGEST[name]
        }
        for name, text in facts.items():
            if (cell := value_in(text)) and (problem := self._read(intake, name, cell)):
                problems[name] = problem
        for name, _ in intake.origin.values:  # As when "100/60" stands beside an old diastolic.
            problems[name] = "Another field gives this too, and differs. Empty or correct this one."
        return intake, problems

    def _read(self, intake: Intake, name: str, cell: str) -> str | None:
        """Read a field as a table's cell. Unlike there, whoever typed it can put it right."""
        spec = self.pack.facts[name]
        unit = "" if name.endswith(_TEMPERATURE) else spec.unit
        read = list(read_cell(Column(name, name), cell, spec, unit))
        values: list[tuple[str, Value]] = [each for each in read if not isinstance(each, Doubt)]
        if not values and spec.type == "number":
            example = f", such as {EXAMPLES[name]}" if name in EXAMPLES else ""
            return f"Write a number{example}. If it is not known, leave it empty."
        for fact, value in values:
            if (own := self.pack.facts.get(fact)) and not own.admits(value):
                return f"{show_value(own, value)} is not possible. Write {own.possible_values}."
        for fact, value in values:
            if fact in FACT_FIELDS:
                state(intake, fact, value)
            elif fact in self.pack.facts:
                intake.fields.setdefault("facts", {})[fact] = value
        intake.origin.problems += [
            f"The field for {in_sentence(spec.label)} {each.cause}."
            for each in read
            if isinstance(each, Doubt)
        ]
        return None
