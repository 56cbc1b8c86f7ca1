"""SORT (Bewley and others, 2016) with its default settings, as the baseline for linking."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from clinrules.extractors.hygiene.boxes import overlap

LEAST_OVERLAP, LEAST_HITS, MOST_MISSES = 0.3, 3, 1
# The state is a box's centre, area and shape, then the speeds of the first three.
MOVE = np.eye(7) + np.eye(7, k=4)
WANDER = np.diag([1, 1, 1, 1, 0.01, 0.01, 0.0001])
ERROR = np.diag([1, 1, 10, 10])
FIRST_SPREAD = np.diag([10.0] * 4 + [10_000] * 3)


class Followed:
    def __init__(self, number, box):
        self.number, self.hits, self.misses = number, 0, 0
        self.state, self.spread = np.r_[measured(box), 0, 0, 0], FIRST_SPREAD

    def predict(self):
        self.state[6] *= self.state[2] + self.state[6] > 0
        self.state, self.spread = MOVE @ self.state, MOVE @ self.spread @ MOVE.T + WANDER
        self.hits, self.misses = 0 if self.misses else self.hits, self.misses + 1

    def see(self, box):
        gain = self.spread[:, :4] @ np.linalg.inv(self.spread[:4, :4] + ERROR)
        self.state = self.state + gain @ (measured(box) - self.state[:4])
        self.spread = self.spread - gain @ self.spread[:4]
        self.hits, self.misses = self.hits + 1, 0

    def row(self, frame):
        x, y, area, shape = self.state[:4]
        width, height = (area * shape) ** 0.5, (area / shape) ** 0.5
        return frame, self.number, x - width / 2, y - height / 2, width, height


def measured(box):
    left, top, width, height = box[2:6]
    return np.array([left + width / 2, top + height / 2, width * height, width / height])


def sort(boxes):
    live, rows, count = [], [], 0
    for frame in range(1, int(boxes[:, 0].max()) + 1):
        seen = boxes[boxes[:, 0] == frame]
        for each in live:
            each.predict()
        shared = overlap(seen, np.reshape([each.row(frame) for each in live], (-1, 6)))
        close = shared > LEAST_OVERLAP
        is_plain = close.sum(axis=0).max(initial=0) == close.sum(axis=1).max(initial=0) == 1
        pairs = close.nonzero() if is_plain else linear_sum_assignment(-shared)
        owner = {box: track for box, track in zip(*pairs, strict=True) if close[box, track]}
        for index, box in enumerate(seen):
            if index in owner:
                live[owner[index]].see(box)
            else:
                live.append(Followed(count := count + 1, box))
        shown = (each for each in live if each.hits >= LEAST_HITS or frame <= LEAST_HITS)
        rows += [each.row(frame) for each in shown if not each.misses]
        live = [each for each in live if each.misses <= MOST_MISSES]
    return np.reshape(rows, (-1, 6))
