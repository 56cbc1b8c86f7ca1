"""The empty scene, and what stands in front of it."""

from collections.abc import Sequence

import cv2
import numpy as np

from clinrules.extractors.hygiene.arrays import Array, Depth

_FAR_QUANTILE = 0.85
_LEAST_RETURNS = 0.3


class Background:
    def __init__(self, frames: Sequence[Depth]) -> None:
        """Take each pixel's far readings: a median would keep people who linger."""
        ordered = np.sort(np.stack(frames, axis=-1), axis=-1)
        returns = np.count_nonzero(ordered, axis=-1)
        rank = len(frames) - 1 - ((returns - 1).clip(0) * (1 - _FAR_QUANTILE)).astype(int)
        far = np.take_along_axis(ordered, rank[..., None], axis=-1)[..., 0]
        known = returns >= _LEAST_RETURNS * len(frames)
        self.depth: Depth = np.where(known, far, 0).astype(np.uint16)
        # A pixel that seldom answers most likely shows the same surface as those round it.
        far = np.where(known, far, cv2.dilate(self.depth, np.ones((7, 7))))
        # Depth noise grows with the square of the distance.
        nearer = far - 50 - 10 * (far / 1000) ** 2
        self._limit = np.where(far > 0, nearer.clip(1), 65_535).astype(np.uint16)

    def foreground(self, depth: Depth) -> Array:
        """Return 1 where something stands before the background, with specks removed."""
        mask = ((depth > 0) & (depth < self._limit)).view(np.uint8)
        return np.asarray(cv2.bitwise_and(mask, cv2.medianBlur(mask, 3)))
