"""CSV and its kin, whichever separator they were saved with."""

import csv
from collections import deque
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from clinrules.engine import ClinrulesError
from clinrules.extractors.tables.broken_rows import swallows_rows, with_breaks_refused
from clinrules.extractors.tables.grid import (
    Header,
    IsKnown,
    Line,
    cell_of,
    find_header,
    table_under,
)
from clinrules.extractors.tables.table import MAX_ROW_LENGTH, Table, text_lines

SEPARATORS = ",;\t|"
# A file of one column has no separator, and the commas of its notes are often not quoted.
_NO_SEPARATOR = "\x1f"


def read_delimited(path: Path, is_known: IsKnown, encoding: str | None) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_LENGTH))
    headers = {
        separator: header
        for separator in SEPARATORS
        if (header := find_header(_records(path, encoding, separator), is_known))
    }
    if not headers:
        raise ClinrulesError(f"{path} is empty.")
    separator = max(headers, key=lambda each: _merit(headers[each]))
    header = headers[separator]
    if len(header.line.cells) == 1:
        lines = partial(_records, path, encoding, _NO_SEPARATOR)
        return table_under(path, header, lines, _NO_SEPARATOR)

    def whole_rows() -> Iterator[Line]:
        return with_breaks_refused(_records(path, encoding, separator), header, separator)

    return table_under(path, header, whole_rows, separator)


def _merit(header: Header) -> tuple[int, ...]:
    """A later cell such as "fall; pain; rash" must not pass for a header with semicolons."""
    line = header.line
    return (
        header.known,
        line.filled > 1,
        -line.number if header.known else 0,
        line.filled,
        header.width,
    )


def _records(path: Path, encoding: str | None, separator: str) -> Iterator[Line]:
    """Yield each record. A stray quotation mark spoils its own line, and swallows no other."""
    source = enumerate(text_lines(path, encoding), start=1)
    taken: list[tuple[int, str]] = []
    put_back: deque[tuple[int, str]] = deque()

    def feed() -> Iterator[str]:
        while line := (put_back.popleft() if put_back else next(source, None)):
            taken.append(line)
            yield line[1]

    parse = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    while True:
        taken.clear()
        cells: list[str] | None
        try:
            cells = next(parse(feed(), strict=True))
        except StopIteration:
            return
        except csv.Error:
            cells = None
        number, first = taken[0]
        if len(first) > MAX_ROW_LENGTH:
            yield Line(number, [], f"a line has at most {MAX_ROW_LENGTH:,} characters")
        elif len(taken) == 1 and cells is not None:
            yield Line(number, list(map(cell_of, cells)))
        elif len(taken) == 1 and first.count('"') % 2 == 0:  # As in: "dizzy" since noon
            yield Line(number, list(map(cell_of, next(parse([first])))))
        else:
            opening, rest = next(parse([first])), (line for _, line in taken[1:])
            if cells is not None and not swallows_rows(opening, rest, separator):
                yield Line(number, list(map(cell_of, cells)))
            else:
                put_back.extendleft(reversed(taken[1:]))
                fault = "a quotation mark is not closed in its row; remove it, or quote the value"
                yield Line(number, list(map(cell_of, opening)), fault)
