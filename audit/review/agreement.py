"""How well decided levels agree with reference levels. A lower number is more urgent."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from statistics import NormalDist
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from clinrules.engine import Frozen

BOOTSTRAP_SAMPLES = 2_000
_Z = NormalDist().inv_cdf(0.975)

Pair: TypeAlias = tuple[int, int | None]
"""A reference level, and the level decided."""
Pairs: TypeAlias = Sequence[Pair] | Mapping[Pair, int]
Weights: TypeAlias = Mapping[int | None, float]
"""For a stratified sample: how many cases one with this decided level stands for."""


class Estimate(Frozen):
    """A value with its 95% interval. All three are None when there is nothing to measure."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    count: int | None = None
    total: int

    @classmethod
    def share(cls, outcomes: Sequence[bool]) -> Self:
        return cls.of(sum(outcomes), len(outcomes))

    @classmethod
    def of(cls, count: int, total: int) -> Self:
        if not total:
            return cls(total=0)
        return cls(**_wilson(count / total, total), count=count, total=total)

    def __str__(self) -> str:
        if self.value is None:
            return "not measured"
        if self.count is None:
            return f"{self.value:.2f} ({self.low:.2f} to {self.high:.2f}), n = {self.total}"
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%}), {self.count}/{self.total}"


class Difference(Frozen):
    """One share less another, of the same cases, with its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def paired(cls, first_alone: int, second_alone: int, total: int) -> Self:
        """The interval of Agresti and Min (2005): Wald's, with half a case added to each cell."""
        size, gap = total + 2, first_alone - second_alone
        margin = _Z * sqrt(first_alone + second_alone + 1 - gap**2 / size) / size
        low, high = max(-1, gap / size - margin), min(1, gap / size + margin)
        return cls(value=gap / total, low=low, high=high)

    def __str__(self) -> str:
        return f"{100 * self.value:+.1f} ({100 * self.low:+.1f} to {100 * self.high:+.1f})"


def level_shares(
    pairs: Pairs, high_risk: Sequence[int], weights: Weights | None = None
) -> dict[str, Estimate]:
    """A case left without a level counts as wrong, as under-triage, and as a missed high risk."""
    counts = Counter(pairs)
    at_risk = {pair: count for pair, count in counts.items() if pair[0] in high_risk}

    def share(
        holds: Callable[[int, int | None], bool], among: Mapping[Pair, int] = counts
    ) -> Estimate:
        hits = {pair: count for pair, count in among.items() if holds(*pair)}
        if not (total := sum(among.values())):
            return Estimate(total=0)
        value = _weight(hits, weights) / _weight(among, weights)
        interval = _wilson(value, _effective_size(among, weights))
        return Estimate(**interval, count=sum(hits.values()), total=total)

    return {
        "exact": share(lambda right, decided: decided == right),
        "within_one": share(lambda right, ours: ours is not None and abs(ours - right) <= 1),
        "under_triage": share(lambda right, decided: decided is None or decided > right),
        "over_triage": share(lambda right, decided: decided is not None and decided < right),
        "high_risk_recall": share(lambda _, decided: decided in high_risk, at_risk),
        "no_level": share(lambda _, decided: decided is None),
    }


def level_measures(
    pairs: Pairs, levels: Sequence[int], high_risk: Sequence[int], weights: Weights | None = None
) -> dict[str, Estimate]:
    kappa = _kappa_estimate(Counter(pairs), levels, weights)
    return level_shares(pairs, high_risk, weights) | {"quadratic_kappa": kappa}


def confusion(pairs: Pairs, levels: Sequence[int]) -> list[list[int]]:
    """Rows are reference levels; columns are decided levels, then no level."""
    counts = Counter(pairs)
    return [[counts[right, decided] for decided in (*levels, None)] for right in levels]


def _wilson(share: float, size: float) -> dict[str, float]:
    spread = _Z**2 / size
    middle = (share + spread / 2) / (1 + spread)
    margin = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return {"value": share, "low": max(0, middle - margin), "high": min(1, middle + margin)}


def _weight(counts: Mapping[Pair, int], weights: Weights | None, power: int = 1) -> float:
    return sum(n * (weights[ours] if weights else 1) ** power for (_, ours), n in counts.items())


def _effective_size(counts: Mapping[Pair, int], weights: Weights | None) -> float:
    """Kish's: the size of a plain random sample that would be as precise."""
    return _weight(counts, weights) ** 2 / _weight(counts, weights, power=2)


def _kappa_estimate(
    counts: Counter[Pair], levels: Sequence[int], weights: Weights | None
) -> Estimate:
    """Weighted kappa over the cases that got a level, with a seeded bootstrap interval."""
    table = np.array(confusion(counts, levels))[:, :-1]
    scale = np.array([weights.get(level, 1) if weights else 1 for level in levels], dtype=float)
    total = int(table.sum())
    if not total or np.isnan(value := _kappa(table * scale)):
        return Estimate(total=total)
    samples = np.random.default_rng(0).multinomial(total, table.ravel() / total, BOOTSTRAP_SAMPLES)
    low, high = np.nanpercentile(_kappa(samples.reshape(-1, *table.shape) * scale), [2.5, 97.5])
    return Estimate(value=float(value), low=low, high=high, total=total)


def _kappa(tables: NDArray[np.float64]) -> NDArray[np.float64]:
    ranks = np.arange(tables.shape[-1])
    distances = np.subtract.outer(ranks, ranks) ** 2
    by_chance = np.einsum("...i,ij,...j", tables.sum(-1), distances, tables.sum(-2))
    observed = (distances * tables).sum((-2, -1)) * tables.sum((-2, -1))
    with np.errstate(invalid="ignore"):  # With one level alone, both are zero.
        return np.asarray(1 - observed / by_chance)
