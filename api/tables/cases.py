"""A row of a table as a case."""

import re
from datetime import datetime

from clinrules.api.decisions.case import (
    ID_FIELDS,
    MAX_TEXT_LENGTH,
    TEXT_FIELDS,
    InvalidCase,
    Problem,
    state,
)
from clinrules.api.decisions.intake import Intake
from clinrules.api.decisions.site_time import now_on_site
from clinrules.api.decisions.units import age_years
from clinrules.api.tables.cells import as_text
from clinrules.api.tables.columns import Column
from clinrules.api.tables.dates import has_century, latest_until, read_moment, read_time
from clinrules.api.tables.mapping import ColumnMap
from clinrules.api.tables.values import Doubt, read_cell, text_of
from clinrules.audit.trail.record import Origin
from clinrules.engine import OutcomeValue, Pack
from clinrules.extractors.notes.numbers import read_numbers
from clinrules.extractors.tables import Row, load_json
from clinrules.extractors.tables.field_names import UNIT_COLUMNS

_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]")
ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d+")
_LEVEL = re.compile(r"(?:(?:esi|level|ktas)\W*)?(\d+)(?:\W+\D*)?", re.IGNORECASE)
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|average|mean|median):?", re.IGNORECASE)
_MAX_NAMED = 30
_OLDEST_LIKELY_YEARS = 110


def case_of(row: Row, mapping: ColumnMap, pack: Pack) -> Intake:
    if row.fault:
        raise InvalidCase([Problem((), row.fault)])
    if all(name in mapping.unused for name in row.cells):
        raise InvalidCase([Problem((), 'no key is a field of a case, such as "note"')])
    if _is_footer(row, mapping):
        raise InvalidCase([Problem((), "is a total or a remark, not a visit")])
    return _RowReader(row, mapping, pack).intake


def level_in(text: str, pack: Pack) -> OutcomeValue | None:
    found = _LEVEL.fullmatch(text)
    return pack.outcome_written(found[1] if found else text)


def _is_footer(row: Row, mapping: ColumnMap) -> bool:
    """Know a total by its label, and a remark by standing alone where an id would."""
    name = mapping.table.columns[0]
    if not isinstance(first := row.cells.get(name), str) or name in mapping.verbatim:
        return False
    is_alone = sum(cell is not None for cell in row.cells.values()) == 1
    is_clinical = any(c.name == name and c.target not in ID_FIELDS for c in mapping.columns)
    is_prose = " " in first or not any(map(str.isalnum, first))
    return bool(_TOTAL.fullmatch(first)) or (is_alone and is_prose and not is_clinical)


