"""Linking on scenes that it was not tuned on. `hygiene.py` prints these rows with its own."""

from itertools import product
from pathlib import Path
from unittest.mock import patch

import numpy as np
from hygiene_real import PEERS, scores, sequence
from poor_detections import all_four, cluttered, filmed, jittered, screened, thinned
from sort_tracker import sort

from clinrules.extractors.hygiene import linking
from clinrules.extractors.hygiene.boxes import link_boxes, overlap

DAMAGES = (thinned, jittered, cluttered, screened, all_four)
# Frames a second and the camera's height. The linker was developed on the two other walks.
UNSEEN_WALKS = {"eth": (15, 4), "zara01": (10, 3), "zara02": (25, 2)}
WALK_S = 30
# The linker measures errors and motion for itself. These two say when a track is worth having.
SETTINGS = [
    {"_BIRTH_COST": birth, "_WORTH_PER_S": worth} for birth, worth in product((6, 8, 10), (9, 18))
]


def unseen_rows(folder: Path):
    scenes = {name: sequence(folder / "mot15" / name) for name in PEERS}
    for damage in DAMAGES:
        worse = [
            (truth, damage(boxes, fps, np.random.default_rng(0)), fps)
            for truth, boxes, fps in scenes.values()
        ]
        yield beside_sort(f"MOT15, {damage.__name__.replace('_', ' ')}", worse)
    for name, (fps, height) in UNSEEN_WALKS.items():
        walks = np.loadtxt(folder / "walks" / f"{name}.csv", delimiter=",", skiprows=1)
        rng = np.random.default_rng(0)
        truth, boxes = filmed(walks, np.median(walks[:, 0]), WALK_S, fps, height, rng)
        yield beside_sort(f"{name} before a simulated detector", [(truth, boxes, fps)])
    yield from left_out(scenes)


def identity(truth, tracks) -> float:
    return scores(truth, tracks, overlap)["IDF1"]


def beside_sort(title: str, scenes):
    ours = [identity(truth, link_boxes(boxes, fps)) for truth, boxes, fps in scenes]
    theirs = [identity(truth, sort(boxes)) for truth, boxes, _ in scenes]
    least = np.subtract(ours, theirs).min()
    measured = f"IDF1 {np.mean(ours):.1f}; SORT {np.mean(theirs):.1f}; least lead {least:.1f}"
    return f"Linking, {title}", "5 over SORT", measured


def left_out(scenes):
    """Score each sequence with the setting that suits the others best."""
    results = np.empty((len(SETTINGS), len(scenes)))
    for row, setting in zip(results, SETTINGS, strict=True):
        with patch.multiple(linking, **setting):
            row[:] = [identity(truth, link_boxes(*seen)) for truth, *seen in scenes.values()]
    for own, name in zip(results.T, scenes, strict=True):
        chosen = (results.sum(axis=1) - own).argmax()
        measured = f"IDF1 {own[chosen]:.1f}; {own.min():.1f} to {own.max():.1f} over all settings"
        yield f"Linking, {name} left out", f"IDF1 {PEERS[name][1] + 5:.1f}", measured
