"""A hospital's tables as cases, each with what happened afterwards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from clinrules.api.decisions.case import Case, InvalidCase
from clinrules.api.tables.cases import case_of, level_in
from clinrules.api.tables.columns import Column, chosen_columns
from clinrules.api.tables.hindsight import (
    GROUP_COLUMNS,
    TARGETS,
    ending_in,
    group_of,
    hindsight_column,
    resources_in,
)
from clinrules.api.tables.mapping import map_columns
from clinrules.api.tables.opening import Reading
from clinrules.api.tables.values import text_of
from clinrules.audit.trail.addenda import need_of
from clinrules.engine import ClinrulesError, OutcomeValue, Pack
from clinrules.extractors.tables import Row, tidy


class Visit(NamedTuple):
    row: int
    case: Case | InvalidCase
    need: str | None
    expert: OutcomeValue | None
    groups: dict[str, str]


class Visits:
    """Opening them reads every row once, so that a bad cell stops a study before it starts."""

    def __init__(self, paths: Sequence[Path], reading: Reading, pack: Pack) -> None:
        table, self._pack = reading.open(paths, pack), pack
        maps = reading.maps_for(table)
        chosen = chosen_columns(maps, table.columns, pack, TARGETS)
        free = [name for name in table.columns if all(name != each.name for each in chosen)]
        self._later = [each for each in chosen if each.target in TARGETS]
        self._later += filter(None, map(hindsight_column, free))
        self._later += [Column(name, "group") for name in free if tidy(name) in GROUP_COLUMNS]
        maps = [text for text, each in zip(maps, chosen, strict=True) if each.target not in TARGETS]
        if all(each.target != "nurse_level" for each in chosen):
            maps += [f"{name}=nurse_level" for name in free if tidy(name) == pack.header.outcome]
        later = {each.name for each in self._later}
        at_triage = replace(table, columns=tuple(n for n in table.columns if n not in later))
        self._mapping = map_columns(at_triage, pack, maps, reading.day_first)
        self.count = self._mapping.row_count
        for row in self._mapping.table.rows():
            self._afterwards(row)

    def lines(self) -> Iterator[str]:
        yield from self._mapping.lines()
        if self._later:
            yield "Known afterwards, and kept from the rules:"
            yield from (f"  {each.name} -> {each}" for each in self._later)

    def __iter__(self) -> Iterator[Visit]:
        for row in self._mapping.table.rows():
            try:
                case: Case | InvalidCase = Case.parse(case_of(row, self._mapping, self._pack))
            except InvalidCase as error:
                case = error
            yield Visit(row.number, case, *self._afterwards(row))

    def _afterwards(self, row: Row) -> tuple[str | None, OutcomeValue | None, dict[str, str]]:
        texts = [(each, text_of(each, row.cells.get(each.name))) for each in self._later]
        groups = {
            each.name: group
            for each in self._later
            if each.target == "group" and (group := group_of(each, row.cells.get(each.name)))
        }
        expert = None
        try:
            for column, text in texts:
                if text and column.target == "expert_level":
                    expert = self._level(column, text)
            need = need_of(ending_in(row, self._later), resources_in(row, self._later))
        except ValueError as error:
            raise ClinrulesError(
                f"Row {row.number}: {error}, or is blank. Give a column's codes, as in --map "
                '"COLUMN=outcome:1=discharged,2=admitted", or set it aside: --map "COLUMN=".'
            ) from None
        return need, expert, groups

    def _level(self, column: Column, text: str) -> OutcomeValue:
        if (level := level_in(text, self._pack)) is None:
            raise ValueError(f'"{column.name}" must hold one of {self._pack.possible_outcomes}')
        return level