class _RowReader:
    def __init__(self, row: Row, mapping: ColumnMap, pack: Pack) -> None:
        cells, self._pack = row.cells, pack
        fields = {name: cells[name] for name in mapping.verbatim if name in cells}
        sent = {
            name: as_text(cell) if isinstance(cell, bytes) else cell
            for name, cell in cells.items()
            if name not in fields and cell is not None
        }
        self.intake = Intake(Origin("table", sent), fields)
        self.intake.origin.problems.extend(row.doubts)
        if unused := [name[:100] for name in mapping.unused if name in sent][:_MAX_NAMED]:
            self.intake.origin.warnings.append(f"Not used: {', '.join(unused)}.")
        if isinstance(fields.get("facts"), str):
            try:
                fields["facts"] = load_json(fields["facts"])
            except ValueError as error:
                raise InvalidCase([Problem(("facts",), str(error))]) from None

        filled = [
            (each, text)
            for each in mapping.columns
            if (text := text_of(each, cells.get(each.name)))
        ]
        self._texts = {column.target: text for column, text in filled}
        # A time of day joins its date, and a birth date needs the visit's date and any stated age.
        filled.sort(key=lambda each: (each[0].target == "birth_date", each[0].is_time_of_day))
        for column, text in filled:
            self._read(column, text)

    def _read(self, column: Column, text: str) -> None:
        fields = self.intake.fields
        if column.target in TEXT_FIELDS:
            if _SPREADSHEET_ERROR.fullmatch(text):
                self._doubt(column, "holds a spreadsheet's error in place of its text")
            self.intake.add_text(column.target, text)
        elif column.target in ID_FIELDS:
            if ROUNDED_ID.fullmatch(text):
                self._warn(column, "was not used: a spreadsheet has rounded the id")
            else:
                fields.setdefault(column.target, text)
        elif column.target == "nurse_level":
            if (level := level_in(text, pack := self._pack)) is not None:
                fields.setdefault("nurse_level", level)
            else:
                self._warn(
                    column, f"was not used: a {pack.word} is one of {pack.possible_outcomes}"
                )
        elif column.target == "triaged_at":
            self._read_visit_time(column, text)
        elif column.target == "birth_date":
            self._read_birth_date(column, text)
        elif column.target not in UNIT_COLUMNS.values():
            self._read_fact(column, text)

    def _read_fact(self, column: Column, text: str) -> None:
        if not (spec := self._pack.facts.get(column.fact)):
            return self._warn(column, "was not used: the rule pack has no such fact")
        unit = self._texts.get(UNIT_COLUMNS.get(column.fact, "")) or column.own_unit
        if not unit and (column.fact == "age_years" or column.fact.endswith(("_mg_dl", "_c"))):
            unit = "" if column.target in ("temperature", "glucose") else spec.unit
        for read in read_cell(column, text, spec, unit):
            if isinstance(read, Doubt):
                self._doubt(column, read.cause)
            else:
                state(self.intake, *read)

    def _read_visit_time(self, column: Column, text: str) -> None:
        day = self.intake.fields.get("triaged_at")
        if not column.is_time_of_day:
            moment = read_moment(text, column.day_first)
        elif isinstance(day, datetime) and (time := read_time(text)):
            moment = datetime.combine(day, time, day.tzinfo)
        else:
            moment = None
        if moment and 1970 < moment.year < 3000:
            self.intake.fields["triaged_at"] = moment
        else:
            self._warn(column, "was not used: it gives no date and time of a visit")

    def _read_birth_date(self, column: Column, text: str) -> None:
        fields = self.intake.fields
        stated_age = fields.get("age_years")
        if stated_age:  # An age of 0 is any infant's, and a birth date tells more.
            return
        born = read_moment(text, column.day_first)
        visit = read_moment(as_text(fields.get("triaged_at")), None)
        if not born:
            return self._doubt(column, "was not used: it is not a date")
        if not visit:
            if stated_age == 0:
                return
            self._doubt(column, "gives the age today, since the visit has no date")
        day = (visit or now_on_site()).date()
        in_full = has_century(text, born)
        age = age_years(born.date() if in_full else latest_until(born.date(), day), day)
        fields["age_years"] = age
        if stated_age != 0 and 0 <= age < 25:
            self._settle_century(column, age, in_full=in_full)

    def _settle_century(self, column: Column, age: float, *, in_full: bool) -> None:
        """A year of two figures fits a centenarian too, and a spreadsheet fills in the later."""
        fields = self.intake.fields
        texts = (text for name in TEXT_FIELDS if isinstance(text := fields.get(name), str))
        readings = (each for text in texts for each in read_numbers(text[:MAX_TEXT_LENGTH]))
        stated = [float(each.value) for each in readings if each.fact == "age_years"]
        is_child, is_old = (any(abs(each - fit) < 2 for each in stated) for fit in (age, age + 100))
        if is_old and not is_child:
            fields["age_years"] = round(age + 100, 2)
            self._doubt(column, "was read as a hundred years earlier, to fit the age in the text")
        elif not in_full and is_old == is_child and age + 100 <= _OLDEST_LIKELY_YEARS:
            years = int(age)
            self._doubt(column, f"has no century: the age was taken as {years}, not {years + 100}")

    def _doubt(self, column: Column, cause: str) -> None:
        self.intake.origin.problems.append(f'The column "{column.name[:100]}" {cause}.')

    def _warn(self, column: Column, cause: str) -> None:
        self.intake.origin.warnings.append(f'The column "{column.name[:100]}" {cause}.')
