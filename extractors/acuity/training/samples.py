"""Visits as tensors, and the variation that makes them look like what callers send."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray
from torch import Tensor

from clinrules.extractors.acuity.complaint import MAX_PHRASES, NO_PHRASE
from clinrules.extractors.acuity.inputs import HISTORY, INPUTS, MEASUREMENTS, NOTED_HISTORY, Table
from clinrules.extractors.acuity.manifest import OUTCOMES
from clinrules.extractors.acuity.training.sources import CODE_COLUMNS, RESOURCE_PREFIX

REWORDED = 0.35
# How often each kind of input is hidden, since callers send less than a chart holds.
HIDDEN: dict[tuple[str, ...], float] = {
    HISTORY: 0.4,
    HISTORY[len(NOTED_HISTORY) :]: 0.2,
    MEASUREMENTS[1:]: 0.03,
    ("arrival",): 0.1,
    ("sex",): 0.05,
    **{(name,): 0.03 for name in MEASUREMENTS},
}


class Phrases:
    """Every phrase of the data, numbered, and typed wordings of the survey's coded complaints."""

    def __init__(self, table: pd.DataFrame) -> None:
        lines = (Path(__file__).parent / "rewordings.jsonl").read_text("utf-8").splitlines()
        by_code = {entry["code"]: entry["wordings"] for entry in map(json.loads, lines)}
        coded = table.dropna(subset=CODE_COLUMNS[0])
        wordings = {
            phrase: by_code[code]
            for phrases, codes in zip(coded["phrases"], coded[CODE_COLUMNS].to_numpy(), strict=True)
            for phrase, code in zip(phrases, codes, strict=False)
            if not pd.isna(code) and code in by_code
        }
        self.texts: list[str] = sorted(set().union(*table["phrases"], *wordings.values()))
        self._numbers = {text: number for number, text in enumerate(self.texts)}
        choices = [
            [self._numbers[each] for each in wordings.get(text, [text])] for text in self.texts
        ]
        self._counts = np.array([len(each) for each in choices])
        self._starts = self._counts.cumsum() - self._counts
        self._choices = np.concatenate(choices)

    def numbered(self, complaints: Iterable[list[str]]) -> NDArray[np.int64]:
        padding = [NO_PHRASE] * MAX_PHRASES
        return np.array(
            [([self._numbers[p] for p in each] + padding)[:MAX_PHRASES] for each in complaints]
        )

    def reworded(
        self, numbers: NDArray[np.int64], random: np.random.Generator
    ) -> NDArray[np.int64]:
        picks = self._choices[self._starts[numbers] + random.integers(self._counts[numbers])]
        return np.where(numbers == NO_PHRASE, numbers, picks)


@dataclass(frozen=True)
class Samples:
    phrases: NDArray[np.int64]
    inputs: Table
    levels: Tensor
    """From 0, with -1 for none."""
    outcomes: Tensor
    resources: Tensor

    @classmethod
    def of(cls, table: pd.DataFrame, phrases: Phrases) -> "Samples":
        def floats(columns: pd.DataFrame) -> Table:
            return columns.to_numpy(np.float32, copy=True)

        return cls(
            phrases.numbered(table["phrases"]),
            floats(table[list(INPUTS)]),
            torch.tensor(table["level"].fillna(0).to_numpy(int)) - 1,
            torch.from_numpy(floats(table[list(OUTCOMES)])),
            torch.from_numpy(floats(table.filter(regex=f"^{RESOURCE_PREFIX}"))),
        )

    def without(self, names: Iterable[str]) -> "Samples":
        inputs = self.inputs.copy()
        inputs[:, [INPUTS.index(name) for name in names]] = np.nan
        return replace(self, inputs=inputs)

    def without_text(self) -> "Samples":
        return replace(self, phrases=np.full_like(self.phrases, NO_PHRASE))

    def varied(self, phrases: Phrases, random: np.random.Generator) -> "Samples":
        def chance(share: float) -> NDArray[np.bool_]:
            return random.random((len(self.inputs), 1)) < share

        numbers = np.where(chance(REWORDED), phrases.reworded(self.phrases, random), self.phrases)
        # The influence of a case's only phrase is measured against having none.
        numbers = np.where(chance(0.01), NO_PHRASE, numbers)
        inputs = self.inputs.copy()
        for names, share in HIDDEN.items():
            inputs[chance(share) & np.isin(INPUTS, names)] = np.nan
        # A note names the conditions that a patient has, and seldom those that they do not.
        inputs[chance(0.3) & np.isin(INPUTS, HISTORY) & (inputs == 0)] = np.nan
        return replace(self, phrases=numbers, inputs=inputs)
