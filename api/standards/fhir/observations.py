"""Putting a FHIR Observation on the chart."""

from math import inf
from typing import Any

from clinrules.api.standards.chart.answers import (
    COMPARATORS,
    CRITICAL,
    Answer,
    Observation,
    flags_of,
)
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.concepts import Concept
from clinrules.api.standards.chart.meanings import meaning_of
from clinrules.api.standards.chart.observing import observe, read_notes
from clinrules.api.standards.chart.spans import Span
from clinrules.api.standards.codes import DECISION_IDS
from clinrules.api.standards.fhir.bundle import Sent, invalid
from clinrules.api.standards.fhir.elements import (
    concept_of,
    end_of,
    extension_of,
    notes_of,
    span_of,
    start_of,
)
from clinrules.api.standards.fhir.encounters import ThisVisit

_USED = ("final", "amended", "corrected", "preliminary", "unknown")
_SKIPPED = ("registered", "cancelled", "entered-in-error")
_NOT_TAKEN = (
    *("unknown", "asked-unknown", "temp-unknown", "not-asked", "asked-declined", "masked"),
    *("not-applicable", "unsupported", "not-performed", "not-permitted"),
)
# A measurement was tried, and these say as much of it as a flag does.
_TELLING = ("as-text", "error", "not-a-number", "negative-infinity", "positive-infinity")


def time_of(observation: Any) -> Span | None:
    period = observation.effectivePeriod
    exact = span_of(observation.effectiveDateTime or observation.effectiveInstant)
    return exact or start_of(period) or end_of(period) or span_of(observation.issued)


def read_observation(chart: Chart, sent: Sent, visit: ThisVisit) -> None:
    place, resource = sent.place, sent.resource
    if resource.status not in (*_USED, *_SKIPPED):
        raise invalid(f"{place}.status", "is not a status of an Observation")
    time = time_of(resource) or visit.time_elsewhere(sent, resource.encounter)
    whole = Observation(
        place,
        concept_of(resource.code),
        Answer(),
        time,
        notes=notes_of(resource),
        categories=tuple(concept_of(*resource.category or ()).codes),
        is_elsewhere=visit.link_of(resource.encounter) == "another visit",
    )
    if any(each.system == DECISION_IDS for each in resource.identifier or ()):
        cause = "it is an earlier suggestion, not a nurse's level"
        return chart.warn(f"{place} was not used: {cause}.", time)
    if resource.status in _SKIPPED:
        meaning = meaning_of(whole.concept, chart.pack)
        named = f"{place} ({meaning})" if meaning else place
        if resource.status != "entered-in-error":  # A note may say why: "no pulse found".
            read_notes(chart, whole)
        return chart.warn(f"{named} was not used: it is {resource.status}.", time)
    if resource.focus:
        return chart.doubt(f"{place} was not used: it has a focus other than the patient.", time)
    if resource.status == "unknown":
        chart.warn(f"{place} was used, though its status is unknown.", time)
    if not all(visit.resources.find(each, sent) for each in resource.hasMember or ()):
        chart.doubt(f"{place} is a panel, some of whose members were not sent.", time)
    own = _part(chart, whole, resource)
    if own.answer or not (resource.component or resource.hasMember):
        observe(chart, own)
    else:
        read_notes(chart, whole)
        if own.flags & CRITICAL:
            chart.doubt(f"{place} is flagged as critical.", time)
    for component in resource.component or ():
        observe(chart, _part(chart, whole._replace(notes=()), component))


def _part(chart: Chart, whole: Observation, part: Any) -> Observation:
    """Fill in what an Observation and each of its components have alike."""
    answer, absence = _answer(whole.place, part), concept_of(part.dataAbsentReason)
    if answer and part.dataAbsentReason:
        cause = "it has a value, yet says it has none"
        chart.doubt(f"{whole.place} was not used: {cause}.", whole.time)
        answer = Answer()
    interpretations = map(concept_of, part.interpretation or ())
    written = [flag for each in interpretations for flag in _flags_written(each)]
    reasons = [each for each in absence.codes if each in (*_NOT_TAKEN, *_TELLING)]
    explanation = part.dataAbsentReason and part.dataAbsentReason.text
    return whole._replace(
        concept=concept_of(part.code),
        answer=answer,
        flags=flags_of([*written, *(each for each in reasons if each in _TELLING)]),
        normal_range=_normal_range(part),
        notes=(*whole.notes, *filter(None, [explanation])),
        why_absent=f": {', '.join(reasons) or 'no reason given'}",
    )


def _flags_written(interpretation: Concept) -> list[str]:
    """Beside HL7's code, a system may send a number of its own."""
    codes = [each for each in interpretation.codes if not each.isdigit()]
    critical = flags_of(interpretation.texts) & CRITICAL
    return [*(codes or interpretation.texts or interpretation.codes), *critical]


def _normal_range(part: Any) -> tuple[float, float]:
    ranges = list(part.referenceRange or ())
    if len(ranges) != 1 or not (ranges[0] and part.valueQuantity):
        return -inf, inf
    ends = [ranges[0].low, ranges[0].high]
    if any(end and _unit(end) not in ("", _unit(part.valueQuantity)) for end in ends):
        return -inf, inf
    low, high = (end and end.value for end in ends)
    return -inf if low is None else float(low), inf if high is None else float(high)


def _unit(quantity: Any) -> str:
    return str(quantity.code or quantity.unit or "")


def _answer(place: str, part: Any) -> Answer:
    if (quantity := part.valueQuantity) and quantity.value is not None:
        if quantity.comparator not in (None, *COMPARATORS):
            raise invalid(place, "has a comparator other than <, <=, >= and >")
        return Answer(float(quantity.value), _unit(quantity), quantity.comparator or "")
    if part.valueInteger is not None:
        return Answer(part.valueInteger)
    if concept := part.valueCodeableConcept:
        ordinals = (extension_of(each, "/ordinalValue") for each in concept.coding or ())
        score = next(
            (float(e.valueDecimal) for e in ordinals if e and e.valueDecimal is not None), None
        )
        return Answer.coded([concept_of(concept)], score)
    if part.valueBoolean is not None:
        return Answer(text="yes" if part.valueBoolean else "no")
    is_opaque = bool(part.valueRange or part.valueRatio or part.valueSampledData)
    return Answer(text=part.valueString or "", is_opaque=is_opaque)
