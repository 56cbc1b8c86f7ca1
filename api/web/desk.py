"""The triage desk's form as it stands, and what sending it records."""

from dataclasses import dataclass, field
from typing import Self

from starlette.datastructures import FormData

from clinrules.api.decisions.case import MAX_TEXT_LENGTH, TEXT_FIELDS
from clinrules.api.decisions.identifiers import real_id
from clinrules.api.decisions.intake import Intake
from clinrules.api.web.case_fields import ENCOUNTER, CaseFields, Typed
from clinrules.api.web.forms import text
from clinrules.api.web.patients import OWN_AUTHORITY, Patient, places_of
from clinrules.api.web.visitor import Visitor
from clinrules.audit.trail.addenda import MAX_COMMENT_LENGTH, Addendum, Override
from clinrules.engine import OutcomeValue
from clinrules.extractors.notes.numbers import read_numbers

_OF_THE_PERSON = ("age_years", "sex", *TEXT_FIELDS)


@dataclass
class Desk:
    visitor: Visitor
    fields: CaseFields
    patient: Patient | None = None
    typed: Typed = field(default_factory=dict)
    misread: list[str] = field(default_factory=list)
    level: str = ""
    reason: str = ""
    problems: dict[str, str] = field(default_factory=dict)
    namesake: Patient | None = None
    """An earlier patient with the id that was typed, who does not fit the rest."""
    has_lapsed_corrections: bool = False

    @classmethod
    def for_patient(cls, visitor: Visitor, fields: CaseFields, patient: Patient) -> Self:
        return cls(visitor, fields, patient, fields.typed_for(patient.latest), patient.misread)

    @classmethod
    def as_sent(cls, visitor: Visitor, fields: CaseFields, form: FormData) -> Self:
        filled = {name: text(form, fields.input_name(name)).strip() for name in fields.names}
        typed = {name: value for name, value in filled.items() if value}
        if not real_id(typed.get(ENCOUNTER)):
            typed.pop(ENCOUNTER, None)
        level = text(form, "level")
        desk = cls(visitor, fields, typed=typed, level=level, reason=text(form, "reason").strip())
        desk._find_patient(form)
        desk._correct(form)
        return desk

    def _find_patient(self, form: FormData) -> None:
        visitor, pack, typed = self.visitor, self.fields.pack, self.typed
        seen = visitor.site.trail.find([text(form, "seen")] if "seen" in form else [])
        if own := [each for each in seen.values() if each.actor == visitor.actor]:
            self.patient = Patient.with_decision(visitor, own[0].id)
            if typed == self.fields.typed_for(own[0]):  # An old tab must not bring its case back.
                self.typed = self.fields.typed_for(self.patient.latest)
            return
        places = places_of(visitor.site.trail, typed.get(ENCOUNTER, ""))
        if patient := Patient.in_encounter(visitor, pack.header.name, places):
            self._carry_over(patient, is_confirmed="same_patient" in form)
        elif places and "age_years" in self.fields.in_view and not self._gives_age:
            self.problems["age_years"] = (
                "Nothing is carried over from an earlier case that is not your own. Give the age, "
                'or write "unknown", and the complaint.'
            )

    @property
    def _gives_age(self) -> bool:
        """Without one, a child's new vital signs would be held against an adult's limits."""
        texts = (self.typed.get(name, "")[:MAX_TEXT_LENGTH] for name in TEXT_FIELDS)
        read = (each.fact for written in texts for each in read_numbers(written))
        return "age_years" in self.typed or "age_years" in read

    def _carry_over(self, patient: Patient, *, is_confirmed: bool) -> None:
        """An empty form was given an earlier patient's id, so it holds only what is new."""
        earlier, typed = self.fields.typed_for(patient.latest), self.typed
        if not is_confirmed and any(
            name in typed and typed[name].lower() != earlier.get(name, "").lower()
            for name in _OF_THE_PERSON
        ):
            self.namesake = patient
            self.problems[ENCOUNTER] = "You have a patient with this id. Correct it, or tick below."
            return
        self.patient, self.typed = patient, earlier | typed
        if "note" in earlier and earlier["note"] not in self.typed["note"]:
            self.typed["note"] = f"{earlier['note']}\n\n{typed['note']}"
        if "/" in typed.get("systolic_bp", "") and "diastolic_bp" not in typed:
            self.typed.pop("diastolic_bp", None)

    def _correct(self, form: FormData) -> None:
        misread = set()
        if self.patient and self.patient.misread:
            earlier = self.fields.typed_for(self.patient.latest)
            # New words may truly say what the old ones were only taken to.
            if all(earlier.get(name) == self.typed.get(name) for name in TEXT_FIELDS):
                misread = set(self.patient.misread)
            self.has_lapsed_corrections = not misread
        wrong, present, undone = (text(form, name) for name in ("wrong", "present", "undo"))
        self.misread = sorted((misread | {wrong, present}) & self.fields.readable.keys() - {undone})
        for name in (wrong, undone):
            if name in self.fields.addable:
                self.typed.pop(name, None)
        for name in (present, text(form, "add")):
            if name in self.fields.readable and name in self.fields.names:
                self.typed[name] = "yes"

    def new_case(self) -> Intake | None:
        """Return the case to decide, unless it has a problem or is the one decided last."""
        fields, patient = self.fields, self.patient
        is_as_before = patient and self.typed == fields.typed_for(patient.latest)
        if patient and is_as_before and self.misread == patient.misread:
            return None
        # Without an id, no reassessment could find this decision.
        own_id = {ENCOUNTER: OWN_AUTHORITY + self.visitor.site.trail.id_for(self.press)[-17:]}
        intake, problems = fields.case(own_id | self.typed, self.misread)
        self.problems |= problems
        if not self.typed.keys() - {ENCOUNTER} and not self.problems:
            if self.typed and not patient:
                self.problems[ENCOUNTER] = "You have no recent patient with this id."
            elif fields.has_text and fields.pack.can_triage:
                self.problems["note"] = "Write a note or a complaint."
            else:
                self.problems[ENCOUNTER] = "Fill in what you know."
        return None if self.problems else intake

    @property
    def press(self) -> str:
        return str(self.visitor.request.state.press)

    def give_level(self, patient: Patient, seen: str) -> OutcomeValue | None:
        """Record the nurse's own level on the latest decision, or say why not."""
        pack, latest, trail = patient.pack, patient.latest, self.visitor.site.trail
        level, offered = pack.outcome_written(self.level), latest.verdict.outcome
        if level is None:
            self.problems["level"] = f"Choose the {pack.word} that this reason is for."
        elif seen != latest.id and pack.rank(offered) < pack.rank(level):
            self.problems["level"] = (
                f"The case has changed, and the suggestion is now more urgent than your "
                f"{pack.word}. Look at it, and then record yours."
            )
        elif level != offered and not self.reason:
            self.problems["reason"] = f"Say why your {pack.word} differs from the suggestion."
        elif len(self.reason) > MAX_COMMENT_LENGTH:
            self.problems["reason"] = f"Write at most {MAX_COMMENT_LENGTH:,} characters."
        else:
            said = Override(outcome=level, accepted=level == offered)
            last = [(it.detail, it.subject, it.comment) for it in patient.overrides[-1:]]
            if last != [(said, latest.id, self.reason)]:
                trail.add(Addendum(said, self.visitor.actor, latest.id, self.reason))
            return level
        return None
