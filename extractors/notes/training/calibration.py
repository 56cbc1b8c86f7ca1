"""Fitting mention scores to how often they are right, on notes held out from training."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, logit

from clinrules.extractors.notes.impression import NoteModel
from clinrules.extractors.notes.manifest import Calibration
from clinrules.extractors.notes.marked import plain_text
from clinrules.extractors.notes.training.examples import Example
from clinrules.extractors.notes.vocabulary import STORY

_EDGE = 1e-7


def calibrate(
    uncalibrated: NoteModel, held_out: Sequence[Example], implied: Mapping[str, Sequence[str]]
) -> Calibration:
    rows = []
    for example in held_out:
        marked = [label for piece in example.pieces for label in piece.labels]
        truth = {each for label in marked for each in implied.get(label, (label,))}
        read = uncalibrated.read(plain_text(example.pieces)).mentions
        mentions = [each for each in read if each.span.label not in STORY]
        best = {each.span.label: each.named for each in sorted(mentions, key=lambda m: m.named)}
        rows += [(named, label in truth) for label, named in best.items()]
    if not rows:
        return Calibration()
    named, right = np.array(rows).T
    scores = logit(named.clip(_EDGE, 1 - _EDGE))

    def cost(line: NDArray[np.float64]) -> float:
        fitted = expit(line[0] * scores + line[1]).clip(_EDGE, 1 - _EDGE)
        # The pull towards the raw scores matters only when there are very few notes.
        pull = (line[0] - 1) ** 2 + line[1] ** 2
        return float(pull - np.log(np.where(right == 1, fitted, 1 - fitted)).sum())

    slope, intercept = minimize(cost, np.array([1.0, 0.0])).x
    return Calibration(slope=round(slope, 4), intercept=round(intercept, 4))
