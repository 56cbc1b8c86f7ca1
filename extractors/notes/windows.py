"""Cutting text into overlapping windows of tokens, so that a note of any length is read whole."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from tokenizers import normalizers
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedTokenizerBase

WINDOW_TOKENS = 256
OVERLAP_TOKENS = 64

# Tokenizers drop line breaks, which end a heading's or a denial's reach. One character stands in
# for another, so offsets still point into the text as it was sent.
_VISIBLE_BREAKS = str.maketrans(dict.fromkeys("\n\r\v\f\x85\u2028\u2029", "¶") | {"\u200b": " "})


class Window(NamedTuple):
    ids: list[int]
    offsets: list[tuple[int, int]]
    own: slice
    """The tokens that this window sees with more context than its neighbours do."""


class Windower:
    def __init__(self, tokenizer: PreTrainedTokenizerBase, *, mark_lines: bool = True) -> None:
        self.tokenizer = tokenizer
        self._mark_lines = mark_lines
        # Text pasted from a PDF has ligatures, such as the "ffi" of "difficulty".
        backend = tokenizer.backend_tokenizer
        own = [] if backend.normalizer is None else [backend.normalizer]
        backend.normalizer = normalizers.Sequence([normalizers.NFKC(), *own])
        # An option that changes between calls changes the tokenizer, which threads share.
        self._first, *_, self._last = tokenizer("a", split_special_tokens=True)["input_ids"]

    def cut(self, text: str) -> list[Window]:
        text = text.replace("\r\n", " \n")
        tokens = self.tokenizer(
            text.translate(_VISIBLE_BREAKS) if self._mark_lines else text,
            add_special_tokens=False,
            return_offsets_mapping=True,
            split_special_tokens=True,
            verbose=False,
        )
        ids, offsets = tokens["input_ids"], tokens["offset_mapping"]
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

    def batch(self, windows: Sequence[Window]) -> tuple[Tensor, Tensor]:
        """Return padded token ids and their attention mask."""
        rows = [torch.tensor(window.ids) for window in windows]
        ids = pad_sequence(rows, batch_first=True, padding_value=self.tokenizer.pad_token_id)
        return ids, pad_sequence([torch.ones_like(row) for row in rows], batch_first=True)
