"""How a person would look to one sensor, at each square of the floor and each height."""

from typing import NamedTuple

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, Depth
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.shapes import capsule_depth

CELL_M = 0.1
HEIGHTS_M = np.arange(1.2, 2.11, 0.075)
HEAD_RADIUS_M = 0.1
_TORSO_RADIUS_M = 0.17
_NEARLY_UP = np.array([1e-4, 0, 1], "f4")  # So that no line of sight is parallel to it.
_GOLDEN = np.pi * (3 - np.sqrt(5))
_HEAD, _HALO, _TORSO = np.s_[:, :12], np.s_[:, 12:24], np.s_[:, 24:]
_CROWN = np.s_[:, 16:20]


class _Blobs(NamedTuple):
    pixels: Array
    depth_mm: Array


class Dictionary:
    """An entry is 48 pixels with their depths: on the head, just clear of it, and on the trunk."""

    def __init__(self, camera: Camera) -> None:
        self.side = 2 * int(camera.sensor.reach / CELL_M) + 1
        self._corner = camera.origin[:2] - np.float32(self.side * CELL_M / 2)
        cells, levels = np.indices((self.side**2, len(HEIGHTS_M))).reshape(2, -1)
        heads = np.c_[self.centres(cells), HEIGHTS_M[levels] - HEAD_RADIUS_M - 0.01].astype("f4")
        in_view = camera.pixels(camera.local(heads)) >= 0
        self._entry = np.where(in_view, np.cumsum(in_view) - 1, -1).reshape(-1, len(HEIGHTS_M))
        self._blobs = _render(camera, heads[in_view])

    def centres(self, cells: Array) -> Array:
        return np.asarray((np.c_[np.divmod(cells, self.side)] + 0.5) * CELL_M + self._corner)

    def cells(self, points: Array) -> Array:
        index = ((points[:, :2] - self._corner) / CELL_M).astype(int).clip(0, self.side - 1)
        return np.asarray(index[:, 0] * self.side + index[:, 1])

    def distances(self, cells: Array, heights: Array, depth: Depth, foreground: Array) -> Array:
        """Return how unlike the frame is to each entry: 0 for a perfect match, 1 or more for none.

        A pixel that something nearer hides, or that has no return, counts neither way.
        """
        levels = np.abs(heights[:, None] - HEIGHTS_M).argmin(axis=1)
        entries = self._entry[cells, levels]
        pixels, expected = (part[entries] for part in self._blobs)
        seen = np.where(pixels >= 0, depth.ravel()[pixels], 0)
        body = (foreground.ravel()[pixels] > 0) & (seen > 0)
        behind = (seen - expected.astype(np.float32)) / 1000
        slack = 0.13 + 0.003 * (expected[:, :1] / 1000) ** 2
        close = body & (np.abs(behind) < slack)
        hidden = (seen > 0) & (behind < -slack)

        head = close[_HEAD].sum(axis=1) / (seen[_HEAD] > 0).sum(axis=1).clip(7)
        unseen = hidden | (pixels < 0)
        # Under a lintel or at the image's edge, shoulders would pass for a short person's head.
        crowded = (close + 0.3 * unseen)[_HALO].mean(axis=1) + 0.35 * unseen[_CROWN].mean(axis=1)
        trunk = ((body & (behind < slack + 0.2)) | (pixels < 0))[_TORSO].mean(axis=1)
        seen_through = ((seen > 0) & (behind > slack + 0.2))[_TORSO].mean(axis=1)
        unlike = 1 - head + 1.2 * crowded + 0.5 * seen_through + 2 * (0.25 - trunk).clip(0)
        return np.where(entries >= 0, unlike, np.inf)


def _render(camera: Camera, heads: Array) -> _Blobs:
    sight = heads - camera.origin
    sight /= np.linalg.norm(sight, axis=1, keepdims=True)
    across = np.cross(sight, _NEARLY_UP)
    across /= np.linalg.norm(across, axis=1, keepdims=True)
    facing = np.stack([across, np.cross(across, sight)], axis=1)

    turns, arc = np.arange(24) * _GOLDEN, np.radians(np.linspace(-5, 185, 12))
    spiral = np.c_[np.cos(turns), np.sin(turns)]
    face = spiral[:12] * 0.055 * np.sqrt(np.linspace(0.05, 1, 12))[:, None]
    halo = np.c_[np.cos(arc), np.sin(arc)] * 0.21
    trunk = np.c_[spiral * 0.12, np.linspace(-0.25, -0.7, 24)].astype("f4")
    around = np.r_[face, halo].astype("f4") @ facing
    local = camera.local(heads[:, None] + np.hstack([around, np.broadcast_to(trunk, around.shape)]))

    depth = local[..., 2] - np.float32(0.8 * HEAD_RADIUS_M)
    x, y = (local[_TORSO][..., axis] / local[_TORSO][..., 2].clip(0.05) for axis in (0, 1))
    chest = camera.local(heads - np.array([0, 0, 0.3], "f4")).T[..., None]
    spine = -0.45 * camera.axes[:, 2, None, None]
    hits = capsule_depth(x, y, chest, spine, np.array(_TORSO_RADIUS_M, "f4"))
    depth[_TORSO] = np.minimum(hits, depth[_TORSO])
    return _Blobs(camera.pixels(local), (depth * 1000).clip(0, 65_535).astype(np.uint16))
