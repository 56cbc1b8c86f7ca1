"""Putting a message's OBX and NTE segments on the chart."""

import re
from math import inf
from typing import Any

from clinrules.api.standards.chart.answers import Answer, Observation, flags_of
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.concepts import Concept, vocabulary_of
from clinrules.api.standards.chart.meanings import meaning_of
from clinrules.api.standards.chart.observing import WORDED, observe
from clinrules.api.standards.hl7v2.fields import concepts_in, time_in
from clinrules.api.standards.hl7v2.message import Message
from clinrules.extractors.tables.spellings import FIGURES, number_of

_WITHDRAWN = {"D": "deleted", "W": "marked as wrong"}
_WITHOUT_RESULT = {"X": "not obtainable", "I": "pending", "N": "not asked", "O": "only an order"}
_CODED = ("CE", "CF", "CNE", "CWE")
_OPAQUE = ("ED", "RP", "NA", "MA")  # A document, embedded or linked, or a waveform.
_ADMINISTRATIVE = (
    "TS",
    "DT",
    "DTM",
    "TM",
    "DR",
    "AD",
    "XAD",
    "XPN",
    "XCN",
    "XON",
    "XTN",
    "HD",
    "CX",
)
_RANGE = re.compile(rf"({FIGURES}) ?(?:-|to) ?({FIGURES})|([<>])=? ?({FIGURES})")


def read_results(chart: Chart, message: Message) -> None:
    results: list[Observation] = []
    order_time, count = None, 0
    for kind, segment, notes in _with_notes(message):
        if kind == "OBR":
            order_time = time_in(chart, message, "OBR-7", segment, 7)
        if kind != "OBX":
            chart.comment(notes, f"The NTE after {kind}")
            continue
        place = f"OBX {(count := count + 1)}"
        flags = (each[0] for each in message.repeats(segment, 8) if each)
        result = Observation(
            place,
            next(iter(concepts_in(message, segment, 3)), Concept()),
            _answer(message, segment),
            time_in(chart, message, f"The time of {place}", segment, 14) or order_time,
            flags_of(flags),
            _normal_range(message.get(segment, 7)),
            notes,
        )
        _add(chart, results, result, message.get(segment, 11).upper())
    for result in results:
        observe(chart, result)


def _with_notes(message: Message) -> list[tuple[str, Any, tuple[str, ...]]]:
    """Pair each segment with the comments that follow it."""
    segments: list[tuple[str, Any, list[str]]] = []
    for kind, segment in message.segments:
        if kind != "NTE":
            segments.append((kind, segment, []))
        elif (text := message.text(segment, 3)).strip():
            segments[-1][2].append(text)
    return [(kind, segment, tuple(notes)) for kind, segment, notes in segments]


def _add(chart: Chart, results: list[Observation], result: Observation, status: str) -> None:
    """Apply OBX-11, and join a long text that takes an OBX a line."""
    place, answer = result.place, result.answer
    meaning = meaning_of(result.concept, chart.pack)
    named = f"{place} ({meaning})" if meaning else place

    def is_same_test(other: Observation) -> bool:
        return _test(other) == _test(result)

    if status in ("C", *_WITHDRAWN) and meaning not in WORDED:
        earlier = next(filter(is_same_test, reversed(results)), None)
        if earlier and (status == "C" or answer.text in ("", earlier.answer.text)):
            results.remove(earlier)
            chart.warn(f"{earlier.place} was not used: {named} replaces it.", result.time)
    if status in _WITHDRAWN:
        chart.warn(f"{named} was not used: it is {_WITHDRAWN[status]}.", result.time)
    elif status in _WITHOUT_RESULT:
        cause = f": it is {_WITHOUT_RESULT[status]}"
        results.append(result._replace(answer=Answer(), why_absent=cause))
    elif (
        meaning in WORDED
        and results
        and is_same_test(last := results[-1])
        and _are_lines(last, result)
    ):
        lines = Answer(text=f"{last.answer.text}\n{answer.text}")
        results[-1] = last._replace(answer=lines, notes=last.notes + result.notes)
    else:
        results.append(result)


def _test(result: Observation) -> object:
    return result.concept.codings[:1] or result.concept.texts, result.time


def _are_lines(*results: Observation) -> bool:
    return not any(each.answer.concepts or each.answer.is_opaque for each in results)


def _answer(message: Message, segment: Any) -> Answer:
    kind, repeats = message.get(segment, 2).upper(), message.repeats(segment, 5)
    unit = message.get(segment, 6) or message.get(segment, 6, 2)
    if kind in _ADMINISTRATIVE or not any(each.strip() for repeat in repeats for each in repeat):
        return Answer(unit=unit)
    if kind in _OPAQUE:
        return Answer(is_opaque=True)
    if kind == "SN":  # A comparator, a number, and perhaps a separator and a second number.
        return Answer(text="".join(repeats[0]).lstrip("="), unit=unit)
    if kind in _CODED or all(map(_is_coded_text, repeats)):
        return Answer.coded(concepts_in(message, segment, 5))
    return Answer(text=message.text(segment, 5), unit=unit)


def _is_coded_text(components: list[str]) -> bool:
    """Surveillance feeds send a CWE under the type TX: "^^^^^^^^Chest pain"."""
    if len(components) > 2 and vocabulary_of(components[2] or "none", "") != "local":
        return True
    return len(components) > 1 and not components[0].strip()


def _normal_range(text: str) -> tuple[float, float]:
    if not (found := _RANGE.match(text[:100])):
        return -inf, inf
    low, high, side, bound = found.groups()
    if not side:
        return number_of(low), number_of(high)
    return (-inf, number_of(bound)) if side == "<" else (number_of(bound), inf)
