"""Putting the visit's reasons, and the record's conditions, medicines and reports, on the chart."""

from datetime import timedelta

from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.complaints import tell
from clinrules.api.standards.chart.concepts import Concept
from clinrules.api.standards.chart.entries import Entry, Kind, Status
from clinrules.api.standards.chart.spans import Span
from clinrules.api.standards.fhir.bundle import Sent
from clinrules.api.standards.fhir.elements import concept_of, end_of, notes_of, span_of
from clinrules.api.standards.fhir.encounters import ThisVisit
from clinrules.api.standards.fhir.record_item import KINDS, MEDICINES, NARRATIVES, RecordItem

_LONGEST_SUPPLY = timedelta(days=90)
_VOID = {"entered-in-error", "refuted", "cancelled", "not-done", "not-taken", "declined"}
_PLANNED = {"draft", "intended", "preparation"}
_ENDED = {"inactive", "resolved", "remission", "stopped"}
_UNSURE = {"unconfirmed", "provisional", "differential", "on-hold", "unknown"}
_CATEGORIES: dict[str, Kind] = {
    "reason-for-visit": "reason",
    "encounter-diagnosis": "diagnosis",
    "visit-diagnosis": "diagnosis",
    "problem-list-item": "problem",
    "health-concern": "problem",
    "medical-history": "problem",
}


def read_record(chart: Chart, visit: ThisVisit) -> None:
    roles = _read_reasons(chart, visit.sent, visit) if visit.sent else {}
    for sent in visit.resources.of(*KINDS):
        item = sent.resource
        statuses = {
            item.status,
            *_written(concept_of(item.clinicalStatus, item.verificationStatus)),
        }
        if sent.kind == "Medication" or statuses & (_VOID | _PLANNED) or item.doNotPerform:
            continue
        entry = _entry(sent, visit, statuses)
        if sent.kind == "DiagnosticReport":
            _read_report(chart, sent, entry, visit)
        elif sent.kind in NARRATIVES:
            chart.doubt(f"{sent.place} is a {sent.kind}, which is not read.", entry.last_known)
        elif role := roles.get(sent.place):
            chart.enter(entry._replace(kind=role, link="this visit"))
        elif (entry.kind, entry.link) == ("reason", "this visit") or entry.kind != "reason":
            chart.enter(entry)
        else:  # It is the reason for some visit, which need not be this one.
            chart.enter(entry._replace(kind="diagnosis"))


def _read_reasons(chart: Chart, encounter: Sent, visit: ThisVisit) -> dict[str, Kind]:
    """Return what the Encounter says that each Condition is, by its place."""
    place, resource = encounter.place, encounter.resource
    chart.enter(*(Entry(place, "reason", concept_of(each)) for each in resource.reasonCode or ()))
    named: list[tuple[Kind, object]] = [
        ("problem" if "CM" in concept_of(each.use).codes else "diagnosis", each.condition)
        for each in resource.diagnosis or ()
    ]
    named += [("reason", each) for each in resource.reasonReference or ()]
    roles = {}
    for role, reference in named:
        found = visit.resources.find(reference, encounter)
        words = Concept.of((), [getattr(reference, "display", None)])
        if found and found.kind == "Condition":
            roles[found.place] = role
        elif words:
            chart.enter(Entry(place, role, words, link="this visit"))
        elif not found:
            chart.doubt(f"{place} points to a {role} that was not sent.")
    return roles


def _entry(sent: Sent, visit: ThisVisit, statuses: set[str | None]) -> Entry:
    item: RecordItem = sent.resource
    is_medicine = sent.kind in MEDICINES
    began, noted, ended = map(span_of, (item.began, item.noted, item.ended))
    status: Status = "unsure" if statuses & _UNSURE else "active"
    if sent.kind in ("Procedure", "MedicationAdministration"):
        status = "done"
    elif statuses & _ENDED or (sent.kind == "Condition" and (ended or item.ended_vaguely)):
        status = "ended"
    elif sent.kind == "MedicationDispense":
        last = (began or Span.now()).last + _LONGEST_SUPPLY
        status, ended = "ended", Span(last, last)
    elif "completed" in statuses:
        status, ended = "ended", ended or end_of(item.validity) or began or noted
    return Entry(
        sent.place,
        "medicine" if is_medicine else _kind(sent),
        _medicine(sent, visit) if is_medicine else concept_of(item.code),
        status,
        visit.link_of(item.encounter),
        began,
        noted or (None if began else visit.time_elsewhere(sent, item.encounter)),
        ended if status in ("ended", "done") else None,
        notes_of(item),
    )


def _kind(sent: Sent) -> Kind:
    item = sent.resource
    if sent.kind != "Condition":
        return "procedure" if sent.kind == "Procedure" and not item.began_vaguely else "problem"
    categories = item.category if isinstance(item.category, list) else [item.category]
    written = _written(concept_of(*categories))
    unfiled: Kind = "problem" if item.began_vaguely else "condition"
    return next((kind for name, kind in _CATEGORIES.items() if name in written), unfiled)


def _written(concept: Concept) -> set[str]:
    return {each.lower().replace(" ", "-") for each in concept.codes or concept.texts}


def _medicine(sent: Sent, visit: ThisVisit) -> Concept:
    reference = sent.resource.medicationReference
    found = visit.resources.find(reference, sent)
    drug = found.resource if found and found.kind == "Medication" else RecordItem()
    ingredients = (each.itemCodeableConcept for each in drug.ingredient or ())
    concept = concept_of(sent.resource.code, drug.code, *ingredients)
    shown = reference and reference.display
    return concept._replace(texts=(*concept.texts, shown)) if shown else concept


def _read_report(chart: Chart, sent: Sent, entry: Entry, visit: ThisVisit) -> None:
    place, report, time = sent.place, sent.resource, entry.began or entry.noted
    conclusions = [
        Concept.of((), [report.conclusion]),
        *map(concept_of, report.conclusionCode or ()),
    ]
    for concept in filter(None, conclusions):
        tell(chart, "note", concept, place, time)
    results = [visit.resources.find(each, sent) for each in report.result or ()]
    if not all(results) or (report.presentedForm and not (results or any(conclusions))):
        chart.doubt(f"{place} is a report whose results were not all sent as Observations.", time)
