"""Finding a sensor whose clock is off, from people that two sensors see pass the same spot."""

from itertools import combinations

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.spatial import KDTree

from clinrules.extractors.hygiene.arrays import Array

TOLERANCE_S = 0.35
_STEP_S = 0.1
_SAME_HEAD_M = np.array([0.15, 0.15, 0.06])
_LEAST_VOTES = 6


def skewed(sightings: dict[str, Array]) -> dict[str, float]:
    """Return the sensors to blame, each with the seconds by which it is ahead."""
    heads = {name: _moving(rows) for name, rows in sightings.items()}
    leads: dict[str, dict[str, float]] = {name: {} for name in heads}
    for one, other in combinations(heads, 2):
        if (lead := _lead(heads[one], heads[other])) is not None:
            leads[one][other], leads[other][one] = lead, -lead

    def guilt(name: str) -> tuple[bool, int]:
        off = [abs(lead) > TOLERANCE_S for other, lead in leads[name].items() if other in leads]
        return any(off), 2 * sum(off) - len(off)

    blamed = {}
    while leads and (worst := max(map(guilt, leads)))[0]:
        # Where two only contradict each other, neither can be trusted.
        for name in [name for name in leads if guilt(name) == worst]:
            blamed[name] = max(leads.pop(name).values(), key=abs)
    return blamed


def _moving(sightings: Array) -> Array:
    """Someone who stands still fits any lag, so keep only places that are soon left."""
    scaled = np.c_[sightings["head"][:, :2] / 0.15, sightings["t"] / 0.55]
    return sightings[KDTree(scaled).query_ball_point(scaled, 1, np.inf, return_length=True) < 8]


def _lead(one: Array, other: Array) -> float | None:
    trees = [KDTree(rows["head"] / _SAME_HEAD_M) for rows in (one, other)]
    pairs = trees[0].sparse_distance_matrix(trees[1], 1, output_type="ndarray")
    if len(pairs) < _LEAST_VOTES:
        return None
    lags = np.rint((one["t"][pairs["i"]] - other["t"][pairs["j"]]) / _STEP_S).astype(int)
    middle = np.abs(lags).max() + 1
    weights = 1 / np.bincount(pairs["i"])[pairs["i"]]
    votes = 3 * uniform_filter1d(np.bincount(lags + middle, weights, 2 * middle + 1), 3)
    best = votes.argmax()
    rivals = np.where(np.abs(np.arange(len(votes)) - best) > 6, votes, 0)
    # A stranger of like height on the same path gives a peak too, but not one that stands alone.
    if votes[best] < max(_LEAST_VOTES, 1.5 * rivals.max()):
        return None
    return 0.0 if votes[middle] > 0.4 * votes[best] else float((best - middle) * _STEP_S)
