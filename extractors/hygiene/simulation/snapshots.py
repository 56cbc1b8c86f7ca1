"""Labelled patches of people at a dispenser, from random viewpoints, to train the network on."""

from collections.abc import Iterator

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, bearing
from clinrules.extractors.hygiene.background import Background
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.dispenser.views import View
from clinrules.extractors.hygiene.simulation.bodies import Body, Posture, cart
from clinrules.extractors.hygiene.simulation.gestures import Act, gesture, hands_together
from clinrules.extractors.hygiene.simulation.noise import KINDS, Noise
from clinrules.extractors.hygiene.simulation.render import Box, Renderer, block
from clinrules.extractors.hygiene.simulation.ward import dispenser_box, lens
from clinrules.extractors.hygiene.unit import Dispenser, Sensor

_SCENES_PER_VIEWPOINT = 30
_ACTS: tuple[Act, ...] = ("use", "use", "reach", "reach", "stand")


def snapshots(rng: np.random.Generator) -> Iterator[tuple[Array, bool, float]]:
    """Yield without end a patch, whether it shows a use, and the degrees it is seen from above."""
    while True:
        dispenser = Dispenser(at=(0, 0), height=rng.uniform(1, 1.35), facing=90)
        sensor, elevation = _viewpoint(dispenser, rng)
        renderer = Renderer(Camera(sensor), [dispenser_box(dispenser, rng), *_wall(rng)])
        noise = Noise(sensor, KINDS[rng.integers(2)], renderer.empty, rng)
        background = Background([noise(renderer.empty) for _ in range(8)])
        for _ in range(_SCENES_PER_VIEWPOINT):
            # The unit file is never exact.
            x, y, z = rng.normal(0, 0.03, 3)
            stated = Dispenser(at=(x, y), height=dispenser.height + z * 0.7, facing=90)
            capsules, boxes, is_use = _scene(dispenser, rng)
            depth = noise(renderer.render(capsules, boxes))
            patch = View(Camera(sensor), stated).patch(depth, background.foreground(depth))
            if patch is not None and is_use is not None:
                yield patch, is_use, elevation


def _viewpoint(dispenser: Dispenser, rng: np.random.Generator) -> tuple[Sensor, float]:
    """Return a sensor with only the part of its image that is round the dispenser."""
    height, away, around = rng.uniform(2.3, 3.4), rng.uniform(0.5, 4.6), rng.uniform(3, 177)
    x, y, _ = bearing(around) * away
    elevation = float(np.degrees(np.arctan2(height - dispenser.height, away)))
    sensor = Sensor(
        at=(x, max(y, 0.2)),
        height=height,
        heading=(around + 180 + rng.uniform(-30, 30) * (1 if elevation < 55 else 6)) % 360,
        tilt=np.clip(elevation + rng.uniform(-15, 20), 20, 90) if elevation < 55 else 85,
        roll=rng.uniform(-12, 12),
        intrinsics=lens(rng.uniform(58, 92)),
    )
    camera = Camera(sensor)
    local = camera.local(np.array([0, 0.09, dispenser.height]))
    (u, v), whole = camera.project(local), sensor.intrinsics
    half = int(np.clip(0.55 * whole.fx / local[2], 16, 100))
    window = {"cx": whole.cx - u + half, "cy": whole.cy - v + half}
    part = whole.model_copy(update={"width": 2 * half, "height": 2 * half, **window})
    return sensor.model_copy(update={"intrinsics": part}), elevation


def _wall(rng: np.random.Generator) -> list[Box]:
    """A wall with a doorway to one side."""
    side, post = rng.choice([-1, 1]), rng.uniform(0.2, 0.9)
    spans = [(-8, post, 0), (post, post + 1.2, 2.15), (post + 1.2, 8, 0)]
    return [block(side * a, side * b, -0.12, 0, low, 3.5) for a, b, low in spans]


def _scene(dispenser: Dispenser, rng: np.random.Generator) -> tuple[Array, list[Box], bool | None]:
    """Return bodies, carts and the label. A hand on its way in or out has no label."""
    act, body = _ACTS[rng.integers(len(_ACTS))], Body.random(rng)
    at, heading, targets = gesture(act, dispenser, rng)
    share = 1.0 if rng.random() < 0.75 else rng.random()
    posture = Posture(at + rng.normal(0, 0.05, 2), heading, lean=rng.uniform(0, 0.12))
    posture.hands = {side: (target, share) for side, target in targets.items()}
    if act == "stand":
        posture.at[1] = rng.uniform(0.22, 0.55)
        posture.speed, posture.stride = rng.uniform(0, 1.3), rng.uniform(0, 7)
        posture.hands = hands_together(posture, body.height, rng.choice([0, 1, share]))
    bodies, boxes = [body.capsules(posture)], []
    other = rng.uniform([-1.3, 0.25], [1.3, 1.3])
    if np.linalg.norm(other - posture.at) > 0.5 and (company := rng.random()) < 0.4:
        if company < 0.07:
            boxes = cart(other + [0, 0.1], 0, rng.uniform(0.8, 1.05), screen=company < 0.035)
        else:
            passer = Posture(other, rng.uniform(0, 360), rng.uniform(0, 1.3), rng.uniform(0, 7))
            bodies.append(Body.random(rng).capsules(passer))
    is_use = act == "use" and (share > 0.9 or (None if share > 0.5 else False))
    return np.concatenate(bodies), boxes, is_use
