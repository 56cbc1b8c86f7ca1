import csv
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from clinrules import ClinrulesError
from clinrules.api.tables import read_table, write_table

FORMATS = ["csv", "tsv", "csv.gz", "xlsx", "parquet", "jsonl"]
FORMULAS = ["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", " =1", "{=1}", "<r><t>x</t></r>"]
WORDS = st.text(st.sampled_from("ab é中😀\"',;|\t\n\r<&\x01"), max_size=12).map("x{}x".format)


@pytest.mark.parametrize("suffix", FORMATS)
@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(st.lists(st.fixed_dictionaries({"note": WORDS, "Other name": WORDS}), min_size=1))
def test_text_comes_back_as_it_was_written(tmp_path_factory, suffix, rows):
    path = tmp_path_factory.mktemp("table") / f"out.{suffix}"
    write_table(path, ["note", "Other name"], iter(rows))
    assert [row.cells for row in read_table(path, ["note"])] == rows
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("suffix", ["xlsx", "parquet"])
def test_types_are_kept_though_the_first_rows_do_not_show_them(tmp_path, suffix):
    last = {"a": 2.5, "b": True, "c": datetime.fromisoformat("2026-03-01T08:30"), "d": "007"}
    write_table(tmp_path / f"out.{suffix}", list(last), [{"a": 1}, last])
    assert [row.cells for row in read_table(tmp_path / f"out.{suffix}", "a")][1] == last


def test_a_time_keeps_its_zone_and_a_long_number_its_digits_in_a_sheet(tmp_path):
    row = {"at": datetime(2026, 3, 1, tzinfo=UTC), "id": 12345678901234567}
    write_table(tmp_path / "out.xlsx", list(row), [row])
    [read] = read_table(tmp_path / "out.xlsx")
    assert read.cells == {"at": "2026-03-01T00:00:00+00:00", "id": "12345678901234567"}


def test_text_is_no_formula_in_a_sheet(tmp_path):
    write_table(tmp_path / "out.xlsx", ["=name"], [{"=name": text} for text in FORMULAS])
    cells = [cell for [cell] in load_workbook(tmp_path / "out.xlsx").active.iter_rows()]
    assert {cell.data_type for cell in cells} == {"s"}
    assert [cell.value.rstrip() for cell in cells] == ["=name", *FORMULAS]


def test_text_is_no_formula_in_csv_and_numbers_stay_numbers(tmp_path):
    values = [*FORMULAS[:5], "-1.5", -2]
    write_table(tmp_path / "out.csv", ["=name"], [{"=name": value} for value in values])
    cells = [cell for [cell] in csv.reader((tmp_path / "out.csv").read_text().splitlines())]
    assert cells == ["'=name", *(f"'{text}" for text in FORMULAS[:5]), "-1.5", "-2"]


@pytest.mark.parametrize("separator", ";\t")
def test_a_cell_stays_whole_whichever_separator_a_spreadsheet_splits_at(tmp_path, separator):
    write_table(tmp_path / "out.csv", ["note"], [{"note": (note := f"cough{separator}=1+1")}])
    lines = (tmp_path / "out.csv").read_text().splitlines()
    assert list(csv.reader(lines, delimiter=separator)) == [["note"], [note]]


@pytest.mark.parametrize("name", ["out.xlsx", "out.csv"])
def test_text_too_long_for_a_sheet_is_cut_and_says_so(tmp_path, name):
    write_table(tmp_path / name, ["note"], [{"note": "a" * 40_000}], for_sheets=True)
    [row] = read_table(tmp_path / name, ["note"])
    assert row.cells["note"] == "a" * 32_700 + " [cut: 7,300 more characters]"


def test_the_earlier_file_stays_when_writing_fails(tmp_path, monkeypatch):
    monkeypatch.setattr("clinrules.api.tables.workbook.MAX_ROWS", 1)
    (tmp_path / "out.xlsx").write_text("earlier")
    with pytest.raises(ClinrulesError, match="A sheet holds 1 rows"):
        write_table(tmp_path / "out.xlsx", ["note"], [{"note": "a"}, {"note": "b"}])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]
