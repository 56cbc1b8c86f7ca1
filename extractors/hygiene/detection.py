"""Finding people in one frame: the dictionary's nearest entries to its foreground."""

import cv2
import numpy as np

from clinrules.extractors.hygiene.arrays import Array, Depth
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.dictionary import HEAD_RADIUS_M, HEIGHTS_M, Dictionary
from clinrules.extractors.hygiene.shapes import is_part_of

_MOST_UNLIKE = 0.55


class Detector:
    def __init__(self, camera: Camera) -> None:
        self._camera, self._dictionary = camera, Dictionary(camera)

    def people(self, depth: Depth, foreground: Array) -> Array:
        """Return a row for each person: x, y, height and a score from 0.5 to 1."""
        points = self._camera.points(depth, np.flatnonzero(foreground.view(bool)))
        points = points[(points[:, 2] > HEIGHTS_M[0] - 0.2) & (points[:, 2] < HEIGHTS_M[-1] + 0.05)]
        found = []
        if len(points) >= 8:
            cells, tops = self._summits(points)
            unlike = self._dictionary.distances(cells, tops, depth, foreground)
            centres = self._dictionary.centres(cells)
            while len(unlike) and unlike[best := unlike.argmin()] < _MOST_UNLIKE:
                person = self._head(points, centres[best], tops[best])
                found.append((*person, 1 - 0.5 * unlike[best] / _MOST_UNLIKE))
                unlike[is_part_of(person, np.c_[centres, tops])] = np.inf
                unlike[best] = np.inf
        return np.reshape(found, (-1, 4))

    def _summits(self, points: Array) -> tuple[Array, Array]:
        """Return the occupied squares where a head could be, which are all that need a search."""
        side = self._dictionary.side
        grid = np.zeros(side * side, np.float32)
        np.maximum.at(grid, self._dictionary.cells(points), points[:, 2])
        near, wide = (
            cv2.dilate(grid.reshape(side, side), np.ones((size, size))).ravel() for size in (3, 5)
        )
        cells = np.flatnonzero((near > HEIGHTS_M[0] - 0.04) & (near > wide - 0.08))
        return cells, near[cells]

    def _head(self, points: Array, centre: Array, top: float) -> Array:
        """Place a head more finely than the grid does."""
        level = points[np.abs(points[:, 2] - (top - 0.07)) < 0.1]
        apart = np.linalg.norm(level[:, :2] - centre, axis=1)
        head = level[apart <= max(0.23, apart.min())]
        middle = head.mean(axis=0)
        sight = middle - self._camera.origin
        # Only the near side of a head is seen.
        middle += sight / np.linalg.norm(sight) * 0.6 * HEAD_RADIUS_M
        return np.array([*middle[:2], head[:, 2].max()])
