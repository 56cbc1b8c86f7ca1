"""Understanding a table of outcomes and groups, before anything of it is stored."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from clinrules.api.decisions.identifiers import real_id
from clinrules.api.tables.cases import ROUNDED_ID
from clinrules.api.tables.columns import Column
from clinrules.api.tables.hindsight import (
    GROUP_COLUMNS,
    YES_OR_NO,
    ending_in,
    group_of,
    hindsight_column,
    is_yes,
    meaning_of,
    resources_in,
)
from clinrules.api.tables.values import code_of, id_in, text_of, tidied
from clinrules.audit.trail.addenda import MAX_GROUPS, Visit
from clinrules.engine import ClinrulesError, suggestion
from clinrules.extractors.tables import Row, read_table, tidy

ENCOUNTER_COLUMNS = ("encounter_id", "stay_id", "visit_id", "visit_number", "csn", "encounter")
IDS = {"encounter_id": "Encounter id", "decision_id": "Decision id", "patient_id": "Patient id"}
TARGETS = {
    **IDS,
    "outcome": "Outcome",
    "admitted": "Admitted: yes or no",
    "critical": "Critical care: yes or no",
    "resources": "Number of resources",
    "used": "A resource: yes or no",
    **{name: f"Group: {name}" for name in GROUP_COLUMNS},
    "group": "Group, by this column's name",
}
MOST_VALUES = 1_000
_LONGEST_GROUP = 100
_NO_ID = "left out, for having no id"


class Ids(NamedTuple):
    encounter: str | None
    decision: str | None
    patient: str | None


class Understood(NamedTuple):
    """One of a column's values."""

    text: str
    rows: int
    first_row: int
    meaning: str
    """In words that a code could give it. Empty if it is not recorded, or not understood."""
    fault: str | None

    @property
    def code(self) -> str:
        return code_of(self.text)

    @property
    def read_as(self) -> str:
        return self.meaning or ("not understood" if self.fault else "not recorded")


class VisitTable:
    """Only named groups are read: the trail cannot erase them, so a stray name must stay out."""

    def __init__(
        self,
        path: Path,
        chosen: Sequence[Column] = (),
        *,
        encoding: str | None = None,
        sheet: str | None = None,
        own_groups: Collection[str] = (),
    ) -> None:
        named = {tidy(each.name) for each in chosen}

        def marks_header(name: str) -> bool:
            return tidy(name) in named or bool(_usual_target(name))

        self._table = read_table(path, marks_header, encoding=encoding, sheet=sheet)
        self.columns = _columns(self._table.columns, chosen)
        self._ids = {each.target: each.name for each in self.columns if each.target in IDS}
        self._read = [each for each in self.columns if each.target not in ("", *IDS)]
        self._groups = [(name, each) for each in self._read if (name := _group_name(each))]
        self.remarks, self.rows = list(self._table.remarks), 0
        self.problems = list(self._column_problems(own_groups))
        """Each keeps the table from being stored, as does a value with a fault."""
        self.examples: dict[str, list[str]] = {each.name: [] for each in self.columns}
        self.values = self._survey()

    @property
    def unread(self) -> dict[str, list[Understood]]:
        found = {name: [each for each in of if each.fault] for name, of in self.values.items()}
        return {name: values for name, values in found.items() if values}

    @property
    def faults(self) -> list[str]:
        return self.problems + [
            f'Row {first.first_row}: "{name}" holds "{first.text[:60]}", but {first.fault}.'
            + (f" Its other values that were not understood: {len(rest):,}." if rest else "")
            for name, (first, *rest) in self.unread.items()
        ]

    def __iter__(self) -> Iterator[tuple[Ids, Visit]]:
        if self.faults:
            raise ClinrulesError(" ".join([*self.faults, "Nothing was imported."]))
        for row in self._table:
            groups = {name: group_of(each, row.cells.get(each.name)) for name, each in self._groups}
            visit = Visit(
                ending=ending_in(row, self._read),
                resources=resources_in(row, self._read),
                groups={name: value for name, value in groups.items() if value},
            )
            if visit != Visit() and (ids := self._ids_in(row)):
                yield ids, visit

    def ids(self) -> Iterator[Ids]:
        return filter(None, map(self._ids_in, self._table.rows()))

    def _ids_in(self, row: Row) -> Ids | None:
        ids = Ids._make(real_id(id_in(row.cells.get(self._ids.get(each, "")))) for each in IDS)
        return ids if ids.encounter or ids.decision else None

    def _column_problems(self, own_groups: Collection[str]) -> Iterator[str]:
        if not self._ids.keys() - {"patient_id"}:
            yield "Say which column holds the encounter's id, or the decision's."
        if not self._read:
            yield "Say which column holds the outcome, the resources or a group."
        single = [(c.target, c) for c in self.columns if c.target in (*IDS, "resources")]
        holders: dict[str, str] = {}
        for meaning, column in single + self._groups:
            if (other := holders.setdefault(meaning, column.name)) != column.name:
                yield f'"{other}" and "{column.name}" are both read as {meaning}. Leave one out.'
        for name, column in self._groups:
            if name in (*own_groups, *ENCOUNTER_COLUMNS, *IDS):
                yield f'"{column.name}" cannot be a group: it comes from the decision.'
        if len(self._groups) > MAX_GROUPS:
            yield f"There can be {MAX_GROUPS} groups."

    def _survey(self) -> dict[str, list[Understood]]:
        """Read every row once, keeping each column's different values, and those alone."""
        counts = {each.name: Counter[str]() for each in self._read}
        found: dict[str, dict[str, Understood]] = {name: {} for name in counts}
        troubles: dict[str, list[int]] = {}
        for row in self._table.rows():
            self.rows += 1
            for name, examples in self.examples.items() if self.rows <= 3 else ():
                examples += filter(None, [tidied(row.cells.get(name))[:40]])
            if trouble := row.fault or (self._ids and _id_trouble(self._ids_in(row))):
                troubles.setdefault(trouble, []).append(row.number)
                continue
            for column in self._read:
                text, known = tidied(row.cells.get(column.name)), found[column.name]
                if text not in known:
                    value = _understood(column, text, row.number)
                    if len(known) >= MOST_VALUES * (2 if value.fault else 1):
                        continue
                    known[text] = value
                counts[column.name][text] += 1
        for trouble, rows in troubles.items():
            where = f"Row {rows[0]}" + (f" and {len(rows) - 1:,} more" if rows[1:] else "")
            (self.remarks if trouble == _NO_ID else self.problems).append(f"{where}: {trouble}.")
        return {name: _merged(found[name], of) for name, of in counts.items()}


