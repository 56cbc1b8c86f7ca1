from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinrules import Case, ClinrulesError
from clinrules.api.decisions.field_claims import read_fields
from clinrules.api.tables import read_table
from clinrules.api.tables.cases import case_of
from clinrules.api.tables.columns import is_known
from clinrules.api.tables.mapping import map_columns
from clinrules.engine import Concern


@pytest.fixture(scope="module")
def cases(triager, tmp_path_factory):
    path, pack = tmp_path_factory.mktemp("table") / "in.tsv", triager.assessor.pack

    def read(text, *maps, day_first=None):
        """Return each row's case, values by fact, and what asks for review."""
        path.write_text(text)
        table = read_table(path, lambda name: is_known(name, maps, pack))
        mapping = map_columns(table, pack, maps, day_first)
        for row in mapping.table:
            case, values = Case.parse(case_of(row, mapping, pack)), {}
            stated = read_fields(case, pack)
            for name, fact in stated.claims:
                values.setdefault(name, []).append(fact.value)
            concerns = (each.text for each in stated.notes if isinstance(each, Concern))
            yield case, values, " ".join(concerns)

    return lambda *arguments, **options: list(read(*arguments, **options))


@pytest.mark.parametrize(
    ("name", "cell", "expected"),
    [
        ("heartrate", "0", {"heart_rate": [0]}),
        ("Triage HR (bpm)", "118 bpm", {"heart_rate": [118]}),
        ("respRate", "22.0", {"respiratory_rate": [22]}),
        ("O2 Sat %", "91%", {"spo2": [91]}),
        ("SpO₂", "0,91", {"spo2": [91]}),
        ("SpO2", "91% RA", {"spo2": [91]}),
        ("BP", "88 / 50", {"systolic_bp": [88], "diastolic_bp": [50]}),
        ("Blood pressure (mmHg)", "80/p", {"systolic_bp": [80]}),
        ("temperature", "100.4", {"temperature_c": [38]}),
        ("temperature", "38,5", {"temperature_c": [38.5]}),
        ("Temp (°C)", "100.4 F", {"temperature_c": [38]}),
        ("Temp °F", "100.4", {"temperature_c": [38]}),
        ("Age", "6 weeks", {"age_years": [42 / 365.25]}),
        ("Age", "2y 3m", {"age_years": [2.25]}),
        ("Age", "0,083", {"age_years": [0.083]}),
        ("Age in months", "3", {"age_years": [0.25]}),
        ("ageDays", "28", {"age_years": [28 / 365.25]}),
        ("Age\tAge unit", "3\tMonths", {"age_years": [0.25]}),
        ("DOB\tVisit date", "13/09/67\t2026-03-13", {"age_years": [58.5]}),
        ("Age\tDOB\tDate", "0\t2025-12-01\t2026-03-01", {"age_years": [90 / 365.25]}),
        ("Pain score", "7/10", {"pain": [7]}),
        ("Pain (0-10)", "7-8", {"pain": [8]}),
        ("GCS", "E3V4M5", {"gcs": [12]}),
        ("Glucose (mmol/L)", "2", {"glucose_mg_dl": [36]}),
        ("Glucose", "2 mmol/L", {"glucose_mg_dl": [36]}),
        ("GENDER", "F", {"sex": ["female"]}),
        ("arrival_transport", "WALK IN", {"arrival": ["walk-in"]}),
        ("arrival_transport", "OTHER", {}),
        ("Chest pain", "Yes", {"chest_pain": [True]}),
        ("repeat_heart_rate", "150", {"repeat_heart_rate": [150]}),
        ("HR\tRR\tSBP", "??\t#N/A\tNULL", {}),
        ("HR\tacuity\tpredicted_level\tAge group", "80\t1\t1\t18-30", {"heart_rate": [80]}),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_usual_names_and_spellings(cases, name, cell, expected):
    [(_, values, problems)] = cases(f"{name}\n{cell}")
    assert (values, problems) == (
        {k: pytest.approx(v, abs=0.05) if k == "glucose_mg_dl" else v for k, v in expected.items()},
        "",
    )


@pytest.mark.parametrize(
    ("name", "cell", "expected"),
    [
        *(
            ("pain", day, [7])
            for day in ("7-Oct", "10-Jul", "Oct-07", "2026-07-10T00:00:00", "07/10/2026")
        ),
        ("pain", "10-Oct", [10]),
        ("pain", "3/5", None),
        ("HR", "Zebedee", None),
        ("HR", "none", None),
        ("HR", "<40", [39]),
        ("HR", "120 irregular", [120]),
        ("HR", "2026-07-10", None),
        ("SpO2", "88% on 4L", [88]),
        ("SBP", "12 kPa", [12]),
        ("Glucose", "Zebedee", None),
        ("glucose_mg_dl", "1,200", [1200, 1.2]),
        ("Age (months)", "2-3", None),
        ("Sex", "Zebedee", None),
        ("fever", "yes?", None),
        ("DOB", "March 1980", None),
    ],
)
def test_a_doubtful_cell_asks_for_review_and_loses_no_patient(cases, name, cell, expected):
    [(_, values, problems)] = cases(
        f"{name}\n{cell}", *([f"{name}=glucose_mg_dl"] if name == "Glucose" else [])
    )
    assert next(iter(values.values()), None) == expected
    assert f'"{name}"' in problems and "Zebedee" not in problems


def test_a_row_of_units_gives_its_columns_their_units(cases):
    [(_, values, _)] = cases("Age\tHR\tPain\tSex\n(months)\t1/min\t0-10\tM/F\n3\t170\t2\tM")
    assert values == {"age_years": [0.25], "heart_rate": [170], "pain": [2], "sex": ["male"]}


@pytest.mark.parametrize("footer", ["Total\t160", "Printed on Monday"])
def test_a_footer_is_no_visit(cases, footer):
    with pytest.raises(ClinrulesError, match="not a visit"):
        cases(f"id\tHR\n1\t80\n{footer}")


def test_a_celsius_value_among_fahrenheit_ones_asks_for_review(cases):
    *usual, (_, values, problems) = cases("temperature\n" + "98.6\n" * 20 + "39.5")
    assert values == {"temperature_c": [39.5]} and "the rest is in °F" in problems
    assert usual[0][1:] == ({"temperature_c": [37]}, "")


def test_a_celsius_value_in_a_column_named_fahrenheit_stays_unknown(cases, triager):
    [(case, _, _)] = cases("temperature_f\n37")
    record = triager.record_one(case, "test")
    assert "temperature_c" not in record.facts and "Temperature" in " ".join(
        record.verdict.review_reasons
    )


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("Sex\tHR\n1\t80\n2\t80", "holds codes"),
        ("fever\tHR\n1\t80\n2\t80", "holds codes"),
        ("Pain\n" + "0\n1\n" * 10, "like a yes or no"),
        ("HR\tPulse\n80\t150", "both look like heart_rate"),
        ("note\thart rate\na\t180", '--map "hart rate=heart_rate"'),
        ("note\tAVPU\na\tU", "looks clinical"),
        ("note\tBP (kPa)\na\t12", "looks clinical"),
        ("note\tBaseline HR\na\t12", "looks clinical"),
        ("note\tO2 (L/min)\na\t4", "looks clinical"),
        ("HR\tSBP\nbpm\tkPa\n80\t12", '"SBP" is not known'),
        ("Glucose\n25", "has no unit"),
        ("HR\tDate\n80\t03/04/2026", "--dates dmy"),
        ("HR\tDate\n80\t13/04/2026\n80\t04/13/2026", "--dates dmy"),
        ("id\tstory\n1\tfell", "No column is known"),
        ("note\n", "has no cases"),
    ],
    ids=lambda each: each if "\n" not in each else "",
)
def test_a_column_that_could_be_misread_stops_the_run(cases, table, cause):
    with pytest.raises(ClinrulesError, match=cause):
        cases(table)


