"""Fitting the dispenser network to labelled patches."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from clinrules.extractors.hygiene.arrays import Array
from clinrules.extractors.hygiene.dispenser.network import Network
from clinrules.extractors.hygiene.dispenser.views import CHANNELS, SIZE
from clinrules.extractors.hygiene.simulation.snapshots import snapshots

_BATCH = 64


class Examples(NamedTuple):
    patches: Array
    uses: Array

    @classmethod
    def of(cls, pairs: Iterable[tuple[Array, bool]]) -> Self:
        listed = list(pairs)
        patches = np.array([patch for patch, _ in listed], np.int8)
        uses = np.array([is_use for _, is_use in listed], bool)
        return cls(patches.reshape(-1, CHANNELS, SIZE, SIZE), uses)

    def __add__(self, other: "Examples") -> "Examples":  # type: ignore[override]
        return Examples(*map(np.concatenate, zip(self, other, strict=True)))


def simulated_examples(count: int, seed: int) -> Examples:
    drawn = islice(snapshots(np.random.default_rng([seed, 1])), count)
    progress = tqdm(drawn, "Rendering", count, disable=None)
    return Examples.of((patch, is_use) for patch, is_use, _ in progress)


def fit(network: Network, examples: Examples, epochs: int, seed: int) -> Iterator[float]:
    """Train in place, and yield the mean loss after each epoch."""
    generator = torch.Generator().manual_seed(seed)
    patches, uses = torch.from_numpy(examples.patches), torch.from_numpy(examples.uses).float()
    batches = max(len(uses) // _BATCH, 1)
    # A transformer that learns as fast as the classifier warps the hand out of view.
    groups = [{"params": part.parameters()} for part in (network.warp, network.classify)]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, [4e-4, 4e-3], total_steps=epochs * batches + 1
    )
    for _ in range(epochs):
        network.train()
        total = 0.0
        for batch in torch.randperm(len(uses), generator=generator).tensor_split(batches):
            logits = network(_half_mirrored(patches[batch]))
            loss = nn.functional.binary_cross_entropy_with_logits(logits, uses[batch])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            total += loss.item()
        network.eval()
        yield total / batches


def _half_mirrored(patches: Tensor) -> Tensor:
    """A mirror also reverses the channel that runs along the wall."""
    half = len(patches) // 2
    signs = torch.tensor([1, -1, 1, 1], dtype=torch.int8)[:, None, None]
    return torch.cat([patches[:half].flip(-1) * signs, patches[half:]])
