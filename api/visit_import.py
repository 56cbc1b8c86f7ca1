"""Importing how visits ended and which groups they belong to, by encounter id."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import get_args

from pydantic import ValidationError
from sqlalchemy import func, select

from clinrules.api.tables import Row, read_table, tidy
from clinrules.api.tables.cells import as_text
from clinrules.audit.addenda import MAX_GROUPS, Addendum, Ending, Visit
from clinrules.audit.tables import entries
from clinrules.audit.trail import IS_DECISION, PAGE, Trail
from clinrules.engine import ClinrulesError

ENCOUNTER_COLUMNS = ("encounter_id", "encounter", "stay_id", "visit_id")
OUTCOME_COLUMNS = ("outcome", "visit_outcome", "disposition")
GROUP_COLUMNS = ("language", "race", "ethnicity", "site", "shift", "insurance")
_OTHER_WORDS: dict[Ending, str] = {
    "discharged": "discharge home discharged_home",
    "admitted": "admit admission inpatient ward observation",
    "transferred": "transfer",
    "left": "lwbs ama eloped left_without_being_seen left_against_medical_advice",
    "returned": "return early_return readmitted revisit",
    "intensive-care": "icu itu critical_care",
    "died": "death dead deceased expired",
}
_ENDINGS = {
    word: ending
    for ending, words in _OTHER_WORDS.items()
    for word in (tidy(ending), *words.split())
}
_NO_ENDING = ("", "other", "unknown", "na", "n_a")


@dataclass
class Imported:
    visits: int
    matched: int
    used: list[str]
    ignored: list[str]

    def __str__(self) -> str:
        ignored = f" Not used: {', '.join(self.ignored)}." if self.ignored else ""
        return (
            f"Imported {self.visits:,} visits; {self.matched:,} of them have a decision so far. "
            f"Used: {', '.join(self.used)}.{ignored}"
        )


class VisitTable:
    """Only named groups are read: the trail cannot erase them, so a stray name must stay out."""

    def __init__(
        self, path: Path, more_groups: Iterable[str] = (), encoding: str | None = None
    ) -> None:
        self._open = partial(read_table, path, header_has=ENCOUNTER_COLUMNS, encoding=encoding)
        self.columns = self._open().columns
        names = {tidy(column): column for column in self.columns}
        more = [tidy(each) for each in more_groups if each.strip()]
        encounter = next((names[each] for each in ENCOUNTER_COLUMNS if each in names), None)
        if encounter is None:
            raise ClinrulesError("The table needs a column named encounter_id.")
        if absent := [each for each in more if each not in names]:
            raise ClinrulesError(f'The table has no column "{absent[0]}".')
        self._encounter = encounter
        self._outcome = next((names[each] for each in OUTCOME_COLUMNS if each in names), None)
        self._groups = {each: names[each] for each in (*GROUP_COLUMNS, *more) if each in names}
        self.used = [encounter, *filter(None, [self._outcome]), *self._groups.values()]
        if len(self.used) == 1:
            raise ClinrulesError(
                f"The table needs a column named outcome, or one of {', '.join(GROUP_COLUMNS)}."
            )

    def __iter__(self) -> Iterator[tuple[str, Visit]]:
        return map(self._visit, self._open())

    def _visit(self, row: Row) -> tuple[str, Visit]:
        cells = {column: as_text(row.cells.get(column)).strip() for column in self.used}
        word = tidy(cells[self._outcome]) if self._outcome else ""
        if not cells[self._encounter]:
            raise ClinrulesError(f"Row {row.number} has no encounter id.")
        if word not in _ENDINGS and word not in _NO_ENDING:
            endings = ", ".join(get_args(Ending))
            raise ClinrulesError(f"Row {row.number}: an outcome is one of {endings}, or blank.")
        groups = {name: cells[column] for name, column in self._groups.items() if cells[column]}
        try:
            return cells[self._encounter], Visit(ending=_ENDINGS.get(word), groups=groups)
        except ValidationError:
            raise ClinrulesError(
                f"Row {row.number}: there can be {MAX_GROUPS} groups, each with a plain name and "
                "a value of up to 100 characters."
            ) from None


def import_visits(trail: Trail, table: VisitTable, actor: str) -> Imported:
    count = sum(1 for _ in table)  # A bad row stops the import before anything is stored.
    visits, matched = iter(table), 0
    while some := list(islice(visits, PAGE)):
        added = trail.add(*(Addendum(visit, actor, trail.encounter(each)) for each, visit in some))
        known = entries.c.subject.in_([each.subject for each in added])
        with trail.database.transaction() as connection:
            query = select(func.count(entries.c.subject.distinct())).where(known, IS_DECISION)
            matched += connection.scalar(query) or 0
    ignored = [column for column in table.columns if column not in table.used]
    return Imported(count, matched, table.used, ignored)
