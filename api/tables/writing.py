"""Writing rows to a table that only its owner can read."""

import csv
import gzip
import json
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import TextIO

from clinrules.api.private_files import replacing
from clinrules.api.tables.cells import Cells, as_text, cut_to_fit
from clinrules.extractors.tables import format_of

_FORMULA = re.compile(r"\s*(?![-+]?[\d.,]*$)[-+=@]")
# LibreOffice splits at these too, and would run what follows as a formula.
_SPLITS_A_CELL = re.compile("[;\t]")


def write_table(
    path: Path, columns: Sequence[str], rows: Iterable[Cells], *, for_sheets: bool = False
) -> None:
    """Stream rows into the format that the name gives. The file appears only when it is whole.

    A row may leave columns out. JSON Lines gets each row as it is, whatever the columns.
    `for_sheets` cuts a CSV's cells to fit, and adds the mark without which Excel garbles UTF-8.
    """
    kind, encoding = format_of(path), "utf-8"
    if for_sheets and kind == "csv":
        encoding, rows = "utf-8-sig", map(_fitted, rows)
    with replacing(path) as partial:
        if kind == "xlsx":
            from clinrules.api.tables.workbook import write_workbook

            write_workbook(partial, columns, rows)
        elif kind == "parquet":
            from clinrules.api.tables.parquet import write_parquet

            write_parquet(partial, columns, rows)
        else:
            opener = gzip.open if path.suffix.lower() == ".gz" else open
            with opener(partial, "wt", encoding=encoding, newline="") as file:
                if kind == "jsonl":
                    file.writelines(json.dumps(row, default=as_text) + "\n" for row in rows)
                else:
                    _write_delimited(file, columns, rows, "," if kind == "csv" else "\t")


def _write_delimited(
    file: TextIO, columns: Sequence[str], rows: Iterable[Cells], separator: str
) -> None:
    plain = csv.writer(file, delimiter=separator)
    quoting = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_ALL)
    for values in chain([columns], ([row.get(name) for name in columns] for row in rows)):
        cells = list(map(_inert, values))
        (quoting if _SPLITS_A_CELL.search("".join(cells)) else plain).writerow(cells)


def _fitted(row: Cells) -> Cells:
    return {name: cut_to_fit(cell) if isinstance(cell, str) else cell for name, cell in row.items()}


def _inert(value: object) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    text = as_text(value)
    return f"'{text}" if isinstance(value, str) and _FORMULA.match(text) else text
