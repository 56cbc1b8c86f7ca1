"""Running the note network over a text, and turning token scores into mentions."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import expit, softmax

from clinrules.extractors.hub import folder_digest, load_tokenizer, loading
from clinrules.extractors.inference.loading import load_network
from clinrules.extractors.inference.network import Array, Blueprint, Network, Way
from clinrules.extractors.notes.impression import Impression, Mention, Span
from clinrules.extractors.notes.manifest import Manifest
from clinrules.extractors.notes.marked import STATUSES
from clinrules.extractors.notes.resources import choose_resources
from clinrules.extractors.notes.windows import Windower

# A run of tokens above this logit is a candidate mention; calibration then says how likely it is.
CANDIDATE_LOGIT = -3.0
# Evidence is the part of the run that comes this close to its best token.
EVIDENCE_MARGIN = 4.0


class Tokens(NamedTuple):
    starts: list[int]
    ends: list[int]
    labels: Array
    """Logits."""
    statuses: Array
    """Probabilities."""


class WindowScores(NamedTuple):
    """The network's logits for one window."""

    labels: Array
    statuses: Array
    resources: Array
    resource_count: Array
    pain: Array

    @property
    def shows_a_finding(self) -> bool:
        return bool(((self.labels.max(axis=1) > 0) & (self.statuses.argmax(axis=1) == 0)).any())


class TrainedModel:
    def __init__(self, network: Network, manifest: Manifest, windower: Windower) -> None:
        self._network, self._manifest, self._windower = network, manifest, windower
        self.versions: dict[str, str] = {}
        self.blueprints: Sequence[Blueprint] = ()

    @classmethod
    def load(cls, folder: Path, way: Way) -> "TrainedModel":
        # Its findings decide the level, so it is never rounded to 8 bits.
        blueprint = Blueprint(f"{__package__}.network", folder)
        with loading(f"The note model in {folder}"):
            manifest, windower = Manifest.read(folder), Windower(load_tokenizer(folder))
            network = load_network(blueprint, way)
        model = cls(network, manifest, windower)
        model.versions = {"notes": folder_digest(folder), "notes_runtime": network.runtime}
        model.blueprints = [blueprint]
        return model

    def read(self, text: str, phrases: Sequence[Span] = ()) -> Impression:
        # Each window runs alone and unpadded, so no other text can change a rounding.
        windows = self._windower.cut(text)
        scores = [WindowScores(*(out[0] for out in self._network(each.row))) for each in windows]
        pairs = list(zip(windows, scores, strict=True))
        offsets = [offset for window in windows for offset in window.offsets[window.own]]
        tokens = Tokens(
            [start for start, _ in offsets],
            [end for _, end in offsets],
            np.concatenate([each.labels[window.own] for window, each in pairs]),
            softmax(np.concatenate([each.statuses[window.own] for window, each in pairs]), axis=1),
        )
        # A window with no finding in it has nothing to say about resources or pain.
        telling = [each for each in scores if each.shows_a_finding] or scores
        neediest = max(telling, key=lambda each: float(softmax(each.resource_count)[-1]))
        return Impression(
            mentions=list(self._mentions(text, tokens)),
            phrases=[_judge_phrase(span, tokens) for span in phrases],
            resources=choose_resources(
                self._manifest.vocabulary,
                expit(neediest.resources).tolist(),
                softmax(neediest.resource_count).tolist(),
            ),
            pain=10 * max(float(expit(each.pain)) for each in telling),
        )

    def _mentions(self, text: str, tokens: Tokens) -> Iterator[Mention]:
        labels, calibration = self._manifest.vocabulary.labels, self._manifest.calibration
        shown = np.flatnonzero(tokens.labels.max(axis=0, initial=-np.inf) > CANDIDATE_LOGIT)
        candidates = tokens.labels.T[shown] > CANDIDATE_LOGIT
        rows, edges = np.diff(candidates, prepend=False, append=False).nonzero()
        for index, (first, stop) in zip(
            shown[rows[::2]], edges.reshape(-1, 2).tolist(), strict=True
        ):
            logits = tokens.labels[first:stop, index]
            best = float(logits.max())
            [core] = (logits >= min(0, best - EVIDENCE_MARGIN)).nonzero()
            start, end = tokens.starts[first + core[0]], tokens.ends[first + core[-1]]
            statuses = expit(logits) @ tokens.statuses[first:stop]
            yield Mention(
                Span(labels[index], *_whole_words(text, start, end)),
                float(expit(calibration.slope * best + calibration.intercept)),
                dict(zip(STATUSES, (statuses / statuses.sum()).tolist(), strict=True)),
            )


def _judge_phrase(span: Span, tokens: Tokens) -> Mention:
    inside = slice(bisect_right(tokens.ends, span.start), bisect_left(tokens.starts, span.end))
    statuses = tokens.statuses[inside].mean(axis=0)
    return Mention(span, 1.0, dict(zip(STATUSES, statuses.tolist(), strict=True)))


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    while start > 0 and text[start - 1 : start + 1].isalpha():
        start -= 1
    while end < len(text) and text[end - 1 : end + 1].isalpha():
        end += 1
    return start, end
