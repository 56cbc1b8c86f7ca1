"""Values known by their place under a row of labels."""

import re
from collections.abc import Iterator
from itertools import pairwise

from clinrules.extractors.notes.numbers.labels import LABEL, Label
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.values import (
    FOREIGN_UNIT,
    Measurement,
    read_cell,
    read_value,
)
from clinrules.extractors.notes.numbers.words.vitals import OXYGEN

_OTHER_COLUMN = r"(?:time|date|pain(?:[ ]score)?|name|age|sex|gender|avpu|news2?)\b"
_COLUMN = rf"(?P<name>{LABEL}|\b{_OTHER_COLUMN}) (?:[ ]?(?:\([^()\n]{{1,12}}\)|%|°[cf]))?"
_NEXT_COLUMN = verbose(rf"[ |,;/\n-]{{1,40}}+ (?:and[ ])? {_COLUMN}")
_FIRST_COLUMN = verbose(_COLUMN)
_COLUMN_BEFORE = verbose(rf"\b{_OTHER_COLUMN} (?:[ ]?\([a-z]+\))? [ |,;/]+$")
_RULE = verbose(r"(?:[ ](?:are|were)\b)? [ |:=]*+ (?:\n[ |:=+-]*+(?=\n))? \n?")
_CELL_GAP = verbose(rf"(?:[ ]?\(?(?:on[ ])?{any_of(OXYGEN)}\)?)? (?:[ |,;/\n]|-(?=\d)|and\b)*+")
_OTHER_CELL = verbose(rf"""
    \d[\d:./]*+ (?: {FOREIGN_UNIT} | [ ]?[ap]m\b | [a-z]\b )? | -++ | \? | n/?a\b | [a-z]{{1,6}}\b
""")
_FIRST_NUMBER = verbose(r"\d{1,6}(?:\.\d{1,2})?")
_MOST_COLUMNS = 12

AGE_COLUMN = verbose(r"\bage\b (?:[ ]?\((?P<unit>[ymwd])[a-z]*\))?")
_TWO_ROWS = verbose(r"(?P<header>[^\n]{1,200}+) \n (?:[ |:=+-]++\n)? (?P<row>[^\n]{1,500}+)")
_NO_HEADER = verbose(r"[:.] | \b\d")
# Cells between bars, between commas, between wide gaps, or between single spaces.
_CELL_SHAPES = [verbose(cell) for cell in (r"[^|]+", r"[^,]+", r"\S+(?:[ ]\S+)*", r"\S+")]


def read_tables(note: Note, labels: list[Label]) -> Iterator[Measurement]:
    """Read "HR  RR  BP" above "104  20  102/64", and "T/P/R: 98.6/88/16"."""
    signs = {label.start: label.sign for label in labels}
    end = 0
    for label, following in pairwise(labels):
        if label.start < end or not _may_be_neighbours(note.text[label.end : following.start]):
            continue
        columns, end = _header(note, label.start)
        if len(columns) < 2:
            continue
        row_signs = [
            "pain" if column["name"].startswith("pain") else signs.get(column.start("name"))
            for column in columns
        ]
        lead = note.before(label.start)
        while found := _COLUMN_BEFORE.search(lead):
            row_signs.insert(0, "pain" if found[0].startswith("pain") else None)
            lead = lead[: found.start()]
        while row := _row(note, row_signs, end):
            end = row[-1].end
            note.claim(label.start if note.is_free(label.start, label.end) else row[0].start, end)
            yield from (cell for cell in row if cell.facts)
    yield from _among_other_columns(note, labels)


def _among_other_columns(note: Note, labels: list[Label]) -> Iterator[Measurement]:
    """Read the vital signs of a table that has an age column, whatever other columns it has."""
    age = AGE_COLUMN.search(note.text)
    if not age or not cell_under(note, age.start()):
        return
    line = note.text.rfind("\n", 0, age.start()), note.text.find("\n", age.start())
    for label in labels:
        is_unread = line[0] < label.start < line[1] and note.is_free(label.start, label.end)
        span = is_unread and cell_under(note, label.start)
        if span and (cell := _cell(note, label.sign, span[0])) and cell.facts:
            note.claim(label.start, label.end)
            note.claim(cell.start, cell.end)
            yield cell


def cell_under(note: Note, heading: int) -> tuple[int, int] | None:
    """Return the span of the cell below the heading at this position, if the two lines match."""
    rows = _TWO_ROWS.match(note.text, note.text.rfind("\n", 0, heading) + 1)
    if not rows or _NO_HEADER.search(rows["header"]):
        return None
    for shape in _CELL_SHAPES:
        header, row = (list(shape.finditer(note.text, *rows.span(line))) for line in (1, 2))
        if len(header) == len(row) > 1:
            cell = row[sum(name.end() <= heading for name in header)]
            return cell.end() - len(cell[0].lstrip()), cell.end()
    return None


def _may_be_neighbours(gap: str) -> bool:
    return len(gap) < 40 and ("(" in gap or not any(map(str.isdigit, gap)))


def _header(note: Note, start: int) -> tuple[list[re.Match[str]], int]:
    columns: list[re.Match[str]] = []
    found = _FIRST_COLUMN.match(note.text, start)
    while found and len(columns) < _MOST_COLUMNS:
        columns.append(found)
        found = _NEXT_COLUMN.match(note.text, found.end())
    return columns, columns[-1].end() if columns else start


def _row(note: Note, signs: list[str | None], position: int) -> list[Measurement]:
    """Return a cell for every column, or nothing: a short row cannot be lined up safely."""
    text, cells = note.text, []
    if rule := _RULE.match(text, position):
        position = rule.end()
    for sign in signs:
        if gap := _CELL_GAP.match(text, position):
            position = gap.end()
        cell = _cell(note, sign, position)
        if not cell:
            return []
        cells.append(cell)
        position = cell.end
    return cells if sum(bool(cell.facts) for cell in cells) >= 2 else []


def _cell(note: Note, sign: str | None, start: int) -> Measurement | None:
    if sign:
        # Cut "88" out of "88/16" or "88-16", which would otherwise pass for a fraction or a range.
        number = _FIRST_NUMBER.match(note.text, start)
        is_cut = number and sign not in ("blood_pressure", "gcs", "pain")
        if number and is_cut and note.text[number.end() : number.end() + 1] in ("/", "-"):
            return read_cell(sign, number)
        if value := read_value(note, sign, start):
            return Measurement(sign, value.facts, start, value.end)
    other = _OTHER_CELL.match(note.text, start)
    if not other or _FIRST_COLUMN.match(note.text, start):
        return None
    return Measurement("", (), start, other.end())
