"""Why the patient has come: every reason for the visit, and the diagnoses made in it."""

from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.concepts import Concept
from clinrules.api.standards.chart.entries import Entry
from clinrules.api.standards.chart.spans import Span
from clinrules.api.standards.chart.visit import Visit
from clinrules.extractors.notes.codes import icd


def tell(chart: Chart, field: str, concept: Concept, place: str, time: Span | None = None) -> None:
    """Put all of a concept's words in a text field, and state the findings of its codes."""
    findings = concept.findings(chart.pack)
    texts = concept.texts or tuple(filter(None, map(icd.description, concept.icd_codes)))
    for text in texts:
        chart.mention(field, text, place, time)
    for name in findings:
        chart.mention(name, True, place, time)
    if concept and not (texts or findings):
        chart.doubt(f"{place} was not read: it has no words, and no code that is known.", time)


def is_complaint(entry: Entry, visit: Visit) -> bool:
    """Whether a condition is what is wrong today, and not part of the history."""
    if entry.kind == "reason":
        return entry.status != "ended" or visit.covers(entry.ended or entry.began)
    if entry.status == "ended" or entry.link == "another visit":
        return False
    if entry.kind in ("procedure", "medicine") or entry.concept.is_history:
        return False
    if _began_in(entry, visit) or (entry.kind, entry.link) == ("diagnosis", "this visit"):
        return True
    is_noted_today = entry.link == "this visit" or visit.covers(entry.noted)
    return entry.kind != "problem" and not entry.began and is_noted_today


def may_be_complaint(entry: Entry, visit: Visit) -> bool:
    """Whether an entry that is filed as history is tied to today, or is not dated at all."""
    if entry.kind in ("procedure", "medicine"):
        return entry.is_treatment and not (entry.last_known or entry.link)
    if entry.status == "ended":
        ended_today = entry.ended is not None and visit.covers(entry.ended)
        return entry.kind == "reason" or _began_in(entry, visit) or ended_today
    return entry.link == "this visit" or visit.covers(entry.last_known)


def _began_in(entry: Entry, visit: Visit) -> bool:
    """An onset of "2026" says nothing of a visit in that year."""
    began = entry.began
    return began is not None and visit.covers(began) and (began.last - began.first).days < 1
