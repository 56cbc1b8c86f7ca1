"""FHIR resources as a case."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from clinrules.api.decisions.intake import Intake
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.finishing import finish
from clinrules.api.standards.fhir import documents, observations
from clinrules.api.standards.fhir.bundle import Resources, Sent, invalid
from clinrules.api.standards.fhir.documents import LinkedNote, Unfetched
from clinrules.api.standards.fhir.elements import extension_of, span_of
from clinrules.api.standards.fhir.encounters import read_encounter
from clinrules.api.standards.fhir.identifiers import id_in, id_of
from clinrules.api.standards.fhir.record import read_record
from clinrules.api.standards.fhir.record_item import KINDS
from clinrules.audit.trail.record import Origin
from clinrules.engine import Pack

_TIMES = {"Observation": observations.time_of, "DocumentReference": documents.time_of}


class FhirCase(NamedTuple):
    intake: Intake
    patient: str | None
    encounter: str | None
    sources: list[str]
    """References to the resources that gave a value."""
    linked_notes: list[LinkedNote]
    """This visit's notes that were sent only as a URL."""


class Context(NamedTuple):
    """What a caller says beside the resources. The patient and the encounter are references."""

    patient: str | None = None
    encounter: str | None = None
    server: str | None = None
    fetched: Mapping[str, str | Unfetched] = MappingProxyType({})


def read_bundle(content: object, pack: Pack) -> FhirCase:
    if not isinstance(content, dict) or content.get("resourceType") != "Bundle":
        raise invalid("Bundle", 'must be a FHIR Bundle, with the "resourceType" "Bundle"')
    resources = Resources()
    resources.add("Bundle", content)
    return read_resources(resources, Chart(Intake(Origin("fhir", content)), pack), Context())


def read_resources(resources: Resources, chart: Chart, context: Context) -> FhirCase:
    patient = _read_patient(chart, resources, context.patient)
    sent_ids = (id_of(each, context.server) for each in resources.of("Patient"))
    if patient_id := next(sent_ids, id_in(patient, context.server)):
        chart.fields["patient_id"] = patient_id
    visit = read_encounter(chart, resources, context.encounter, context.server)
    for sent in resources.of("Observation"):
        observations.read_observation(chart, sent, visit)
    links = [
        documents.read_document(chart, sent, visit, context.fetched)
        for sent in resources.of("DocumentReference")
    ]
    read_record(chart, visit)
    for doubt in resources.doubts:
        chart.doubt(doubt)
    for place, page in resources.first_pages.items():
        if not _holds_the_visit(chart, page):
            chart.doubt(f"{place} is only one page of a search; the rest was not fetched.")
    if kinds := ", ".join(
        f"{count} {kind}" for kind, count in resources.passed_over.most_common(10)
    ):
        chart.warn(f"Not used, being of kinds that are not read: {kinds}.")
    intake = finish(chart)
    sources = (each.reference for each in resources.of(*_TIMES, *KINDS) if each.place in chart.used)
    return FhirCase(
        intake,
        patient,
        visit.sent.reference if visit.sent else visit.reference,
        list(dict.fromkeys(filter(None, sources))),
        [link for link in links if link and chart.visit.covers(link.time)],
    )


def _holds_the_visit(chart: Chart, page: list[Sent]) -> bool:
    """Whether a page runs from the newest reading to one before the visit, so the rest is older."""
    times = [_TIMES[each.kind](each.resource) if each.kind in _TIMES else None for each in page]
    dated = list(filter(None, times))
    is_newest_first = len(set(dated)) > 1 and times == sorted(dated, reverse=True)
    return is_newest_first and chart.visit.follows(dated[-1])


def _read_patient(chart: Chart, resources: Resources, named: str | None) -> str | None:
    patients = resources.of("Patient")
    others = resources.of("Encounter", *_TIMES)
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
