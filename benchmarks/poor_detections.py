"""Harder input for the linker: real boxes made worse, and real walks before a simulated camera."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from clinrules.extractors.hygiene.arrays import groups

IMAGE, FOCAL = np.array([1920, 1080]), 1400


def thinned(boxes, fps, rng):
    """Three boxes in ten are missed."""
    return boxes[rng.random(len(boxes)) > 0.3]


def jittered(boxes, fps, rng):
    """Each box is moved and resized by a further 5% of its size."""
    size = boxes[:, 4:6] * np.exp(rng.normal(0, 0.05, (len(boxes), 2)))
    centre = boxes[:, 2:4] + boxes[:, 4:6] * rng.normal(0.5, 0.05, (len(boxes), 2))
    return np.c_[boxes[:, :2], centre - size / 2, size, boxes[:, 6]]


def cluttered(boxes, fps, rng):
    """A quarter as many false boxes are added, where people walk, for about 0.3 s each."""
    false, last = [], boxes[:, 0].max()
    while len(false) < len(boxes) / 4:
        box, first, score = rng.choice(boxes), rng.integers(1, last), rng.uniform(0.55, 0.95)
        for frame in range(first, int(min(first + rng.geometric(min(1 / (0.3 * fps), 1)), last))):
            false.append([frame, -1, *box[2:6], score + rng.normal(0, 0.02)])
    return np.r_[boxes, jittered(np.array(false), fps, rng)]


def screened(boxes, fps, rng):
    """A pillar hides an eighth of the scene's width."""
    middle = boxes[:, 2] + boxes[:, 4] / 2
    return boxes[abs(middle - np.median(middle)) > np.ptp(middle) / 16]


def all_four(boxes, fps, rng):
    for damage in (screened, thinned, jittered, cluttered):
        boxes = damage(boxes, fps, rng)
    return boxes


def filmed(walks, start, seconds, fps, camera_height, rng):
    """Return the true boxes and a poor detector's, for rows of time, person, x and y.

    The camera is level and stands 6 m from the crowd's edge. Whoever is mostly behind others is
    missed, and whoever is partly so gets a worse box and a lower score.
    """
    truth = true_boxes(walks, start, seconds, fps, camera_height, rng)
    hidden, wobble = np.zeros(len(truth)), np.zeros((len(truth), 6))
    for frame in groups(truth[:, 0]):
        low, high = truth[frame, 2:4], truth[frame, 2:4] + truth[frame, 4:6]
        shared = (np.minimum(high[:, None], high) - np.maximum(low[:, None], low)).clip(0)
        covered = shared.prod(axis=-1) / (high - low).prod(axis=1)[:, None]
        hidden[frame] = 1 - (1 - covered * (high[:, 1] > high[:, 1:])).prod(axis=1)
    for person in groups(truth[:, 1]):  # A detector's errors last for some frames.
        fast, slow = rng.normal(size=(2, len(person), 6))
        slow = gaussian_filter1d(slow, 0.2 * fps, axis=0) * np.sqrt(0.7 * fps)
        wobble[person] = 0.6 * fast + 0.8 * slow
    error = wobble[:, :4] * [0.06, 0.02, 0.1, 0.04] * (1 + 2 * hidden[:, None])
    size = truth[:, 4:6] * np.exp(error[:, 2:])
    corner = truth[:, 2:4] + truth[:, 4:6] * (0.5 + error[:, :2]) - size / 2
    score = 1 / (1 + np.exp(7 * hidden - 3.5 + 1.5 * wobble[:, 4]))
    found = np.c_[truth[:, 0], -np.ones(len(truth)), corner, size, score]
    return truth, cluttered(found[(score > 0.5) & (wobble[:, 5] < 1.3)], fps, rng)


def true_boxes(walks, start, seconds, fps, camera_height, rng):
    origin = np.median(walks[:, 2]), np.quantile(walks[:, 3], 0.05) - 6
    frames, rows = np.arange(1, seconds * fps + 1), []
    for person in groups(walks[:, 1]):
        time, number, *path = walks[person].T
        own = frames[(start + frames / fps >= time[0]) & (start + frames / fps <= time[-1])]
        x, depth = (np.interp(start + own / fps, time, each) for each in path - np.c_[origin].T)
        pixels, tall = FOCAL / depth.clip(1), rng.normal(1.7, 0.09)
        width = 0.36 * tall * pixels
        left, top = IMAGE[0] / 2 + x * pixels - width / 2, (camera_height - tall) * pixels + 200
        boxes = np.c_[own, np.full(len(own), number[0]), left, top, width, tall * pixels]
        rows.append(
            boxes[(left > 0) & (left + width < IMAGE[0]) & (top + tall * pixels < IMAGE[1])]
        )
    return np.concatenate(rows)
