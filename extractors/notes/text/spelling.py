"""Mending a word that no dictionary has into the nearest one that the model was trained on."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from clinrules.extractors.notes.text.transcript import Edit

WORD = re.compile(r"(?<![^\W\d_])[A-Za-z]+(?![^\W\d_]|['\u2019]t)")
SHORTEST, TWO_SLIPS_FROM, LONGEST = 4, 7, 30
# A word that is run into another must be this common, or nearly any word could be split.
COMMON_WEIGHT = 30


@cache
def _english() -> Collection[str]:
    return frozenset(SpellChecker().word_frequency.keys())


class Speller:
    def __init__(self, lexicon: Mapping[str, int]) -> None:
        """A word of weight 0, such as a rare disease, is left alone but is never a correction."""
        self._lexicon = lexicon
        self._by_initial: dict[str, list[str]] = {}
        for word in (word for word, weight in lexicon.items() if weight):
            self._by_initial.setdefault(word[0], []).append(word)

    def corrections(self, text: str) -> Iterator[Edit]:
        mended = cache(self._mended)
        for found in WORD.finditer(text) if self._lexicon else ():
            if right := mended(found[0].lower()):
                yield Edit(*found.span(), right)

    def _mended(self, word: str) -> str | None:
        if not SHORTEST <= len(word) <= LONGEST or word in self._lexicon or word in _english():
            return None
        return self._nearest(word, 1) or self._split(word) or self._nearest(word, 2)

    def _nearest(self, word: str, slips: int) -> str | None:
        if slips > 1 and len(word) < TWO_SLIPS_FROM:
            return None
        # The first letter must stay, or "apyrexial" would become its opposite.
        choices = self._by_initial.get(word[0], [])
        if word[1] != word[0] and (swapped := word[1] + word[0] + word[2:]) in self._lexicon:
            choices = [*choices, swapped]
        near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=slips, limit=None)
        return max(
            (each for each, _, _ in near), key=lambda each: self._fit(word, each), default=None
        )

    def _fit(self, typed: str, meant: str) -> int:
        """Letters are swapped or dropped more often than a wrong one is struck."""
        return self._lexicon[meant] * (10 if set(typed) <= set(meant) else 1)

    def _split(self, word: str) -> str | None:
        def weight(at: int) -> int:
            return min(self._lexicon.get(part, 0) for part in (word[:at], word[at:]))

        at = max(range(2, len(word) - 1), key=weight)
        return f"{word[:at]} {word[at:]}" if weight(at) >= COMMON_WEIGHT and len(word) > 5 else None
