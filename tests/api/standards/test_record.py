"""Conditions, medicines and laboratory results, from either standard."""

import pytest
from messages import (
    AT,
    ESI,
    concept,
    condition,
    hl7,
    intake_of,
    medicine,
    observation,
    obx,
    readings,
    visit,
)

from clinrules import InvalidCase
from clinrules.api.authoring.codes import has_verhoeff_digit
from clinrules.api.standards.chart.meanings import MEANINGS
from clinrules.engine import load_pack

PROBLEM, DIAGNOSIS = "problem-list-item", "encounter-diagnosis"
HERE, THERE = ({"encounter": {"reference": f"Encounter/{each}"}} for each in ("v1", "v0"))
RXNORM = "http://www.nlm.nih.gov/research/umls/rxnorm"
YES, LIKELY, UNLIKELY = [True], [True, False], [False, True]


def problem(text, **more):
    return condition(None, text, kind=PROBLEM, **{"recordedDate": "2024-05-01"} | more)


def until(end):
    return {"kind": "MedicationStatement", "effectivePeriod": {"end": end}}


RECORD = {
    "a drug's name": (medicine("Warfarin Sodium 5 MG Oral Tablet"), {"anticoagulated": YES}),
    "a drug's code": (
        medicine(None, medicationCodeableConcept=concept("42316", RXNORM)),
        {"immunocompromised": YES},
    ),
    "a contained drug": (
        medicine(
            None,
            medicationReference={"reference": "#m"},
            contained=[{"resourceType": "Medication", "id": "m", "code": {"text": "CISplatin"}}],
        ),
        {"chemotherapy": YES},
    ),
    "a drug's display": (
        medicine(None, medicationReference={"reference": "Medication/1", "display": "Eliquis"}),
        {"anticoagulated": YES},
    ),
    "a flaw that is beside the point": (medicine("Xarelto", priority=7), {"anticoagulated": YES}),
    "a drug of no bearing": (medicine("Lisinopril for severe hypertension"), {}),
    "an ointment": (medicine("tacrolimus (PROTOPIC) 0.1 % ointment"), {}),
    "stopped": (medicine("Warfarin", "stopped", authoredOn=AT), {}),
    "stopped long ago": (medicine("Warfarin", "stopped", **until("2025-01-01")), {}),
    "stopped two days ago": (
        medicine("Warfarin", "stopped", **until("2026-02-27")),
        {"anticoagulated": UNLIKELY},
    ),
    "on hold": (medicine("Warfarin", "on-hold"), {"anticoagulated": LIKELY}),
    "entered in error": (medicine("Warfarin", "entered-in-error"), {}),
    "dispensed last month": (
        medicine("Warfarin", "completed", "MedicationDispense", whenHandedOver="2026-02-01"),
        {"anticoagulated": UNLIKELY},
    ),
    "dispensed years ago": (
        medicine("Warfarin", "completed", "MedicationDispense", whenHandedOver="2021-02-01"),
        {},
    ),
    "a status code": (condition("Z94.0", "Kidney status"), {"transplant_recipient": YES}),
    "words in any order": (problem("Transplantation of liver"), {"transplant_recipient": YES}),
    "a history that lasts": (problem("H/O renal transplant"), {"transplant_recipient": YES}),
    "a history that does not": (problem("History of chemotherapy"), {}),
    "an old procedure": (
        {"resourceType": "Procedure", "code": {"text": "Splenectomy"}, "performedString": "1990"},
        {"immunocompromised": YES},
    ),
    "a history that the pack names": (problem("S/P splenectomy"), {"immunocompromised": YES}),
    "another transplant": (problem("Corneal transplant"), {}),
    "a relative's": (problem("Family history of hemophilia"), {}),
    "denied": (problem("Negative pregnancy test", recordedDate="2026-02-01"), {}),
    "suspected": (problem("Suspected hemophilia"), {"bleeding_disorder": LIKELY}),
    "refuted": (condition("D66", verificationStatus=concept("refuted")), {}),
    "a pregnancy this year": (problem("Pregnant", recordedDate="2025-12-01"), {"pregnant": LIKELY}),
    "a pregnancy never closed": (problem("Pregnancy"), {}),
    "an old visit's diagnosis": (
        condition("D70.9", kind=DIAGNOSIS, recordedDate="2024-01-01", **THERE),
        {"immunocompromised": LIKELY},
    ),
    "an old visit's complaint": (
        condition("I21.9", "Heart attack", kind=DIAGNOSIS, recordedDate="2019-01-01", **THERE),
        {},
    ),
    "an old problem": (condition("R07.9", "Chest pain", onsetDateTime="2019"), {}),
    "resolved": (condition("I63.9", "Stroke", "resolved", **HERE), {}),
    "abated": (condition("I63.9", "Stroke", abatementDateTime="2020-01-01"), {}),
    "today's diagnosis": (
        condition("R07.9", "Tight chest", kind=DIAGNOSIS, onsetDateTime="2026-02-20", **HERE),
        {"chief_complaint": ["Tight chest"], "chest_pain": YES},
    ),
    "a problem that began today": (
        problem("Stridor", onsetDateTime=AT, note=[{"text": "Drooling"}]),
        {"chief_complaint": ["Stridor"], "note": ["Drooling"]},
    ),
    "a report's conclusion": (
        {"resourceType": "DiagnosticReport", "issued": AT, "conclusion": "STEMI"},
        {"note": ["STEMI"]},
    ),
    "DG1, of history": ("DG1|1||Z79.01^Long term use of a drug^I10", {"anticoagulated": YES}),
    "an order": ("RXE||1364430^^RXNORM", {"anticoagulated": YES}),
    "a discontinued order": ("ORC|DC\rRXE||11289^Warfarin^RXNORM", {}),
    "a list of medicines": (
        obx("10160-0", "hydrocortisone cream, apixaban~not taking metoprolol", kind="TX"),
        {"anticoagulated": YES},
    ),
    "a list of problems": (
        obx("11450-4", "chest pain; on dialysis", kind="TX"),
        {"dialysis": YES},
    ),
    "words under a local code": (
        "OBX|1|TX|77^Skin^L||Mottled and cold",
        {"note": ["Skin: Mottled and cold"]},
    ),
    "a result within its range": ("OBX|1|NM|2823-3^K^LN||4.1|mmol/L|3.5-5.1\rNTE|1||Sepsis", {}),
    "a negative result": (
        observation("5811-5", valueString="Negative", category=[concept("laboratory")]),
        {},
    ),
    "an old critical result": (
        observation("2823-3", 7, "mmol/L", at="2025-01-01", interpretation=[concept("HH")]),
        {},
    ),
    "a weight under a local code": ("OBX|1|NM|W^Dosing weight^L||70|kg", {}),
}


