import gzip

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from clinrules.engine import ClinrulesError
from clinrules.extractors.tables import read_table

KNOWN = ["note", "spo2", "pain"]
CLEAN = [{"note": "cough, fever", "spo2": "91"}, {"note": "fall", "spo2": None}]


def table(folder, content, name="in.csv", **options):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_table(folder / name, KNOWN, **options)


def workbook(folder, **sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(folder / "in.xlsx")
    return book


@pytest.mark.parametrize(
    "content",
    [
        pytest.param('note,spo2\n"cough, fever",91\nfall,', id="clean"),
        pytest.param("note;spo2\r\ncough, fever;91\r\nfall;\r\n", id="semicolons"),
        pytest.param("sep=;\nnote;spo2\ncough, fever;91\nfall\n", id="Excel's hint"),
        pytest.param("\ufeffnote\tspo2\rcough, fever\t91\rfall\t\r", id="tabs and a mark"),
        pytest.param("note | spo2\n---- | ---\ncough, fever | 91\nfall | \n", id="padded bars"),
        pytest.param("Visits, May, all\n\nnote;spo2\ncough, fever;91\n;\nfall;", id="a title"),
        pytest.param('note,spo2\n"cough, fever",91,\nfall,,\n', id="rows end in a separator"),
        pytest.param("note;spo2\ncough, fever;91\n\ufeffnote;spo2\nfall;", id="two files joined"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    assert [row.cells for row in table(tmp_path, content)] == CLEAN


def test_one_column_keeps_its_commas(tmp_path):
    rows = table(tmp_path, 'note\ncough, fever; rash\n"two\nlines"\n"dizzy" since noon\n')
    assert [(row.number, row.cells["note"]) for row in rows] == [
        (2, "cough, fever; rash"),
        (3, "two\nlines"),
        (5, "dizzy since noon"),
    ]


def test_a_value_is_not_taken_for_the_header(tmp_path):
    assert table(tmp_path, "id,story\n1,fall\n2,pain\n").columns == ("id", "story")
    assert table(tmp_path, "id,note\n1,cut\n2,fall; pain; rash\n").columns == ("id", "note")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"Zebedee fell,91,', "quotation mark"),
        ("Zebedee, fell,91,2", "too many cells"),
        ("Zebedee fell,91,5,", "too many cells"),
        ("Zebedee" * 500_000, "at most"),
    ],
    ids=["open quote", "bare comma", "decimal comma before an empty cell", "too long"],
)
def test_a_bad_row_spoils_only_itself(tmp_path, line, cause):
    read = table(tmp_path, f'note,spo2,pain\na,1,1\n{line}\nb,2,2\n"c",3,3\n')
    first, bad, *rest = read.rows()
    assert [row.cells["note"] for row in (first, *rest)] == ["a", "b", "c"]
    assert bad.number == 3 and cause in bad.fault
    with pytest.raises(ClinrulesError, match="in.csv:3: "):
        list(read)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_read_once_it_is_named(tmp_path, encoding):
    content = "note\n39 °C".encode(encoding)
    with pytest.raises(ClinrulesError, match="name its encoding"):
        table(tmp_path, content)
    assert [row.cells for row in table(tmp_path, content, encoding=encoding)] == [{"note": "39 °C"}]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("in.csv", b"\n\n", "is empty"),
        ("in.csv", b"note,note\na,b", "two columns named"),
        ("in.csv.gz", gzip.compress(b"note\nfall", mtime=0)[:-9], "cut short"),
        ("in.xlsx", b"note\nfall", "not an XLSX"),
        ("in.parquet", b"note\nfall", "not a Parquet"),
        ("in.xls", b"", "must be a .csv"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, content, cause):
    with pytest.raises(ClinrulesError, match=cause):
        list(table(tmp_path, content, name))


def test_a_sheet_is_found_behind_its_cover_and_read_as_shown(tmp_path):
    rows = [["May"], [], ["note", "spo2"], ["a", 0.91], [], ["b", 91]]
    book = workbook(tmp_path, Cover=[["Read me"]], Visits=rows)
    book["Visits"]["B4"].number_format, book["Visits"]["B6"].number_format = "0%", '0"%"'
    book.save(tmp_path / "in.xlsx")
    read = read_table(tmp_path / "in.xlsx", KNOWN)
    assert [(row.number, row.cells["spo2"]) for row in read] == [(4, "91%"), (6, 91)]


def test_one_of_two_like_sheets_must_be_chosen(tmp_path):
    workbook(tmp_path, May=[["note"], ["a"]], June=[["note"], ["b"]])
    with pytest.raises(ClinrulesError, match="choose one: May, June"):
        read_table(tmp_path / "in.xlsx", KNOWN)
    assert [row.cells for row in read_table(tmp_path / "in.xlsx", sheet="june")] == [{"note": "b"}]


def test_a_narrow_float_keeps_its_decimal_value(tmp_path):
    columns = {"t": pa.array([38.1, float("nan")], pa.float32()), "note": ["a", "b"]}
    pq.write_table(pa.table(columns), tmp_path / "in.parquet")
    assert [row.cells["t"] for row in read_table(tmp_path / "in.parquet")] == [38.1, None]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text('a1 ,;"\t\r\0', max_size=8), max_size=6))
def test_no_line_before_it_can_swallow_a_good_row(tmp_path_factory, lines):
    content = "\n".join(["note,spo2", *lines, "fall,91"])
    *_, last = table(tmp_path_factory.mktemp("table"), content).rows()
    assert last.cells == {"note": "fall", "spo2": "91"}


def test_a_row_of_known_words_is_not_taken_for_the_header(tmp_path):
    rows = table(tmp_path, "id,note,other\n1,not breathing,x\n2,note,spo2\n")
    assert [row.cells["note"] for row in rows] == ["not breathing", "note"]
