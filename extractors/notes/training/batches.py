"""Examples as tensors, and the loss that compares the network with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from clinrules.engine import Pack
from clinrules.extractors.notes.marked import STATUSES, Piece, plain_text
from clinrules.extractors.notes.network import COUNT_CLASSES, Scores
from clinrules.extractors.notes.training.examples import Example
from clinrules.extractors.notes.vocabulary import ASIDE, COMPLAINT, Vocabulary
from clinrules.extractors.notes.windows import Window, Windower

BATCH_TOKENS = 900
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
    high_risk: Tensor


class Batcher:
    def __init__(self, windower: Windower, pack: Pack) -> None:
        self._windower, self._pack, self._vocabulary = windower, pack, Vocabulary.of(pack)
        self._columns = {label: column for column, label in enumerate(self._vocabulary.labels)}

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
        # The words that make a long note high risk may lie in any of its windows.
        yield replace(example, high_risk=None) if rest else example, first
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
                if piece.labels or piece.aside:
                    inside = np.flatnonzero((starts < end) & (ends > end - len(piece.words)))
                    labels[row, inside[:, None], self._columns_of(piece)] = True
                    if piece.labels:
                        statuses[row, inside] = STATUSES.index(piece.status)
            if example.resources is not None:
                used = [vocabulary.resources.index(name) for name in set(example.resources)]
                resources[row, used] = 1
                total = sum(vocabulary.resource_weights[index] for index in used)
                counts[row] = min(total, COUNT_CLASSES - 1)
        # What an example leaves unsaid becomes NaN.
        pain, high_risk = torch.from_numpy(
            np.array([(each.pain, each.high_risk) for each, _ in items], np.float32).T
        )
        per_token = torch.from_numpy(labels), torch.from_numpy(statuses)
        return Batch(ids, mask, *per_token, resources, counts, pain, high_risk)

    def _columns_of(self, piece: Piece) -> list[int]:
        labels = list(piece.labels)
        # An open fracture is a fracture, but denying the first does not deny the second.
        if piece.status == "present":
            labels += [each for label in labels for each in self._pack.implied.get(label, ())]
        if any(map(self._pack.is_grouped, labels)):
            labels.append(COMPLAINT)
        if piece.aside:
            labels.append(ASIDE)
        return [self._columns[label] for label in labels if label in self._columns]


def loss(scores: Scores, batch: Batch) -> Tensor:
    real = batch.mask.bool()
    # The last label is the story's risk, which is known of a note and not of each token.
    per_token = _ranking_loss(scores.labels[real][:, :-1], batch.labels[real][:, :-1]).sum()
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
    per_note += _risk_loss(scores.labels[..., -1], batch)
    return (per_token + 5 * per_note) / BATCH_TOKENS


def _risk_loss(logits: Tensor, batch: Batch) -> Tensor:
    """Some present finding of a high-risk note must score high, and no word of a calm note may.

    In any text, a finding that is denied, past or someone else's must score low.
    """
    present = batch.statuses == STATUSES.index("present")
    absent = (batch.statuses != UNLABELLED) & ~present
    telling = torch.where((batch.high_risk == 1).unsqueeze(1), present, batch.mask.bool())
    known = ~batch.high_risk.isnan() & telling.any(dim=1)
    pooled = logits[known].masked_fill(~telling[known], -torch.inf).logsumexp(dim=1)
    of_notes = functional.binary_cross_entropy_with_logits(
        pooled, 0.01 + 0.98 * batch.high_risk[known], reduction="sum"
    )
    return of_notes + 0.2 * functional.softplus(logits[absent] + 2).sum()


def _ranking_loss(logits: Tensor, shown: Tensor) -> Tensor:
    """Push a token's labels above zero and the others below, the worst offender first.

    Binary cross-entropy would drown the one true label among two hundred easy false ones.
    """
    wrong = functional.pad(logits.masked_fill(shown, -torch.inf), (0, 1))
    right = functional.pad((-logits).masked_fill(~shown, -torch.inf), (0, 1))
    return wrong.logsumexp(dim=-1) + right.logsumexp(dim=-1)