def test_map_names_columns_gives_codes_and_sets_aside(cases):
    maps = [
        "sex=sex:1=female,2=male",
        "Mental=unresponsive:4=yes,*=no",
        "NRS=pain",
        "Notes=",
        "Alter=age_months",
    ]
    rows = cases("Sex\tMental\tPain\tNRS\tNotes\tAlter\n2 \t4\t1\t9\tx\t6\n1.0\t1\t0\t\t\t", *maps)
    assert [values for _, values, _ in rows] == [
        {"sex": ["male"], "unresponsive": [True], "pain": [9], "age_years": [0.5]},
        {"sex": ["female"], "unresponsive": [False]},
    ]
    assert rows[0][0].note is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Puls", "COLUMN=FIELD"),
        ("heart_rate=Puls", "column comes first"),
        ("Puls=hart_rate", "heart_rate"),
        ("Puls=sex:1", "write codes"),
    ],
)
def test_a_bad_map_says_what_to_write(cases, text, cause):
    with pytest.raises(ClinrulesError, match=cause):
        cases("Puls\n80", text)


@pytest.mark.parametrize(
    ("names", "cells", "day_first"),
    [
        ("triaged_at", "2026-04-03 14:30", None),
        ("Arrival time", "03.04.2026 14:30", None),
        ("Arrival time", "4/3/26 2:30 PM", False),
        ("Arrival time", "03-04-2026 14:30", True),
        ("Arrival time", "3-Apr-26 14:30", None),
        ("Arrival time", "2026/04/03 14:30", None),
        ("Arrival time", "April 3, 2026 2:30 pm", None),
        ("Arrival time", "202604031430", None),
        ("Arrival time", "46115.6041667", None),
        ("Time\tDate", "14:30\t2026-04-03", None),
    ],
)
def test_times_in_other_spellings(cases, names, cells, day_first):
    [(case, _, _)] = cases(f"HR\t{names}\n80\t{cells}", day_first=day_first)
    assert case.triaged_at == datetime(2026, 4, 3, 14, 30).astimezone()