@pytest.mark.parametrize(("sent", "expected"), RECORD.values(), ids=RECORD)
def test_the_record_is_read(sent, expected):
    assert readings(sent)[:2] == (expected, "")


CRITICAL = {"electrolyte_disturbance": YES}
DOUBTED = {
    "a drug with no name": (
        medicine(None, medicationReference={"reference": "Medication/1"}),
        {},
        "no words",
    ),
    "a product's code alone": (
        medicine(None, medicationCodeableConcept=concept("855332", RXNORM)),
        {},
        "no words",
    ),
    "a complaint's local code alone": ("PV2|||CP01^^L", {}, "no words"),
    "a problem listed today": (condition("I63.9", kind=PROBLEM, recordedDate=AT), {}, "as history"),
    "DG1, dated long ago": ("DG1|1||I63.9^Stroke^I10||20190101", {}, "as history"),
    "resolved today": (problem("TIA", abatementDateTime=AT), {}, "as history"),
    "a pregnancy just ended": (problem("Pregnancy", abatementDateTime="2026-02-10"), {}, "lately"),
    "a critical result": ("OBX|1|NM|2823-3^K^LN||7.4|mmol/L||HH", CRITICAL, "critical"),
    "critical, in words": (
        observation("2823-3", 7.4, "mmol/L", interpretation=[{"text": "Critical high"}]),
        CRITICAL,
        "critical",
    ),
    "a critical pulse": ("OBX|1|NM|8867-4^^LN||99|||AA", {"heart_rate": [99]}, "critical"),
    "an abnormal result": ("OBX|1|NM|2823-3^K^LN||6.1|mmol/L|3.5-5.1", {}, "not marked as normal"),
    "a result with no range": (observation("2823-3", 7.4, "mmol/L"), {}, "not marked as normal"),
    "a meter's LO": (obx("41653-7", "LO", kind="ST"), {"glucose_mg_dl": [39.9]}, "bound"),
    "off the scale, with no value": (
        "OBX|1|NM|41653-7^^LN|||||>|||X",
        {"glucose_mg_dl": [400.1]},
        "bound",
    ),
    "critically low, with no value": (
        "OBX|1|NM|2339-0^^LN|||||LL",
        {"hypoglycemia": YES},
        "no value",
    ),
    "a scale in letters": ("OBX|1|ST|A^AVPU^L||P", {"note": ["AVPU: P"]}, "looks clinical"),
    "an embedded document": ("OBX|1|ED|77^ECG^L||^AP^PDF^Base64^AAAA", {}, "no code that is read"),
}


