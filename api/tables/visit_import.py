"""Importing how visits ended and which groups they belong to, by encounter id."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from pydantic import ValidationError

from clinrules.api.decisions.identifiers import real_id
from clinrules.api.tables import Row, read_table, tidy
from clinrules.api.tables.cases import ROUNDED_ID
from clinrules.api.tables.hindsight import (
    GROUP_COLUMNS,
    ending_in,
    gravest,
    hindsight_column,
    resources_in,
)
from clinrules.api.tables.values import id_in, value_in
from clinrules.audit.trail.addenda import MAX_GROUPS, Addendum, Ending, Visit
from clinrules.audit.trail.encounters import EncounterId, Encounters
from clinrules.audit.trail.trail import PAGE, Trail
from clinrules.engine import ClinrulesError

ENCOUNTER_COLUMNS = ("encounter_id", "stay_id", "visit_id", "visit_number", "csn", "encounter")

Ids: TypeAlias = tuple[str, str | None]
"""An encounter's, and its patient's."""


@dataclass
class Imported:
    visits: int
    matched: int
    used: list[str]
    ignored: list[str]
    ambiguous: int = 0

    def __str__(self) -> str:
        ignored = f" Not used: {', '.join(self.ignored)}." if self.ignored else ""
        left_out = self.ambiguous and (
            f" Left out {self.ambiguous:,} whose id fits several encounters: write each as "
            "authority|number, or add a column patient_id."
        )
        return (
            f"Imported {self.visits:,} visits; {self.matched:,} of them have a decision so far. "
            f"Used: {', '.join(self.used)}.{ignored}{left_out or ''}"
        )


class VisitTable:
    """Only named groups are read: the trail cannot erase them, so a stray name must stay out."""

    def __init__(
        self,
        path: Path,
        more_groups: Iterable[str] = (),
        encoding: str | None = None,
        own_groups: Iterable[str] = (),
    ) -> None:
        self._open = partial(read_table, path, header_has=ENCOUNTER_COLUMNS, encoding=encoding)
        self.columns = self._open().columns
        names = {tidy(column): column for column in self.columns}
        more = [tidy(each) for each in more_groups if each.strip()]
        ids = [names[each] for each in ENCOUNTER_COLUMNS if each in names]
        if len(ids) != 1 and "encounter_id" not in names:
            raise ClinrulesError("The table needs one column of ids; name it encounter_id.")
        for each in more:
            if each not in names:
                raise ClinrulesError(f'The table has no column "{each}".')
            if each in (*own_groups, *ENCOUNTER_COLUMNS, "patient_id"):
                raise ClinrulesError(f'"{each}" cannot be a group: it comes from the decision.')
        self._encounter, self._patient = ids[0], names.get("patient_id")
        # Only these two, since a column such as "admitted" may as well hold a date.
        after = filter(None, map(hindsight_column, self.columns))
        self._outcomes = [each for each in after if each.target in ("outcome", "resources")]
        self._groups = {each: names[each] for each in (*GROUP_COLUMNS, *more) if each in names}
        self.used = [self._encounter, *(c.name for c in self._outcomes), *self._groups.values()]
        if len(self.used) == 1:
            raise ClinrulesError(
                f"The table needs a column named outcome, or one of {', '.join(GROUP_COLUMNS)}."
            )
        self.used += filter(None, [self._patient])

    def __iter__(self) -> Iterator[tuple[Ids, Visit]]:
        return filter(None, map(self._visit, self._open()))

    def _visit(self, row: Row) -> tuple[Ids, Visit] | None:
        cells = {column: value_in(row.cells.get(column)) or "" for column in self.used}
        groups = {name: cells[column] for name, column in self._groups.items() if cells[column]}
        try:
            ending, resources = ending_in(row, self._outcomes), resources_in(row, self._outcomes)
            visit = Visit(ending=ending, resources=resources, groups=groups)
        except ValidationError:
            raise ClinrulesError(
                f"Row {row.number}: there can be {MAX_GROUPS} groups, each with a plain name and "
                "a value of up to 100 characters."
            ) from None
        except ValueError as error:
            raise ClinrulesError(f"Row {row.number}: {error}, or is blank.") from None
        if visit == Visit():
            return None
        encounter, patient = (
            real_id(id_in(row.cells.get(column))) if column else None
            for column in (self._encounter, self._patient)
        )
        if not encounter or any(ROUNDED_ID.fullmatch(each or "") for each in (encounter, patient)):
            raise ClinrulesError(
                f"Row {row.number}: its id is missing, a placeholder or rounded by a spreadsheet."
            )
        return (encounter, patient), visit


def import_visits(trail: Trail, table: VisitTable, actor: str) -> Imported:
    """Store what is new, so that an interrupted import can simply be run again."""
    sent: dict[Ids, Ending | None] = {}
    for ids, visit in table:  # A bad row stops the import before anything is stored.
        sent[ids] = gravest([sent.get(ids), visit.ending])
    places, matched = _places(trail, sent)
    endings: dict[str, Ending | None] = {}
    for ids, place in places.items():
        endings[place] = gravest([endings.get(place), sent[ids]])
    rows = ((places[ids], visit) for ids, visit in table if ids in places)
    while some := list(islice(rows, PAGE)):
        visits = [(of, visit.model_copy(update={"ending": endings[of]})) for of, visit in some]
        known = {each.subject: each.detail for each in trail.about(dict(visits), Visit)}
        trail.add(*(Addendum(visit, actor, of) for of, visit in visits if known.get(of) != visit))
    ignored = [column for column in table.columns if column not in table.used]
    return Imported(len(endings), len(matched), table.used, ignored, len(sent) - len(places))


def _places(trail: Trail, sent: Iterable[Ids]) -> tuple[dict[Ids, str], set[str]]:
    """Return the encounter of each visit that fits one at most, and those with a decision."""
    waiting, places, matched = iter(sent), {}, set[str]()
    while some := list(islice(waiting, PAGE)):
        with trail.database.transaction() as connection:
            for ids in some:
                known = Encounters(connection, EncounterId.of(trail.sealer, *ids), trail.trusted)
                if len(meant := known.meant()) <= 1:
                    places[ids] = meant[0] if meant else known.place_before_decision()
                    matched.update(meant)
    return places, matched
