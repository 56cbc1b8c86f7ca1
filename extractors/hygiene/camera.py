"""A sensor's geometry: between pixels and the unit's metres, in which z is up."""

from functools import cached_property

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, Depth, bearing
from clinrules.extractors.hygiene.unit import Intrinsics, Sensor

NEAREST_M = 0.4


def pixel_rays(lens: Intrinsics) -> Array:
    """For each pixel, its point at a depth of one metre: right, down and forward."""
    u, v = np.meshgrid(np.arange(lens.width), np.arange(lens.height))
    rays = [(u - lens.cx) / lens.fx, (v - lens.cy) / lens.fy, np.ones(u.shape)]
    return np.stack(rays, axis=-1).astype(np.float32)


class Camera:
    def __init__(self, sensor: Sensor) -> None:
        self.sensor, self.lens = sensor, sensor.intrinsics
        self.origin = np.array([*sensor.at, sensor.height], np.float32)
        tilt, roll = np.radians([sensor.tilt, sensor.roll])
        ahead, level, up = bearing(sensor.heading), bearing(sensor.heading - 90), np.eye(3)[2]
        # Rolling before tilting keeps roll apart from heading when a sensor points straight down.
        right = np.cos(roll) * level + np.sin(roll) * up
        top = np.cos(roll) * up - np.sin(roll) * level
        down = -np.sin(tilt) * ahead - np.cos(tilt) * top
        self.axes = np.array([right, down, np.cross(right, down)], np.float32)

    @cached_property
    def rays(self) -> Array:
        return np.asarray(pixel_rays(self.lens) @ self.axes)

    def local(self, points: Array) -> Array:
        return np.asarray((points - self.origin) @ self.axes.T)

    def project(self, local: Array) -> tuple[Array, Array]:
        """Return the column and row of points in the camera's own axes."""
        lens, depth = self.lens, np.maximum(local[..., 2], 0.05)
        return (
            local[..., 0] / depth * lens.fx + lens.cx,
            local[..., 1] / depth * lens.fy + lens.cy,
        )

    def pixels(self, local: Array) -> Array:
        """Return each point's index in the flattened image, or -1 if it is out of view."""
        u, v = (np.rint(each).astype(np.int32) for each in self.project(local))
        inside = (u >= 0) & (u < self.lens.width) & (v >= 0) & (v < self.lens.height)
        inside &= (local[..., 2] > NEAREST_M) & (local[..., 2] < self.sensor.reach)
        return np.where(inside, v * self.lens.width + u, -1)

    def points(self, depth: Depth, pixels: Array) -> Array:
        """Return where in the unit these pixels of the flattened image are."""
        metres = depth.ravel()[pixels, None] * np.float32(0.001)
        return np.asarray(self.origin + self.rays.reshape(-1, 3)[pixels] * metres)
