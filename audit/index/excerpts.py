"""A few words of each listed decision: its complaint, and where a search found its words."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from clinrules.audit.index.terms import WORD, stem, stems
from clinrules.audit.trail.rows import contents
from clinrules.audit.trail.tables import entries
from clinrules.audit.trail.trail import Trail

_OPENING, _AROUND, _MOST_PLACES = 90, 40, 3


class Piece(NamedTuple):
    text: str
    is_match: bool = False


class Excerpt(NamedTuple):
    opening: str = ""
    """The start of the shortest text, which is the complaint where there is one."""
    found: Sequence[Piece] = ()


def excerpts(trail: Trail, decision_ids: Collection[str], words: str = "") -> dict[str, Excerpt]:
    """A decision that has no text, or that fails its seal, is left out."""
    found, wanted = {}, set(stems([words]))
    for row in trail.rows(entries.c.id.in_(decision_ids)):
        body, text = ({}, None) if trail.damage(row) else contents(row, trail.pack)
        if text and (texts := [text["request"][field] for field in body["text_fields"]]):
            pieces = list(_around("\n".join(texts), wanted)) if wanted else []
            found[row["id"]] = Excerpt(_opening(min(texts, key=len)), pieces)
    return found


def _opening(text: str) -> str:
    start = " ".join(text.strip()[: 4 * _OPENING].split())
    return start if len(start) <= _OPENING else f"{start[:_OPENING].rsplit(' ', 1)[0]}…"


def _around(text: str, wanted: set[str]) -> Iterator[Piece]:
    """Yield the stretch around the first place of each word."""
    spans: list[list[int]] = []
    unseen = set(wanted)
    for word in WORD.finditer(text):
        if (root := stem(word[0])) in unseen:
            unseen.remove(root)
            if not spans or word.start() - _AROUND > spans[-1][1]:
                spans.append([max(0, word.start() - _AROUND), 0])
            spans[-1][1] = min(word.end(), word.start() + _AROUND) + _AROUND
            if not unseen or len(spans) == _MOST_PLACES:
                break
    for start, end in spans:
        if start:
            start = text.find(" ", start, start + _AROUND) + 1 or start
            yield Piece("… ")
        if end < len(text):
            end = max(text.rfind(" ", end - _AROUND, end), 0) or end
        for word in WORD.finditer(text, start, end):
            if stem(word[0]) in wanted:
                yield from (Piece(text[start : word.start()]), Piece(word[0], is_match=True))
                start = word.end()
        yield Piece(text[start:end] + (" … " if end < len(text) else ""))
