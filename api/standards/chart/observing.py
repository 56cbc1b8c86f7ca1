"""Putting an observation on the chart."""

import re

from clinrules.api.decisions.case import TEXT_FIELDS
from clinrules.api.standards.chart.amounts import Unusable, has_more_words, values_of
from clinrules.api.standards.chart.answers import CRITICAL, NORMAL, Answer, Observation
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.complaints import tell
from clinrules.api.standards.chart.concepts import Concept
from clinrules.api.standards.chart.entries import Entry, Kind, Link
from clinrules.api.standards.chart.meanings import meaning_of
from clinrules.api.standards.chart.readings import Reading
from clinrules.api.standards.chart.unknown_observations import is_normal, weigh_unknown

_LISTS: dict[str, Kind] = {"diagnosis": "diagnosis", "problems": "problem", "medicines": "medicine"}
WORDED = (*TEXT_FIELDS, *_LISTS)
# Glucose meters and sensors reach at least from 40 to 400 mg/dL, so off the scale is past these.
_OFF_SCALE = {"<": Answer(40, "mg/dL", "<"), ">": Answer(400, "mg/dL", ">")}
_METER_WORDS = {"LO": "<", "HI": ">"}
_HYPOGLYCEMIA = "302866003"


def observe(chart: Chart, observation: Observation) -> None:
    place, time = observation.place, observation.time
    meaning = meaning_of(observation.concept, chart.pack)
    # A normal result's comment is the laboratory's standard text, which names diseases.
    if meaning or not (observation.is_laboratory and is_normal(observation)):
        read_notes(chart, observation)
    if meaning is None:
        weigh_unknown(chart, observation)
    elif meaning == "harmless":
        chart.unread.append(place)
    elif meaning == "nurse_level":
        _read_nurse_level(chart, observation)
    elif meaning not in WORDED:
        _measure(chart, meaning, _within_scale(meaning, observation))
    elif observation.answer.is_opaque or observation.answer.number is not None:
        chart.doubt(f"{place} ({meaning}) was not used: it has no text.", time)
    elif not observation.answer:
        chart.warn(f"{place} ({meaning}) has no value.", time)
    elif meaning in _LISTS:
        _read_list(chart, _LISTS[meaning], observation)
    elif observation.is_elsewhere:
        chart.doubt(f"{place} was not used: it belongs to another encounter.", time)
    elif observation.answer.concepts:
        for concept in observation.answer.concepts:
            chart.readings[meaning] += [Reading(text, time, place) for text in concept.texts]
            tell(chart, meaning, concept, place, time)
    else:
        chart.readings[meaning].append(Reading(observation.answer.text, time, place))


def read_notes(chart: Chart, observation: Observation) -> None:
    place, time = observation.place, observation.time
    if observation.notes and observation.is_elsewhere:
        chart.doubt(f"The note on {place} was not read: it belongs to another encounter.", time)
    else:
        chart.comment(observation.notes, place, time)


def _within_scale(meaning: str, observation: Observation) -> Observation:
    """Turn a flag of "off the scale" into the bound that it stands for."""
    answer = observation.answer
    is_glucose = meaning == "glucose_mg_dl"
    shown = _METER_WORDS.get(answer.text.strip().upper()) if is_glucose else None
    if not (side := shown or min(observation.flags & _OFF_SCALE.keys(), default=None)):
        return observation
    if answer.number is not None or re.search(r"\d", answer.text):
        return observation._replace(answer=answer._replace(comparator=answer.comparator or side))
    return observation._replace(answer=_OFF_SCALE[side]) if is_glucose else observation


def _measure(chart: Chart, meaning: str, observation: Observation) -> None:
    place, answer, time = observation.place, observation.answer, observation.time
    named, spec = f"{place} ({meaning})", chart.pack.facts.get(meaning)
    if observation.flags & CRITICAL:
        chart.doubt(f"{named} is flagged as critical.", time)
    if not answer:
        if meaning == "glucose_mg_dl" and "LL" in observation.flags:
            for name in chart.pack.coded("snomed", _HYPOGLYCEMIA):
                chart.mention(name, True, place, time)
        report = chart.doubt if observation.flags - NORMAL else chart.warn
        return report(f"{named} has no value{observation.why_absent}.", time)
    try:
        values = list(values_of(meaning, answer, spec))
    except Unusable as cause:
        chart.doubt(f"{named} was not used: {cause}.", time)
        values = []
    for fact, value, bound in values:
        is_safe = observation.flags and observation.flags <= NORMAL  # A troponin of "<0.01".
        reading = Reading(value, time, place, "" if is_safe else bound, observation.is_elsewhere)
        chart.readings[fact].append(reading)
    if values and has_more_words(meaning, answer, spec):
        chart.doubt(f"{named} holds more than the number that was read from it.", time)


def _read_nurse_level(chart: Chart, observation: Observation) -> None:
    place, answer, pack = observation.place, observation.answer, chart.pack
    if not pack.header.coding or observation.is_elsewhere:
        return chart.unread.append(place)
    levels = [level for level, code in pack.header.coding.answers.items() if code in answer.codes]
    number = "" if answer.number is None else f"{answer.number:g}"
    written = (number, *answer.codes, answer.text, *re.findall(r"\b\d\b", answer.text)[:1])
    if level := next(filter(None, (*levels, *map(pack.outcome_written, written))), None):
        chart.readings["nurse_level"].append(Reading(level, observation.time, place))
    else:
        chart.warn(f"{place} (nurse_level) was not used: it names no level.", observation.time)


def _read_list(chart: Chart, kind: Kind, observation: Observation) -> None:
    answer = observation.answer
    items = [answer.text] if kind == "diagnosis" else re.split(r"[;\n]|, ", answer.text)
    # A list's time is when it was sent, and says nothing of when its items arose.
    noted = observation.time if kind == "diagnosis" else None
    link: Link = "another visit" if observation.is_elsewhere and kind == "diagnosis" else None
    for concept in answer.concepts or (Concept.of((), [each]) for each in dict.fromkeys(items)):
        if concept:
            chart.enter(Entry(observation.place, kind, concept, link=link, noted=noted))
