import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pandas as pd
import pytest

from clinrules import Case, ClinrulesError, InvalidCase, Settings, Triager, triage
from clinrules.api.decisions.settings import BUILT_IN_RULES

VITALS = {
    "age_years": 35,
    "heart_rate": 72,
    "respiratory_rate": 14,
    "systolic_bp": 120,
    "spo2": 99,
    "temperature_c": 36.8,
}
SPRAIN = VITALS | {"facts": {"sprain": True}}


@pytest.mark.parametrize(
    "case",
    [
        pytest.param({}, id="empty"),
        pytest.param({"note": " \n"}, id="blank"),
        pytest.param({"note": "\u200b\0"}, id="invisible"),
        pytest.param(VITALS, id="normal vital signs alone"),
        pytest.param(VITALS | {"note": "xkcd qwrtz plomb 1234"}, id="gibberish"),
        pytest.param(
            VITALS | {"note": "Le duele mucho el pecho y no puede respirar"}, id="Spanish"
        ),
        pytest.param(
            VITALS | {"note": "Seit gestern starke Kopfschmerzen und Fieber"}, id="German"
        ),
        pytest.param(VITALS | {"note": "胸が痛くて息ができない"}, id="Japanese"),
        pytest.param(
            VITALS | {"note": "Arrived with her sister. Denies fever."}, id="no complaint"
        ),
    ],
)
def test_nothing_to_go_on_gets_no_level(triager, case):
    decision = triager.triage(case)
    assert (decision.level, decision.needs_review) == (None, True)
    assert decision.review_reasons


@pytest.mark.parametrize("case", [{"heart_rate": 0}, {"respiratory_rate": 0}, {"note": "RR 0"}])
def test_zero_is_a_reading_and_decides_alone(triager, case):
    assert triager.triage(case).level == 1


@pytest.mark.parametrize(
    ("fields", "fact"),
    [
        ({"pain": 12}, "pain"),
        ({"pain": "asleep"}, "pain"),
        ({"spo2": 970}, "spo2"),
        ({"heart_rate": 8890}, "heart_rate"),
        ({"age_years": 300}, "age_years"),
        ({"age_years": -1}, "age_years"),
        ({"temperature_c": 98.6}, "temperature_c"),
        ({"temperature_c": None, "temperature_f": 37}, "temperature_c"),
        ({"spo2": None, "note": "SpO2 970"}, "spo2"),
    ],
)
def test_an_impossible_value_does_not_lose_the_patient(triager, fields, fact):
    decision = triager.triage(SPRAIN | fields)
    assert fact not in decision.facts
    assert (decision.level, decision.needs_review) == (4, True)
    assert any("was not used" in warning for warning in decision.warnings)


def test_the_note_stands_in_for_an_impossible_field(triager):
    decision = triager.triage({"note": "Earache. Tympanic temp 39.1 C", "temperature_f": 39.1})
    assert decision.facts["temperature_c"].value == 39.1


@pytest.mark.parametrize(("fahrenheit", "level"), [(100.3, 5), (100.4, 2)])
def test_fahrenheit_converts_without_crossing_a_limit(triager, fahrenheit, level):
    case = {"age_years": 0.2, "temperature_f": fahrenheit, "facts": {"uri": True}}
    assert triager.triage(case).level == level


def test_an_unticked_box_does_not_cancel_the_note(triager):
    decision = triager.triage(
        VITALS | {"note": "Crushing chest pain", "facts": {"chest_pain": False}}
    )
    assert (decision.level, decision.needs_review) == (2, True)
    assert decision.facts["chest_pain"].value is True


@pytest.mark.parametrize("lacking", [{}, {"spo2": None}], ids=["alone", "beside another concern"])
def test_a_note_that_would_ask_for_a_recheck_is_not_silenced_by_a_field(triager, lacking):
    decision = triager.triage(SPRAIN | lacking | {"note": "Sprained ankle. HR 118"})
    assert ("conflict", ("heart_rate",)) in [(each.code, each.facts) for each in decision.concerns]


def test_blanks_as_pandas_and_forms_send_them_do_not_lose_the_patient(triager):
    blanks = {"sex": float("nan"), "chief_complaint": pd.NA, "arrival": "n/a", "nurse_level": ""}
    case = {"facts": {"apnea": True, "gcs": float("nan")}, "triaged_at": pd.Timestamp("2026-01-01")}
    decision = triager.triage(case | blanks | {"spo2": "85%", "pain": "9/10"})
    assert {name: fact.value for name, fact in decision.facts.items()} == {
        "apnea": True,
        "spo2": 85,
        "pain": 9,
    }


