"""A text that can be edited, and still says where each of its characters came from."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from clinrules.engine import Evidence


class Edit(NamedTuple):
    start: int
    end: int
    words: str = ""


@dataclass(frozen=True)
class Transcript:
    text: str
    _origins: NDArray[np.int64]
    """For each character, the start and end of what it stands for."""

    @classmethod
    def of(cls, text: str) -> "Transcript":
        return cls(text, np.arange(len(text))[:, None] + (0, 1))

    def edited(self, edits: Iterable[Edit]) -> "Transcript":
        """Replace stretches of at least one character. Of two that overlap, the first stands."""
        texts, origins, done = [], [], 0
        for start, end, words in sorted(edits):
            if start >= done:
                replaced = np.tile(self.origin(start, end), (len(words), 1))
                texts += [self.text[done:start], words]
                origins += [self._origins[done:start], replaced]
                done = end
        if not texts:
            return self
        text = "".join(texts) + self.text[done:]
        return Transcript(text, np.concatenate([*origins, self._origins[done:]]))

    def origin(self, start: int, end: int) -> tuple[int, int]:
        return int(self._origins[start, 0]), int(self._origins[end - 1, 1])

    def within(self, start: int, end: int) -> "Transcript":
        """Return the part that came from this stretch of the original."""
        first, stop = np.searchsorted(self._origins[:, 0], (start, end))
        return Transcript(self.text[first:stop], self._origins[first:stop])


class Passage:
    """A case's text fields as one text, a line apart, with the way back to each field."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        self.text = "\n".join(fields.values())
        self.fields: dict[str, tuple[int, int]] = {}
        start = 0
        for field, text in fields.items():
            self.fields[field] = (start, start + len(text))
            start += len(text) + 1

    def evidence(self, spans: Iterable[tuple[int, int]]) -> tuple[Evidence, ...]:
        return tuple(part for span in _merged(spans) for part in self._split(*span))

    def _split(self, start: int, end: int) -> Iterator[Evidence]:
        for field, (opens, closes) in self.fields.items():
            first, last = max(start, opens), min(end, closes)
            if first < last:
                words = self.text[first:last]
                yield Evidence(field=field, start=first - opens, end=last - opens, text=words)


def _merged(spans: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
