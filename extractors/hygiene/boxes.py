"""Linking boxes in one camera's image, in MOTChallenge's text format."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from clinrules.engine import ClinrulesError
from clinrules.extractors.hygiene.arrays import Array, groups
from clinrules.extractors.hygiene.habits import DETECTION
from clinrules.extractors.hygiene.linking import Linker, filled
from clinrules.extractors.tables.table import text_lines

MOST_PER_FRAME = 1000
_PERSON_M = 1.7
_ERROR_M, _SIZE_ERROR = 0.1, 0.08
_EDGE_WIDTHS = 0.3
_SAME_BOX = 0.6
_COLUMNS = "frame, id, left, top, width, height, score"


def read_boxes(path: Path) -> Array:
    """Return rows of frame, id, left, top, width, height and score."""
    rows: list[list[float]] = []
    for number, line in enumerate(text_lines(path, None), start=1):
        # Where a comma is not the separator, it is the decimal mark.
        text = line.replace(",", ".") if ";" in line or "\t" in line.strip() else line
        cells = re.split(r"\s*[,;]\s*|\s+", text.replace('"', "").strip())[:7]
        if not any(cells) or line.startswith("#") or (not rows and cells[0].lower() == "frame"):
            continue
        try:
            row = [*map(float, cells), 1.0][:7]
        except ValueError:
            row = []
        if len(row) < 7 or not np.all(np.abs(row) < 1e9) or row[0] % 1 or min(row[4:6]) <= 0:
            raise ClinrulesError(
                f"{path}:{number}: expected {_COLUMNS}, with a whole frame number and a box that "
                "has a width and a height."
            )
        rows.append(row)
    boxes = np.reshape(rows, (-1, 7))
    if rows and np.unique(boxes[:, 0], return_counts=True)[1].max() > MOST_PER_FRAME:
        raise ClinrulesError(f"{path} has more than {MOST_PER_FRAME:,} boxes in one frame.")
    return boxes


def link_boxes(boxes: Array, fps: float) -> Array:
    """Return rows of frame, track, left, top, width and height, in order of frame."""
    boxes = _without_doubles(boxes[np.lexsort(boxes.T[::-1])])
    frame, _, left, top, width, height, score = boxes.T
    # The image's size is not given, so its sides are where the boxes stop.
    right = left + width
    inset = np.minimum(left - left.min(initial=np.inf), right.max(initial=-np.inf) - right)
    detections = np.zeros(len(boxes), DETECTION)
    for name, column in {
        "t": frame / fps,
        "x": left + width / 2,
        "y": top + height / 2,
        "scale": height / _PERSON_M,
        "error": _ERROR_M,
        "size": np.log(height),
        "size_error": _SIZE_ERROR,
        "score": np.where(score > 0, score.clip(max=1), 1 if (score <= 0).all() else 0),
        "at_entrance": inset < _EDGE_WIDTHS * width,
        "source": np.arange(len(boxes)),
    }.items():
        detections[name] = column
    tracks = np.zeros(len(boxes), int)
    for linked, numbers in Linker(1 / fps, on_floor=False).add(detections, np.inf):
        tracks[linked["source"]] = numbers
    rows = [np.empty((0, 6))]
    for index in (each for each in groups(tracks) if tracks[each[0]]):
        times, smooth = filled(frame[index] / fps, boxes[index, 2:6], 1 / fps)
        rows.append(np.c_[np.rint(times * fps), np.full(len(times), tracks[index[0]]), smooth])
    joined = np.concatenate(rows)
    return joined[np.argsort(joined[:, 0], kind="stable")]


def overlap(one: Array, other: Array) -> Array:
    """Intersection over union, of rows of frame, id, left, top, width and height."""
    a, b = one[:, None, 2:6], other[:, 2:6]
    corner = np.minimum(a[..., :2] + a[..., 2:], b[:, :2] + b[:, 2:])
    shared = (corner - np.maximum(a[..., :2], b[:, :2])).clip(0).prod(axis=-1)
    return np.asarray(shared / (a[..., 2:].prod(axis=-1) + b[:, 2:].prod(axis=-1) - shared))


def _without_doubles(boxes: Array) -> Array:
    """Keep the best box of a person. The others would make a second track that steals from it."""
    kept = np.ones(len(boxes), bool)
    for frame in groups(boxes[:, 0]):
        ranked = frame[np.argsort(-boxes[frame, 6], kind="stable")]
        kept[ranked] = ~np.triu(overlap(boxes[ranked], boxes[ranked]) > _SAME_BOX, 1).any(axis=0)
    return boxes[kept]


def box_lines(tracks: Array) -> Iterator[str]:
    for frame, track, *box in tracks:
        yield f"{frame:.0f},{track:.0f},{','.join(f'{edge:.2f}' for edge in box)},1,-1,-1,-1\n"
