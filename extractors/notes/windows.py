"""Cutting text into overlapping windows of tokens, so that a note of any length is read whole."""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, normalizers

WINDOW_TOKENS = 256
OVERLAP_TOKENS = 64

# Tokenizers drop line breaks, which end a heading's or a denial's reach. They cannot tell a ticked
# box from an empty one, nor "SOB +CP" from "SOB+ CP". One character stands in for another, so that
# offsets stay as they are.
_VISIBLE_BREAKS = str.maketrans(dict.fromkeys("\n\r\v\f\x85\u2028\u2029", "¶") | {"\u200b": " "})
_STAND_INS = {
    "‡": "[☒☑✓✔✅🗹🗷⊠▣◉■√]",
    "§": "[☐□◻⬜❏❑▢○◯]",
    "¿": "[✗✘✕✖❌]",
    "•": "[◦▪‣⁃➢➤►\uf0b7]",
    "†": r"[⊕➕]|(?<![\d+])\+(?=[^\W\d])",
    "¡": r"[⊖➖∅⌀⊘]|(?<![^\s,;:./(|])[-\u2013\u2212](?=[^\W\d])|\b[Øø]",
}
_SIGN = re.compile("|".join(f"({pattern})" for pattern in _STAND_INS.values()))


def _stand_in(sign: re.Match[str]) -> str:
    return next(shown for shown, found in zip(_STAND_INS, sign.groups(), strict=True) if found)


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
    def __init__(
        self, tokenizer: Tokenizer, *, mark_lines: bool = True, mark_signs: bool = False
    ) -> None:
        self._tokenizer = tokenizer
        self._mark_lines, self._mark_signs = mark_lines, mark_signs
        # Text pasted from a PDF has ligatures, such as the "ffi" of "difficulty".
        own = [] if tokenizer.normalizer is None else [tokenizer.normalizer]
        tokenizer.normalizer = normalizers.Sequence([normalizers.NFKC(), *own])
        self._first, *_, self._last = tokenizer.encode("a").ids

    def cut(self, text: str) -> list[Window]:
        text = text.replace("\r\n", " \n")
        text = _SIGN.sub(_stand_in, text) if self._mark_signs else text
        visible = text.translate(_VISIBLE_BREAKS) if self._mark_lines else text
        tokens = self._tokenizer.encode(visible, add_special_tokens=False)
        ids, offsets = tokens.ids, tokens.offsets
        size, margin = WINDOW_TOKENS - 2, OVERLAP_TOKENS // 2
        starts = range(0, max(len(ids) - OVERLAP_TOKENS, 1), size - OVERLAP_TOKENS)
        return [
            Window(
                [self._first, *ids[start : start + size], self._last],
                [(0, 0), *offsets[start : start + size], (0, 0)],
                slice(1 + margin if start else 1, -1 - margin if start < starts[-1] else -1),
            )
            for start in starts
        ]
