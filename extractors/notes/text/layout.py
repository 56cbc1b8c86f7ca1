"""Dashes that open a line, dotted leaders, and the space around a text."""

import re
from collections.abc import Iterator

from clinrules.extractors.notes.text.transcript import Edit

_DASH = "[-\u2010-\u2015\u2212]"
_OPENING_DASH = re.compile(rf"(?im)^[ \t]*+({_DASH})(?!{_DASH}|ve\b)[ \t]*([^,.;\n]*)(.*)")
_OPENING_PLUS = re.compile(r"^[ \t]*+\+[ \t]*[^\W\d]", re.MULTILINE)
_PLUS = re.compile(r"\s\+[^\W\d]")
# No minus sign stands before a number or another cue.
_AFTER_A_BULLET = re.compile(r"[\d+]|(?:no|denies)\b", re.IGNORECASE)
_LEADER = re.compile(r"([._])\1{3,}|(?:\. ){3,}\.|…+")
_EDGES = re.compile(r"\A\s+|(?<!\s)\s+\Z")


def bullets(text: str) -> tuple[list[Edit], list[tuple[int, int]]]:
    """Show as a bullet each dash that may be one, lest the finding after it be taken as denied.

    Also return the spans of the items whose dash may be a minus sign after all.
    """
    dashes = list(_OPENING_DASH.finditer(text))
    if any(_AFTER_A_BULLET.match(dash[2]) for dash in dashes):
        return [Edit(*dash.span(1), "•") for dash in dashes], []
    if _OPENING_PLUS.search(text):
        return [], []
    unsure = [
        dash for dash in dashes if dash.end(1) < dash.start(2) or not _PLUS.search(dash[0], 1)
    ]
    unsure = [dash for dash in unsure if dash[2]]
    return [Edit(*dash.span(1), "•") for dash in unsure], [dash.span(2) for dash in unsure]


def leaders(text: str) -> Iterator[Edit]:
    """Each dot is a token, and thirty of them would part a question from its answer."""
    return (Edit(*found.span(), "...") for found in _LEADER.finditer(text))


def edges(text: str) -> Iterator[Edit]:
    return (Edit(*found.span()) for found in _EDGES.finditer(text))
