"""Finding the header in a grid of cells, and naming the cells below it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from clinrules.engine import ClinrulesError
from clinrules.extractors.tables.table import Row, Table

HEADER_WITHIN_ROWS = 50
MAX_COLUMNS = 2_000

IsKnown: TypeAlias = Callable[[str], bool]


class Line(NamedTuple):
    number: int
    cells: Sequence[Any]
    fault: str | None = None
    doubts: tuple[str, ...] = ()

    @property
    def filled(self) -> int:
        return sum(cell is not None for cell in self.cells)


class Header(NamedTuple):
    line: Line
    known: int
    """How many of its names the caller knows."""
    width: int
    """How many cells a row has, counting the empty ones that some programs end each row with."""
    has_title: bool


def cell_of(value: object) -> object:
    return value.strip() or None if isinstance(value, str) else value


def find_header(lines: Iterable[Line], is_known: IsKnown) -> Header | None:
    """Take the first row with the most known names, or failing that the first of the widest."""
    sound = (line for line in lines if line.filled and not line.fault)
    opening = list(islice(sound, HEADER_WITHIN_ROWS))
    if not opening:
        return None

    def known(line: Line) -> int:
        return sum(isinstance(cell, str) and is_known(cell) for cell in line.cells[:MAX_COLUMNS])

    best, widest = max(opening, key=known), max(opening, key=lambda line: line.filled)
    # A lone known word below a full row is a value, such as the complaint "pain".
    if not known(best) or (known(best) == 1 and widest.number < best.number and best.filled > 1):
        best = widest
    # So are several, below a row that is as full and could be a header: no row may be passed over.
    rivals = (line for line in opening if line.filled >= best.filled and known(line))
    best = next((line for line in rivals if line is best or _is_all_words(line)), best)
    widths = Counter(len(line.cells) for line in opening if line.number > best.number)
    width = max(len(best.cells), max(widths, key=lambda each: (widths[each], -each), default=0))
    return Header(best, known(best), width, has_title=best is not opening[0])


def _is_all_words(line: Line) -> bool:
    cells = (cell for cell in line.cells if cell is not None)
    return all(isinstance(cell, str) and not cell[:1].isdigit() for cell in cells)


def column_names(path: Path, cells: Sequence[object]) -> tuple[str, ...]:
    """Name a column that has no name by its place. Empty cells at the end are no columns."""
    count = max((place for place, cell in enumerate(cells, 1) if cell is not None), default=0)
    if count > MAX_COLUMNS:
        raise ClinrulesError(f"{path} has more than {MAX_COLUMNS:,} columns.")
    names = tuple(
        f"column {place}" if cell is None else str(cell)
        for place, cell in enumerate(cells[:count], 1)
    )
    for name, times in Counter(names).most_common(1):
        if times > 1:
            raise ClinrulesError(f'{path} has two columns named "{name[:40]}".')
    return names


def is_blank(cell: object) -> bool:
    """Database tools draw a line of dashes under the header."""
    return cell is None or (isinstance(cell, str) and not cell.strip("-"))


def table_under(
    path: Path,
    header: Header,
    lines: Callable[[], Iterator[Line]],
    separator: str | None = None,
    remarks: tuple[str, ...] = (),
) -> Table:
    names = column_names(path, header.line.cells)
    heading = list(header.line.cells[: len(names)])

    def rows() -> Iterator[Row]:
        for number, cells, fault, doubts in lines():
            if number <= header.line.number or (not fault and all(map(is_blank, cells))):
                continue
            if cells[: len(names)] == heading:  # A report repeats its header on each page.
                continue
            beyond = [cell for cell in cells[len(names) :] if cell is not None]
            if separator and (beyond or len(cells) > header.width):
                fault = fault or f'too many cells; quote any value that has a "{separator}"'
            elif beyond:
                fault = "a cell lies to the right of the last column that has a name"
            yield Row(number, dict(zip_longest(names, cells[: len(names)])), fault, doubts)

    if header.has_title:
        remarks = (*remarks, f"The header is row {header.line.number}; nothing above it is read.")
    return Table(path, names, rows, remarks)
