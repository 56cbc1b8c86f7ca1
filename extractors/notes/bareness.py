"""Telling a bare complaint, which only names what is wrong, from a note that says more."""

import re
from collections.abc import Iterable

from clinrules.engine import Claim, Pack
from clinrules.extractors.notes.text.transcript import Transcript

BARE = "bare_complaint"
_MOST_PARTS, _MOST_WORDS_IN_A_PART = 5, 12
_PART = re.compile(r"\w(?:[^;|\n]*[^;|\s])?")


def bare_parts(story: Transcript, claims: Iterable[Claim], pack: Pack) -> list[tuple[int, int]]:
    """Return where each complaint stands in the text as sent, or nothing if the text says more.

    `claims` are the text's numbers, and all findings.
    """
    parts = list(_PART.finditer(story.text))
    lengths = [len(part[0].split()) for part in parts]
    is_short = len(parts) <= _MOST_PARTS and max(lengths, default=0) <= _MOST_WORDS_IN_A_PART
    telling = [(name, fact) for name, fact in claims if fact.qualifier != "uncertain"]
    only_complaints = all(fact.value is True and pack.is_grouped(name) for name, fact in telling)
    return [story.origin(*part.span()) for part in parts] if is_short and only_complaints else []
