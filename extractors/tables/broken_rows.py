"""Telling when the lines of a text file are not its rows, from what kinds of cell they hold.

A program that quotes nothing leaves a line break inside a note, and a quotation mark at its start.
Either is valid CSV, so only the likeness of one line to the next can show it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from clinrules.extractors.tables.field_names import target_named, words_of
from clinrules.extractors.tables.grid import Header, Line, is_blank
from clinrules.extractors.tables.spellings import MISSING

_FIGURE = re.compile(r"\S{0,40}\d\S*|\d\S* \S+( [ap]m)?|[mf]|(fe)?male", re.IGNORECASE)
"""Such as "118", "V-1001", "6 weeks" or a date and time. A sex is as unlike prose as these."""
_FOOTER = re.compile(
    r"\W*(\d+ (rows?|records?)\b.*|(grand |sub)?totals?(\W+(\w+\W+)?\d+)?\W*|page \d.*"
    r"|(printed|generated|exported)\b.{0,60}|source:.*|end of (report|file)\W*)",
    re.IGNORECASE,
)
_ADVICE = "quote a value that has a line break, and give every row all its cells"
_WORDS_IN_AN_ID = 2
_HOLD_PROSE = (None, "note", "chief_complaint")


def _is_figure(cell: str | None) -> bool | None:
    text = (cell or "").strip()
    return None if MISSING.fullmatch(text) else len(text) < 100 and bool(_FIGURE.fullmatch(text))


def _is_prose(cell: str) -> bool:
    return _is_figure(cell) is False and len(cell.split()) > _WORDS_IN_AN_ID


def _likeness(one: Sequence[Any], other: Sequence[Any]) -> tuple[int, int]:
    """Count the columns where both have a figure, and those where one has words instead."""
    kinds = [{_is_figure(a), _is_figure(b)} for a, b in zip(one, other, strict=False)]
    return kinds.count({True}), kinds.count({True, False})


def swallows_rows(opening: Sequence[str], rest: Iterable[str], separator: str) -> bool:
    """Whether a quoted value runs over lines that are rows. `opening` is its first line's cells."""
    first = [*opening[:-1], *opening[-1].split(separator)]
    for line in rest:
        cells = line.split(separator)
        if len(opening) > 1 and _is_figure(first[0]) and _is_prose(cells[0]):
            continue  # Prose stands where a row has its id, so the note goes on.
        alike, unlike = _likeness(first, cells)
        # A note seldom has tabs or bars, but has commas enough to fill a row by chance.
        fills_a_row = len(cells) == len(first) > 2 and separator in "\t|"
        if len(cells) >= max(2, len(opening)) and (alike > unlike or (fills_a_row and not unlike)):
            return True
    return False


def with_breaks_refused(lines: Iterable[Line], header: Header, separator: str) -> Iterator[Line]:
    """Yield the lines that one row was broken into as one line with a fault."""
    targets = [target_named(words_of(name or "")) for name in header.line.cells]
    row: _RowLines | None = None
    for line in lines:
        if line.number <= header.line.number:
            yield line
        elif len(line.cells) <= 1 and not line.fault and all(map(is_blank, line.cells)):
            continue
        elif row and not line.fault and row.goes_on_in(line.cells):
            row.add(line)
        elif row and row.may_begin(line.cells):
            yield row.as_beginning()
            doubt = f"The start of its first cell may be on line {row.number}, which was refused."
            row = _RowLines(line._replace(doubts=(doubt,)), header, targets, separator)
        else:
            yield from [row.whole()] if row else ()
            row = _RowLines(line, header, targets, separator)
    yield from [row.whole()] if row else ()


class _RowLines:
    """A row's first line, and those that seem to continue it."""

    def __init__(
        self, first: Line, header: Header, targets: Sequence[str | None], separator: str
    ) -> None:
        self._first = self._last = first
        self._header, self._targets, self._separator = header, targets, separator
        self.number, self._count = first.number, len(first.cells)
        if first.fault and first.cells:  # Its open quotation mark hides the other separators.
            self._count += len(self._pieces(first.cells[-1]))

    def add(self, line: Line) -> None:
        self._last, self._count = line, self._count + len(line.cells) - 1

    def goes_on_in(self, cells: Sequence[Any]) -> bool:
        first, width = self._first.cells, self._header.width
        is_short = len(cells) < width
        if not (is_short or (self._count > 1 and " " in (cells[0] or ""))):
            return False
        if not self._ends_in_prose() or all(map(is_blank, cells)):
            return False
        is_footer = self._count >= width and _FOOTER.fullmatch((cells[0] or "")[:200])
        if is_footer or (cells[0] and cells[0] == self._header.line.cells[0]):
            return False
        if len(cells) == 1:
            return True
        starts_alike = _is_figure(first[0]) == _is_figure(cells[0])
        if self._count == 1:
            return not _is_figure(cells[0])
        alike, unlike = _likeness(first, cells)
        if self._count + len(cells) - 1 <= width:
            return not (starts_alike and alike and not unlike)
        # The rest of a note with separators in it starts with words where an id should be.
        has_no_id = _is_figure(first[0]) and _is_figure(cells[0]) is False
        return bool(has_no_id and not alike and self._targets[0] in (None, "encounter_id"))

    def may_begin(self, cells: Sequence[Any]) -> bool:
        """Whether this is prose alone, where the row below has prose in its first cell."""
        is_alone = self._count == 1 and not self._first.fault and self._ends_in_prose()
        return is_alone and bool(cells) and not _is_figure(cells[0])

    def as_beginning(self) -> Line:
        return self._first._replace(fault=f"seems to be the start of the row below; {_ADVICE}")

    def _ends_in_prose(self) -> bool:
        place = min(self._count, self._header.width) - 1
        if not 0 <= place < len(self._targets) or all(map(is_blank, self._first.cells)):
            return False
        target = self._targets[place]
        return target in _HOLD_PROSE and bool(target or not _is_figure(self._first.cells[-1]))

    def whole(self) -> Line:
        first, last = self._first, self._last
        if first.fault:
            return first
        if last is not first:
            fault = f"lines {first.number} to {last.number} seem to be one row; {_ADVICE}"
            return first._replace(fault=fault)
        if self._hides_cells():
            return Line(first.number, [], "stray quotation marks join several of its cells")
        return first

    def _hides_cells(self) -> bool:
        """Whether the cells that the row lacks lie inside a quoted one."""
        if (lacking := self._header.width - self._count) <= 0:
            return False
        hidden = [each for cell in self._first.cells for each in self._pieces(cell)]
        return len(hidden) == lacking and any(each[:1].isdigit() for each in hidden)

    def _pieces(self, cell: str | None) -> list[str]:
        return (cell or "").split(self._separator)[1:]
