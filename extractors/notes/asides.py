"""From each token's score for being an aside, to stretches of whole words."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from clinrules.extractors.inference.network import Array

# An aside is a run of words above the first logit, some of them above the second.
LIKELY_LOGIT, SURE_LOGIT = -1.0, 1.5
_WORD = re.compile(r"(\S+)(\s*)")


class _Word(NamedTuple):
    start: int
    end: int
    """After the space that follows it."""
    logit: float
    opens_clause: bool
    closes_clause: bool


def find_asides(text: str, starts: Sequence[int], logits: Array) -> Iterator[tuple[int, int]]:
    if not (logits > SURE_LOGIT).any():
        return
    for likely, run in groupby(
        _words(text, starts, logits), lambda word: word.logit > LIKELY_LOGIT
    ):
        words = list(run)
        if likely and any(word.logit > SURE_LOGIT for word in words):
            # Only a sure word may be cut out of the middle of a clause.
            first = next(each for each in words if each.opens_clause or each.logit > SURE_LOGIT)
            last = next(
                each for each in words[::-1] if each.closes_clause or each.logit > SURE_LOGIT
            )
            yield first.start, last.end


def _words(text: str, starts: Sequence[int], logits: Array) -> Iterator[_Word]:
    found = list(_WORD.finditer(text))
    tokens = np.searchsorted(starts, [word.span(1) for word in found])
    opens = True
    for word, (first, stop) in zip(found, tokens, strict=True):
        closes = word[1][-1] in ".;|" or "\n" in word[2] or not word[2]
        logit = float(logits[first:stop].mean()) if first < stop else 0.0
        yield _Word(word.start(), word.end(), logit, opens, closes)
        opens = closes