def test_another_trails_key_is_refused_at_the_start(tmp_path):
    Triager(Settings(home=tmp_path)).triage(SPRAIN)
    with pytest.raises(ClinrulesError, match="does not fit"):
        Triager(Settings(home=tmp_path, audit_key="x" * 32))


def test_a_given_complaint_counts_although_the_note_needs_nothing(triager):
    note = VITALS | {"note": "Wants a refill of her thyroid tablets."}
    assert triager.triage(note).level == 5
    assert triager.triage(note | {"facts": {"abdominal_pain": True}}).level == 3


def test_numbers_and_choices_may_be_typed_as_people_type_them(triager):
    typed = {
        "temperature_c": " 37,5 ",
        "spo2": "",
        "heart_rate": float("nan"),
        "systolic_bp": "N/A",
        "sex": "F",
        "arrival": "Walk in",
        "facts": {"cough": "yes"},
    }
    facts = {name: fact.value for name, fact in triager.triage(typed).facts.items()}
    assert facts == {"temperature_c": 37.5, "sex": "female", "arrival": "walk-in", "cough": True}


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ({"hart_rate": 80}, 'hart_rate: a case has no such field. Did you mean "heart_rate"?'),
        ({"facts": {"chestpain": True}}, 'Did you mean "chest_pain"?'),
        ({"facts": {"fever": "Zebedee"}}, "facts.fever: must be yes or no"),
        ({"facts": {"gcs": True}}, "facts.gcs: must be a number"),
        ({"heart_rate": "Zebedee"}, "heart_rate: "),
        ({"heart_rate": True}, "heart_rate: must be a number"),
        ({"spo2": float("inf")}, "spo2: "),
        ({"nurse_level": 6}, "nurse_level: "),
        ({"triaged_at": "Zebedee"}, "triaged_at: "),
        ({"note": "Zebedee" * 30_000}, "note: "),
        ({"note": "Zebedee \ud800"}, "note: "),
    ],
)
def test_invalid_input_is_refused_by_name_and_not_repeated(triager, case, message):
    with pytest.raises(InvalidCase) as refusal:
        triager.triage(case)
    assert message in str(refusal.value)
    assert "Zebedee" not in str(refusal.value)


def test_the_nurses_level_and_the_visit_are_kept_and_change_nothing(triager):
    visit = {"nurse_level": 1, "encounter_id": "E7", "triaged_at": "2026-03-01T10:00:00+02:00"}
    decision = triager.triage(SPRAIN | visit)
    assert (decision.level, decision.nurse_level, decision.encounter_id) == (4, 1, "E7")
    assert decision.triaged_at == datetime(2026, 3, 1, 8, tzinfo=UTC)
    assert triager.trail.view(decision.id, "test").request == SPRAIN | visit


def test_a_case_reads_the_same_alone_in_a_batch_and_across_threads(triager):
    cases = [{"note": note} for note in ("Cut thumb", "72M short of breath, RR 30. " * 40, "Rash")]
    alone = [triager.triage(case).facts for case in cases]
    assert [each.facts for each in triager.triage_many(cases)] == alone
    with ThreadPoolExecutor(4) as threads:
        assert [each.facts for each in threads.map(triager.triage, cases * 4)] == alone * 4


def test_a_model_that_does_not_load_is_an_error_but_facts_need_none(tmp_path):
    broken = Triager(Settings(home=tmp_path, note_model=str(tmp_path)))
    assert broken.triage(SPRAIN).versions.models == {}
    with pytest.raises(ClinrulesError, match="did not load"):
        broken.triage("Chest pain")


def test_a_misspelt_reader_cannot_silence_a_file_of_facts(tmp_path):
    rules = shutil.copytree(BUILT_IN_RULES, tmp_path / "rules")
    (rules / "local.yaml").write_text("reader: finding\nfacts: {bends: {label: Bends}}")
    with pytest.raises(ClinrulesError, match='Did you mean "findings"'):
        Triager(Settings(home=tmp_path, rules=rules))


def test_the_plain_call_takes_a_note_a_case_or_fields():
    assert triage("Sore throat", heart_rate=0).level == 1
    assert triage(Case(**SPRAIN)).level == triage(**SPRAIN).level == 4


def test_no_repr_shows_the_note(triager):
    case = Case(note="Crushing chest pain")
    assert "Crushing" not in repr(case) + repr(triager.triage(case))


def test_a_repeated_complaint_is_read_once_and_each_patient_is_judged_anew(triager, monkeypatch):
    case = VITALS | {"chief_complaint": "Sore throat; Cough"}
    first = triager.triage(case)
    assessor = triager.assessor
    monkeypatch.delattr(assessor.models().reader(assessor.pack).model, "_network")
    assert triager.triage(case).facts == first.facts
    assert triager.triage(case | {"spo2": 80}).level < first.level
