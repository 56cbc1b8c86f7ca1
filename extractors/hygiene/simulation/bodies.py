"""Bodies of capsules, and the carts that some push."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, bearing
from clinrules.extractors.hygiene.simulation.render import Box

UP = np.array([0.0, 0.0, 1.0])
CART_AHEAD_M = 0.75


@dataclass
class Posture:
    at: Array
    heading: float
    speed: float = 0.0
    stride: float = 0.0
    """The phase of the walk, in radians."""
    lean: float = 0.0
    """How far the head is ahead of the hips, in metres."""
    hands: dict[int, tuple[Array, float]] = field(default_factory=dict)
    """For the left (1) and right (-1) hand: a target, and how much of the way there it is."""


@dataclass(frozen=True)
class Body:
    height: float
    girth: float
    shoulders: float
    head: float

    @classmethod
    def random(cls, rng: np.random.Generator) -> Self:
        height = float(np.clip(rng.normal(1.69, 0.1), 1.48, 1.98))
        return cls(
            height,
            girth=rng.uniform(0.1, 0.165),
            shoulders=height * rng.uniform(0.1, 0.125),
            head=rng.uniform(0.085, 0.11),
        )

    def capsules(self, posture: Posture) -> Array:
        """Return rows of two ends and a radius. The last two are the left and right hand."""
        ahead, left = bearing(posture.heading), bearing(posture.heading + 90)
        pace = min(posture.speed, 1.3) / 1.3
        tall = self.height - 0.02 * pace * abs(np.sin(posture.stride)) - posture.lean**2
        foot = np.array([*posture.at, 0.0])
        hips = foot + UP * 0.53 * tall
        neck = foot + UP * 0.81 * tall + ahead * 0.7 * posture.lean
        crown = foot + UP * (tall - self.head) + ahead * (posture.lean + 0.02)
        parts = [(crown, crown - UP * 0.04, self.head), (crown, neck, 0.05)]
        parts.append((neck + left * self.shoulders * 0.8, neck - left * self.shoulders * 0.8, 0.07))
        hands = []
        for side in (1, -1):
            swing = side * pace * np.sin(posture.stride)
            flank, shoulder = left * side * 0.065, neck + left * side * self.shoulders
            hand = shoulder - UP * 0.36 * tall + left * side * 0.05 - ahead * 0.2 * swing
            target, share = posture.hands.get(side, (hand, 0.0))
            hand = hand + (target - hand) * share
            slack = np.sqrt(max((0.19 * tall) ** 2 - ((hand - shoulder) ** 2).sum() / 4, 0))
            elbow = (shoulder + hand) / 2 + slack * (left * side * 0.4 - UP * 0.7 - ahead * 0.4)
            wrist = hand + (elbow - hand) * 0.25
            parts += [
                (hips + flank, neck + flank - UP * self.girth * 0.8, self.girth),
                (hips + flank * 1.3, foot + flank * 1.5 + ahead * 0.3 * swing + UP * 0.07, 0.075),
                (shoulder, elbow, self.girth * 0.36),
                (elbow, wrist, self.girth * 0.28),
            ]
            hands.append((wrist, hand, 0.035))
        return np.array([(*one, *other, radius) for one, other, radius in parts + hands], "f4")


def cart(at: Array, heading: float, height: float, *, screen: bool) -> list[Box]:
    """A trolley, or a workstation on wheels, whose screen is as high as a short person's head."""
    boxes = [Box(np.array([*at, height / 2 + 0.05]), np.array([0.3, 0.25, height / 2]), heading)]
    if screen:
        boxes += [
            Box(np.array([*at, height + 0.12]), np.array([0.03, 0.03, 0.12]), heading),
            Box(np.array([*at, height + 0.33]), np.array([0.03, 0.22, 0.14]), heading),
        ]
    return boxes
