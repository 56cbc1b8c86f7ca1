"""Examples as tensors, and the loss that compares the network with them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from clinrules.extractors.notes.marked import STATUSES, plain_text
from clinrules.extractors.notes.network import COUNT_CLASSES, Scores
from clinrules.extractors.notes.training.examples import Example
from clinrules.extractors.notes.vocabulary import Vocabulary
from clinrules.extractors.notes.windows import Window, Windower

BATCH_TOKENS = 1280
UNLABELLED = -100

Item = tuple[Example, Window]


class Batch(NamedTuple):
    ids: Tensor
    mask: Tensor
    labels: Tensor
    statuses: Tensor
    resources: Tensor
    resource_count: Tensor
    pain: Tensor


class Batcher:
    def __init__(
        self, windower: Windower, vocabulary: Vocabulary, implied: Mapping[str, Sequence[str]]
    ) -> None:
        self._windower, self._vocabulary, self._implied = windower, vocabulary, implied
        self._columns = {label: column for column, label in enumerate(vocabulary.labels)}

    def plan(self, examples: Sequence[Example], random: Random) -> list[list[Item]]:
        """Group windows of like length, to waste little on padding."""
        items = [item for example in examples for item in self._items(example)]
        items.sort(key=lambda item: len(item[1].ids) * random.uniform(0.92, 1.08))
        groups: list[list[Item]] = [[]]
        for item in items:
            if (len(groups[-1]) + 1) * len(item[1].ids) > BATCH_TOKENS:
                groups.append([])
            groups[-1].append(item)
        random.shuffle(groups)
        return groups

    def _items(self, example: Example) -> Iterator[Item]:
        first, *rest = self._windower.cut(plain_text(example.pieces))
        yield example, first
        yield from ((Example(example.pieces), window) for window in rest)

    def tensors(self, items: Sequence[Item]) -> Batch:
        rows = [torch.tensor(window.ids) for _, window in items]
        ids = pad_sequence(rows, batch_first=True)
        mask = pad_sequence([torch.ones_like(row) for row in rows], batch_first=True)
        vocabulary = self._vocabulary
        labels = np.zeros((*ids.shape, len(self._columns)), dtype=bool)
        statuses = np.full(ids.shape, UNLABELLED)
        resources = torch.zeros(len(items), len(vocabulary.resources))
        counts = torch.full((len(items),), UNLABELLED)
        for row, (example, window) in enumerate(items):
            starts, ends = np.array(window.offsets).T
            piece_ends = accumulate(len(piece.words) for piece in example.pieces)
            for piece, end in zip(example.pieces, piece_ends, strict=True):
                if piece.labels:
                    inside = np.flatnonzero((starts < end) & (ends > end - len(piece.words)))
                    columns = self._columns_of(piece.labels, piece.status == "present")
                    labels[row, inside[:, None], columns] = True
                    statuses[row, inside] = STATUSES.index(piece.status)
            if example.resources is not None:
                used = [vocabulary.resources.index(name) for name in set(example.resources)]
                resources[row, used] = 1
                total = sum(vocabulary.resource_weights[index] for index in used)
                counts[row] = min(total, COUNT_CLASSES - 1)
        pain = torch.tensor([torch.nan if each.pain is None else each.pain for each, _ in items])
        return Batch(
            ids, mask, torch.from_numpy(labels), torch.from_numpy(statuses), resources, counts, pain
        )

    def _columns_of(self, labels: Sequence[str], present: bool) -> list[int]:
        # An open fracture is a fracture, but denying the first does not deny the second.
        if present:
            labels = [each for label in labels for each in self._implied.get(label, (label,))]
        return [self._columns[label] for label in labels if label in self._columns]


def loss(scores: Scores, batch: Batch) -> Tensor:
    real = batch.mask.bool()
    per_token = _ranking_loss(scores.labels[real], batch.labels[real]).sum()
    per_token += functional.cross_entropy(
        scores.statuses[real], batch.statuses[real], reduction="sum"
    )
    notes, scored = batch.resource_count != UNLABELLED, ~batch.pain.isnan()
    per_note = functional.cross_entropy(
        scores.resource_count, batch.resource_count, reduction="sum", label_smoothing=0.05
    )
    per_note += 0.5 * functional.binary_cross_entropy_with_logits(
        scores.resources[notes], batch.resources[notes], reduction="sum"
    )
    per_note += functional.binary_cross_entropy_with_logits(
        scores.pain[scored], batch.pain[scored] / 10, reduction="sum"
    )
    return (per_token + 5 * per_note) / BATCH_TOKENS


def _ranking_loss(logits: Tensor, shown: Tensor) -> Tensor:
    """Push a token's labels above zero and the others below, the worst offender first.

    Binary cross-entropy would drown the one true label among two hundred easy false ones.
    """
    wrong = functional.pad(logits.masked_fill(shown, -torch.inf), (0, 1))
    right = functional.pad((-logits).masked_fill(~shown, -torch.inf), (0, 1))
    return wrong.logsumexp(dim=-1) + right.logsumexp(dim=-1)
