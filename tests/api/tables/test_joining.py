import pytest

from clinrules import ClinrulesError
from clinrules.api.tables.batch import Batch, Options
from clinrules.api.tables.cases import case_of
from clinrules.api.tables.mapping import map_columns
from clinrules.api.tables.opening import Reading


@pytest.fixture
def joined(triager, tables):
    def read(*texts):
        pack = triager.assessor.pack
        mapping = map_columns(Reading().open(tables(*texts), pack), pack, (), None)
        return [case_of(row, mapping, pack) for row in mapping.table], "\n".join(mapping.lines())

    return read


def test_a_column_of_both_tables_loses_nothing_without_a_word(joined):
    (empty, same, other), _ = joined(
        "stay_id,hr,note\n1,,\n2,80,Cough\n3,80,Cough",
        "Stay ID,HR,Note\n1,170,Pale\n2,80.0,Cough\n3,170,Stridor",
    )
    assert empty.fields == {"encounter_id": "1", "heart_rate": 170, "note": "Pale"}
    assert (same.fields["note"], same.origin.problems) == ("Cough", [])
    assert other.fields["note"] == "Cough\n\nStridor"
    assert other.origin.problems == [
        'The column "hr" has another value in 1.csv, which was not used.'
    ]


def test_each_tables_row_of_units_holds(joined):
    [case], _ = joined("stay_id,temp\n,°F\n1,100.4", "stay_id,age\n,months\n1,3")
    assert case.fields == {"encounter_id": "1", "temperature_c": 38, "age_years": 0.25}
    with pytest.raises(ClinrulesError, match='"age" other units'):
        joined("stay_id,age\n1,", "stay_id,age\n,months\n1,3")


def test_rows_that_fit_no_visit_are_counted(joined):
    _, said = joined("stay_id,hr\n1,80\n2,80", "stay_id,rr\n1,16\n3,16\n,16")
    assert "it has 1 of the 2 visits" in said and "2 of its rows fit no visit" in said


def test_a_forgotten_output_does_not_overwrite_the_last_table(triager, tables, tmp_path):
    first, second, third = tables("stay_id,hr\n1,0", "stay_id,rr\n1,0", "stay_id,age\n1,50")
    with pytest.raises(ClinrulesError, match="Name the file to write last"):
        Batch(triager, first, third, Options(joining=[second]))
    for name in ("out.csv", "out.csv", "out.jsonl", "out.jsonl"):
        tally = Batch(triager, first, tmp_path / name, Options(joining=[second, third])).run()
        assert tally.outcomes == {1: 1}
