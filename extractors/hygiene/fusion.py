"""Merging what several sensors see at one moment into one detection for each person."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import LinearConstraint, milp

from clinrules.extractors.hygiene.arrays import Array, groups
from clinrules.extractors.hygiene.habits import DETECTION
from clinrules.extractors.hygiene.shapes import is_part_of

SIGHTING = np.dtype(
    [("t", "f8"), ("sensor", "i4"), ("head", "f8", 3), ("spread", "f8", (3, 3)), ("score", "f8")]
)
"""One sensor's view of one person: x, y and height in metres, and their covariance."""

_GATE = 16.0  # Chi-squared with three degrees of freedom, at 99.9%.
_GATE_PER_JOIN = 6.0
_WORTH_OF_A_JOIN = 2.0  # In log-likelihood: a person is rare, in any one cubic metre.
_MOST_SETS = 500  # For each sensor. It bounds the time that a dense crowd takes.


def fuse(sightings: Array) -> Array:
    """Sightings with equal times are of the same moment."""
    rows = [
        (moment["t"][0], head[0], head[1], 1, np.sqrt(np.trace(spread[:2, :2]) / 2))
        + (np.log(head[2]), np.sqrt(spread[2, 2]) / head[2], score, False, 0)
        for moment in (sightings[index] for index in groups(sightings["t"]))
        for head, spread, score in zip(*_merge(moment), strict=True)
    ]
    return np.array(rows, DETECTION)


def _merge(moment: Array) -> tuple[Array, Array, Array]:
    heads, spreads, scores = moment["head"], moment["spread"], moment["score"]
    views = np.ones(len(moment))
    if len(set(moment["sensor"])) > 1:
        evidence = _Evidence(moment)
        people = _likeliest_people(moment["sensor"], evidence)
        heads, spreads, *_ = evidence.of(people)
        scores, views = people @ scores, people.sum(axis=1)
    kept = heads[:, 2] > 0
    for index in np.lexsort((-heads[:, 2], -views)):
        if kept[index]:
            kept &= ~is_part_of(heads[index], heads)
            kept[index] = True
    return heads[kept], spreads[kept], scores[kept]


class _Joint(NamedTuple):
    heads: Array
    spreads: Array
    misfit: Array
    """Chi-squared, with three degrees of freedom for each sighting after the first."""
    log_likelihood: Array


class _Evidence:
    """Sightings as normal distributions in the form in which they add up."""

    def __init__(self, moment: Array) -> None:
        self._precisions = np.linalg.inv(moment["spread"])
        self._pulls = np.einsum("nij,nj->ni", self._precisions, moment["head"])
        self._squares = (self._pulls * moment["head"]).sum(axis=1)
        self._volumes = np.linalg.slogdet(2 * np.pi * moment["spread"])[1]

    def of(self, sets: Array) -> _Joint:
        """Each row marks some sightings, taken to be of one person."""
        spreads = np.linalg.inv(np.einsum("kn,nij->kij", sets, self._precisions))
        pulls = sets @ self._pulls
        heads = np.einsum("kij,kj->ki", spreads, pulls)
        misfit = sets @ self._squares - (heads * pulls).sum(axis=1)
        shrinking = np.linalg.slogdet(2 * np.pi * spreads)[1] - sets @ self._volumes
        return _Joint(heads, spreads, misfit, (shrinking - misfit) / 2)


def _likeliest_people(sensors: Array, evidence: _Evidence) -> Array:
    """Share the sightings out all at once: in a crowd, the nearest pair is often two people."""
    alone = np.eye(len(sensors), dtype=bool)
    sets = alone[:0]
    for sensor in np.unique(sensors):  # One sensor never sees one person twice.
        own = alone[sensors == sensor]
        grown = (sets[:, None] | own).reshape(-1, len(sensors))
        misfit, joins = evidence.of(grown).misfit, grown.sum(axis=1) - 1
        fitting = np.flatnonzero(misfit < _GATE + _GATE_PER_JOIN * (joins - 1))
        best = fitting[np.argsort(misfit[fitting] / joins[fitting])[:_MOST_SETS]]
        sets = np.concatenate([sets, own, grown[best]])
    sets = sets[sets.sum(axis=1) > 1]
    worth = evidence.of(sets).log_likelihood + _WORTH_OF_A_JOIN * (sets.sum(axis=1) - 1)
    sets, worth = sets[worth > 0], worth[worth > 0]
    if sets.sum(axis=0).max() > 1:
        once_each = LinearConstraint(sets.T.astype(float), ub=1)
        whole = np.ones(len(sets), np.uint8)
        chosen = milp(-worth, constraints=once_each, integrality=whole, options={"presolve": False})
        sets = sets[np.asarray(chosen.x) > 0.5]
    return np.concatenate([sets, alone[~sets.any(axis=0)]])
