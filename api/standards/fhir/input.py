"""FHIR resources as a case."""

from typing import Any, NamedTuple

from fhir.resources.R4B.documentreference import DocumentReference
from fhir.resources.R4B.encounter import Encounter
from fhir.resources.R4B.observation import Observation
from fhir.resources.R4B.patient import Patient

from clinrules.api.decisions.intake import Intake
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.codes import ARRIVALS
from clinrules.api.standards.fhir.bundle import (
    Entry,
    Resources,
    extension_of,
    invalid,
    span_of,
    text_of,
)
from clinrules.api.standards.fhir.observations import read_document, read_observation
from clinrules.audit.trail.record import Origin
from clinrules.engine import Pack

_NEVER_HELD = ("cancelled", "entered-in-error")
_UNDER_WAY = ("arrived", "triaged", "in-progress")


class FhirCase(NamedTuple):
    intake: Intake
    patient: str | None
    encounter: str | None
    sources: list[str]
    """References to the resources that gave a value."""


def read_bundle(content: object, pack: Pack) -> FhirCase:
    if not isinstance(content, dict) or content.get("resourceType") != "Bundle":
        raise invalid("Bundle", 'must be a FHIR Bundle, with the "resourceType" "Bundle"')
    resources = Resources()
    resources.add("Bundle", content)
    return read_resources(resources, Origin("fhir", content), pack)


def read_resources(
    resources: Resources,
    origin: Origin,
    pack: Pack,
    patient: str | None = None,
    encounter: str | None = None,
) -> FhirCase:
    """`patient` and `encounter` are references, where the caller has named them."""
    chart = Chart(origin, pack)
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
            (read_document if is_note else read_observation)(chart, place, resource)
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
    subjects |= resources.patients_of_the_rest()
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
        if entry.resource.status not in _NEVER_HELD and named in (None, entry.reference)
    ]
    if visits:
        place, visit, _ = chosen = max(visits, key=preference)
        if len({each.reference for each in visits}) > 1:
            chart.warn(f"Of several encounters, {place} was taken as this visit.")
        named = chosen.reference
        chart.arrived = span_of(visit.period and visit.period.start)
        chart.left = span_of(visit.period and visit.period.end)
        chart.visit_reason = "; ".join(filter(None, map(text_of, visit.reasonCode or ())))
        mode = extension_of(visit, "/encounter-modeOfArrival")
        if arrival := ARRIVALS.get(mode and mode.valueCoding and mode.valueCoding.code):
            chart.fields["arrival"] = arrival
    elif resources.of(Encounter):
        chart.doubt("The Encounter was not used: it is cancelled, or is not the one named.")
    if named:
        chart.fields["encounter_id"] = named.removeprefix("Encounter/")
    return named
