"""A busy ward, tick by tick: who arrives, and how they steer round each other."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from clinrules.extractors.hygiene.arrays import Array
from clinrules.extractors.hygiene.simulation.bodies import Posture, cart
from clinrules.extractors.hygiene.simulation.people import TICK_S, Person, Script
from clinrules.extractors.hygiene.simulation.render import Box
from clinrules.extractors.hygiene.simulation.ward import BEYOND_M, Room, Ward

_BODY_M = 0.23
_SECONDS_BETWEEN_ARRIVALS = 8
_CROSSINGS_PER_MINUTE, _SHORTEST_ERRAND_S = 5, 25
_ARRIVALS = {"visit": 0.5, "group": 0.2, "passer": 0.15, "cart": 0.15}
_QUIET_ARRIVALS = {"visit": 0.75, "group": 0.25}
_MOST_PER_ROOM = 2


@dataclass
class Life:
    """One person's time in the ward, with a row for each tick."""

    person: Person
    script: Script
    first_tick: int
    path: list[Array] = field(default_factory=list)
    capsules: list[Array] = field(default_factory=list)
    carts: list[list[Box]] = field(default_factory=list)

    def remember(self) -> None:
        person, posture = self.person, self.person.posture
        self.path.append(posture.at)
        self.capsules.append(person.body.capsules(posture))
        self.carts.append(
            cart(person.cart_at, posture.heading, person.cart[0], screen=person.cart[1])
            if person.cart
            else []
        )


def scene(lives: list[Life], seconds: float) -> tuple[Array, list[Box]]:
    """Return every body and cart at a moment, which may lie between two ticks."""
    tick, part = int(seconds / TICK_S), seconds / TICK_S % 1
    capsules, boxes = [np.empty((0, 7))], []
    for life in lives:
        if 0 <= (row := tick - life.first_tick) < len(life.path) - 1:
            capsules.append(life.capsules[row] * (1 - part) + life.capsules[row + 1] * part)
            boxes += life.carts[row]
    return np.concatenate(capsules), boxes


def populate(ward: Ward, seconds: float, rng: np.random.Generator) -> list[Life]:
    """The ward starts empty, and people set out on errands that they have time to finish."""
    solid = [box for box in ward.boxes if box.centre[2] - box.half[2] < 0.5]
    centres = np.array([box.centre[:2] for box in solid])
    halves = np.array([box.half[:2] for box in solid])
    lives: list[Life] = []
    present: list[Life] = []
    taken: set[object] = set()
    due, planned = 0.5, 0
    for tick in range(int(seconds / TICK_S) + 2):
        now = tick * TICK_S
        if now >= due and len(present) < _MOST_PER_ROOM * len(ward.rooms):
            is_quiet = planned < _CROSSINGS_PER_MINUTE * min(now + 45, seconds) / 60
            spare = seconds - now - 2 * ward.length / 1.1
            spare = max(spare, _SHORTEST_ERRAND_S) if is_quiet else spare
            kinds = _QUIET_ARRIVALS if is_quiet else _ARRIVALS
            kind = str(rng.choice(list(kinds), p=list(kinds.values())))
            visits = _visits(ward, rng, spare) if kind in _QUIET_ARRIVALS else []
            party = list(_party(ward, rng, taken, tick, kind, visits))
            lives += party
            present += party
            planned += 2 * len(visits) * len(party)
            mean_gap = _SECONDS_BETWEEN_ARRIVALS / len(ward.rooms) * (1 if is_quiet else 3)
            due = now + 1.5 + rng.exponential(mean_gap)
        present = [life for life in present if next(life.script, "left") is None]
        _step([life.person for life in present], centres, halves)
        for life in present:
            life.remember()
    return lives


def _visits(ward: Ward, rng: np.random.Generator, spare: float) -> list[tuple[Room, float]]:
    """Return rooms with the seconds to stay in each; 0 for someone who only looks in."""
    visits = []
    for index in rng.permutation(len(ward.rooms))[: rng.choice([1, 1, 2])]:
        if spare >= _SHORTEST_ERRAND_S:
            stay = 0.0 if rng.random() < 0.06 else min(rng.uniform(5, 35), spare - 20)
            visits.append((ward.rooms[index], stay))
            spare -= stay + 20
    return visits


def _party(
    ward: Ward,
    rng: np.random.Generator,
    taken: set[object],
    tick: int,
    kind: str,
    visits: list[tuple[Room, float]],
) -> Iterator[Life]:
    way, pace = int(rng.choice([1, -1])), rng.uniform(0.9, 1.45)
    near, far = (-0.1, ward.length + 0.1)[::way]
    leave = far if not visits or rng.random() < 0.6 else near
    for place in range(rng.choice([2, 2, 3]) if kind == "group" else 1):
        lane = ward.width / 2 - way * (0.45 - 0.6 * (place % 2)) + rng.uniform(-0.1, 0.1)
        posture = Posture(np.array([near - way * (BEYOND_M + 0.35 * place), lane]), 90 - 90 * way)
        pushed = (rng.uniform(0.8, 1.05), rng.random() < 0.5) if kind == "cart" else None
        person = Person(ward, rng, taken, posture, pace, (tick - 1) * TICK_S, pushed)
        yield Life(person, person.errand(visits, leave), tick)


def _step(people: list[Person], centres: Array, halves: Array) -> None:
    """Social forces: keep away from others, pass them on the right, and stay out of walls."""
    owners = np.array([*range(len(people)), *(i for i, each in enumerate(people) if each.cart)])
    discs = np.array([p.posture.at for p in people] + [p.cart_at for p in people if p.cart])
    for index, person in enumerate(people):
        away = person.posture.at - discs[owners != index]
        gaps = np.linalg.norm(away, axis=1, keepdims=True) + 1e-6
        away, wish = away / gaps, person.wish
        if wish.any():
            blocking = (-away @ wish).clip(0)[:, None]
            sidestep = np.c_[-away[:, 1], away[:, 0]] * blocking
            push = np.exp((0.55 - gaps) / 0.25).clip(0, 1.2) * (away * 0.5 + sidestep * 0.8)
            wish = wish + push.sum(axis=0) * (0.3 if person.cart else 1)
        velocity = person.velocity + (wish - person.velocity) * 0.35
        at = person.posture.at + velocity * TICK_S
        if person.facing is None:
            at = at + (away * (2 * _BODY_M + 0.04 - gaps).clip(0, 0.12)).sum(axis=0)
        clear = at - np.clip(at, centres - halves, centres + halves)
        room = np.linalg.norm(clear, axis=1, keepdims=True) + 1e-6
        if room.min() < _BODY_M:
            at = at + (clear / room * (_BODY_M - room))[room.argmin()]
        person.move(velocity, at)
