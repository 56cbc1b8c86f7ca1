"""Finding the complaint: up to five short phrases, as the network was trained on."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from clinrules.engine import Evidence, Fact, Pack
from clinrules.extractors.notes.bareness import BARE
from clinrules.extractors.notes.vocabulary import COMPLAINT

MAX_PHRASES = 5
NO_PHRASE = -1  # Stands in an empty place, where phrases are numbered.
MAX_PHRASE_LENGTH = 120
_PART = re.compile(r"[^;|\r\n\s](?:[^;|\r\n]*[^;|\r\n\s])?")
# The names of these findings say nothing of the complaint, so their words are used.
_UNNAMED = (COMPLAINT, "other_complaint", "other_danger")


class Phrase(NamedTuple):
    wording: str
    evidence: Evidence


def split_complaint(text: str) -> list[str]:
    return _PART.findall(text)[:MAX_PHRASES]


def find_complaint(
    texts: Mapping[str, str], facts: Mapping[str, Fact], deciding: Collection[str], pack: Pack
) -> list[Phrase]:
    """Take a short complaint as typed, and from longer text the names of its findings.

    A name is nearer than a note's own words to the survey's labels, and is embedded only once.
    """
    typed = list(_parts("chief_complaint", texts.get("chief_complaint", "")))
    if BARE in facts and facts[BARE].evidence:
        typed = list(facts[BARE].evidence)  # In any field, and with no name to sway the estimate.
    is_short = all(len(each.text) <= MAX_PHRASE_LENGTH for each in typed)
    phrases = [Phrase(each.text, each) for each in typed if is_short]
    for name, words in _findings(facts, deciding, pack):
        if not any(words.overlaps(each.evidence) for each in phrases):
            phrases.append(
                Phrase(words.text if name in _UNNAMED else name.replace("_", " "), words)
            )
    if not phrases:
        field, text = next(iter(texts.items()))
        start = len(text) - len(text.lstrip())
        opening = text[start : start + MAX_PHRASE_LENGTH]
        words = Evidence(field=field, start=start, end=start + len(opening), text=opening)
        phrases = [Phrase(opening, words)]
    return phrases[:MAX_PHRASES]


def _findings(
    facts: Mapping[str, Fact], deciding: Collection[str], pack: Pack
) -> list[tuple[str, Evidence]]:
    """Those that set the level come first, wherever they stand in the text."""
    found = [
        (name, fact.evidence[0])
        for name, fact in facts.items()
        if fact.value is True and fact.evidence and pack.is_grouped(name)
    ]
    return sorted(
        found,
        key=lambda each: (each[0] not in deciding, each[1].field, each[1].start, -each[1].end),
    )


def _parts(field: str, text: str) -> Iterator[Evidence]:
    for part in _PART.finditer(text):
        yield Evidence(field=field, start=part.start(), end=part.end(), text=part[0])
