import io
import tracemalloc
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.xml.constants import SHEET_MAIN_NS

from clinrules.engine import ClinrulesError
from clinrules.extractors.tables import read_table

SHEET = "xl/worksheets/sheet1.xml"


def row(number, text, column="A"):
    cell = f'<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>'
    return f'<row r="{number}">{cell}</row>'


def workbook(folder, rows, prologue=""):
    Workbook().save(empty := io.BytesIO())
    sheet = f'<worksheet xmlns="{SHEET_MAIN_NS}"><sheetData>{row(1, "note")}{rows}</sheetData>'
    with ZipFile(empty) as parts, ZipFile(folder / "in.xlsx", "w", ZIP_DEFLATED) as book:
        for name in parts.namelist():
            book.writestr(
                name, f"{prologue}{sheet}</worksheet>" if name == SHEET else parts.read(name)
            )
    return folder / "in.xlsx"


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (lambda: f"<row>{'<c/>' * 10_000_000}</row>", "more than 16,384 cells in row 2"),
        (lambda: row(2_000_000_000, "fall"), "a row beyond the 1,048,576"),
        (lambda: row(2, "a" * 20_000_000), "over 200 times its size"),
        (lambda: "".join(row(n, "a", "XFD") for n in range(2, 2_000)), "far to the right"),
        (lambda: row(3, "cough") + row(2, "stridor"), "a row out of order"),
        (lambda: '<row><c r="B2"/><c r="A2"/></row>', "a cell out of order"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_sheet_that_would_exhaust_or_mislead_the_reader_is_refused(tmp_path, rows, cause):
    path = workbook(tmp_path, rows())
    tracemalloc.start()
    try:
        with pytest.raises(ClinrulesError, match=cause):
            list(read_table(path))
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_entities_are_not_expanded(tmp_path):
    with pytest.raises(ClinrulesError, match="entities"):
        read_table(workbook(tmp_path, row(2, "&a;"), '<!DOCTYPE w [<!ENTITY a "fall">]>'))


def test_the_last_row_of_a_sheet_is_read(tmp_path):
    [last] = read_table(workbook(tmp_path, row(1_048_576, "fall")), ["note"])
    assert (last.number, last.cells) == (1_048_576, {"note": "fall"})