def test_one_plain_date_settles_its_columns_order(cases):
    rows = cases("HR\tDate\n80\t03/04/2026\n80\t13/04/2026")
    assert rows[0][0].triaged_at == datetime(2026, 4, 3).astimezone()


def test_the_nurses_level_and_the_id_are_kept_and_never_ask_for_review(cases):
    rows = cases("HR\tacuity\tstay_id\n80\t3.0\t007\n80\tESI 2 - Emergent\t12.0\n80\t9\t3.3E+07")
    assert [(case.nurse_level, case.encounter_id, problems) for case, _, problems in rows] == [
        (3, "007", ""),
        (2, "12", ""),
        (None, None, ""),
    ]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*"0139/-.,:<e+ %²", "Oct", "99999", "pm", "F"]), max_size=8).map(
        "".join
    )
)
def test_no_cell_crashes_or_refuses_its_row(cases, cell):
    names = ["HR", "BP", "temp", "pain", "age", "DOB", "date", "acuity"]
    table = "\t".join(["RR", *names]) + "\n" + "\t".join(["18", *[cell] * len(names)])
    [(_, values, _)] = cases(table, day_first=True)
    assert values["respiratory_rate"] == [18]


@pytest.mark.parametrize(
    ("born", "note", "age", "doubt"),
    [
        ("13/03/24", "Fell", 2, "taken as 2, not 102"),
        ("13-Mar-24", "Fell", 2, "taken as 2, not 102"),
        ("13/03/24", "102 year old woman, fell", 102, "a hundred years earlier"),
        ("13/03/2024", "102 year old woman, fell", 102, "a hundred years earlier"),
        ("13/03/24", "2 year old girl, fell", 2, ""),
        ("13/03/2024", "Fell", 2, ""),
        ("13/03/10", "Fell", 16, ""),
        ("14/03/26", "Fell", 99.92, ""),
        ("13/03/30", "Fell", 96, ""),
        ("130324", "Fell", None, "not a date"),
    ],
)
def test_a_birth_year_that_fits_a_child_and_a_centenarian(cases, born, note, age, doubt):
    [(case, _, problems)] = cases(f"DOB\tDate\tnote\n{born}\t2026-03-13\t{note}", day_first=True)
    assert case.age_years == age
    assert doubt in problems and bool(doubt) == bool(problems)


def test_an_impossible_zero_casts_doubt_on_the_tables_other_zeros(cases):
    table = "HR\tSBP\tTemp\tPain\n80\t120\t0\t0\n0\t0\t37\t0\n80\t120\t37\t0"
    _, (_, values, problems), (_, _, of_a_whole_row) = cases(table)
    assert values["heart_rate"] == [0] and '"HR" holds 0' in problems and "not taken" in problems
    assert not of_a_whole_row
    assert cases(table, "HR=hr:0=", "SBP=sbp:0=")[1][1:] == (
        {"temperature_c": [37], "pain": [0]},
        "",
    )
