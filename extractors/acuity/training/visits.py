"""Cleaning a table of visits, and splitting it."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedGroupKFold

from clinrules.engine import ClinrulesError, Pack
from clinrules.extractors.acuity.complaint import split_complaint
from clinrules.extractors.acuity.inputs import CHOICES, HISTORY, INPUTS, MEASUREMENTS
from clinrules.extractors.acuity.manifest import ENDINGS, LEVELS, OUTCOMES, RESOURCE_COUNTS
from clinrules.extractors.acuity.training.sources import CODE_COLUMNS, RESOURCE_PREFIX, read_source
from clinrules.extractors.notes.numbers import fahrenheit_to_celsius
from clinrules.extractors.tables.spellings import MISSING, meanings, plain

FEWEST_VISITS = 50


@dataclass
class Visits:
    table: pd.DataFrame
    """`INPUTS`, the targets, `phrases`, `patient`, `year`, resources used and complaint codes."""
    rows_read: int
    dropped: dict[str, int]
    unusable: dict[str, int]
    """By column, the values that were impossible or unreadable and became unknown."""
    unused_columns: list[str]


def read_visits(path: Path, pack: Pack) -> Visits:
    source = read_source(path)
    if missing := {"chief_complaint", "level"} - set(source):
        raise ClinrulesError(f"{path} has no column named {min(missing)}.")
    cells = _Cells(source, path)
    table = pd.DataFrame({name: cells.number(name) for name in (*MEASUREMENTS, "level", "year")})
    table["temperature_c"] = table["temperature_c"].fillna(
        cells.number("temperature_f").map(fahrenheit_to_celsius)
    )
    ranges = {name: pack.facts[name].range for name in MEASUREMENTS}
    for name, (lowest, highest) in ranges.items():
        table[name] = cells.keep(name, table[name], table[name].between(lowest, highest))
    table["level"] = cells.keep("level", table["level"], table["level"].isin(range(1, LEVELS + 1)))
    resources = [name for name in source if str(name).startswith(RESOURCE_PREFIX)]
    words = {
        name: cells.word(name, {True: 1, False: 0})
        for name in (*HISTORY, *ENDINGS, *map(str, resources))
    }
    words |= {name: cells.word(name, codes) for name, codes in CHOICES.items()}
    table = pd.concat(
        [table, pd.DataFrame(words), source.reindex(columns=CODE_COLUMNS)], axis="columns"
    )
    counts = cells.number("resources")
    counts = counts if counts.count() else table[resources].sum(axis="columns", min_count=1)
    for name, fewest in RESOURCE_COUNTS.items():
        table[name] = (counts >= fewest).astype(float).where(counts.notna())
    table["phrases"] = list(map(split_complaint, cells.text("chief_complaint").fillna("")))
    table["patient"] = cells.text("patient_id").fillna(
        "line " + source.index.to_series().astype(str)
    )

    reasons = {
        "no level and no outcome": table[["level", *OUTCOMES]].isna().all(axis="columns"),
        "no complaint and no input": ~table["phrases"].astype(bool)
        & table[list(INPUTS)].isna().all(axis="columns"),
    }
    dropped = {}
    for reason, rows in reasons.items():
        dropped[reason] = int(rows[table.index].sum())
        table = table[~rows[table.index]]
    if table["level"].count() < FEWEST_VISITS:
        raise ClinrulesError(
            f"{path} has {table['level'].count()} visits with a level from 1 to 5; "
            f"training needs {FEWEST_VISITS}."
        )
    unused = [str(name) for name in source if name not in cells.read | set(CODE_COLUMNS)]
    return Visits(table.reset_index(drop=True), len(source), dropped, cells.unusable, unused)


class _Cells:
    def __init__(self, source: pd.DataFrame, path: Path) -> None:
        self._source, self._path = source, path
        self.unusable: dict[str, int] = {}
        self.read: set[str] = set()

    def text(self, name: str) -> "pd.Series[str]":
        self.read.add(name)
        return self._source.reindex(columns=[name])[name].astype("string").str.strip()

    def _stated(self, name: str) -> "pd.Series[str]":
        text = self.text(name).str.replace(r"^(\d+)\.0$", r"\1", regex=True)
        return text.mask(text.map(MISSING.fullmatch, na_action="ignore").notna())

    def number(self, name: str) -> "pd.Series[float]":
        text = self._stated(name).str.replace(r"^(\d+),(\d+)$", r"\1.\2", regex=True)
        return self._counted(name, text, pd.to_numeric(text, errors="coerce").astype(float))

    def word(self, name: str, codes: Mapping[Any, float]) -> "pd.Series[float]":
        known = meanings(name, [*codes, "other"]) if name in CHOICES else meanings("yes/no")
        text = self._stated(name).map(plain, na_action="ignore").astype(object)
        text = text.mask(text.isin([word for word in known if known[word] not in codes]))
        return self._counted(name, text, text.map(known).map(codes).astype(float))

    def keep(
        self, name: str, values: "pd.Series[float]", possible: "pd.Series[bool]"
    ) -> "pd.Series[float]":
        return self._counted(name, values, values.where(possible))

    def _counted(
        self, name: str, before: "pd.Series[Any]", after: "pd.Series[float]"
    ) -> "pd.Series[float]":
        lost = before.notna() & after.isna()
        # A few bad cells are typing errors; a column of them is a spelling or unit not understood.
        if lost.sum() > max(before.count() / 2, 5):
            line = lost.idxmax()
            raise ClinrulesError(
                f'{self._path}:{line}: most of the column "{name}" cannot be used, '
                f'such as "{str(before[lost].iloc[0])[:20]}". Check its unit and spelling.'
            )
        if lost.any():
            self.unusable[name] = self.unusable.get(name, 0) + int(lost.sum())
        return after


def hold_out(table: pd.DataFrame, one_in: int, seed: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Split by patient, with the levels as evenly spread as that allows."""
    folds = StratifiedGroupKFold(one_in, shuffle=True, random_state=seed)
    if table["patient"].nunique() < one_in:
        raise ClinrulesError("There are too few patients to keep some apart for testing.")
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # For a very rare level.
        rest, held = next(folds.split(table, np.nan_to_num(table["level"]), table["patient"]))
    return table.iloc[rest], table.iloc[held]
