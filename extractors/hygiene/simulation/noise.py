"""What two kinds of depth sensor make of a perfect image.

Time of flight follows a Kinect v2 measured on the GOTPD floor. Structured light follows Nguyen,
Izadi and Lovell 2012, with the depth steps and holes of an Asus sensor.
"""

from typing import Literal, TypeAlias

import cv2
import numpy as np

from clinrules.extractors.hygiene.arrays import Array, Depth
from clinrules.extractors.hygiene.camera import NEAREST_M, pixel_rays
from clinrules.extractors.hygiene.unit import Sensor

Kind: TypeAlias = Literal["time of flight", "structured light"]
KINDS: tuple[Kind, ...] = ("time of flight", "structured light")
_STEP_PER_M = 0.0029
_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


class Noise:
    def __init__(self, sensor: Sensor, kind: Kind, empty: Array, rng: np.random.Generator) -> None:
        lens = sensor.intrinsics
        self._kind, self._rng, self._reach = kind, rng, sensor.reach + 1
        self._shape, self._empty = (lens.height, lens.width), empty
        # Slices of one long draw cost far less than a new draw for every frame.
        self._normal = rng.standard_normal(4 * lens.height * lens.width, np.float32)
        self._uniform = rng.random(len(self._normal), np.float32)
        self._u, self._v = np.meshgrid(*(np.arange(n, dtype="f4") for n in self._shape[::-1]))
        if kind == "time of flight":
            off_axis = np.linalg.norm(pixel_rays(lens)[..., :2], axis=-1)
            radius = off_axis * 330 / max(off_axis.max(), 0.9)
            self._sigma = np.interp(radius, [130, 175, 225, 290], [3, 5, 12, 28]).astype("f4") / 1e3
            self._lost = np.interp(radius, [190, 225, 300], [0.004, 0.06, 0.5]).astype("f4")
        else:
            blotches = rng.standard_normal((lens.height // 8 + 2, lens.width // 8 + 2), np.float32)
            smooth = cv2.resize(blotches, self._shape[::-1], interpolation=cv2.INTER_CUBIC)
            self._lost = ((smooth - 0.95) * 4).clip(0, 1)

    def __call__(self, metres: Array) -> Depth:
        read: Array
        if self._kind == "time of flight":
            outline = cv2.morphologyEx(metres, cv2.MORPH_GRADIENT, _CROSS) > 0.25
            chance = self._draw(self._uniform)
            # An outline's pixels drop out, or land between the near and the far surface.
            read = np.where(outline & (chance > 0.85), cv2.blur(metres, (3, 3)), metres)
            read += self._draw(self._normal) * self._sigma * (0.4 + metres * 0.18)
            lost = (chance < self._lost) | (outline & (chance < 0.45))
        else:
            u, v = (each + 0.5 * self._draw(self._normal) for each in (self._u, self._v))
            read = cv2.remap(metres, u, v, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
            read = read + self._draw(self._normal) * (0.0012 + 0.0019 * (read - 0.4) ** 2)
            read = 1 / (np.rint(1 / (read.clip(0.1) * _STEP_PER_M)).clip(1) * _STEP_PER_M)
            # The projector sits beside the lens, so near things cast a shadow to one side.
            shadow = metres - cv2.erode(metres, np.ones((1, 4)), anchor=(0, 0)) > 0.4
            # Patches of dark or shiny surface give no return, but a person in front of them does.
            chance = np.where(metres < self._empty, np.float32(0.02), self._lost)
            lost = shadow | (self._draw(self._uniform) < chance)
        lost |= (metres < NEAREST_M) | (metres > self._reach)
        return np.asarray((read * 1000).clip(0, 65_535) * ~lost).astype(np.uint16)

    def _draw(self, bank: Array) -> Array:
        size = self._shape[0] * self._shape[1]
        start = self._rng.integers(len(bank) - size)
        return bank[start : start + size].reshape(self._shape)
