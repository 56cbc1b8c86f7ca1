"""The geometry of a body."""

import numpy as np

from clinrules.extractors.hygiene.arrays import Array


def capsule_depth(x: Array, y: Array, start: Array, axis: Array, radius: Array) -> Array:
    """Return the depth at which the ray (x, y, 1) enters a capsule, or infinity if it misses.

    `start` and `axis` have their three coordinates first, and broadcast against `x` and `y`.
    """
    ray_ray = x * x + y * y + 1
    ray_axis = x * axis[0] + y * axis[1] + axis[2]
    ray_start = x * start[0] + y * start[1] + start[2]
    axis_axis = (axis * axis).sum(axis=0) + np.float32(1e-9)
    axis_start = (axis * start).sum(axis=0)
    outside = (start * start).sum(axis=0) - radius * radius
    # The hit on the endless cylinder tells which of the capsule's spheres the ray meets first.
    a = np.maximum(axis_axis * ray_ray - ray_axis * ray_axis, np.float32(1e-12))
    b = axis_axis * ray_start - axis_start * ray_axis
    c = axis_axis * outside - axis_start * axis_start
    cylinder = (b - np.sqrt(np.maximum(b * b - a * c, 0))) / a
    along = ((cylinder * ray_axis - axis_start) / axis_axis).clip(0, 1)
    b = ray_start + along * ray_axis
    square = b * b - ray_ray * (outside + along * (2 * axis_start + along * axis_axis))
    return np.where(square > 0, (b - np.sqrt(np.abs(square))) / ray_ray, np.float32(np.inf))


def is_part_of(head: Array, others: Array) -> Array:
    """Whether each x, y and height is too close to be another head, or is its shoulder."""
    apart = np.linalg.norm(others[:, :2] - head[:2], axis=1)
    return np.asarray(apart < np.where(others[:, 2] < head[2] - 0.2, 0.43, 0.3))
