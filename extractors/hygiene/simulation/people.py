"""People's errands: scripts that each advance by one tick at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, bearing
from clinrules.extractors.hygiene.simulation.bodies import CART_AHEAD_M, UP, Body, Posture
from clinrules.extractors.hygiene.simulation.gestures import Act, gesture, hands_together
from clinrules.extractors.hygiene.simulation.ward import BEYOND_M, Room, Ward
from clinrules.extractors.hygiene.unit import Dispenser

TICK_S = 0.1
Script = Iterator[None]


@dataclass(frozen=True)
class Deed:
    act: Act
    dispenser: Dispenser
    start: float
    end: float


@dataclass
class Person:
    ward: Ward
    rng: np.random.Generator
    taken: set[object]
    """The dispensers and bedside places that anyone is using."""
    posture: Posture
    pace: float
    clock: float
    cart: tuple[float, bool] | None = None
    wish: Array = field(default_factory=lambda: np.zeros(2))
    facing: float | None = None
    rubbing: float = 0.0
    deeds: list[Deed] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.body = Body.random(self.rng)
        self.velocity = np.zeros(2)
        self._care = self.rng.uniform(0.1, 0.65)

    def errand(self, visits: list[tuple[Room, float]], leave_x: float) -> Script:
        lane = self.posture.at[1]
        for room, stay in visits:
            yield from self._visit(room, stay)
        if not visits and not self.cart and self.rng.random() < 0.4:
            outer = self.ward.rooms[self.rng.integers(len(self.ward.rooms))].outer
            yield from self._maybe_act(outer, eagerness=2)
        if self.cart and self.rng.random() < 0.5:
            yield from self._walk(np.array([self.ward.length * self.rng.uniform(0.3, 0.7), lane]))
            yield from self._wait(self.rng.uniform(2, 6))
        yield from self._walk(np.array([np.clip(leave_x, 0, self.ward.length), lane]), 0.8)
        yield from self._walk(np.array([leave_x + np.sign(leave_x) * BEYOND_M, lane]), 0.8)

    def _visit(self, room: Room, stay: float) -> Script:
        yield from self._walk(room.door - room.inward * 1.1, 1.4)
        yield from self._maybe_act(room.outer)
        yield from self._through(room, 1)
        if stay:
            yield from self._maybe_act(room.inner, eagerness=0.5)
            yield from self._attend(room, stay)
            yield from self._maybe_act(room.inner, eagerness=0.6)
        yield from self._through(room, -1)
        yield from self._maybe_act(room.outer, eagerness=0.8)

    def _through(self, room: Room, way: int) -> Script:
        ahead = room.inward * way
        keep_right = np.array([ahead[1], -ahead[0]]) * self.rng.uniform(0.05, 0.3)
        yield from self._walk(room.door - ahead * 0.55 + keep_right, 0.35)
        yield from self._walk(room.door + ahead * 0.95 + keep_right, 0.35)

    def _attend(self, room: Room, stay: float) -> Script:
        until = self.clock + stay
        while self.clock < until:
            free = [at for at in room.bedside if tuple(at) not in self.taken]
            at = free[self.rng.integers(len(free))] if free else room.door + room.inward * 1.6
            self.taken.add(tuple(at))
            yield from self._walk(at + self.rng.normal(0, 0.06, 2), 0.2)
            self.facing = np.degrees(np.arctan2(*(room.bed - at)[::-1]))
            bed = np.array([*(at + room.inward * 0.55), 0.95])
            seconds = min(self.rng.uniform(4, 14), max(until - self.clock, 1))
            yield from self._hold({1: bed, -1: bed + UP * 0.1}, seconds, self.rng.uniform(0, 0.3))
            self.taken.discard(tuple(at))

    def _maybe_act(self, dispenser: Dispenser, eagerness: float = 1) -> Script:
        chance = self.rng.random() / eagerness
        if chance > self._care + 0.25 or self.rubbing > 0:
            return
        act: Act = "use" if chance < self._care else "reach" if self.rng.random() < 0.5 else "stand"
        patience = self.clock + 4
        while dispenser in self.taken:
            if self.clock > patience:
                return
            yield from self._wait(0.3)
        self.taken.add(dispenser)
        at, heading, targets = gesture(act, dispenser, self.rng)
        yield from self._walk(at, 0.1)
        if np.linalg.norm(self.posture.at - at) < 0.2:
            self.facing, start = heading, self.clock
            seconds = self.rng.uniform(2, 6) if act == "stand" else self.rng.uniform(0.6, 1.8)
            yield from self._hold(targets, seconds, self.rng.uniform(0, 0.1))
            self.deeds.append(Deed(act, dispenser, start + 0.4, self.clock - 0.4))
            if act == "use" or self.rng.random() < 0.3:
                self.rubbing = self.rng.uniform(3, 8)
        self.taken.discard(dispenser)

    def _hold(self, targets: dict[int, Array], seconds: float, lean: float) -> Script:
        """Bring the hands to their targets in 0.4 s, keep them there, and take them back."""
        self.wish, ramp = np.zeros(2), [0.15, 0.5, 0.85, 1.0]
        for share in [*ramp, *[1.0] * round(seconds / TICK_S), *ramp[-2::-1], 0.0]:
            self.posture.hands = {side: (at, share) for side, at in targets.items()}
            self.posture.lean = lean * share
            yield
        self.posture.hands, self.facing = {}, None

    def _wait(self, seconds: float) -> Script:
        self.wish = np.zeros(2)
        yield from (None for _ in range(round(seconds / TICK_S)))

    def _walk(self, goal: Array, near: float = 0.3) -> Script:
        """Head for a goal, and settle for less the longer that others are in the way."""
        late = self.clock + np.linalg.norm(goal - self.posture.at) / self.pace + 3
        while (gap := np.linalg.norm(goal - self.posture.at)) > near:
            if self.clock > late and gap < 0.6:
                return
            self.wish = (goal - self.posture.at) / gap * min(self.pace, 0.3 + 1.3 * gap)
            yield

    def move(self, velocity: Array, at: Array) -> None:
        posture = self.posture
        self.velocity, posture.at, self.clock = velocity, at, self.clock + TICK_S
        posture.speed = float(np.linalg.norm(velocity))
        posture.stride += posture.speed * TICK_S * 4.5
        facing = self.facing
        if facing is None and posture.speed > 0.25:
            facing = np.degrees(np.arctan2(velocity[1], velocity[0]))
        if facing is not None:
            limit = 4 if self.cart else 30
            posture.heading += np.clip((facing - posture.heading + 180) % 360 - 180, -limit, limit)
        self.rubbing = max(self.rubbing - TICK_S, 0)
        if self.facing is None:
            share = 1 if self.cart else min(self.rubbing * 2, 1)
            posture.hands = hands_together(posture, self.body.height, share)

    @property
    def cart_at(self) -> Array:
        return np.asarray(self.posture.at + bearing(self.posture.heading)[:2] * CART_AHEAD_M)
