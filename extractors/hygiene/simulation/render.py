"""Ray casting a scene of boxes and capsules into a depth image."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from clinrules.extractors.hygiene.arrays import Array, bearing, ragged
from clinrules.extractors.hygiene.camera import Camera, pixel_rays
from clinrules.extractors.hygiene.shapes import capsule_depth

NOTHING_M = 30.0
_CORNERS = np.array(list(product((-1, 1), repeat=3)))


class Box(NamedTuple):
    centre: Array
    half: Array
    heading: float = 0.0


def block(x0: float, x1: float, y0: float, y1: float, z0: float, z1: float) -> Box:
    one, other = np.array([x0, y0, z0]), np.array([x1, y1, z1])
    return Box((one + other) / 2, np.abs(other - one) / 2)


class Renderer:
    def __init__(self, camera: Camera, fixed: Iterable[Box]) -> None:
        self._camera = camera
        self._rays = np.ascontiguousarray(camera.rays.transpose(2, 0, 1))
        self._across, self._down = pixel_rays(camera.lens).reshape(-1, 3).T[:2].copy()
        floor = camera.origin[2] / np.maximum(-self._rays[2], 1e-6)
        self.empty = np.minimum(floor, NOTHING_M).astype(np.float32)
        for box in fixed:
            self._cast_box(self.empty, box)
        self._farthest = cv2.dilate(self.empty, np.ones((25, 25)))

    def render(self, capsules: Array, boxes: Iterable[Box] = ()) -> Array:
        """Return depth in metres. A capsule is a row of its two ends and its radius."""
        depth: Array = self.empty.copy()
        for box in boxes:
            if self._may_show(self._camera.local(box.centre + _CORNERS * box.half)).any():
                self._cast_box(depth, box)
        self._cast_capsules(depth, capsules.astype(np.float32))
        return depth

    def _may_show(self, local: Array) -> Array:
        """Rule out what is behind the sensor or well behind a wall."""
        u, v = self._camera.project(local)
        rows, columns = self.empty.shape
        behind = self._farthest[v.clip(0, rows - 1).astype(int), u.clip(0, columns - 1).astype(int)]
        return np.asarray((local[..., 2] > 0.3) & (local[..., 2] < behind + 0.2))

    def _cast_box(self, depth: Array, box: Box) -> None:
        axes = np.array([bearing(box.heading), bearing(box.heading + 90), (0, 0, 1)], np.float32)
        corners = self._camera.local(box.centre + (_CORNERS * box.half) @ axes)
        if corners[:, 2].max() < 0.1:
            return
        window = np.s_[:, :]
        if corners[:, 2].min() > 0.1:
            u, v = (each.clip(0, 1e4).astype(int) for each in self._camera.project(corners))
            window = np.s_[v.min() : v.max() + 1, u.min() : u.max() + 1]
        rays = np.tensordot(axes, self._rays[:, *window], axes=1)
        steps = 1 / np.where(rays == 0, np.float32(1e-9), rays)
        middle = (axes @ (box.centre - self._camera.origin)).astype(np.float32)[:, None, None]
        spread = box.half.astype(np.float32)[:, None, None] * np.abs(steps)
        enters, leaves = (middle * steps - spread).max(0), (middle * steps + spread).min(0)
        hit = (enters < leaves) & (enters > 0)
        np.minimum(depth[window], enters, out=depth[window], where=hit)

    def _cast_capsules(self, depth: Array, capsules: Array) -> None:
        lens = self._camera.lens
        ends = self._camera.local(capsules[:, :6].reshape(-1, 2, 3))
        shown = self._may_show(ends).any(axis=1) & (ends[..., 2].min(axis=1) > 0.25)
        ends, radius = ends[shown], capsules[shown, 6]
        u, v = self._camera.project(ends)
        pad = radius[:, None] * np.linalg.norm(ends, axis=-1) / ends[..., 2] ** 2 * lens.fx * 1.1
        left, right, top, bottom = (
            edge.clip(0, size).astype(int)
            for centre, size in ((u, lens.width), (v, lens.height))
            for edge in ((centre - pad).min(axis=1), (centre + pad + 1).max(axis=1))
        )
        # Every pixel of every capsule's bounding box, in one list.
        owner, row = ragged(bottom - top)
        line, column = ragged((right - left)[owner])
        pixels = ((top[owner] + row) * lens.width + left[owner])[line] + column
        shape = np.c_[ends[:, 0], ends[:, 1] - ends[:, 0], radius].T
        shape = np.repeat(shape, (bottom - top) * (right - left), axis=1)
        hits = capsule_depth(
            self._across[pixels], self._down[pixels], shape[:3], shape[3:6], shape[6]
        )
        np.minimum.at(depth.ravel(), pixels, hits)
