"""CSV and its kin, whichever separator they were saved with."""

import csv
from collections import deque
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from clinrules.engine import ClinrulesError
from clinrules.extractors.tables.grid import IsKnown, Line, cell_of, find_header, table_under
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
    separator = max(
        headers,
        key=lambda each: (headers[each].known, headers[each].line.filled, headers[each].width),
    )
    header = headers[separator]
    if len(header.line.cells) == 1:
        separator = _NO_SEPARATOR
    return table_under(path, header, partial(_records, path, encoding, separator), separator)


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
        elif cells is not None:
            yield Line(number, list(map(cell_of, cells)))
        elif len(taken) == 1 and first.count('"') % 2 == 0:  # As in: "dizzy" since noon
            yield Line(number, list(map(cell_of, next(parse([first])))))
        else:
            put_back.extendleft(reversed(taken[1:]))
            yield Line(number, [], "a quotation mark is not closed")
