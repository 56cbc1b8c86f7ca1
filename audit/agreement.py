"""How well decided levels agree with reference levels. A lower number is more urgent."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.stats import binomtest

from clinrules.engine import Frozen

BOOTSTRAP_SAMPLES = 2_000

Pair = tuple[int, int | None]
"""A reference level, and the level decided."""


class Estimate(Frozen):
    """A value with its 95% interval. All three are None when there is nothing to measure."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    count: int | None = None
    total: int

    @classmethod
    def share(cls, outcomes: Sequence[bool]) -> Self:
        count, total = sum(outcomes), len(outcomes)
        if not total:
            return cls(total=0)
        low, high = binomtest(count, total).proportion_ci(method="wilson")
        return cls(value=count / total, low=low, high=high, count=count, total=total)

    def __str__(self) -> str:
        if self.value is None:
            return "not measured"
        if self.count is None:
            return f"{self.value:.2f} ({self.low:.2f} to {self.high:.2f}), n = {self.total}"
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%}), {self.count}/{self.total}"


def level_measures(
    pairs: Sequence[Pair], levels: Sequence[int], high_risk: Sequence[int]
) -> dict[str, Estimate]:
    """A case left without a level counts as wrong, as under-triage, and as a missed high risk."""
    share = Estimate.share
    return {
        "exact": share([decided == right for right, decided in pairs]),
        "within_one": share([d is not None and abs(d - right) <= 1 for right, d in pairs]),
        "under_triage": share([decided is None or decided > right for right, decided in pairs]),
        "over_triage": share([decided is not None and decided < right for right, decided in pairs]),
        "high_risk_recall": share([d in high_risk for right, d in pairs if right in high_risk]),
        "no_level": share([decided is None for _, decided in pairs]),
        "quadratic_kappa": _kappa_estimate(pairs, levels),
    }


def confusion(pairs: Sequence[Pair], levels: Sequence[int]) -> list[list[int]]:
    """Rows are reference levels; columns are decided levels, then no level."""
    counts = Counter(pairs)
    return [[counts[right, decided] for decided in (*levels, None)] for right in levels]


def _kappa_estimate(pairs: Sequence[Pair], levels: Sequence[int]) -> Estimate:
    """Weighted kappa over the cases that got a level, with a seeded bootstrap interval."""
    table = np.array(confusion(pairs, levels))[:, :-1]
    total = int(table.sum())
    if not total or np.isnan(value := _kappa(table)):
        return Estimate(total=total)
    samples = np.random.default_rng(0).multinomial(total, table.ravel() / total, BOOTSTRAP_SAMPLES)
    low, high = np.nanpercentile(
        [_kappa(each.reshape(table.shape)) for each in samples], [2.5, 97.5]
    )
    return Estimate(value=value, low=low, high=high, total=total)


def _kappa(observed: NDArray[np.int64]) -> float:
    ranks = np.arange(len(observed))
    weights = np.subtract.outer(ranks, ranks) ** 2
    by_chance = (weights * np.outer(observed.sum(1), observed.sum(0))).sum() / observed.sum()
    return float(1 - (weights * observed).sum() / by_chance) if by_chance else np.nan
