"""Several tables as one, joined on the visit's id."""

import pickle
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from clinrules.api.tables.cases import ROUNDED_ID
from clinrules.api.tables.columns import recognise
from clinrules.api.tables.values import value_in
from clinrules.engine import ClinrulesError, Pack
from clinrules.extractors.tables import Row, Table, tidy


def joined(tables: Sequence[Table], maps: Sequence[str], pack: Pack) -> Table:
    """Give each row of the first table the other tables' cells for its visit."""
    table, *others = tables
    for other in others:
        table = _Join(table, other, maps, pack).table
    return table


class _Join:
    """The other table waits in a temporary database, which only this process can open."""

    def __init__(self, first: Table, other: Table, maps: Sequence[str], pack: Pack) -> None:
        self._first = first
        self._own_id, other_id = _id_columns(first, other, maps, pack)
        taken = set(map(tidy, first.columns))
        added = [name for name in other.columns if name != other_id and tidy(name) not in taken]
        self._store = sqlite3.connect("")
        self._store.execute("CREATE TABLE visits (id TEXT PRIMARY KEY, cells BLOB)")
        for row in other:
            if visit := _id_in(other, row, other_id):
                self._keep(other, row, visit, {name: row.cells.get(name) for name in added})
        found = Counter(self._cells(row) is not None for row in first.rows() if not row.fault)
        if not found[True]:
            raise ClinrulesError(f'No "{other_id}" of {other.path} is in {first.path}.')
        share = f"{found[True]:,} of the {found.total():,} visits"
        remarks = [f'Joined {other.path.name} on "{other_id}": it has {share}.']
        if twice := [name for name in other.columns if name != other_id and name not in added]:
            remarks.append(f"In both tables, and taken from the first: {', '.join(twice)}")
        self.table = replace(
            first,
            columns=(*first.columns, *added),
            rows=self._rows,
            remarks=(*first.remarks, *other.remarks, *remarks),
        )

    def _keep(self, other: Table, row: Row, visit: str, cells: dict[str, Any]) -> None:
        kept = self._stored(visit)
        if kept is None:
            self._store.execute("INSERT INTO visits VALUES (?, ?)", (visit, pickle.dumps(cells)))
        elif kept != cells:
            raise ClinrulesError(
                f"{other.path}:{row.number} is a second row for its visit. "
                "A table that is joined needs one row for each."
            )

    def _stored(self, visit: str | None) -> dict[str, Any] | None:
        found = self._store.execute("SELECT cells FROM visits WHERE id = ?", (visit,)).fetchone()
        return pickle.loads(found[0]) if found else None

    def _cells(self, row: Row) -> dict[str, Any] | None:
        return self._stored(_id_in(self._first, row, self._own_id))

    def _rows(self) -> Iterator[Row]:
        for row in self._first.rows():
            yield row if row.fault else row._replace(cells=row.cells | (self._cells(row) or {}))


def _id_columns(first: Table, other: Table, maps: Sequence[str], pack: Pack) -> tuple[str, str]:
    """Prefer an id that both tables call by one name."""
    pairs = (text.partition("=") for text in maps)
    named = {tidy(name) for name, _, target in pairs if tidy(target) == "encounter_id"}

    def ids(table: Table) -> dict[str, str]:
        columns = {tidy(name): name for name in table.columns}
        usual = (recognise(name, pack) for name in table.columns)
        found = {name: columns[name] for name in columns if name in named} or {
            tidy(each.name): each.name for each in usual if each and each.target == "encounter_id"
        }
        if not found:
            raise ClinrulesError(
                f'{table.path} has no visit id to join on. Name it: --map "COLUMN=encounter_id".'
            )
        return found

    own, theirs = ids(first), ids(other)
    shared = next((name for name in own if name in theirs), "")
    return own.get(shared, next(iter(own.values()))), theirs.get(
        shared, next(iter(theirs.values()))
    )


def _id_in(table: Table, row: Row, column: str) -> str | None:
    visit = value_in(row.cells.get(column))
    if visit and ROUNDED_ID.fullmatch(visit):
        raise ClinrulesError(f"{table.path}:{row.number}: a spreadsheet has rounded its id.")
    return visit
