"""Putting a FHIR DocumentReference on the chart."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from clinrules.api.standards.charsets import decoded
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.meanings import meaning_of
from clinrules.api.standards.chart.readings import Reading
from clinrules.api.standards.chart.spans import Span
from clinrules.api.standards.fhir.bundle import Sent, invalid
from clinrules.api.standards.fhir.elements import concept_of, span_of, start_of
from clinrules.api.standards.fhir.encounters import ThisVisit

_READABLE = ("text/plain", "text/html", "application/xhtml+xml")


class LinkedNote(NamedTuple):
    url: str
    content_type: str
    time: Span | None


class Unfetched(NamedTuple):
    """Stands for a linked note's text, and says why there is none."""

    cause: str


def time_of(document: Any) -> Span | None:
    return span_of(document.date) or start_of(document.context and document.context.period)


def read_document(
    chart: Chart, sent: Sent, visit: ThisVisit, fetched: Mapping[str, str | Unfetched]
) -> LinkedNote | None:
    """Return where the note is, if it could be read once it is fetched."""
    place, document = sent.place, sent.resource
    if document.status not in ("current", "superseded", "entered-in-error"):
        raise invalid(f"{place}.status", "is not a status of a DocumentReference")
    encounters = (document.context and document.context.encounter) or ()
    time = time_of(document) or visit.time_elsewhere(sent, *encounters)
    if document.status != "current" or document.docStatus == "entered-in-error":
        chart.warn(f"{place} was not used: it is superseded or was entered in error.", time)
        return None
    kind = concept_of(document.type)
    is_for_triage = (
        meaning_of(kind, chart.pack) == "note" or "triage" in " ".join(kind.texts).lower()
    )
    # A document's contents are one text in several forms.
    forms = sorted(
        (each.attachment for each in document.content if _media_type(each.attachment) in _READABLE),
        key=lambda each: _READABLE.index(_media_type(each)),
    )
    inline = (decoded(each.data, each.contentType or "") for each in forms if each.data)
    links = (
        LinkedNote(str(each.url), each.contentType or "text/plain", time)
        for each in forms
        if each.url
    )
    link, text = next(links, None), next(filter(None, inline), None)
    content = text or (link and fetched.get(link.url, Unfetched("it has only a URL")))
    if visit.link_of(*encounters) == "another visit":
        chart.doubt(f"{place} was not used: it belongs to another encounter.", time)
    elif document.type and not is_for_triage:
        chart.doubt(f"{place} was not read: it is no triage or emergency department note.", time)
    elif isinstance(content, str):
        chart.readings["note"].append(Reading(content, time, place))
    elif content:
        chart.doubt(f"{place} was not read: {content.cause}.", time)
        return link
    else:
        cause = "it has no text/plain or text/html in the charset it names"
        chart.doubt(f"{place} was not read: {cause}.", time)
    return None


def is_readable(content_type: str) -> bool:
    return content_type.partition(";")[0].strip().lower() in _READABLE


def _media_type(attachment: Any) -> str:
    return str(attachment.contentType or "text/plain").partition(";")[0].strip().lower()