@pytest.mark.parametrize(("sent", "expected", "said"), DOUBTED.values(), ids=DOUBTED)
def test_what_might_bear_on_the_level_asks_for_review(sent, expected, said):
    values, problems, _ = readings(sent)
    assert values == expected and said in problems


def test_having_a_value_excuses_no_unread_one():
    unknown = observation("99999-9", 68, "mm[Hg]")
    unknown["code"]["text"] = "Systolic blood pressure"
    assert "looks clinical" in readings(observation("8480-6", 120), unknown)[1]


def test_a_sure_finding_is_not_put_in_doubt_by_a_possible_one():
    values = readings(medicine("Warfarin", "on-hold"), medicine("Apixaban"))[0]
    assert values == {"anticoagulated": YES}


def test_a_glucose_off_the_scale_outweighs_an_earlier_normal_one(triager):
    low = observation("41653-7", interpretation=[concept("LL"), concept("<")])
    sent = visit(observation("41653-7", 95, "mg/dL", at="2026-03-01T14:31:00Z"), low)
    verdict = triager.record_one(intake_of(sent), "test").verdict
    assert (verdict.outcome, verdict.needs_review) == (1, True)


@pytest.mark.parametrize(
    ("drug", "is_high_risk", "is_disputed"),
    [
        pytest.param(medicine("Warfarin"), True, False, id="taken"),
        pytest.param(medicine("Warfarin", "stopped", **until(AT)), True, True, id="just stopped"),
        pytest.param(medicine("Warfarin", "stopped"), False, False, id="stopped"),
    ],
)
def test_the_chart_decides_a_head_injury(triager, drug, is_high_risk, is_disputed):
    intake = intake_of(visit(drug))
    intake.fields["facts"] = {"head_injury": True}
    verdict = triager.record_one(intake, "test").verdict
    assert (verdict.outcome == 2) == is_high_risk
    assert any(each.code == "conflict" for each in verdict.concerns) == is_disputed


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "site.yaml").write_text(SITE)
    return load_pack(folder)


SITE = """\
site: {name: General, extends: esi_v5}
facts:
  lactate:
    label: Lactate
    type: number
    labels: [lactate]
    codes: {loinc: [2524-7]}
    unit: mmol/L
    other_units: {mg/dL: 9}
    range: [0, 40]
codes:
  anticoagulated: {names: [Marevan]}
  recent_covid: {loinc: [94500-6]}
"""


@pytest.mark.parametrize(
    ("segments", "expected", "is_doubted"),
    [
        ([obx("2524-7", 45, "mg/dL")], {"lactate": [5]}, False),
        (
            ["OBX|1|NM|L^Lactate [Moles/volume] in Venous blood^L||4|mmol/L"],
            {"lactate": [4]},
            False,
        ),
        ([obx("2524-7", 6, at="202603011431"), obx("2524-7", 2)], {"lactate": [2, 6]}, False),
        ([obx("2524-7", ">^15", kind="SN")], {"lactate": [15]}, True),
        ([obx("2524-7", 380, "mg/L")], {}, True),
        (["OBX|1|NM|L^Lactate in CSF^L||4|mmol/L"], {}, True),
        (["OBX|1|NM|L^Lactate dehydrogenase^L||400|U/L"], {}, True),
        ([obx("94500-6", "260373001^Detected^SCT", kind="CWE")], {"recent_covid": YES}, False),
        (["RXE||^Marevan 3 mg"], {"anticoagulated": YES}, False),
    ],
)
def test_a_site_names_its_own_results_and_drugs(site, segments, expected, is_doubted):
    values, problems, _ = readings(*segments, pack=site)
    assert (values, bool(problems)) == (expected, is_doubted)


def test_a_list_without_end_is_refused():
    items = ";".join(map(str, range(4_001)))
    with pytest.raises(InvalidCase, match="at most 4,000"):
        intake_of(hl7(obx("10160-0", items, kind="TX")))


def has_luhn_digit(code):
    digits = map(int, reversed(code.replace("-", "")))
    return sum(sum(divmod(each * (1 + at % 2), 10)) for at, each in enumerate(digits)) % 10 == 0


def test_every_code_has_a_right_check_digit():
    checks = {"loinc": has_luhn_digit, "snomed": has_verhoeff_digit}
    assert [code for name, code in MEANINGS if name in checks and not checks[name](code)] == []


def test_the_spans_of_time_are_of_facts_that_exist():
    limits = ESI.header.messages
    assert {*limits.lasting_days, *limits.lingering_days} <= ESI.facts.keys()
