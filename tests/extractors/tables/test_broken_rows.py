import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinrules.extractors.tables import read_table


def read(folder, text, separator):
    """Return each row's line, with its note or that it was refused."""
    (folder / "in.csv").write_text(text.replace("~", separator), newline="")
    rows = read_table(folder / "in.csv", ["visit_id", "age", "note", "hr"]).rows()
    return {
        row.number: "refused" if row.fault else "doubted" if row.doubts else row.cells["note"]
        for row in rows
    }


LAST, MIDDLE = "visit_id~age~hr~note\n", "visit_id~age~note~hr~rr~sbp\n"


@pytest.mark.parametrize("separator", [",", "\t", ";"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param(
            MIDDLE + '1~61~"Dizzy~150~30~70\n2~40~Cough~70~14~120\n3~25~Cut of 2"~72~14~118\n',
            {2: "refused", 3: "Cough", 4: 'Cut of 2"'},
            id="two stray quotation marks",
        ),
        pytest.param(
            LAST + 'V-1~61~150~"Dizzy\nV-2~25~72~Cut of 2"\n',
            {2: "refused", 3: 'Cut of 2"'},
            id="on neighbouring lines, in the last column",
        ),
        pytest.param(
            MIDDLE + '1~61~"Dizzy~150~30"~70\n2~40~Cough~70~14~120\n',
            {2: "refused", 3: "Cough"},
            id="on one line",
        ),
        pytest.param(
            LAST + "1~61~80~Sore throat\nnow stridor\n2~25~72~Cut\n",
            {2: "refused", 4: "Cut"},
            id="a break in the last column",
        ),
        pytest.param(
            LAST + "1~25~72~Cut\n2~61~80~Sore throat\r\n\r\n2 days\r\nstridor\r\n",
            {2: "Cut", 3: "refused"},
            id="several, in the last row",
        ),
        pytest.param(
            LAST + "1~61~80~\nstridor\n2~25~72~Cut\n",
            {2: "refused", 4: "Cut"},
            id="before the note's first word",
        ),
        pytest.param(
            LAST + "1~61~80~Sore throat\nnow drooling~ hot~ pale~ stridor\n2~25~72~Cut\n",
            {2: "refused", 4: "Cut"},
            id="with separators enough to fill a row",
        ),
        pytest.param(
            MIDDLE + "1~61~Sore throat\nstridor~150~30~70\n2~40~Cough~70~14~120\n",
            {2: "refused", 4: "Cough"},
            id="in a middle column",
        ),
        pytest.param(
            MIDDLE + "1~61~Sore throat\nTotal\n2 days~150~30~70\n2~40~Cough~70~14~120\n",
            {2: "refused", 5: "Cough"},
            id="where the rest starts with a figure",
        ),
        pytest.param(
            "note~age~hr\nCough~40~70\nStridor\nsore throat~61~80\nCut~25~72\n",
            {2: "Cough", 3: "refused", 4: "doubted", 5: "Cut"},
            id="in the first column",
        ),
        pytest.param(
            MIDDLE + "1~61~Cough\n2~6 weeks~Rash~70\n3~25~Cut\n",
            {2: "Cough", 3: "Rash", 4: "Cut"},
            id="rows that leave out their empty cells are whole",
        ),
        pytest.param(
            LAST + "1~61~80~Cough\nTRAUMA~unknown~~Found down\n\n(2 rows affected)\n",
            {2: "Cough", 3: "Found down", 5: None},
            id="so is a row with no figures, and one above a footer",
        ),
        pytest.param(
            LAST + '1~61~80~"Cough\nhot~ pale~ weak~ dry"\n2~25~72~"Cut\n2 cm"\n',
            {2: "Cough\nhot~ pale~ weak~ dry", 4: "Cut\n2 cm"},
            id="and a note that is quoted",
        ),
    ],
)
def test_no_patient_gets_anothers_cells_or_half_a_note(tmp_path, separator, text, expected):
    expected = {line: note and note.replace("~", separator) for line, note in expected.items()}
    assert read(tmp_path, text, separator) == expected


def test_a_table_with_no_figures_is_compared_by_its_sex(tmp_path):
    (tmp_path / "in.csv").write_text('note,sex\n"Dizzy,male\nCough,F\nCut finger",female\n')
    rows = list(read_table(tmp_path / "in.csv").rows())
    assert [bool(row.fault) for row in rows] == [True, False, False]


_WORDS = st.sampled_from(["cough", "HR 118", ", ", "\n", '"', "fell 2 m", ". "])


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(_WORDS, max_size=8).map("".join), min_size=1, max_size=4))
def test_notes_that_are_properly_quoted_are_never_refused(tmp_path_factory, notes):
    notes, text = [f"Seen {each} today" for each in notes], io.StringIO()
    csv.writer(text).writerows([at, 50, note, 80, 16, 120] for at, note in enumerate(notes))
    rows = read(tmp_path_factory.mktemp("table"), MIDDLE + text.getvalue(), ",")
    assert list(rows.values()) == notes


def test_a_quoted_note_whose_figures_line_up_with_the_cells_after_it_is_one_row(tmp_path):
    note = "Fell at home. 127/73, 70, 16, 97.9\nLives with her sister, walks unaided"
    assert read(tmp_path, f'{MIDDLE}1~61~"{note}"~88~16~120\n', ",") == {2: note}
