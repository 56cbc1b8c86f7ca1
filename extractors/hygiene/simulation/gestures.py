"""Where people stand and what their hands do near a dispenser."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, bearing
from clinrules.extractors.hygiene.simulation.bodies import UP, Posture
from clinrules.extractors.hygiene.unit import Dispenser

Act: TypeAlias = Literal["use", "reach", "stand"]


class Gesture(NamedTuple):
    at: Array
    heading: float
    targets: dict[int, Array]


def gesture(act: Act, dispenser: Dispenser, rng: np.random.Generator) -> Gesture:
    """Someone who reaches or stands takes the same places as someone who uses the dispenser."""
    out, along = bearing(dispenser.facing), bearing(dispenser.facing + 90)
    nozzle = np.array([*dispenser.at, dispenser.height])
    aside, hand = rng.uniform(-0.35, 0.35), int(rng.choice([1, -1]))
    at = nozzle + out * rng.uniform(0.4, 0.62) + along * aside
    heading = dispenser.facing + 180 + rng.uniform(-55, 55)
    if act == "stand":
        return Gesture(at[:2], rng.uniform(0, 360), {})
    if act == "reach":  # For a switch, a notice or the door frame.
        angle = np.radians(rng.uniform(-25, 55))
        offset = along * np.sign(aside) * np.cos(angle) + UP * np.sin(angle)
        target = nozzle + out * 0.04 + offset * rng.uniform(0.27, 0.55)
        return Gesture(at[:2], heading, {hand: target})
    targets = {hand: nozzle + out * 0.07 - UP * 0.06 + rng.normal(0, 0.015, 3)}
    if rng.random() < 0.3:  # The other hand presses the lever.
        targets[-hand] = nozzle + out * 0.14 + UP * rng.uniform(0.04, 0.15)
    return Gesture(at[:2], heading, targets)


def hands_together(posture: Posture, height: float, share: float) -> dict[int, tuple[Array, float]]:
    """Rubbing in gel, or holding a phone or a chart."""
    front = np.array([*posture.at, 0.64 * height]) + bearing(posture.heading) * 0.3
    return {side: (front + bearing(posture.heading + 90) * side * 0.03, share) for side in (1, -1)}
