"""Questions about the floor plan: which room, behind which wall, in whose view."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from clinrules.extractors.hygiene.arrays import Array
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.unit import Unit

CORRIDOR = -1
HEAD_M, CHEST_M = 1.65, 1.2
_THICKEST_WALL_M = 0.35
_AT_ENTRANCE_M = 1.0


def edges(outline: ArrayLike) -> Array:
    corners = np.asarray(outline, float)
    return np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)


def distances(points: ArrayLike, segments: ArrayLike) -> Array:
    """Return the distance from each point to each segment."""
    starts, ends = np.asarray(segments, float).reshape(-1, 2, 2).transpose(1, 0, 2)
    offsets, spans = np.asarray(points, float).reshape(-1, 1, 2) - starts, ends - starts
    along = (offsets * spans).sum(-1) / np.maximum((spans**2).sum(-1), 1e-12)
    return np.asarray(np.linalg.norm(offsets - along.clip(0, 1)[..., None] * spans, axis=-1))


def crossed(starts: ArrayLike, ends: ArrayLike, segments: Array) -> Array:
    """Whether the line from each start to its end crosses each segment."""
    first, last = np.reshape(starts, (-1, 1, 2)), np.reshape(ends, (-1, 1, 2))
    one, other = segments[:, 0], segments[:, 1]

    def is_left(a: Array, b: Array, point: Array) -> Array:
        line, offset = b - a, point - a
        return np.asarray(line[..., 0] * offset[..., 1] > line[..., 1] * offset[..., 0])

    return np.asarray(
        (is_left(one, other, first) != is_left(one, other, last))
        & (is_left(first, last, one) != is_left(first, last, other))
    )


def within(points: ArrayLike, outline: ArrayLike) -> Array:
    return np.asarray(crossed((-1e4, -1.01e4), points, edges(outline)).sum(axis=1) % 2 == 1)


class Plan:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.outlines = [*unit.rooms.values(), *unit.corridors.values()]
        self.edges = np.concatenate([edges(outline) for outline in self.outlines])
        self.doors = np.array([door.between for door in unit.doors.values()])
        self.entrances = np.array(unit.entrances).reshape(-1, 2, 2)

    def holds(self, points: ArrayLike, margin: float = 0) -> Array:
        inside = np.any([within(points, outline) for outline in self.outlines], axis=0)
        outside = np.reshape(points, (-1, 2))[~inside]
        inside[~inside] = distances(outside, self.edges).min(axis=1) <= margin
        return np.asarray(inside)

    def room(self, points: ArrayLike) -> Array:
        """Return the index of each point's room, or CORRIDOR."""
        inside = np.array([within(points, outline) for outline in self.unit.rooms.values()])
        return np.where(inside.any(axis=0), inside.argmax(axis=0), CORRIDOR)

    def at_entrance(self, points: ArrayLike) -> Array:
        gaps = distances(points, self.entrances).min(axis=1, initial=np.inf)
        return np.asarray((gaps < _AT_ENTRANCE_M) & (self.room(points) == CORRIDOR))

    def nearest_door(self, point: ArrayLike, room: int | None = None) -> tuple[str, float]:
        """Return the name and distance of the nearest door, of one room or of any."""
        gaps = distances(point, self.doors)[0]
        if room is not None:
            name = list(self.unit.rooms)[room]
            gaps[[door.room != name for door in self.unit.doors.values()]] = np.inf
        return list(self.unit.doors)[gaps.argmin()], float(gaps.min())

    @cached_property
    def walls(self) -> Array:
        """Every outline, less its doors and entrances, and less where two corridors meet."""
        corridors = [edges(outline) for outline in self.unit.corridors.values()]
        openings = np.concatenate([self.doors, self.entrances])
        walls = [_less(edge, openings) for each in self.unit.rooms.values() for edge in edges(each)]
        for index, own in enumerate(corridors):
            gaps = np.concatenate([openings, *corridors[:index], *corridors[index + 1 :]])
            walls += [_less(edge, gaps) for edge in own]
        return np.concatenate(walls)

    def in_sight(self, camera: Camera, points: ArrayLike, height: float) -> Array:
        """Whether a sensor would see these floor positions at this height, but for furniture."""
        flat = np.reshape(points, (-1, 2))
        seen = camera.pixels(camera.local(np.c_[flat, np.full(len(flat), height)])) >= 0
        seen[seen] = ~crossed(camera.origin[:2], flat[seen], self.walls).any(axis=1)
        return seen

    def covers(self, camera: Camera, points: ArrayLike) -> Array:
        """Whether a sensor would see the head and chest of someone standing at each point."""
        head, chest = (self.in_sight(camera, points, height) for height in (HEAD_M, CHEST_M))
        return np.asarray(head & chest)

    def cells(self, size: float) -> Array:
        """Return the centres of the grid squares that are on the plan."""
        low, high = self.edges.min(axis=(0, 1)) // size, self.edges.max(axis=(0, 1)) // size
        grid = (np.mgrid[low[0] : high[0] + 1, low[1] : high[1] + 1].reshape(2, -1).T + 0.5) * size
        return np.asarray(grid[np.any([within(grid, each) for each in self.outlines], axis=0)])


def _less(edge: Array, gaps: Array) -> Array:
    """Return what is left of an edge without the gaps that lie along it."""
    length = max(float(np.linalg.norm(edge[1] - edge[0])), 1e-9)
    along = (edge[1] - edge[0]) / length
    aside = np.abs((gaps - edge[0]) @ [-along[1], along[0]]).max(axis=1)
    cuts = np.sort((gaps[aside < _THICKEST_WALL_M] - edge[0]) @ along).clip(0, length)
    pieces, reached = [], 0.0
    for start, end in [*sorted(cuts.tolist()), (length, length)]:
        if start > reached + 0.01:
            pieces.append(edge[0] + np.outer([reached, start], along))
        reached = max(reached, end)
    return np.reshape(pieces, (-1, 2, 2))
