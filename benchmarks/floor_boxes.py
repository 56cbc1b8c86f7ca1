"""From colour cameras' boxes to the sightings that a depth sensor would give directly.

A box fixes the ray to a head, and its lower edge the distance, unless someone in front cuts it off.
The errors here, in metres, are those of CMC's boxes against its truth.
"""

import numpy as np

from clinrules.extractors.hygiene.arrays import groups
from clinrules.extractors.hygiene.fusion import SIGHTING

DISTANCES = np.arange(0.6, 8, 0.04)
SIDE_ERROR, TOP_ERROR, FOOT_ERROR, TOE = 0.13, 0.045, 0.09, 0.09
HEIGHT, HEIGHT_SPREAD, WIDTH, LOG_WIDTH_SPREAD = 1.68, 0.14, 0.56, 0.3
CUT_OFF_IF_BEHIND, CUT_OFF_OTHERWISE = 0.5, 0.05


def sightings(boxes, setup, side_error):
    middle, bottom = boxes[:, 2] + boxes[:, 4] / 2, boxes[:, 3] + boxes[:, 5]
    is_behind = np.zeros(len(boxes), bool)
    for image in groups(boxes[:, 0] * 10 + boxes[:, 1]):
        overlapping = abs(middle[image] - middle[image, None]) < 0.6 * boxes[image, 4]
        is_behind[image] = (overlapping & (bottom[image] > bottom[image, None] + 1)).any(axis=1)
    found = np.zeros(len(boxes), SIGHTING)
    found["t"], found["sensor"], found["score"] = boxes[:, 0] / setup["fps"], *boxes[:, [1, 6]].T
    for name, camera in setup["cameras"].items():
        own = boxes[:, 1] == int(name)
        heads, odds = along_rays(boxes[own], is_behind[own], np.array(camera["P"]), setup)
        weights = odds / odds.sum(axis=1, keepdims=True)
        found["head"][own] = mean = np.einsum("nr,nrk->nk", weights, heads)
        off, own_error = heads - mean[:, None], np.diag([side_error, side_error, TOP_ERROR]) ** 2
        found["spread"][own] = np.einsum("nr,nrj,nrk->njk", weights, off, off) + own_error
    return found


def along_rays(boxes, is_behind, matrix, setup):
    """Return where each box's head would be at each distance, and how likely that is."""
    left, top, width, height = boxes[:, 2:6].T[..., None]
    inverse = np.linalg.inv(matrix[:, :3])
    rays = (np.c_[left + width / 2, top + 0.4 * height, np.ones(len(boxes))] @ inverse.T)[:, :2]
    rays /= np.linalg.norm(rays, axis=1, keepdims=True)
    places = (-inverse @ matrix[:, 3])[:2] + rays[:, None] * DISTANCES[:, None]
    feet = np.dstack([places, np.zeros(places.shape[:2]), np.ones(places.shape[:2])])
    top_plane = matrix[1] - top * matrix[2]
    tall = -np.einsum("nrk,nk->nr", feet, top_plane) / top_plane[:, 2:3]

    _, row, depth = np.moveaxis(feet @ matrix.T, -1, 0)
    focal = np.linalg.norm(np.cross(matrix[0, :3], matrix[2, :3]))
    below = (top + height - np.minimum(row / depth, setup["image_size"][1])) * depth / focal - TOE
    wide = width * (depth + matrix[2, 2]) / focal
    cut_off = np.where(is_behind, CUT_OFF_IF_BEHIND, CUT_OFF_OTHERWISE)[:, None]
    anywhere = np.where(below < 0, 0.8 * (below > -1.4), 0.1 * (below < 0.8))
    odds = (1 - cut_off) * bell(below / FOOT_ERROR) / FOOT_ERROR + cut_off * anywhere + 1e-4
    odds *= bell((tall - HEIGHT) / HEIGHT_SPREAD) * bell(np.log(wide / WIDTH) / LOG_WIDTH_SPREAD)
    return np.dstack([places, tall]), odds + 1e-13


def bell(deviations):
    return np.exp(-(deviations**2) / 2) / np.sqrt(2 * np.pi)
