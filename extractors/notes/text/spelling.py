"""Mending a word that no dictionary has into the nearest one that the model was trained on."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from clinrules.extractors.notes.text.transcript import Edit

WORD = re.compile(r"(?<![^\W\d_])[A-Za-z]+(?![^\W\d_]|['\u2019]t)")
SHORTEST, LONGEST = 4, 30
# How many letters a word needs before so many slips in it can be told from another word.
LETTERS_FOR_SLIPS = {1: 5, 2: 7}
# Each slip, and each letter that the word meant lacks, makes it this much less likely.
SLIP, STRAY_LETTER = 0.04, 0.1
# A word that is run into another must be this common, or nearly any word could be split.
COMMON_WEIGHT = 30
# The dictionary gives this count to words that it lists but never met, such as "Herat".
RAREST_ENGLISH = 50


@cache
def _english() -> Mapping[str, int]:
    return dict(SpellChecker().word_frequency.items())


def is_english(word: str) -> bool:
    return word.lower() in _english()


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
        if not SHORTEST <= len(word) <= LONGEST or word in self._lexicon:
            return None
        count = _english().get(word, 0)
        if count > RAREST_ENGLISH:
            return None
        guesses = [*self._near(word, only_reordered=count > 0)]
        if not count:
            guesses += [*self._completed(word), *self._split(word)]
        return max(guesses)[1] if guesses else None

    def _near(self, word: str, *, only_reordered: bool) -> Iterator[tuple[float, str]]:
        # The first letter must stay, or "apyrexial" would become its opposite.
        choices = self._by_initial.get(word[0], [])
        if self._lexicon.get(swapped := word[1] + word[0] + word[2:]):
            choices = [*choices, swapped]
        near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=2, limit=None)
        for meant, slips, _ in near:
            reordered = sorted(word) == sorted(meant)
            if reordered or not (only_reordered or len(word) < LETTERS_FOR_SLIPS[slips]):
                strays = len(set(word) - set(meant))
                yield self._lexicon[meant] * SLIP**slips * STRAY_LETTER**strays, meant

    def _completed(self, word: str) -> Iterator[tuple[float, str]]:
        """A field of fixed width cuts its last word short."""
        for meant in self._by_initial.get(word[0], []) if len(word) > SHORTEST + 1 else ():
            if meant.startswith(word):
                yield self._lexicon[meant] * SLIP, meant

    def _split(self, word: str) -> Iterator[tuple[float, str]]:
        # A lone "a" would turn the word's meaning round. Other letters are left over from "c/o".
        for at in range(2 if word[0] == "a" else 1, len(word) - 1):
            parts = [part for part in (word[:at], word[at:]) if len(part) > 1]
            weight = min(self._lexicon.get(part, 0) for part in parts)
            if weight >= COMMON_WEIGHT and max(map(len, parts)) >= SHORTEST:
                yield weight * SLIP * STRAY_LETTER, " ".join(parts)
