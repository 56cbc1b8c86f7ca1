"""Finding the complaint: up to five short phrases, as the network was trained on."""

import re
from collections.abc import Collection, Iterator, Mapping

from clinrules.engine import Evidence, Fact, Pack
from clinrules.extractors.notes.bareness import BARE

MAX_PHRASES = 5
NO_PHRASE = -1  # Stands in an empty place, where phrases are numbered.
MAX_PHRASE_LENGTH = 120
_PART = re.compile(r"[^;|\r\n\s](?:[^;|\r\n]*[^;|\r\n\s])?")


def split_complaint(text: str) -> list[str]:
    return _PART.findall(text)[:MAX_PHRASES]


def find_complaint(
    texts: Mapping[str, str], facts: Mapping[str, Fact], deciding: Collection[str], pack: Pack
) -> list[Evidence]:
    """Take a short complaint field as typed, and from longer text the words of its complaints."""
    typed = list(_parts("chief_complaint", texts.get("chief_complaint", "")))
    if BARE in facts and facts[BARE].evidence:
        typed = list(facts[BARE].evidence)  # In any field, and with no name to sway the estimate.
    phrases = typed if all(len(each.text) <= MAX_PHRASE_LENGTH for each in typed) else []
    mentions = [
        (name not in deciding, fact.evidence[0])
        for name, fact in facts.items()
        if fact.value is True and fact.evidence and pack.is_grouped(name)
    ]
    # The findings that set the level come first, wherever they stand in the text.
    mentions.sort(key=lambda each: (each[0], each[1].field, each[1].start, -each[1].end))
    for _, mention in mentions:
        if not any(map(mention.overlaps, phrases)):
            phrases.append(mention)
    if not phrases:
        field, text = next(iter(texts.items()))
        start = len(text) - len(text.lstrip())
        opening = text[start : start + MAX_PHRASE_LENGTH]
        phrases = [Evidence(field=field, start=start, end=start + len(opening), text=opening)]
    return phrases[:MAX_PHRASES]


def _parts(field: str, text: str) -> Iterator[Evidence]:
    for part in _PART.finditer(text):
        yield Evidence(field=field, start=part.start(), end=part.end(), text=part[0])
