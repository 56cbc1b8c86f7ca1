"""Running the note network over a text, and turning token scores into mentions."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logsumexp, softmax

from clinrules.extractors.hub import folder_digest, load_tokenizer, loading
from clinrules.extractors.inference.loading import load_network
from clinrules.extractors.inference.network import Array, Blueprint, Network, Way
from clinrules.extractors.notes.asides import find_asides
from clinrules.extractors.notes.impression import Impression, Mention, Span
from clinrules.extractors.notes.manifest import Manifest
from clinrules.extractors.notes.marked import STATUSES
from clinrules.extractors.notes.resources import Forecast
from clinrules.extractors.notes.text.spelling import Speller
from clinrules.extractors.notes.vocabulary import ASIDE, HIGH_RISK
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

    def shows_one_of(self, findings: int) -> bool:
        named = self.labels[:, :findings].max(axis=1) > 0
        return bool((named & (self.statuses.argmax(axis=1) == 0)).any())


class TrainedModel:
    def __init__(self, network: Network, manifest: Manifest, windower: Windower) -> None:
        self._network, self._manifest, self._windower = network, manifest, windower
        self.versions: dict[str, str] = {}
        self.blueprints: Sequence[Blueprint] = ()
        self.broader: Mapping[str, str] = manifest.vocabulary.broader
        self.speller = Speller(manifest.lexicon)

    @classmethod
    def load(cls, folder: Path, way: Way) -> "TrainedModel":
        # Its findings decide the level, so it is never rounded to 8 bits.
        blueprint = Blueprint(f"{__package__}.network", folder)
        with loading(f"The note model in {folder}"):
            manifest = Manifest.read(folder)
            windower = Windower(load_tokenizer(folder), mark_signs=manifest.marks_signs)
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
        findings = len(self._manifest.vocabulary.findings)
        telling = [each for each in scores if each.shows_one_of(findings)] or scores
        neediest = max(telling, key=lambda each: float(softmax(each.resource_count)[-1]))
        return Impression(
            mentions=[*self._mentions(text, tokens), *self._risk(text, tokens)],
            phrases=[_judge_phrase(span, tokens) for span in phrases],
            resources=Forecast(
                self._manifest.vocabulary,
                expit(neediest.resources).tolist(),
                softmax(neediest.resource_count).tolist(),
            ),
            pain=10 * max(float(expit(each.pain)) for each in telling),
            asides=list(find_asides(text, tokens.starts, self._logits(ASIDE, tokens))),
        )

    def _mentions(self, text: str, tokens: Tokens) -> Iterator[Mention]:
        labels, calibration = self._manifest.vocabulary.labels, self._manifest.calibration
        shown = np.flatnonzero(tokens.labels.max(axis=0, initial=-np.inf) > CANDIDATE_LOGIT)
        runs = (
            (index, first, stop)
            for index in map(int, shown)
            if labels[index] not in (ASIDE, HIGH_RISK)
            for first, stop in _runs(tokens.labels[:, index] > CANDIDATE_LOGIT)
        )
        for index, first, stop in runs:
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

    def _logits(self, label: str, tokens: Tokens) -> Array:
        """Return none for a label that this model did not learn."""
        return tokens.labels[:, np.equal(self._manifest.vocabulary.labels, label)].ravel()

    def _risk(self, text: str, tokens: Tokens) -> Iterator[Mention]:
        """The story's risk is pooled over its tokens, and the riskiest run is its evidence."""
        if (logits := self._logits(HIGH_RISK, tokens)).size:
            best = int(logits.argmax())
            runs = _runs(logits >= logits[best] - EVIDENCE_MARGIN / 2)
            first, stop = next(run for run in runs if run[1] > best)
            words = _whole_words(text, tokens.starts[first], tokens.ends[stop - 1])
            risk = float(expit(logsumexp(logits)))
            yield Mention(Span(HIGH_RISK, *words), risk, {"present": 1.0})


def _runs(flags: Array) -> list[list[int]]:
    """Return the first index and the stop of each stretch of true flags."""
    [edges] = np.diff(flags, prepend=False, append=False).nonzero()
    runs: list[list[int]] = edges.reshape(-1, 2).tolist()
    return runs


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
