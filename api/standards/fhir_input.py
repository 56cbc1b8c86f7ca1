"""FHIR resources as a case."""

from typing import Any, NamedTuple

from fhir.resources.R4B.documentreference import DocumentReference
from fhir.resources.R4B.encounter import Encounter
from fhir.resources.R4B.observation import Observation
from fhir.resources.R4B.patient import Patient

from clinrules.api.intake import Intake, Origin
from clinrules.api.standards.charsets import decoded
from clinrules.api.standards.chart import Chart
from clinrules.api.standards.codes import ARRIVALS, DECISION_IDS, LOINC, NOTE_TYPES, SNOMED
from clinrules.api.standards.fhir_bundle import (
    Entry,
    Resources,
    codes_of,
    extension_of,
    invalid,
    span_of,
    text_of,
)
from clinrules.api.standards.observations import COMPARATORS, Answer

_USED = ("final", "amended", "corrected", "preliminary", "unknown")
_SKIPPED = ("registered", "cancelled", "entered-in-error")
_UNDER_WAY = ("arrived", "triaged", "in-progress")
_ABSENT_REASONS = (
    *("unknown", "asked-unknown", "temp-unknown", "not-asked", "asked-declined", "masked"),
    *("not-applicable", "unsupported", "as-text", "error", "not-performed", "not-permitted"),
)


class FhirCase(NamedTuple):
    intake: Intake
    patient: str | None
    encounter: str | None
    sources: list[str]
    """References to the resources that gave a value."""


def read_bundle(content: object) -> FhirCase:
    if not isinstance(content, dict) or content.get("resourceType") != "Bundle":
        raise invalid("Bundle", 'must be a FHIR Bundle, with the "resourceType" "Bundle"')
    resources = Resources()
    resources.add("Bundle", content)
    return read_resources(resources, Origin("fhir", content))


def read_resources(
    resources: Resources, origin: Origin, patient: str | None = None, encounter: str | None = None
) -> FhirCase:
    """`patient` and `encounter` are references, where the caller has named them."""
    chart = Chart(origin)
    patient = _read_patient(chart, resources, patient)
    encounter = _read_encounter(chart, resources, encounter)
    sent_visits = {entry.reference for entry in resources.of(Encounter)}
    entries = [*resources.of(Observation), *resources.of(DocumentReference)]
    for place, resource, _ in entries:
        is_note = isinstance(resource, DocumentReference)
        links = (
            (resource.context and resource.context.encounter) if is_note else [resource.encounter]
        )
        visits = set(filter(None, map(resources.target, links or ())))
        if encounter and visits and encounter not in visits:
            # An encounter that was not sent may be this visit under another id.
            report = chart.warn if visits <= sent_visits else chart.doubt
            report(f"{place} was not used: it belongs to another encounter.")
        else:
            (_read_document if is_note else _read_observation)(chart, place, resource)
    for doubt in resources.doubts:
        chart.doubt(doubt)
    if kinds := ", ".join(
        f"{count} {kind}" for kind, count in resources.passed_over.most_common(10)
    ):
        chart.warn(f"Not used, being of kinds that are not read: {kinds}.")
    intake = chart.finish()
    sources = (entry.reference for entry in entries if entry.place in chart.used)
    return FhirCase(intake, patient, encounter, list(dict.fromkeys(filter(None, sources))))


def _read_patient(chart: Chart, resources: Resources, named: str | None) -> str | None:
    patients = resources.of(Patient)
    others = [e for kind in (Encounter, Observation, DocumentReference) for e in resources.of(kind)]
    subjects = {entry.place: entry.reference or entry.place for entry in patients}
    subjects |= {e.place: s for e in others if (s := resources.target(e.resource.subject))}
    named = named or next(iter(subjects.values()), None)
    details = {entry.place: (entry.resource.birthDate, entry.resource.gender) for entry in patients}
    for place, subject in subjects.items():
        if subject != named or (place in details and details[place] != details[patients[0].place]):
            raise invalid(place, "is about another patient; send one patient at a time")
    if not patients:
        return named
    patient = patients[0].resource
    if patient.gender:
        if patient.gender not in ("female", "male", "other", "unknown"):
            raise invalid(f"{patients[0].place}.gender", "must be female, male, other or unknown")
        chart.fields["sex"] = patient.gender
    birth_time = extension_of(patient.birthDate__ext, "/patient-birthTime")
    births = (patient.birthDate, birth_time and birth_time.valueDateTime)
    chart.births = list(filter(None, map(span_of, births)))
    return None if named == patients[0].place else named


