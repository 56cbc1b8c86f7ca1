"""Fitting an ensemble to samples, and predicting with it."""

from dataclasses import dataclass, field
from math import ceil

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.metrics import f1_score
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from clinrules.extractors.acuity.complaint import NO_PHRASE
from clinrules.extractors.acuity.manifest import LEVELS, Manifest
from clinrules.extractors.acuity.network import Ensemble, Prediction
from clinrules.extractors.acuity.training.samples import Phrases, Samples
from clinrules.extractors.pretrained import best_device

LEARNING_RATE = 6e-3
WEIGHT_DECAY = 0.05
ORDINAL_WEIGHT = 0.5
OUTCOME_WEIGHTS = (1.0, 2.0, 0.5, 1.0)
RESOURCE_WEIGHT = 0.15
ACCURACY_WORTH = 2

Rows = NDArray[np.int64]


@dataclass
class Fitter:
    phrases: Phrases
    embeddings: Tensor
    epochs: int
    seed: int
    curves: dict[str, list[float]] = field(default_factory=dict)
    """The last fit's cross-entropy on the level after each epoch."""

    def fit(
        self, manifest: Manifest, training: Samples, watched: Samples | None, title: str
    ) -> Ensemble:
        torch.manual_seed(self.seed)
        random = np.random.default_rng(self.seed)
        ensemble = Ensemble(manifest).to(best_device())
        size = int(np.clip(len(training.levels) // 50, 16, 512))
        steps = ceil(len(training.levels) / size)
        optimizer = torch.optim.AdamW(ensemble.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimizer, LEARNING_RATE, total_steps=self.epochs * steps, pct_start=0.15
        )
        self.curves = {"training": [], "validation": []}
        for _ in tqdm(range(self.epochs), desc=title, unit="epoch"):
            ensemble.train()
            # Each member sees its own order and variation, so that their errors differ.
            views = [self._view(training, manifest, random) for _ in ensemble.members]
            for step in range(steps):
                for member, (samples, structured, order) in zip(
                    ensemble.members, views, strict=True
                ):
                    rows = order[step * size : (step + 1) * size]
                    vectors, places = self._text(samples.phrases[rows])
                    logits = member(vectors, places, structured[rows].to(best_device()))
                    _loss(logits, samples, rows).backward()
                optimizer.step()
                optimizer.zero_grad()
                schedule.step()
            ensemble.eval()
            if watched:
                self.curves["training"].append(self._level_loss(ensemble, training))
                self.curves["validation"].append(self._level_loss(ensemble, watched))
        return ensemble

    def _view(
        self, samples: Samples, manifest: Manifest, random: np.random.Generator
    ) -> tuple[Samples, Tensor, Rows]:
        varied = samples.varied(self.phrases, random)
        structured = torch.from_numpy(manifest.scaling.encode(varied.inputs))
        return varied, structured, random.permutation(len(structured))

    def _text(self, numbers: Rows) -> tuple[Tensor, Tensor]:
        used = numbers != NO_PHRASE
        places = torch.from_numpy(np.where(used, used.cumsum().reshape(used.shape) - 1, NO_PHRASE))
        return self.embeddings[numbers[used]].to(best_device()), places.to(best_device())

    def predict(self, ensemble: Ensemble, samples: Samples, limit: int | None = None) -> Prediction:
        parts = []
        for start in range(0, limit or len(samples.levels), 2048):
            rows = slice(start, start + 2048)
            structured = torch.from_numpy(ensemble.manifest.scaling.encode(samples.inputs[rows]))
            parts.append(ensemble(*self._text(samples.phrases[rows]), structured.to(best_device())))
        return Prediction(*(torch.cat(each).cpu() for each in zip(*parts, strict=True)))

    def _level_loss(self, ensemble: Ensemble, samples: Samples) -> float:
        levels = self.predict(ensemble, samples, min(len(samples.levels), 16_384)).levels
        return float(
            functional.nll_loss(levels.log(), samples.levels[: len(levels)], ignore_index=-1)
        )


def _loss(logits: tuple[Tensor, ...], samples: Samples, rows: Rows) -> Tensor:
    levels, outcomes, resources = (each.cpu() for each in logits)
    level = samples.levels[rows]
    total = functional.cross_entropy(levels, level, ignore_index=-1, reduction="sum")
    # Ordinal: each cut between levels is judged too, so that a far miss costs more than a near one.
    at_most = levels[level >= 0].softmax(dim=-1).cumsum(dim=-1)[:, :-1].clamp(1e-6, 1 - 1e-6)
    reached = (level[level >= 0, None] <= torch.arange(LEVELS - 1)).float()
    total += ORDINAL_WEIGHT * functional.binary_cross_entropy(at_most, reached, reduction="sum")
    total += (_where_known(outcomes, samples.outcomes[rows]) * torch.tensor(OUTCOME_WEIGHTS)).sum()
    total += RESOURCE_WEIGHT * _where_known(resources, samples.resources[rows]).sum()
    return total / len(rows)


def _where_known(logits: Tensor, targets: Tensor) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(
        logits, targets.nan_to_num(), reduction="none"
    )
    return losses * ~targets.isnan()


def tune_level_weights(prediction: Prediction, samples: Samples) -> tuple[float, ...]:
    """Choose how far to favour rare levels, trading accuracy against macro-F1."""
    known = samples.levels >= 0
    probabilities, levels = prediction.levels[known].numpy(), samples.levels[known].numpy()
    if not len(levels):
        return (1.0,) * LEVELS
    shares = probabilities.mean(axis=0)

    def merit(weights: NDArray[np.float32]) -> float:
        chosen = (probabilities * weights).argmax(axis=1)
        return float(
            ACCURACY_WORTH * (chosen == levels).mean() + f1_score(levels, chosen, average="macro")
        )

    best = max((shares**-power for power in np.linspace(0, 0.6, 13)), key=merit)
    return tuple((best / best.min()).astype(float).round(3).tolist())
