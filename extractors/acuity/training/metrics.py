"""How good predictions are, on the visits that have a level."""

from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import f1_score, roc_auc_score

from clinrules.extractors.acuity.manifest import LEVELS, OUTCOMES
from clinrules.extractors.acuity.network import Prediction
from clinrules.extractors.acuity.training.samples import Samples

CALIBRATION_BINS = 10

Floats: TypeAlias = NDArray[np.float32]


@dataclass(frozen=True)
class Scored:
    levels: NDArray[np.int64]
    chosen: NDArray[np.int64]
    probabilities: Floats
    risks: dict[str, tuple[Floats, Floats]]
    """For each yes/no question: what happened (NaN if unknown), and its predicted probability."""

    @classmethod
    def of(
        cls,
        prediction: Prediction,
        samples: Samples,
        level_weights: tuple[float, ...],
        among: NDArray[np.bool_] | bool = True,
    ) -> Self:
        rows = (samples.levels.numpy() >= 0) & among
        levels, probabilities = samples.levels.numpy()[rows], prediction.levels.numpy()[rows]
        risks = {"level 1-2": ((levels < 2).astype(np.float32), probabilities[:, :2].sum(axis=1))}
        for column, name in enumerate(OUTCOMES):
            risks[name] = (
                samples.outcomes.numpy()[rows, column],
                prediction.outcomes.numpy()[rows, column],
            )
        return cls(levels, (probabilities * level_weights).argmax(axis=1), probabilities, risks)

    def summary(self) -> dict[str, float | None]:
        if not len(self.levels):
            return {}
        return {
            "Accuracy": float((self.chosen == self.levels).mean()),
            "Macro-F1": float(f1_score(self.levels, self.chosen, average="macro")),
            **{f"AUC, {name}": auc(*risk) for name, risk in self.risks.items()},
        }

    @property
    def one_hot(self) -> Floats:
        return np.eye(LEVELS, dtype=np.float32)[self.levels]

    def reliability(self) -> dict[str, "Reliability"]:
        likeliest = self.probabilities.argmax(axis=1) == self.levels
        questions = {
            "likeliest level": (likeliest.astype(np.float32), self.probabilities.max(axis=1))
        }
        return {
            name: Reliability.of(happened, predicted)
            for name, (happened, predicted) in (questions | self.risks).items()
            if not np.isnan(happened).all()
        }


def auc(happened: Floats, predicted: Floats) -> float | None:
    known = ~np.isnan(happened)
    both_occur = len(np.unique(happened[known])) == 2
    return float(roc_auc_score(happened[known], predicted[known])) if both_occur else None


@dataclass(frozen=True)
class Reliability:
    """Mean predicted and observed rates, in equal-width bins of the prediction."""

    predicted: NDArray[np.float64]
    observed: NDArray[np.float64]
    counts: NDArray[np.int64]

    @classmethod
    def of(cls, happened: Floats, predicted: Floats) -> Self:
        known = ~np.isnan(happened)
        bins = np.minimum((predicted[known] * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
        counts = np.bincount(bins)
        sums = (
            np.bincount(bins, weights=each[known])[counts > 0] for each in (predicted, happened)
        )
        mean_predicted, mean_observed = (each / counts[counts > 0] for each in sums)
        return cls(mean_predicted, mean_observed, counts[counts > 0])

    @property
    def error(self) -> float:
        """The expected calibration error."""
        return float(np.average(np.abs(self.predicted - self.observed), weights=self.counts))