def _read_encounter(chart: Chart, resources: Resources, named: str | None) -> str | None:
    """Take the named encounter, or else the latest emergency visit, one under way first."""

    def preference(entry: Entry) -> tuple[Any, ...]:
        visit = entry.resource
        classes = [visit.class_fhir, *(each.class_fhir for each in visit.classHistory or ())]
        is_emergency = any(each.code == "EMER" for each in classes)
        start = span_of(visit.period and visit.period.start)
        return is_emergency, visit.status in _UNDER_WAY, start or ()

    visits = [
        entry
        for entry in resources.of(Encounter)
        if entry.resource.status not in _SKIPPED and named in (None, entry.reference)
    ]
    if visits:
        place, visit, _ = chosen = max(visits, key=preference)
        if len({each.reference for each in visits}) > 1:
            chart.warn(f"Of several encounters, {place} was taken as this visit.")
        named = chosen.reference
        chart.arrived = span_of(visit.period and visit.period.start)
        chart.visit_reason = "; ".join(filter(None, map(text_of, visit.reasonCode or ())))
        mode = extension_of(visit, "/encounter-modeOfArrival")
        if arrival := ARRIVALS.get(mode and mode.valueCoding and mode.valueCoding.code):
            chart.fields["arrival"] = arrival
    if named:
        chart.fields["encounter_id"] = named.removeprefix("Encounter/")
    return named


def _read_observation(chart: Chart, place: str, observation: Any) -> None:
    if observation.status not in (*_USED, *_SKIPPED):
        raise invalid(f"{place}.status", "is not a status of an Observation")
    if observation.status in _SKIPPED:
        return chart.warn(f"{place} was not used: it is {observation.status}.")
    if any(each.system == DECISION_IDS for each in observation.identifier or ()):
        return chart.warn(
            f"{place} was not used: it is an earlier suggestion, not a nurse's level."
        )
    if observation.focus:
        return chart.doubt(f"{place} was not used: it has a focus other than the patient.")
    if observation.status == "unknown":
        chart.warn(f"{place} was used, though its status is unknown.")
    period = observation.effectivePeriod
    time = span_of(
        observation.effectiveDateTime
        or observation.effectiveInstant
        or (period and (period.start or period.end))
        or observation.issued
    )
    for part in (observation, *(observation.component or ())):
        answer = _answer(place, part)
        if part is observation and not answer and (observation.component or observation.hasMember):
            continue
        if not (meaning := chart.meaning_of(place, codes_of(part.code, LOINC), text_of(part.code))):
            continue
        if answer and part.dataAbsentReason:
            chart.doubt(f"{place} ({meaning}) was not used: it has a value, yet says it has none.")
        elif answer:
            chart.observe(place, meaning, answer, time)
        else:
            reasons = [each for each in codes_of(part.dataAbsentReason) if each in _ABSENT_REASONS]
            chart.warn(
                f"{place} ({meaning}) has no value: {', '.join(reasons) or 'no reason given'}."
            )


def _answer(place: str, part: Any) -> Answer | None:
    if (quantity := part.valueQuantity) and quantity.value is not None:
        if quantity.comparator not in (None, *COMPARATORS):
            raise invalid(place, "has a comparator other than <, <=, >= and >")
        unit = quantity.code or quantity.unit or ""
        return Answer(float(quantity.value), unit, quantity.comparator or "")
    if part.valueInteger is not None:
        return Answer(part.valueInteger)
    if concept := part.valueCodeableConcept:
        ordinals = (extension_of(each, "/ordinalValue") for each in concept.coding or ())
        score = next(
            (float(e.valueDecimal) for e in ordinals if e and e.valueDecimal is not None), None
        )
        return Answer(score, text=text_of(concept), codes=tuple(codes_of(concept, LOINC, SNOMED)))
    if part.valueBoolean is not None:
        return Answer(codes=("Y" if part.valueBoolean else "N",))
    if part.valueString or part.valueRange or part.valueRatio or part.valueSampledData:
        return Answer(text=part.valueString or "")
    return None


def _read_document(chart: Chart, place: str, document: Any) -> None:
    if document.status not in ("current", "superseded", "entered-in-error"):
        raise invalid(f"{place}.status", "is not a status of a DocumentReference")
    if document.status != "current" or document.docStatus == "entered-in-error":
        return chart.warn(f"{place} was not used: it is superseded or was entered in error.")
    is_for_triage = NOTE_TYPES.intersection(codes_of(document.type, LOINC))
    if document.type and not is_for_triage and "triage" not in text_of(document.type).lower():
        return chart.doubt(f"{place} was not read: it is no triage or emergency department note.")
    # A document's contents are one text in several forms.
    if text := next(filter(None, (_plain_text(each.attachment) for each in document.content)), ""):
        chart.observe(place, "note", Answer(text=text), span_of(document.date))
    else:
        chart.doubt(f"{place} was not read: it has no inline text/plain in the charset it names.")


def _plain_text(attachment: Any) -> str | None:
    content_type = attachment.contentType or "text/plain"
    is_plain = content_type.partition(";")[0].strip().lower() == "text/plain"
    return decoded(attachment.data, content_type) if attachment.data and is_plain else None
