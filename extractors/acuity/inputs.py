"""The structured inputs, by their fact names, and their encoding for the network."""

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from clinrules.engine import Frozen, Value

MEASUREMENTS = (
    "age_years",
    "heart_rate",
    "respiratory_rate",
    "systolic_bp",
    "diastolic_bp",
    "spo2",
    "temperature_c",
    "pain",
)
# The first five are findings that a note can state; the rest only a caller gives.
HISTORY = (
    "heart_disease",
    "diabetes",
    "chronic_lung_disease",
    "dementia",
    "dialysis",
    "history_of_heart_failure",
    "history_of_copd",
    "history_of_cancer",
    "history_of_stroke",
    "history_of_kidney_disease",
    "history_of_blood_clot",
    "history_of_hiv",
    "history_of_hypertension",
    "history_of_high_cholesterol",
    "history_of_obesity",
    "history_of_sleep_apnea",
    "history_of_osteoporosis",
    "history_of_depression",
    "history_of_alcohol_misuse",
    "history_of_drug_misuse",
)
NOTED_HISTORY = HISTORY[:5]
CHOICES = {
    "sex": {"female": 0.0, "male": 1.0},
    "arrival": {"walk-in": 0.0, "wheelchair": 0.0, "ambulance": 1.0, "helicopter": 1.0},
}
INPUTS = (*MEASUREMENTS, *CHOICES, *HISTORY)

# Dense in the tails, where the sick patients are.
_QUANTILES = (0.001, 0.005, 0.02, 0.05, 0.12, 0.25, 0.5, 0.75, 0.88, 0.95, 0.98, 0.995, 0.999)

# An endless ramp is 0 for every value, so its column can say "missing" instead.
_IS_MISSING = np.inf

Table: TypeAlias = NDArray[np.float32]
"""A row for each visit and a column for each of `INPUTS`, with NaN for unknown."""


def as_row(values: Mapping[str, Value]) -> Table:
    known = {name: values[name] for name in INPUTS if name in values}
    for name, codes in CHOICES.items():
        known[name] = codes.get(str(values.get(name)), np.nan)
    return np.array([known.get(name, np.nan) for name in INPUTS], dtype=np.float32)


def _with_shock_index(table: Table) -> Table:
    pulse, pressure = (table[:, INPUTS.index(name)] for name in ("heart_rate", "systolic_bp"))
    return np.column_stack([table[:, : len(MEASUREMENTS)], pulse / np.maximum(pressure, 20)])


class Scaling(Frozen):
    """Each measurement becomes a row of ramps between quantiles, so that its effect can bend."""

    edges: tuple[tuple[float, ...], ...]
    typical: dict[str, float]

    @classmethod
    def fit(cls, table: Table) -> Self:
        known = [column[~np.isnan(column)] for column in _with_shock_index(table).T]
        return cls(
            edges=tuple(
                tuple(np.unique(np.quantile(each, _QUANTILES).round(3)).tolist())
                if len(each)
                else ()
                for each in known
            ),
            typical={
                name: round(float(np.median(each)), 2)
                for name, each in zip(MEASUREMENTS, known, strict=False)
                if len(each)
            },
        )

    @property
    def width(self) -> int:
        return self.encode(as_row({})[None]).size

    @cached_property
    def _columns(self) -> Table:
        """For each column: its measurement, where its ramp starts, its length, and its offset."""
        columns: list[tuple[float, ...]] = []
        for measurement, edges in enumerate(self.edges):
            for place, (lower, upper) in enumerate(pairwise(edges)):
                columns.append((measurement, lower, upper - lower, place < (len(edges) - 1) // 2))
            # A measurement that the training data lacked has no edges, and is not read.
            if edges:
                columns.append((measurement, 0, _IS_MISSING, 0))
        return np.array(columns, np.float32).reshape(-1, 4).T

    def encode(self, table: Table) -> Table:
        measurement, lower, length, offset = self._columns
        values = _with_shock_index(table)[:, measurement.astype(int)]
        ramps = ((values - lower) / length).clip(0, 1) - offset
        measured = np.where(np.isnan(values), length == _IS_MISSING, ramps)
        flags = table[:, len(MEASUREMENTS) :]
        return np.hstack([measured, flags == 1, 0.3 * (flags == 0)], dtype=np.float32)
