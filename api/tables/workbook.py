"""Writing an Excel workbook."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from math import isfinite
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from xlsxwriter import Workbook

from clinrules.api.tables.cells import Cells, as_text, cut_to_fit
from clinrules.engine import ClinrulesError

MAX_ROWS = 1_048_575
_EXACT_BELOW = 10**15


def write_workbook(path: Path, columns: Sequence[str], rows: Iterable[Cells]) -> None:
    with TemporaryDirectory() as scratch:
        options = {
            "constant_memory": True,
            "tmpdir": scratch,
            "use_zip64": True,
            "default_date_format": "yyyy-mm-dd hh:mm",
        }
        with Workbook(path, options) as book:
            sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
            day = book.add_format({"num_format": "yyyy-mm-dd"})
            sheet.freeze_panes(1, 0)
            for place, name in enumerate(columns):
                sheet.set_column(place, place, min(max(len(name) + 2, 17), 40))
                sheet.write_string(0, place, _plain(name), bold)
            for number, row in enumerate(rows, start=1):
                if number > MAX_ROWS:
                    raise ClinrulesError(f"A sheet holds {MAX_ROWS:,} rows; write a .csv file.")
                for place, name in enumerate(columns):
                    if type(value := row.get(name)) is date:
                        sheet.write_datetime(number, place, value, day)
                    elif value is not None:
                        _write(sheet, number, place, value)


def _write(sheet: Any, row: int, place: int, value: object) -> None:
    if isinstance(value, bool):
        sheet.write_boolean(row, place, value)
    elif isinstance(value, int | float) and abs(value) < _EXACT_BELOW and isfinite(value):
        sheet.write_number(row, place, value)
    elif isinstance(value, datetime) and not value.tzinfo:
        sheet.write_datetime(row, place, value)
    else:
        sheet.write_string(row, place, _plain(value))


def _plain(value: object) -> str:
    text = as_text(value)
    if text.startswith("<r>") and text.endswith("</r>"):
        text += " "  # The library would take it for rich text, and write it as raw XML.
    return cut_to_fit(text)
