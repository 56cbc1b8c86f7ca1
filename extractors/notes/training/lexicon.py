"""The words that a model knows, for mending misspellings."""

from collections import Counter
from collections.abc import Iterator, Sequence

import simple_icd_10_cm as icd

from clinrules.extractors.notes.text.spelling import WORD
from clinrules.extractors.notes.training.examples import Example

MARKED_WEIGHT = 5
# A rarer word may itself be a slip, or a patient's name.
FEWEST_USES = 3


def lexicon(examples: Sequence[Example]) -> dict[str, int]:
    """Weigh each word by how likely it is to be the one that a misspelling means."""
    uses: Counter[str] = Counter()
    weights: Counter[str] = Counter()
    for piece in (piece for example in examples for piece in example.pieces):
        for word in _words(piece.words):
            uses[word] += 1
            weights[word] += 0 if piece.aside else MARKED_WEIGHT if piece.labels else 1
    medical = {word for code in icd.get_all_codes() for word in _words(icd.get_description(code))}
    known = medical | {word for word, count in uses.items() if count >= FEWEST_USES}
    return {word: weights[word] for word in sorted(known)}


def _words(text: str) -> Iterator[str]:
    return (word.lower() for word in WORD.findall(text))
