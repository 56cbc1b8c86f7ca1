"""An HL7 v2 ADT or ORU message as a case."""

from typing import Any, NamedTuple

from clinrules.api.decisions.case import TEXT_FIELDS, InvalidCase, Problem
from clinrules.api.decisions.intake import Intake
from clinrules.api.standards.chart.amounts import Answer
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.spans import Span
from clinrules.api.standards.codes import ARRIVALS
from clinrules.api.standards.hl7v2.message import Message, Unsupported
from clinrules.audit.trail.record import Origin
from clinrules.engine import Pack
from clinrules.extractors.tables.spellings import SEX_LETTERS

EVENTS = ("ADT^A01", "ADT^A04", "ADT^A08", "ORU^R01")
_SEXES = SEX_LETTERS | {"a": "other"}
_WITHDRAWN = {"D": "deleted", "W": "marked as wrong"}
_WITHOUT_RESULT = {"X": "not obtainable", "I": "pending", "N": "not asked", "O": "only an order"}


class _Result(NamedTuple):
    place: str
    meaning: str
    answer: Answer
    time: Span | None


def read_message(message: Message, text: str, pack: Pack) -> Intake:
    header, patient, visit = map(message.first, ("MSH", "PID", "PV1"))
    if f"{message.get(header, 9)}^{message.get(header, 9, 2)}" not in EVENTS:
        raise Unsupported(f"only these messages are triaged: {', '.join(EVENTS)}")
    for name, field, noun in (("PID", 3, "patient"), ("PV1", 19, "visit")):
        ids = [message.text(segment, field) for kind, segment in message.segments if kind == name]
        if ids[1:] and (len(set(ids)) > 1 or not ids[0]):
            raise InvalidCase([Problem((name,), f"send one {noun} at a time")])

    chart = Chart(Origin("hl7v2", text), pack)
    chart.sent_at = _time(chart, message, "MSH-7", header, 7)
    chart.arrived = _time(chart, message, "PV1-44", visit, 44)
    chart.left = _time(chart, message, "PV1-45", visit, 45)
    chart.births = list(filter(None, [_time(chart, message, "PID-7", patient, 7)]))
    chart.visit_reason = _coded_text(message, message.first("PV2"), 3)
    stated = {
        "sex": _SEXES.get(message.get(patient, 8).lower()[:1]),
        "encounter_id": message.get(visit, 19),
        "arrival": ARRIVALS.get(message.get(message.first("PV2"), 38).upper()),
    }
    chart.fields |= {name: value for name, value in stated.items() if value}
    for result in _results(chart, message):
        chart.observe(*result)
    if message.first("NTE"):
        chart.doubt("NTE comments were not read; a triage note belongs in an OBX coded 54094-8.")
    if message.first("DG1"):
        chart.warn("Not used: the diagnoses in DG1.")
    return chart.finish()


def _results(chart: Chart, message: Message) -> list[_Result]:
    results: list[_Result] = []
    order_time, count = None, 0
    for kind, segment in message.segments:
        if kind == "OBR":
            order_time = _time(chart, message, "OBR-7", segment, 7)
        if kind != "OBX":
            continue
        place = f"OBX {(count := count + 1)}"
        codes = [
            message.get(segment, 3, first)
            for first in (1, 4)
            if message.get(segment, 3, first)
            and message.get(segment, 3, first + 2).upper() in ("LN", "LOINC", "")
        ]
        label = message.get(segment, 3, 2) or message.get(segment, 3)
        if not (meaning := chart.meaning_of(place, codes, label)):
            continue
        time = _time(chart, message, f"The time of {place}", segment, 14) or order_time
        status, answer = message.get(segment, 11).upper(), _answer(message, segment)
        if status in ("C", *_WITHDRAWN) and meaning not in TEXT_FIELDS:
            for earlier in [
                each for each in results if (each.meaning, each.time) == (meaning, time)
            ][-1:]:
                if status == "C" or answer.text in ("", earlier.answer.text):
                    results.remove(earlier)
                    chart.warn(f"{earlier.place} ({meaning}) was not used: {place} replaces it.")
        if cause := _WITHDRAWN.get(status) or _WITHOUT_RESULT.get(status):
            chart.warn(f"{place} ({meaning}) was not used: it is {cause}.")
        elif (
            meaning in TEXT_FIELDS
            and results
            and (results[-1].meaning, results[-1].time) == (meaning, time)
        ):
            lines = f"{results[-1].answer.text}\n{answer.text}"  # A long text takes an OBX a line.
            results[-1] = results[-1]._replace(answer=Answer(text=lines))
        elif answer.text.strip() or answer.codes:
            results.append(_Result(place, meaning, answer, time))
        else:
            chart.warn(f"{place} ({meaning}) has no value.")
    return results


def _answer(message: Message, segment: Any) -> Answer:
    kind, unit = (
        message.get(segment, 2).upper(),
        message.get(segment, 6) or message.get(segment, 6, 2),
    )
    if kind in ("CE", "CWE", "CNE"):
        codes = tuple(filter(None, (message.get(segment, 5, first) for first in (1, 4))))
        return Answer(text=_coded_text(message, segment, 5), codes=codes)
    if kind == "SN":  # A comparator, a number, and perhaps a separator and a second number.
        return Answer(
            text="".join(next(iter(message.repeats(segment, 5)), [])).lstrip("="), unit=unit
        )
    if kind in ("ED", "RP"):  # An embedded or linked document, which is not read.
        return Answer(codes=(kind,))
    return Answer(text=message.text(segment, 5), unit=unit)


def _coded_text(message: Message, segment: Any, field: int) -> str:
    """Prefer the original words to a code's name. Some senders put them in the code's place."""
    texts = []
    for components in message.repeats(segment, field):
        code, name, system, _, other_name, *_, original = [*components, *[""] * 9][:9]
        texts.append(original or name or other_name or ("" if system else code))
    return "; ".join(filter(None, texts))


def _time(chart: Chart, message: Message, place: str, segment: Any, field: int) -> Span | None:
    try:
        return message.span(segment, field)
    except ValueError:
        chart.doubt(f"{place} was not used: it is no time of the form YYYYMMDDHHMM.")
        return None
