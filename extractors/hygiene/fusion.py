"""Merging what several sensors see at one moment into one detection for each person."""

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, groups
from clinrules.extractors.hygiene.motion import DETECTION
from clinrules.extractors.hygiene.shapes import is_part_of

SIGHTING = np.dtype(
    [("t", "f8"), ("sensor", "i4"), ("head", "f8", 3), ("spread", "f8", (3, 3)), ("score", "f8")]
)
"""One sensor's view of one person: x, y and height in metres, and their covariance."""

_GATE = 16.0  # Chi-squared with three degrees of freedom, at 99.9%.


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
    """Join the likeliest pair again and again. One sensor never sees one person twice."""
    heads, spreads, scores = (moment[name].copy() for name in ("head", "spread", "score"))
    apart = moment["sensor"][:, None] == moment["sensor"]
    kept = np.ones(len(moment), bool)
    while not apart.all():
        one, other = np.nonzero(np.triu(~apart))
        both, gap = spreads[one] + spreads[other], heads[other] - heads[one]
        pull = np.linalg.solve(both, gap[..., None])[..., 0]
        squared = (gap * pull).sum(axis=1)
        if squared.min() > _GATE:
            break
        best = np.where(squared > _GATE, np.inf, squared + np.linalg.slogdet(both)[1]).argmin()
        into, gone = one[best], other[best]
        heads[into] += spreads[into] @ pull[best]
        spreads[into] = spreads[into] @ np.linalg.solve(both[best], spreads[gone])
        scores[into] += scores[gone]
        apart[into] = apart[:, into] = apart[into] | apart[gone]
        apart[gone] = apart[:, gone] = True
        kept[gone] = False
    for index in np.argsort(-heads[:, 2]):
        if kept[index]:
            kept &= ~is_part_of(heads[index], heads)
            kept[index] = True
    return heads[kept], spreads[kept], scores[kept]
