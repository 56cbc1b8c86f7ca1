"""Putting a FHIR Observation or DocumentReference on the chart."""

from typing import Any

from clinrules.api.standards.charsets import decoded
from clinrules.api.standards.chart.amounts import COMPARATORS, Answer
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.codes import DECISION_IDS, LOINC, MEANINGS, NOTE_TYPES, SNOMED
from clinrules.api.standards.fhir.bundle import (
    codes_of,
    extension_of,
    invalid,
    span_of,
    text_of,
)

_USED = ("final", "amended", "corrected", "preliminary", "unknown")
_SKIPPED = ("registered", "cancelled", "entered-in-error")
_ABSENT_REASONS = (
    *("unknown", "asked-unknown", "temp-unknown", "not-asked", "asked-declined", "masked"),
    *("not-applicable", "unsupported", "as-text", "error", "not-performed", "not-permitted"),
)


def read_observation(chart: Chart, place: str, observation: Any) -> None:
    if observation.status not in (*_USED, *_SKIPPED):
        raise invalid(f"{place}.status", "is not a status of an Observation")
    if observation.status in _SKIPPED:
        known = [MEANINGS[code] for code in codes_of(observation.code, LOINC) if code in MEANINGS]
        named = f"{place} ({known[0]})" if known else place
        return chart.warn(f"{named} was not used: it is {observation.status}.")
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


def read_document(chart: Chart, place: str, document: Any) -> None:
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
