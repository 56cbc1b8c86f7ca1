"""Running the note network over a text, and turning token scores into mentions."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError
from scipy.special import expit, softmax
from transformers import AutoTokenizer

from clinrules.engine import ClinrulesError
from clinrules.extractors.notes.impression import Impression, Mention, Span
from clinrules.extractors.notes.marked import STATUSES
from clinrules.extractors.notes.network import NoteNetwork
from clinrules.extractors.notes.resources import choose_resources
from clinrules.extractors.notes.windows import Windower
from clinrules.extractors.pretrained import best_device, first_line, folder_digest

# A run of tokens above this logit is a candidate mention; calibration then says how likely it is.
CANDIDATE_LOGIT = -3.0
# Evidence is the part of the run that comes this close to its best token.
EVIDENCE_MARGIN = 4.0


class Tokens(NamedTuple):
    starts: list[int]
    ends: list[int]
    labels: NDArray[np.float32]
    statuses: NDArray[np.float32]


class TrainedModel:
    def __init__(self, network: NoteNetwork, windower: Windower, versions: dict[str, str]) -> None:
        self._network, self._windower, self.versions = network, windower, versions

    @classmethod
    def load(cls, folder: Path) -> "TrainedModel":
        try:
            network, tokenizer = NoteNetwork.load(folder), AutoTokenizer.from_pretrained(folder)
        except (OSError, ValueError, RuntimeError, SafetensorError) as error:
            raise ClinrulesError(
                f"The note model in {folder} did not load: {first_line(error)}"
            ) from error
        network.to(best_device())
        return cls(network, Windower(tokenizer), {"notes": folder_digest(folder)})

    @torch.inference_mode()
    def read(self, text: str, phrases: Sequence[Span] = ()) -> Impression:
        # Each window runs alone and unpadded, so no other text can change a rounding.
        device = self._network.encoder.device
        windows = self._windower.cut(text)
        scores = [
            self._network(*(each.to(device) for each in self._windower.batch([window])))
            for window in windows
        ]
        pairs = list(zip(windows, scores, strict=True))
        offsets = [offset for window in windows for offset in window.offsets[window.own]]
        tokens = Tokens(
            [start for start, _ in offsets],
            [end for _, end in offsets],
            torch.cat([each.labels[0, window.own] for window, each in pairs]).cpu().numpy(),
            torch.cat([each.statuses[0, window.own] for window, each in pairs]).cpu().numpy(),
        )
        # A window with no finding in it has nothing to say about resources or pain.
        telling = [
            each for each in scores if _shows_a_finding(each.labels, each.statuses)
        ] or scores
        neediest = max(telling, key=lambda each: float(each.resource_count.softmax(-1)[0, -1]))
        return Impression(
            mentions=list(self._mentions(text, tokens)),
            phrases=[_judge_phrase(span, tokens) for span in phrases],
            resources=choose_resources(
                self._network.manifest.vocabulary,
                neediest.resources[0].sigmoid().tolist(),
                neediest.resource_count[0].softmax(-1).tolist(),
            ),
            pain=10 * max(float(each.pain.sigmoid()) for each in telling),
        )

    def _mentions(self, text: str, tokens: Tokens) -> Iterator[Mention]:
        manifest = self._network.manifest
        labels, calibration = manifest.vocabulary.labels, manifest.calibration
        candidates = tokens.labels > CANDIDATE_LOGIT
        for index in np.flatnonzero(candidates.any(axis=0)):
            edges = np.flatnonzero(np.diff(candidates[:, index], prepend=False, append=False))
            for first, stop in edges.reshape(-1, 2):
                logits = tokens.labels[first:stop, index]
                best = logits.max()
                core = first + np.flatnonzero(logits >= min(0, best - EVIDENCE_MARGIN))
                start, end = _whole_words(text, tokens.starts[core[0]], tokens.ends[core[-1]])
                statuses = expit(logits) @ softmax(tokens.statuses[first:stop], axis=1)
                yield Mention(
                    Span(labels[index], start, end),
                    float(expit(calibration.slope * best + calibration.intercept)),
                    dict(zip(STATUSES, (statuses / statuses.sum()).tolist(), strict=True)),
                )


def _shows_a_finding(labels: torch.Tensor, statuses: torch.Tensor) -> bool:
    return bool(((labels.amax(dim=-1) > 0) & (statuses.argmax(dim=-1) == 0)).any())


def _judge_phrase(span: Span, tokens: Tokens) -> Mention:
    inside = slice(bisect_right(tokens.ends, span.start), bisect_left(tokens.starts, span.end))
    statuses = softmax(tokens.statuses[inside], axis=1).mean(axis=0)
    return Mention(span, 1.0, dict(zip(STATUSES, statuses.tolist(), strict=True)))


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    while start > 0 and text[start - 1 : start + 1].isalpha():
        start -= 1
    while end < len(text) and text[end - 1 : end + 1].isalpha():
        end += 1
    return start, end