def _merged(found: dict[str, Understood], counts: Counter[str]) -> list[Understood]:
    """Spellings that one code names are one value. Those not understood come first."""
    merged: dict[tuple[str, bool], Understood] = {}
    for text, rows in counts.most_common():
        value = merged.get(key := (code_of(text), not found[text].fault), found[text])
        merged[key] = value._replace(rows=value.rows + rows)
    return sorted(merged.values(), key=lambda each: (not each.fault, -each.rows))


def _id_trouble(ids: Ids | None) -> str | None:
    if ids and any(ROUNDED_ID.fullmatch(each or "") for each in ids):
        return "its id was rounded by a spreadsheet. Save the ids as text"
    return None if ids else _NO_ID


def _understood(column: Column, text: str, row: int) -> Understood:
    if _group_name(column):
        if len(group := group_of(column, text) or "") > _LONGEST_GROUP:
            return Understood(text, 0, row, "", f"a group has {_LONGEST_GROUP} characters at most")
        return Understood(text, 0, row, group, None)
    try:
        meaning = meaning_of(column, text)
    except ValueError as error:
        return Understood(text, 0, row, "", str(error))
    if column.target in YES_OR_NO and (said := text_of(column, text)):
        return Understood(text, 0, row, "yes" if is_yes(said) else "no", None)
    return Understood(text, 0, row, "" if meaning is None else str(meaning), None)


def _usual_target(name: str) -> str:
    if tidy(name) in (*IDS, *GROUP_COLUMNS):
        return tidy(name)
    if tidy(name) in ENCOUNTER_COLUMNS:
        return "encounter_id"
    # Not "admitted" or "critical", since such a column may as well hold a date.
    found = hindsight_column(name)
    return found.target if found and found.target in ("outcome", "resources", "used") else ""


def _columns(names: Sequence[str], chosen: Sequence[Column]) -> list[Column]:
    spellings = {tidy(name): name for name in names} | {name: name for name in names}
    columns = {name: Column(name, _usual_target(name)) for name in names}
    for each in chosen:
        if not (name := spellings.get(each.name) or spellings.get(tidy(each.name))):
            hint = suggestion(each.name, names)
            raise ClinrulesError(f'The table has no column "{each.name}"{hint}')
        if each.target not in ("", *TARGETS):
            raise ClinrulesError(f'"{name}" can be left out, or be one of {", ".join(TARGETS)}.')
        codes = columns[name].codes | each.codes
        columns[name] = replace(each, name=name, codes=codes, is_chosen=True)
    # A column that was chosen, or has the very name, stands over one that only looks like it.
    ids = [each for each in columns.values() if each.target == "encounter_id"]
    surest = [c for c in ids if c.is_chosen] or [c for c in ids if tidy(c.name) == "encounter_id"]
    for each in ids:
        each.target = each.target if each in (surest or ids) else ""
    return list(columns.values())


def _group_name(column: Column) -> str | None:
    if column.target != "group":
        return column.target if column.target in GROUP_COLUMNS else None
    name = tidy(normalize("NFKD", column.name).encode("ascii", "ignore").decode())
    return (name if re.match("[a-z]", name) else f"column_{name}")[:40].rstrip("_")
