import csv
import gzip
import io

import pandas as pd
import pytest
from visits import HEADER, invented_visits

from clinrules import ClinrulesError
from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import load_pack
from clinrules.extractors.acuity.training.visits import hold_out, read_visits

PACK = load_pack(BUILT_IN_RULES)
ROWS = invented_visits(120)


def as_csv(rows=ROWS, header=HEADER, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([header, *rows])
    return text.getvalue()


def read(folder, text):
    (folder / "visits.csv").write_text(text, encoding="utf-8", newline="")
    return read_visits(folder / "visits.csv", PACK)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(
            as_csv(delimiter=";").replace("36.5", "36,5"), id="semicolons and decimal commas"
        ),
        pytest.param("\ufeff" + as_csv(delimiter="\t"), id="tabs and a byte-order mark"),
        pytest.param("Visits, March\n\n" + as_csv() + ",,,\n\n", id="a title and empty rows"),
        pytest.param(
            as_csv(header=[name.replace("_", " ").title() for name in HEADER]), id="spaced names"
        ),
        pytest.param(as_csv().replace("female", "F").replace("yes", "TRUE"), id="other spellings"),
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(tmp_path, text):
    pd.testing.assert_frame_equal(read(tmp_path, text).table, read(tmp_path, as_csv()).table)


def test_a_visit_with_impossible_or_missing_values_is_kept(tmp_path):
    extra = [["x", "fall", "", "", 7080, "cold", 1, ""], ["y", "fall", 30, "", 80, 37, "", ""]]
    visits = read(tmp_path, as_csv(ROWS + extra))
    assert visits.unusable == {"heart_rate": 1, "temperature_c": 1}
    assert (len(visits.table), visits.dropped["no level and no outcome"]) == (121, 1)
    assert visits.table.iloc[-1][["age_years", "heart_rate", "temperature_c"]].isna().all()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(
            as_csv().replace("36.5", "97.7"), 'csv:2: most of the column "temperature_c"', id="unit"
        ),
        pytest.param(as_csv().replace("level", "esi"), "no column named level", id="no level"),
        pytest.param(as_csv().replace("sex", "level"), "two columns", id="duplicate"),
        pytest.param(as_csv().replace('"', ""), "too many cells", id="unquoted comma"),
        pytest.param(as_csv(ROWS[:5]), "training needs 50", id="too few"),
        pytest.param("", "is empty", id="empty"),
    ],
)
def test_an_unusable_table_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(ClinrulesError, match=cause):
        read(tmp_path, text)


def test_a_mimic_folder_is_joined_and_converted(tmp_path):
    (tmp_path / "ed").mkdir()
    triage = "subject_id,stay_id,temperature,heartrate,resprate,o2sat,sbp,dbp,pain,"
    triage += "acuity,chiefcomplaint\n"
    triage += "".join(f"{n // 3},{n},100.4000,88.0000,,,,,unable,2.0000,Fall\n" for n in range(60))
    stays = "subject_id,stay_id,gender,arrival_transport,disposition\n"
    stays += "".join(
        f"{n // 3},{n},F,WALK IN,{'HOME' if n else 'ADMITTED'}\n" for n in reversed(range(60))
    )
    for name, text in (("triage", triage.replace("unable", "3", 59)), ("edstays", stays)):
        (tmp_path / "ed" / f"{name}.csv.gz").write_bytes(gzip.compress(text.encode()))
    table = read_visits(tmp_path, PACK).table
    first = table.iloc[0][
        ["temperature_c", "heart_rate", "level", "sex", "arrival", "admitted", "phrases"]
    ]
    assert first.tolist() == [38, 88, 2, 0, 0, 1, ["Fall"]]
    assert (table["admitted"].sum(), table["critical"].count(), table["patient"].nunique()) == (
        1,
        0,
        20,
    )


def test_no_patient_is_on_both_sides_of_a_split(tmp_path):
    rest, held = hold_out(read(tmp_path, as_csv()).table, 5, seed=0)
    assert not set(rest["patient"]) & set(held["patient"])
    assert set(held["level"]) == {1, 2, 3, 4, 5}
