"""Cutting text into overlapping windows of tokens, so that a note of any length is read whole."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, normalizers

WINDOW_TOKENS = 256
OVERLAP_TOKENS = 64

# Tokenizers drop line breaks, which end a heading's or a denial's reach, and cannot tell a ticked
# box from an empty one. One character stands in for another, so that offsets stay as they are.
_STAND_INS = {
    "¶": "\n\r\v\f\x85\u2028\u2029",
    " ": "\u200b",
    "√": "☒☑✓✔✅🗹🗷⊠▣◉",
    "☆": "☐□◻⬜❏❑▢○◯",
    "×": "✗✘✕✖❌",
    "ø": "∅⌀⊘",
    "+": "⊕➕",
    "-": "⊖➖",
    "•": "◦▪‣⁃➢➤►\uf0b7",
}
_VISIBLE = str.maketrans({each: shown for shown, kind in _STAND_INS.items() for each in kind})


class Window(NamedTuple):
    ids: list[int]
    offsets: list[tuple[int, int]]
    own: slice
    """The tokens that this window sees with more context than its neighbours do."""

    @property
    def row(self) -> NDArray[np.int64]:
        """The ids as a batch of one."""
        return np.array([self.ids], np.int64)


class Windower:
    def __init__(self, tokenizer: Tokenizer, *, mark_lines: bool = True) -> None:
        self._tokenizer = tokenizer
        self._mark_lines = mark_lines
        # Text pasted from a PDF has ligatures, such as the "ffi" of "difficulty".
        own = [] if tokenizer.normalizer is None else [tokenizer.normalizer]
        tokenizer.normalizer = normalizers.Sequence([normalizers.NFKC(), *own])
        self._first, *_, self._last = tokenizer.encode("a").ids

    def cut(self, text: str) -> list[Window]:
        text = text.replace("\r\n", " \n")
        visible = text.translate(_VISIBLE) if self._mark_lines else text
        tokens = self._tokenizer.encode(visible, add_special_tokens=False)
        ids, offsets = tokens.ids, tokens.offsets
        size, margin = WINDOW_TOKENS - 2, OVERLAP_TOKENS // 2
        starts = range(0, max(len(ids) - OVERLAP_TOKENS, 1), size - OVERLAP_TOKENS)
        return [
            Window(
                [self._first, *ids[start : start + size], self._last],
                [(0, 0), *offsets[start : start + size], (0, 0)],
                slice(1 + margin * (start > 0), -1 - margin * (start < starts[-1])),
            )
            for start in starts
        ]
