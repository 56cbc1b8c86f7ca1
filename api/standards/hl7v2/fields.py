"""HL7 v2's data types as the chart's."""

import re
from typing import Any

from clinrules.api.standards.chart.chart import MAX_ENTRIES, Chart, too_many_entries
from clinrules.api.standards.chart.concepts import Concept, vocabulary_of
from clinrules.api.standards.chart.spans import Span
from clinrules.api.standards.chart.visit import qualified
from clinrules.api.standards.hl7v2.message import Message


def concept_of(components: list[str]) -> Concept:
    """Read a CE or a CWE: two triplets of code, name and system, and then the original words.

    Senders miscount the carets, and some put words in a code's place, so words count anywhere.
    """
    padded = [each.strip() for each in (*components, *[""] * 6)]
    codings, texts = [], [each for each in padded[6:] if re.search(r"[^\W\d_]{2}", each)]
    for code, name, system in (padded[:3], padded[3:6]):
        codings.append((system, code))
        texts.append(name)
        if not system and vocabulary_of("", code) == "local" and (not name or " " in code):
            texts.append("" if re.fullmatch(r"\d{3,}", code) else code)
        elif not (code or name) and vocabulary_of(system, "") == "local" and len(system) > 2:
            texts.append(system)
    return Concept.of(codings, texts)


def concepts_in(message: Message, segment: Any, field: int) -> list[Concept]:
    if len(repeats := message.repeats(segment, field)) > MAX_ENTRIES:
        raise too_many_entries()
    return list(filter(None, map(concept_of, repeats)))


def id_in(message: Message, segment: Any, field: int) -> str:
    """Read a CX, or of several the medical record number.

    Its authority is a name, a universal id or both, or else it is the facility.
    """
    ids = [
        [each.strip() for each in (*repeat, *[""] * 6)]
        for repeat in message.repeats(segment, field)
    ]
    chosen = min(ids, key=lambda each: (not each[0], each[4] != "MR"), default=[""] * 6)
    number, _, _, authority, _, facility, *_ = chosen
    parts = (authority or facility).split(message.subcomponent_separator)[:2]
    return qualified("&".join(filter(None, parts)), number)


def time_in(chart: Chart, message: Message, place: str, segment: Any, field: int) -> Span | None:
    try:
        return message.span(segment, field)
    except ValueError:
        chart.doubt(f"{place} was not used: it is no time of the form YYYYMMDDHHMM.")
        return None
