"""The corpus's ways of saying each finding, for use in other sentences."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from clinrules.extractors.notes.marked import Piece
from clinrules.extractors.notes.training.frames import CUES

Labels = tuple[str, ...]

SHORT_WORDS = 3
# "Cold" is hypothermia only in its story. A name must mean its finding this often.
RELIABLE_SHARE = 0.75
_CUE = re.compile(
    r"\b(no|not|non|never|unable|cannot|cant|wont|pos|positive)\b|n['’]t|\+|^-|-ve", re.IGNORECASE
)
_NORMAL_SIGNS = {words.lower() for each in CUES["normal_signs"].values() for words in each}


class Wordings:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.names: dict[Labels, list[str]] = defaultdict(list)
        """Short words that can follow "denies" or a sign, and mean the finding in any story."""
        self.phrases: dict[Labels, list[str]] = defaultdict(list)
        """The longer ones."""
        present = [
            each
            for each in pieces
            if each.labels and each.status == "present" and each.words.lower() not in _NORMAL_SIGNS
        ]
        marks = dict.fromkeys((each.words, each.labels) for each in present)
        uses = _uses({_key(words) for words, _ in marks}, pieces)
        for words, labels in marks:
            if len(_key(words)) > SHORT_WORDS or _CUE.search(words):
                self.phrases[labels].append(words)
                continue
            counts = uses[_key(words)]
            meant = sum(count for marked, count in counts.items() if set(labels) <= set(marked))
            if meant >= RELIABLE_SHARE * counts.total():
                self.names[labels].append(words)

    def like(self, piece: Piece) -> list[str]:
        """Return the wordings that fit the piece's place: after a sign, only a name does."""
        if len(_key(piece.words)) > SHORT_WORDS:
            return self.phrases.get(piece.labels) or [piece.words]
        names = self.names.get(piece.labels, [])
        return names if piece.words in names else [piece.words]


def _key(words: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", words.lower()))


def _uses(
    keys: set[tuple[str, ...]], pieces: Sequence[Piece]
) -> dict[tuple[str, ...], Counter[Labels]]:
    """Count how each short wording is labelled wherever it occurs."""
    uses: dict[tuple[str, ...], Counter[Labels]] = defaultdict(Counter)
    for piece in pieces:
        words = _key(piece.words)
        for size in range(1, SHORT_WORDS + 1):
            for start in range(len(words) - size + 1):
                if (run := words[start : start + size]) in keys:
                    uses[run][piece.labels] += 1
    return uses
