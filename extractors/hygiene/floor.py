"""A sensor's height, tilt and roll, from the floor that it sees."""

from typing import NamedTuple

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, Depth
from clinrules.extractors.hygiene.camera import pixel_rays
from clinrules.extractors.hygiene.unit import Intrinsics

_POINTS, _TRIALS = 1500, 3000
_LEAST_FLOOR = 0.04


class Mounting(NamedTuple):
    height: float
    tilt: float
    roll: float

    def __str__(self) -> str:
        return f"height: {self.height:.2f}, tilt: {self.tilt:.1f}, roll: {self.roll:.1f}"


def fit_floor(empty: Depth, lens: Intrinsics) -> Mounting | None:
    """Find by RANSAC the largest plane that could be a floor and has next to nothing under it."""
    rng = np.random.default_rng(0)
    real = (empty > 0) & (empty < 7000)
    if real.sum() < _POINTS / 3:
        return None
    points = rng.choice(pixel_rays(lens)[real] * (empty[real, None] / 1000), _POINTS)
    slack = 0.015 + 0.002 * points[:, 2:] ** 2
    a, b, c = rng.choice(points, (3, _TRIALS))
    ups = np.cross(b - a, c - a)
    ups /= np.linalg.norm(ups, axis=1, keepdims=True) + 1e-12
    ups *= -np.sign((ups * a).sum(axis=1, keepdims=True))
    heights, (tilts, rolls) = -(ups * a).sum(axis=1), _angles(ups)
    possible = (heights > 1.5) & (tilts > 10) & (tilts < 110) & (np.abs(rolls) < 45)
    above = points @ ups[possible].T + heights[possible]
    support = (np.abs(above) < slack).mean(axis=0) - 4 * (above < -3 * slack).mean(axis=0)
    if not len(support) or support.max() < _LEAST_FLOOR:
        return None
    up, height = ups[possible][support.argmax()], heights[possible][support.argmax()]
    for _ in range(3):
        floor = points[np.abs(points @ up + height) < slack[:, 0]]
        normal = np.linalg.svd(floor - floor.mean(axis=0), full_matrices=False)[2][2]
        up = normal * np.sign(normal @ up)
        height = -floor.mean(axis=0) @ up
    return Mounting(float(height), *map(float, _angles(up)))


def _angles(up: Array) -> tuple[Array, Array]:
    tilt, roll = np.arctan2(-up[..., 2], -up[..., 1]), np.arcsin(up[..., 0].clip(-1, 1))
    return np.degrees(tilt), np.degrees(roll)
