"""Labelled text, with each finding marked in place: `denies {SOB|no:shortness_of_breath}`.

An aside, which has no bearing on the visit, stands in double brackets: `[[Allergies: none.]]`.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias, get_args

Status: TypeAlias = Literal["present", "denied", "past", "someone else's", "hypothetical"]
STATUSES: tuple[Status, ...] = get_args(Status)

_PREFIXES = dict(zip((None, "no", "past", "other", "if"), STATUSES, strict=True))
_MARK = re.compile(r"\{([^{}]+)\|(?:(no|past|other|if):)?([a-z0-9_,]+)\}")
_ASIDE = re.compile(r"\[\[(.+?)\]\](?!\])", re.DOTALL)


class Piece(NamedTuple):
    """A stretch of text, with the labels that it shows, if any."""

    words: str
    labels: tuple[str, ...] = ()
    status: Status = "present"
    aside: bool = False


def parse_marked(marked: str) -> list[Piece]:
    return [
        piece._replace(aside=place % 2 == 1)
        for place, part in enumerate(_ASIDE.split(marked))
        for piece in _pieces(part)
    ]


def _pieces(marked: str) -> list[Piece]:
    pieces, position = [], 0
    for mark in _MARK.finditer(marked):
        pieces.append(Piece(marked[position : mark.start()]))
        pieces.append(Piece(mark[1], tuple(mark[3].split(",")), _PREFIXES[mark[2]]))
        position = mark.end()
    pieces.append(Piece(marked[position:]))
    if any(re.search("[{}]", piece.words) for piece in pieces):
        raise ValueError("a brace is not part of a mark; write {words|label} or {words|no:label}")
    return [piece for piece in pieces if piece.words]


def write_marked(text: str, mentions: Iterable[tuple[int, int, str, Status]]) -> str:
    """Mark each (start, end, label, status). Where they overlap, the present ones are kept."""
    mentions = sorted(mentions, key=lambda mention: STATUSES.index(mention[3]))
    text = text.translate(str.maketrans("{}", "()")).replace("[[", "((")
    prefixes = {status: f"{prefix}:" if prefix else "" for prefix, status in _PREFIXES.items()}
    cuts = sorted({0, len(text), *(cut for mention in mentions for cut in mention[:2])})
    parts = []
    for start, end in pairwise(cuts):
        words = text[start:end]
        if here := [(name, how) for first, last, name, how in mentions if first <= start < last]:
            status = here[0][1]
            labels = dict.fromkeys(name for name, how in here if how == status)
            words = f"{{{words}|{prefixes[status]}{','.join(labels)}}}"
        parts.append(words)
    return "".join(parts)


def plain_text(pieces: Iterable[Piece]) -> str:
    return "".join(piece.words for piece in pieces)
