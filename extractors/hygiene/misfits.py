"""Checking the unit file against the empty scene that a sensor really sees."""

import numpy as np

from clinrules.extractors.hygiene.arrays import Depth
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.dispenser.views import View
from clinrules.extractors.hygiene.floor import fit_floor
from clinrules.extractors.hygiene.plan import Plan, crossed, distances

_HEIGHT_SLACK_M, _ANGLE_SLACK = 0.15, 4.0
_WALL_SLACK_M = 0.3
_MOST_THROUGH_WALLS, _LEAST_ON_WALLS = 0.15, 0.25


def pose_misfit(empty: Depth, camera: Camera, plan: Plan) -> str | None:
    """Say why the sensor cannot be where the unit file puts it."""
    sensor, found = camera.sensor, fit_floor(empty, camera.lens)
    if found is None:
        return "it sees no floor; its frames must hold millimetres"
    if (
        abs(found.height - sensor.height) > _HEIGHT_SLACK_M
        or max(abs(found.tilt - sensor.tilt), abs(found.roll - sensor.roll)) > _ANGLE_SLACK
    ):
        return f"its pose or intrinsics in the unit file are wrong; the floor gives {found}"
    points = camera.points(empty, np.flatnonzero((empty > 0) & (empty < 5000))[::23])
    sight = points[:, :2] - camera.origin[:2]
    length = np.linalg.norm(sight, axis=1, keepdims=True) + 1e-6
    short = camera.origin[:2] + sight * (1 - _WALL_SLACK_M / length).clip(0)
    off_wall = distances(points[:, :2], plan.walls).min(axis=1) > _WALL_SLACK_M
    through = crossed(camera.origin[:2], short, plan.walls).any(axis=1) & off_wall
    # Furniture is mostly lower than this, so what is left should be walls.
    tall = (points[:, 2] > 1.3) & plan.holds(points[:, :2], _WALL_SLACK_M)
    if through.mean() > _MOST_THROUGH_WALLS or (
        tall.mean() > 0.1 and 1 - off_wall[tall].mean() < _LEAST_ON_WALLS
    ):
        return (
            'the walls that it sees are not those of the unit file; check its "at" and "heading", '
            "and that nothing large blocks its view"
        )
    return None


def shows_dispenser(empty: Depth, view: View) -> bool:
    """Whether something stands out from the wall there, or the sensor cannot tell."""
    offsets, real = view.offsets(empty)
    out, along, up = offsets[real & (np.abs(offsets[:, 0]) < 0.3)].T
    box = (np.abs(along) < 0.13) & (up > 0) & (up < 0.36)
    if box.sum() < 3 or (~box).sum() < 3:
        return view.is_dark(empty)
    return bool(np.sort(out[box])[-2] - np.median(out[~box]) > 0.04) or view.is_dark(empty)
