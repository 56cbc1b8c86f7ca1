"""Several tables as one, joined on the visit's id."""

import pickle
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from clinrules.api.decisions.case import TEXT_FIELDS
from clinrules.api.decisions.identifiers import real_id
from clinrules.api.tables.cases import ROUNDED_ID
from clinrules.api.tables.cells import as_text
from clinrules.api.tables.columns import columns_among, recognise
from clinrules.api.tables.survey import below_units
from clinrules.api.tables.values import id_in, value_in
from clinrules.engine import ClinrulesError, Pack
from clinrules.extractors.tables import Row, Table, tidy
from clinrules.extractors.tables.field_names import ABOUT_THE_VISIT


def joined(tables: Sequence[Table], maps: Sequence[str], pack: Pack) -> Table:
    """Give each row of the first table the other tables' cells for its visit."""
    if len(tables) > 1:  # A row of units has no id, and would not be joined.
        tables = [below_units(t, columns_among(t.columns, maps, pack), pack) for t in tables]
    table, *others = tables
    for other in others:
        table = _Join(table, other, maps, pack).table
    return table


class _Join:
    """The other table waits in a temporary database, which only this process can open."""

    def __init__(self, first: Table, other: Table, maps: Sequence[str], pack: Pack) -> None:
        self._first, self._other_name = first, other.path.name
        self._own_id, other_id = _id_columns(first, other, maps, pack)
        own = {tidy(name): name for name in first.columns}
        names = {name: own.get(tidy(name), name) for name in other.columns if name != other_id}
        twice = [name for name in names.values() if name in first.columns]
        self._added = [name for name in names.values() if name not in twice]
        units = {names[name]: unit for name, unit in other.units.items()}
        self._shared = {
            each.name: each.target
            for each in columns_among(twice, maps, pack)
            if each.target not in ABOUT_THE_VISIT
        }
        for name in self._shared:
            if units.get(name) != first.units.get(name):
                raise ClinrulesError(f'{first.path} and {other.path} give "{name}" other units.')
        self._store = sqlite3.connect("")
        self._store.execute("CREATE TABLE visits (id TEXT PRIMARY KEY, cells BLOB, met INTEGER)")
        unnamed = 0
        for row in other:
            if visit := _id_in(other, row, other_id):
                self._keep(other, row, visit, {names[n]: row.cells.get(n) for n in names})
            unnamed += not visit
        found = Counter(self._meets(row) for row in first.rows() if not row.fault)
        if not found[True]:
            raise ClinrulesError(f'No "{other_id}" of {other.path} is in {first.path}.')
        share = f"{found[True]:,} of the {found.total():,} visits"
        remarks = [f'Joined {other.path.name} on "{other_id}": it has {share}.']
        [(unmet,)] = self._store.execute("SELECT count(*) FROM visits WHERE met IS NULL")
        if unused := unmet + unnamed:
            remarks.append(f"{unused:,} of its rows fit no visit of {first.path.name}.")
        if twice:
            remarks.append(f"In both tables: {', '.join(twice)}")
        self.table = replace(
            first,
            columns=(*first.columns, *self._added),
            rows=self._rows,
            remarks=(*first.remarks, *other.remarks, *remarks),
            units={**units, **first.units},
        )

    def _keep(self, other: Table, row: Row, visit: str, cells: dict[str, Any]) -> None:
        kept = self._stored(visit)
        if kept is None:
            insert = "INSERT INTO visits (id, cells) VALUES (?, ?)"
            self._store.execute(insert, (visit, pickle.dumps(cells)))
        elif kept != cells:
            raise ClinrulesError(
                f"{other.path}:{row.number} is a second row for its visit. "
                "A table that is joined needs one row for each."
            )

    def _stored(self, visit: str | None) -> dict[str, Any] | None:
        found = self._store.execute("SELECT cells FROM visits WHERE id = ?", (visit,)).fetchone()
        return pickle.loads(found[0]) if found else None

    def _meets(self, row: Row) -> bool:
        visit = _id_in(self._first, row, self._own_id)
        return self._store.execute("UPDATE visits SET met = 1 WHERE id = ?", (visit,)).rowcount > 0

    def _rows(self) -> Iterator[Row]:
        return (row if row.fault else self._merged(row) for row in self._first.rows())

    def _merged(self, row: Row) -> Row:
        """Where both tables fill a column, a second text is read too, and a second value told."""
        theirs = self._stored(visit := _id_in(self._first, row, self._own_id))
        if not visit and id_in(row.cells.get(self._own_id)):
            doubt = f"Its id is a placeholder, so nothing was joined from {self._other_name}."
            return row._replace(doubts=(*row.doubts, doubt))
        if theirs is None:
            return row
        cells, doubts = dict(row.cells), list(row.doubts)
        for name, cell in theirs.items():
            own, target = cells.get(name), self._shared.get(name)
            if name in self._added or (value_in(own) is None and cell is not None):
                cells[name] = cell
            elif target and value_in(cell) is not None:
                if target in TEXT_FIELDS and as_text(cell) != as_text(own):
                    cells[name] = f"{as_text(own)}\n\n{as_text(cell)}"
                elif value_in(cell) != value_in(own):
                    doubts.append(
                        f'The column "{name[:100]}" has another value in {self._other_name}, '
                        "which was not used."
                    )
        return row._replace(cells=cells, doubts=tuple(doubts))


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
    if shared := next((name for name in own if name in theirs), None):
        return own[shared], theirs[shared]
    return next(iter(own.values())), next(iter(theirs.values()))


def _id_in(table: Table, row: Row, column: str) -> str | None:
    visit = real_id(id_in(row.cells.get(column)))
    if visit and ROUNDED_ID.fullmatch(visit):
        raise ClinrulesError(f"{table.path}:{row.number}: a spreadsheet has rounded its id.")
    return visit
