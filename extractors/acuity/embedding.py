"""Sentence embeddings of complaints."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from clinrules.extractors.hub import fetch_folder, load_tokenizer, loading
from clinrules.extractors.inference.loading import load_network
from clinrules.extractors.inference.network import Array, Blueprint, Way

MAX_PHRASE_TOKENS = 64
PHRASES_REMEMBERED = 8192  # 25 MB at a width of 768.
PROBE_PHRASE, PROBE_WIDTH = "chest pain", 8


class Embedder:
    def __init__(self, name: str, way: Way) -> None:
        with loading(f'The model "{name}"'):
            folder = fetch_folder(name)
            self._tokenizer = load_tokenizer(folder)
            self._tokenizer.enable_truncation(MAX_PHRASE_TOKENS)
            self.blueprint = Blueprint(f"{__package__}.pooling", folder, int8=True)
            self.network = load_network(self.blueprint, way)
        self._remembered = lru_cache(PHRASES_REMEMBERED)(lambda phrase: self.embed([phrase]))
        [vector] = self.recall([PROBE_PHRASE])
        self.width, self.probe = len(vector), vector[:PROBE_WIDTH]

    def recall(self, phrases: Sequence[str]) -> Array:
        """Embed only what is new, and each alone, so that earlier cases change no rounding."""
        return np.concatenate([self._remembered(each.lower()) for each in phrases])

    def embed(self, phrases: Sequence[str]) -> Array:
        """Return a unit vector for each phrase."""
        rows = [self._tokenizer.encode(each.lower()).ids for each in phrases]
        lengths = np.array([len(row) for row in rows])
        mask = np.arange(lengths.max()) < lengths[:, None]
        ids = np.zeros(mask.shape, np.int64)
        ids[mask] = np.concatenate(rows)
        [vectors] = self.network(ids, mask.astype(np.int64))
        return vectors
