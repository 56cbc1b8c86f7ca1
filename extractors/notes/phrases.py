"""Findings that a pack names by their words, so that a new one is read with no retraining."""

import re
from collections.abc import Iterator, Mapping, Sequence

from clinrules.extractors.notes.impression import Span

_MARKS = re.compile("['\u2019-]")
_BETWEEN_WORDS = re.compile(r"\s+|\b-\b")


class PhraseFinder:
    def __init__(self, phrases: Mapping[str, Sequence[str]]) -> None:
        self._patterns = {name: _pattern(each) for name, each in phrases.items()}
        self._clues = [(_clue(phrase), name) for name, each in phrases.items() for phrase in each]

    def find(self, text: str) -> Iterator[Span]:
        # Looking for a plain word first spares nearly all the patterns, which are slow.
        folded = _MARKS.sub("", text.casefold())
        for name in dict.fromkeys(name for clue, name in self._clues if clue in folded):
            yield from (Span(name, *found.span()) for found in self._patterns[name].finditer(text))


def _clue(phrase: str) -> str:
    return max(re.findall(r"\w+", phrase.casefold()), key=len, default="")


def _pattern(phrases: Sequence[str]) -> re.Pattern[str]:
    either = "|".join(map(_spellings, sorted(phrases, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{either})", re.IGNORECASE)


def _spellings(phrase: str) -> str:
    """Match with spaces, hyphens and apostrophes left out, or with hyphens put in."""
    words = ("-?".join(map(re.escape, word)) for word in _BETWEEN_WORDS.split(phrase.strip()))
    pattern = re.sub("['\u2019]", "['\u2019]?", r"(?:\s+|-)?".join(words))
    pattern = re.sub(r"-\?s$", "['\u2019]?s", pattern)
    # A model's number may follow a name: "HeartMate3".
    return pattern + (r"(?![^\W\d])" if phrase[-1].isalpha() else r"(?!\w)")
