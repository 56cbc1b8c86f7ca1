"""Putting a message's reasons, diagnoses, problems, procedures and medicines on the chart."""

from collections import Counter
from typing import Any

from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.complaints import tell
from clinrules.api.standards.chart.concepts import Concept
from clinrules.api.standards.chart.entries import Entry, Kind, Status
from clinrules.api.standards.hl7v2.fields import concepts_in, time_in
from clinrules.api.standards.hl7v2.message import Message

# Each segment's kind of entry, with the fields of its code, its description and its time.
_ENTRIES: dict[str, tuple[Kind, int, int | None, int | None]] = {
    "PV2": ("reason", 3, 12, None),
    "ACC": ("reason", 2, 9, None),
    "DG1": ("diagnosis", 3, 4, 5),
    "PRB": ("problem", 3, None, 16),
    "PR1": ("procedure", 3, 4, 5),
    "RXO": ("medicine", 1, None, None),
    "RXE": ("medicine", 2, None, None),
    "RXC": ("medicine", 2, None, None),
    "RXD": ("medicine", 2, None, 3),
    "RXG": ("medicine", 4, None, None),
    "RXA": ("medicine", 5, None, 3),
}
_DELETIONS = {"DG1": (21, "D"), "PR1": (20, "D"), "PRB": (1, "DE"), "RXA": (21, "D")}
_ORDERS: dict[str, Status] = {
    **dict.fromkeys(("CA", "CR", "OC", "DC", "DR", "OD"), "ended"),
    **dict.fromkeys(("HD", "HR", "OH"), "unsure"),
}
# Of HL7 table 0009, in PV1-15.
_AMBULATORY_STATUSES = {"A3": "Comatose", "A4": "Disoriented", "B1": "On oxygen therapy"}
_PREGNANT = Concept((("snomed", "77386006"),))


def read_record(chart: Chart, message: Message) -> None:
    counts: Counter[str] = Counter()
    order: Status = "active"
    for name, segment in message.segments:
        counts[name] += 1
        place = f"{name} {counts[name]}"
        if name == "ORC":
            order = _ORDERS.get(message.get(segment, 1).upper(), "active")
        elif name == "OBR":  # The clinical details and the reason that came with an order.
            for concept in (*concepts_in(message, segment, 13), *concepts_in(message, segment, 31)):
                tell(chart, "note", concept, place, time_in(chart, message, "OBR-7", segment, 7))
        elif name in _ENTRIES and not _is_deleted(message, name, segment):
            chart.enter(*_entries(chart, message, place, segment, order))
    for status, *_ in filter(None, message.repeats(message.first("PV1"), 15)):
        if status in _AMBULATORY_STATUSES:
            chart.mention("note", _AMBULATORY_STATUSES[status], "PV1-15")
        elif status == "B6":
            chart.enter(Entry("PV1-15", "problem", _PREGNANT))
    if own := sorted(name for name in counts if name.startswith("Z")):
        chart.warn(f"Not used, being the sender's own segments: {', '.join(own[:10])}.")


def _is_deleted(message: Message, name: str, segment: Any) -> bool:
    field, code = _DELETIONS.get(name, (None, None))
    return field is not None and message.get(segment, field).upper() == code


def _entries(
    chart: Chart, message: Message, place: str, segment: Any, order: Status
) -> list[Entry]:
    name = place[:3]
    kind, code_field, words_field, time_field = _ENTRIES[name]
    time = (
        time_in(chart, message, f"The time of {place}", segment, time_field) if time_field else None
    )
    concepts = concepts_in(message, segment, code_field)
    if name == "ACC":  # An accident's code is for the insurer.
        concepts = [each for each in concepts if each.icd_codes]
    if words_field and (words := message.text(segment, words_field).strip()):
        first, *rest = concepts or [Concept()]
        concepts = [first._replace(texts=(*first.texts, words)), *rest]
    entry = Entry(place, kind, Concept(), order if kind == "medicine" else "active", began=time)
    if name in ("PR1", "RXA"):
        is_omitted = name == "RXA" and message.get(segment, 20).upper() in ("RE", "NA")
        entry = entry._replace(status="ended" if is_omitted else "done", link="this visit")
    elif name == "DG1":  # Some senders repeat old diagnoses, which only their date gives away.
        entry = entry._replace(kind="condition", link="this visit")
    elif name == "PRB":
        ended = time_in(chart, message, f"The end of {place}", segment, 9)
        is_over = ended or any(
            word in message.text(segment, 14).lower() for word in ("resolved", "inactive")
        )
        entry = entry._replace(status="ended" if is_over else "active", ended=ended)
    return [entry._replace(concept=each) for each in concepts]
