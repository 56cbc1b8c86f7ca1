"""What one sensor sees of one dispenser: the patch of image that the network reads."""

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, Depth, bearing
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.plan import Plan
from clinrules.extractors.hygiene.unit import Dispenser

SIZE, CHANNELS = 32, 4
FARTHEST_M = 5.0
_HALF_WIDTH_M = 0.42
_NEAR_M = 0.27


class View:
    def __init__(self, camera: Camera, dispenser: Dispenser) -> None:
        self._camera = camera
        out = bearing(dispenser.facing)
        self._axes = np.array([out, bearing(dispenser.facing + 90), (0, 0, 1)], np.float32)
        self.hand = (np.array([*dispenser.at, dispenser.height - 0.05]) + out * 0.09).astype("f4")
        local = camera.local(self.hand)
        self.distance = float(np.linalg.norm(local))
        around = camera.local(self.hand + np.array([(0, 0, 0), (0, 0, 0.3), out * 0.25]))
        self.in_frame = bool((camera.pixels(around) >= 0).all()) and self.distance < FARTHEST_M
        steps = np.linspace(-_HALF_WIDTH_M, _HALF_WIDTH_M, SIZE)
        grid = np.stack([*np.meshgrid(steps, steps), np.zeros((SIZE, SIZE))], axis=-1)
        self._pixels = camera.pixels(local + grid).ravel()
        self._centre = (np.linalg.norm(grid, axis=-1) < 0.15).ravel() & (self._pixels >= 0)
        self._depth_mm = float(local[2]) * 1000

    def offsets(self, depth: Depth) -> tuple[Array, Array]:
        """Return each point's metres out, along and up from the hand's place, and if it is real."""
        offsets = (self._camera.points(depth, self._pixels) - self.hand) @ self._axes.T
        return offsets, (self._pixels >= 0) & (depth.ravel()[self._pixels] > 0)

    def patch(self, depth: Depth, foreground: Array) -> Array | None:
        """Return depth and body mask as bytes, or nothing when no body is near the dispenser."""
        body = (foreground.ravel()[self._pixels] > 0) & (self._pixels >= 0)
        if np.count_nonzero(body) < 4:
            return None
        offsets, real = self.offsets(depth)
        if np.count_nonzero((offsets[body] ** 2).sum(axis=1) < _NEAR_M**2) < 4:
            return None
        channels = np.c_[np.tanh(offsets / 0.3) * real[:, None], body]
        return np.asarray(channels.T * 127).astype(np.int8).reshape(CHANNELS, SIZE, SIZE)

    def is_blocked(self, depth: Depth) -> bool:
        """Whether something nearer hides the place where a hand would be."""
        seen = depth.ravel()[self._pixels[self._centre]]
        nearer = (seen > 0) & (seen < self._depth_mm - 1000 * _NEAR_M)
        return bool(np.count_nonzero(nearer) >= 0.5 * len(seen))

    def is_dark(self, depth: Depth) -> bool:
        """Whether much of the dispenser gives no return, as shiny plastic may not."""
        return bool(np.mean(depth.ravel()[self._pixels[self._centre]] == 0) > 0.3)


def views_of(camera: Camera, plan: Plan) -> dict[str, View]:
    """Return the dispensers that are in a sensor's frame, face it, and are behind no wall."""
    return {
        name: view
        for name, dispenser in plan.unit.dispensers.items()
        if (view := View(camera, dispenser)).in_frame
        and (camera.origin - view.hand) @ bearing(dispenser.facing) > 0
        and plan.in_sight(camera, view.hand[:2], view.hand[2])[0]
    }
