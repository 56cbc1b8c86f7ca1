"""Excel workbooks."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile
from zlib import error as ZlibError

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from clinrules.engine import ClinrulesError
from clinrules.extractors.tables.grid import IsKnown, Line, cell_of, find_header, table_under
from clinrules.extractors.tables.table import Table
from clinrules.extractors.tables.workbook_limits import CheckedArchive


def read_workbook(path: Path, is_known: IsKnown, sheet: str | None) -> Table:
    """Read the named sheet, or the visible one whose header has the most known names."""
    opened = partial(_opened, path, set())
    with opened() as book:
        titles = [each.title for each in book.worksheets]
        headers = {
            each.title: header
            for each in book.worksheets
            if (each.title.lower() == sheet.lower() if sheet else each.sheet_state == "visible")
            and (header := find_header(_lines_of(each), is_known))
        }
    if not headers:
        cause = f'has no rows in a sheet "{sheet}"' if sheet else "is empty"
        raise ClinrulesError(f"{path} {cause}. Its sheets: {', '.join(titles)}.")
    most = max(header.known for header in headers.values())
    title, *equals = (title for title, header in headers.items() if header.known == most)
    if equals and most:
        raise ClinrulesError(
            f"{path} has a table in several sheets; choose one: {', '.join([title, *equals])}."
        )
    remarks = (f'Of {len(titles)} sheets, only "{title}" is read.',) if titles[1:] else ()

    def lines() -> Iterator[Line]:
        with opened() as book:
            yield from _lines_of(book[title])

    return table_under(path, headers[title], lines, remarks=remarks)


def sheet_names(path: Path) -> list[str]:
    with _opened(path, set()) as book:
        return [each.title for each in book.worksheets if each.sheet_state == "visible"]


@contextmanager
def _opened(path: Path, checked: set[tuple[str, int]]) -> Iterator[Any]:
    # The library warns of each style and extension that it would lose on saving.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    try:
        with CheckedArchive(path, checked) as archive:
            reader = ExcelReader(path, read_only=True, data_only=True, keep_links=False)
            reader.archive.close()
            reader.archive = archive
            reader.read()
            yield reader.wb
    except (BadZipFile, LookupError, ParseError, TypeError, ValueError, ZlibError):
        raise ClinrulesError(
            f"{path} is not an XLSX workbook, or is damaged or locked with a password."
        ) from None


def _lines_of(sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()  # Some programs state too few rows, and the rest would be lost.
    for number, cells in enumerate(sheet.iter_rows(), start=1):
        if cells:
            yield Line(number, [_as_shown(cell) for cell in cells])


def _as_shown(cell: Any) -> object:
    value = cell.value
    if isinstance(value, str):
        return cell_of(unescape(value))
    if type(value) in (int, float) and _is_percentage(cell.number_format):
        return f"{value * 100:.10g}%"
    return value


def _is_percentage(number_format: str) -> bool:
    """A quoted or escaped sign is only drawn; a bare one shows 0.95 as 95%."""
    return "%" in "".join(number_format.split('"')[::2]).replace("\\%", "")
