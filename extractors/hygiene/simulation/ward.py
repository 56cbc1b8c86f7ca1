"""A random ward: rooms off a corridor, furniture, dispensers, and sensors that cover them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, bearing
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.dispenser.views import views_of
from clinrules.extractors.hygiene.plan import Plan
from clinrules.extractors.hygiene.simulation.render import Box, block
from clinrules.extractors.hygiene.unit import Dispenser, Door, Intrinsics, Sensor, Unit

WALL_M, CEILING_M, BEYOND_M = 0.06, 3.4, 2.5
"""Half a wall's thickness, the walls' height, and how far the corridor runs on past the unit."""
_POSES_TRIED = 25


@dataclass(frozen=True)
class Room:
    name: str
    door: Array
    inward: Array
    bedside: list[Array]
    bed: Array
    outer: Dispenser
    inner: Dispenser


def lens(view_degrees: float) -> Intrinsics:
    focal = round(160 / np.tan(np.radians(view_degrees / 2)), 2)
    return Intrinsics(width=320, height=240, fx=focal, fy=focal, cx=159.5, cy=119.5)


def dispenser_box(dispenser: Dispenser, rng: np.random.Generator) -> Box:
    half = rng.uniform([0.045, 0.055, 0.1], [0.065, 0.08, 0.14])
    centre = np.array([*dispenser.at, dispenser.height + half[2]])
    return Box(centre + bearing(dispenser.facing) * half[0], half, dispenser.facing)


class Ward:
    """Each bay is a stretch of corridor with three rooms and six sensors."""

    def __init__(self, name: str, rng: np.random.Generator, bays: int = 1) -> None:
        self._rng = rng
        bay = round(rng.uniform(7.4, 8.4), 2)
        self.length, self.width = bay * bays, round(rng.uniform(2.3, 2.9), 2)
        self.rooms: list[Room] = []
        self.boxes: list[Box] = []
        self._parts: dict[str, Any] = {"rooms": {}, "doors": {}, "dispensers": {}}
        self._mounts: dict[str, tuple[Callable[[], Sensor], list[Array]]] = {}
        for start in np.arange(bays) * bay:
            side, split = int(rng.choice([-1, 1])), start + bay / 2 + rng.uniform(-0.2, 0.2)
            lone = start + rng.uniform(0.5, bay - 4.5)
            self._add_room(start, split, side)
            self._add_room(split, start + bay, side)
            self._add_room(lone, lone + 4, -side)
            self._wall(start, lone, -side)
            self._wall(lone + 4, start + bay, -side)
            self._add_corridor_mounts(start, start + bay)
        for side in (-1, 1):
            self._wall(-BEYOND_M - 1, 0, side)
            self._wall(self.length, self.length + BEYOND_M + 1, side)
        hall = [(0, 0), (self.length, 0), (self.length, self.width), (0, self.width)]
        draft = Unit(
            name=name,
            origin="simulated",
            corridors={"corridor": hall},
            entrances=[(hall[0], hall[3]), (hall[1], hall[2])],
            sensors={name: draw() for name, (draw, _) in self._mounts.items()},
            **self._parts,
        )
        self.unit = draft.model_copy(update={"sensors": self._install(Plan(draft))})

    def _edge(self, side: int) -> float:
        return self.width if side > 0 else 0.0

    def _wall(self, start: float, end: float, side: int, bottom: float = 0) -> None:
        y = self._edge(side)
        self.boxes.append(block(start, end, y - WALL_M, y + WALL_M, bottom, CEILING_M))

    def _add_room(self, left: float, right: float, side: int) -> None:
        uniform, name = self._rng.uniform, f"room-{len(self.rooms) + 1}"
        front = self._edge(side)
        back = front + side * uniform(3.8, 4.4)
        door, half = (left + right) / 2 + uniform(-0.2, 0.2), uniform(0.58, 0.68)
        self._wall(left, door - half, side)
        self._wall(door - half, door + half, side, bottom=2.15)
        self._wall(door + half, right, side)
        self.boxes += [
            block(x - WALL_M, x + WALL_M, front, back, 0, CEILING_M) for x in (left, right)
        ]
        self.boxes.append(block(left, right, back - WALL_M, back + WALL_M, 0, CEILING_M))
        hand = int(self._rng.choice([-1, 1]))
        head, opposite = (right, left) if hand > 0 else (left, right)
        rail = back - side * 1.3
        self.boxes += [
            block(head, head - hand * 2.1, rail, rail + side * 0.95, 0.2, uniform(0.6, 0.9)),
            block(
                head, head - hand * 0.5, rail - side * 0.1, rail - side * 0.5, 0, uniform(1, 1.5)
            ),
        ]
        outer, inner = (
            Dispenser(
                at=np.round([door + at * (half + uniform(0.3, 0.5)), front + out * WALL_M], 2),
                height=round(uniform(1.05, 1.3), 2),
                facing=90 * out,
            )
            for at, out in ((self._rng.choice([-1, 1]), -side), (hand, side))
        )
        self.boxes += [dispenser_box(each, self._rng) for each in (outer, inner)]
        bedside = [np.array([head - hand * out, rail - side * 0.45]) for out in (1.0, 1.65, 2.3)]
        bed = np.array([head - hand * 1.2, rail + side * 0.5])
        room = Room(name, np.array([door, front]), np.array([0, side]), bedside, bed, outer, inner)
        self.rooms.append(room)
        corners = [(left, front), (right, front), (right, back), (left, back)]
        posts = np.round([(door - half, front), (door + half, front)], 2)
        self._parts["rooms"][name] = np.round(corners, 2).tolist()
        self._parts["doors"][f"door-{len(self.rooms)}"] = Door(room=name, between=posts.tolist())
        self._parts["dispensers"] |= {f"{name}-outside": outer, f"{name}-inside": inner}

        def mount() -> Sensor:
            at = opposite + hand * uniform(0.15, 0.3), front + side * uniform(0.7, 2.0)
            aim = np.array([(left + right) / 2, front + side * uniform(0.6, 1.6)]) - at
            return self._sensor(at, np.degrees(np.arctan2(aim[1], aim[0])), uniform(32, 50))

        spots = [*bedside, room.door + room.inward * 0.2, inner.at + room.inward * 0.5]
        self._mounts[name] = mount, [*spots, room.door + room.inward * 1.2]

    def _add_corridor_mounts(self, start: float, end: float) -> None:
        uniform = self._rng.uniform

        def oblique(x: float, way: int) -> Sensor:
            at = x - way * uniform(0.5, 1.3), self.width * uniform(0.25, 0.75)
            return self._sensor(at, 90 - 90 * way + uniform(-10, 10), uniform(26, 42))

        def overhead() -> Sensor:
            at = (start + end) / 2 + uniform(-0.6, 0.6), self.width * uniform(0.4, 0.6)
            return self._sensor(at, 90 + uniform(-20, 20), uniform(80, 90), lowest=3.0)

        middle, sides = (start + end) / 2, (0.45, self.width - 0.45)
        for draw, stops in (
            (partial(oblique, start, 1), (start + 0.5, start + 2, middle)),
            (overhead, (middle - 0.7, middle + 0.7)),
            (partial(oblique, end, -1), (end - 0.5, end - 2, middle)),
        ):
            name = f"corridor-{len(self._mounts) - len(self.rooms) + 1}"
            self._mounts[name] = draw, [np.array([x, y]) for x in stops for y in sides]

    def _sensor(
        self, at: tuple[float, float], heading: float, tilt: float, lowest: float = 2.6
    ) -> Sensor:
        uniform = self._rng.uniform
        return Sensor(
            at=at,
            height=uniform(lowest, 3.3),
            heading=heading,
            tilt=tilt,
            roll=uniform(-6, 6),
            intrinsics=lens(uniform(68, 90)),
        )

    def _install(self, plan: Plan) -> dict[str, Sensor]:
        """Keep the random pose that sees most spots and dispensers, as an installer would."""

        def best(draw: Callable[[], Sensor], spots: list[Array]) -> Sensor:
            def merit(camera: Camera) -> float:
                return float(plan.covers(camera, spots).sum()) + len(views_of(camera, plan))

            return max((Camera(draw()) for _ in range(_POSES_TRIED)), key=merit).sensor

        return {name: best(*mount) for name, mount in self._mounts.items()}

    def as_surveyed(self) -> Unit:
        """The unit file, with the errors of a tape measure and a floor fit."""
        normal = self._rng.normal

        def measured(part: Any, **errors: float) -> Any:
            off = {key: round(normal(getattr(part, key), by), 2) for key, by in errors.items()}
            at = tuple(normal(part.at, 0.015).round(2).tolist())
            return part.model_copy(update={**off, "at": at})

        sensors = {
            name: measured(sensor, height=0.01, heading=0.4, tilt=0.2, roll=0.2)
            for name, sensor in self.unit.sensors.items()
        }
        dispensers = {name: measured(it, height=0.01) for name, it in self.unit.dispensers.items()}
        return self.unit.model_copy(update={"sensors": sensors, "dispensers": dispensers})
