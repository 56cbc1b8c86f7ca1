import json
import random

import pytest
from messages import (
    ESI,
    concept,
    condition,
    document,
    medicine,
    observation,
    outcome,
    part,
    read,
    readings,
    visit,
)
from packs import greenhouse

from clinrules import Case, InvalidCase
from clinrules.api.standards.examples import BUNDLE, ENCOUNTER, PATIENT, bundle
from clinrules.api.standards.fhir.input import read_bundle

HR, PANEL, SYSTOLIC, DIASTOLIC = "8867-4", "85354-9", "8480-6", "8462-4"
EARLIER = "2026-03-01T14:31:00Z"
OTHER = {"reference": "Encounter/other"}
ABSENT = {"dataAbsentReason": concept("not-performed", "urn:reasons")}


def answer(code, coded, system="http://loinc.org"):
    return observation(code, valueCodeableConcept=concept(coded, system))


def pressures(systolic, diastolic, **more):
    return observation(PANEL, component=[part(SYSTOLIC, systolic, "mm[Hg]"), diastolic], **more)


READINGS = {
    "a panel": (
        [pressures(88, part(DIASTOLIC, 50, "mm[Hg]"))],
        {"systolic_bp": [88], "diastolic_bp": [50]},
    ),
    "separate pressures": (
        [observation(SYSTOLIC, 88, "mm[Hg]"), observation(DIASTOLIC, 50, "mm[Hg]")],
        {"systolic_bp": [88], "diastolic_bp": [50]},
    ),
    "an old diastolic is not paired": (
        [pressures(88, part(DIASTOLIC, **ABSENT)), observation(DIASTOLIC, 70, at=EARLIER)],
        {"systolic_bp": [88], "earlier_diastolic_bp": [70]},
    ),
    "Fahrenheit": ([observation("8331-1", 100.4, "[degF]")], {"temperature_c": [38]}),
    "annotated unit": ([observation(HR, 0, "{beats}/min")], {"heart_rate": [0]}),
    "mmol/L": ([observation("15074-8", 2, "mmol/L")], {"glucose_mg_dl": [36]}),
    "pain of zero": ([observation("72514-3", valueInteger=0)], {"pain": [0]}),
    "the latest, with the earlier beside it": (
        [observation(HR, 90, at="2026-03-01T09:45:00-05:00"), observation(HR, 150)],
        {"heart_rate": [90], "earlier_heart_rate": [150]},
    ),
    "a tie": ([observation(HR, 90), observation(HR, 150)], {"heart_rate": [90, 150]}),
    "a bare date may be the latest": (
        [observation(HR, 150, at="2026-03-01"), observation(HR, 90)],
        {"heart_rate": [90, 150]},
    ),
    "parts of the coma scale": (
        [answer("9267-6", "LA6554-5"), answer("9270-0", "LA6558-6"), observation("9268-4", 4)],
        {"gcs": [8]},
    ),
    "possibly pregnant": (
        [answer("82810-3", "102874004", "http://snomed.info/sct")],
        {"pregnant": [True, False]},
    ),
    "the nurse's level": ([answer("75636-1", "LA21753-1")], {"nurse_level": [3]}),
    "complaint and notes": (
        [
            observation("8661-1", valueString="Fall"),
            document("39 °C", "text/plain; charset=ISO-8859-1", "latin-1", date=EARLIER),
            document("Dizzy", date="2026-03-01T14:30:00Z"),
        ],
        {"chief_complaint": ["Fall"], "note": ["Dizzy\n\n39 °C"]},
    ),
    "other codes, after the usual ones": (
        [
            observation(SYSTOLIC, 124, at=EARLIER),
            observation("76534-7", 68, "mm[Hg]"),
            observation("76536-2", 50, "mm[Hg]"),
            observation("2710-2", 81, "%"),
        ],
        {"systolic_bp": [68], "earlier_systolic_bp": [124], "spo2": [81]},
    ),
    "a monitor's code": (
        [observation(HR, 31) | {"code": concept("147842", "urn:iso:std:iso:11073:10101")}],
        {"heart_rate": [31]},
    ),
    "SNOMED CT": (
        [observation(HR, 7) | {"code": concept("86290005", "http://snomed.info/sct")}],
        {"respiratory_rate": [7]},
    ),
    "a padded status": ([observation(HR, 44, status="final ")], {"heart_rate": [44]}),
    "a note on a reading": (
        [observation("59408-5", 94, "%", note=[{"text": "on 15 L"}]), document("Cough")],
        {"spo2": [94], "note": ["Cough\n\non 15 L"]},
    ),
    "a note on a cancelled reading": (
        [observation(HR, status="cancelled", note=[{"text": "No pulse found"}])],
        {"note": ["No pulse found"]},
    ),
    "a note on an old reading": ([observation(HR, at="2019", note=[{"text": "Apneic"}])], {}),
    "a note in HTML": ([document("<p>Dizzy</p>", "text/html")], {"note": ["<p>Dizzy</p>"]}),
    "a pregnancy test": ([observation("2106-3", valueString="POSITIVE")], {"pregnant": [True]}),
    "gestation in days": ([observation("11884-4", 210, "d")], {"gestation_weeks": [30]}),
    "acuity": ([observation("11283-9", valueInteger=2)], {"nurse_level": [2]}),
    "a search's remark": ([outcome("information"), outcome("warning", "not-found")], {}),
    "nested": ([bundle(bundle(), observation(HR, 44))], {"heart_rate": [44]}),
}


@pytest.mark.parametrize(("resources", "expected"), READINGS.values(), ids=READINGS)
def test_readings(resources, expected):
    assert readings(*resources)[:2] == (expected, "")


@pytest.mark.parametrize(
    ("resource", "said"),
    [
        (observation(HR, 30, status="entered-in-error"), "it is entered-in-error"),
        (observation(HR, 30, status="cancelled"), "it is cancelled"),
        (observation(HR, **ABSENT), "no value: not-performed"),
        (observation(HR, 30, at="2025-03-01"), "outside this visit"),
        (observation("29463-7", 70, "kg"), "codes that are not read"),
        (document("Zebedee", status="superseded"), "superseded"),
        ({"resourceType": "Coverage", "invalid": True}, "1 Coverage"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_skipped_is_listed(resource, said):
    values, problems, warnings = readings(resource)
    assert (values, problems) == ({}, "") and said in warnings


@pytest.mark.parametrize(
    ("resource", "said"),
    [
        (observation(SYSTOLIC, 12, "kPa"), "unit"),
        (observation("2339-0", 3), "unit"),
        (observation(HR, 80, **ABSENT), "says it has none"),
        (observation(HR, valueString="Zebedee"), "not a number"),
        (observation(HR, 150, focus=[{"display": "fetus"}]), "focus"),
        (document("Zebedee", context={"encounter": [OTHER]}), "another encounter"),
        (observation(HR, dataAbsentReason=concept("error", "urn:reasons")), "no value: error"),
        (observation(HR, interpretation=[concept("L", "urn:flags")]), "no value"),
        (observation("85353-1", hasMember=[{"reference": "Observation/o9"}]), "not sent"),
        (observation("8478-0", 45, "mm[Hg]"), "mean pressure"),
        ({"resourceType": "QuestionnaireResponse", "status": "completed"}, "not read"),
        ({"resourceType": "Condition", "code": "Zebedee"}, "not valid FHIR"),
        (observation("9268-4", 4), "a part of the score"),
        (observation(HR, 180) | {"code": {"text": "Pulse"}}, "looks clinical"),
        (document("Zebedee", "application/pdf"), "text/plain"),
        (document("Zebedee", type=concept("18842-5")), "no triage"),
        (bundle() | {"link": [{"relation": "next", "url": "urn:next"}]}, "one page"),
        ({"resourceType": "OperationOutcome"}, "may be missing"),
        (observation(HR, 30, resourceType="observation"), "no such resourceType"),
        (outcome("error"), "may be missing"),
        (outcome("warning", "too-costly"), "may be missing"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_used_asks_for_review(resource, said):
    values, problems, _ = readings(resource)
    assert values == {} and said in problems and "Zebedee" not in problems


def test_a_bound_passes_its_own_limit_and_asks_for_review():
    values, problems, _ = readings(observation("59408-5", 92, "%", "<"))
    assert values == {"spo2": [91]} and "only a bound" in problems


@pytest.mark.parametrize(
    ("born", "ages"),
    [
        pytest.param("2008-03-01", [18], id="a birthday"),
        pytest.param("2008-03-02", [17.92], id="the day before it"),
        pytest.param("2026-02-01", [28 / 365.25], id="days, at the visit"),
        pytest.param("2026", [0, 59 / 365.25], id="a year alone gives both ends"),
        pytest.param("2026-04-01", None, id="after the visit"),
    ],
)
def test_age(born, ages):
    assert read(bundle(PATIENT | {"birthDate": born}, ENCOUNTER))[0].get("age_years") == ages


@pytest.mark.parametrize(
    ("resource", "cause"),
    [
        (PATIENT | {"id": "p2"}, "another patient"),
        (PATIENT | {"birthDate": "2020-01-01"}, "another patient"),
        (observation(HR, 80, subject={"reference": "Patient/p2"}), "another patient"),
        ({"resourceType": "Condition", "subject": {"reference": "Patient/p2"}}, "another patient"),
        (observation(HR, 80, status="Zebedee"), r"entry\[2\].resource.status"),
        (observation(HR, 80, None, "about"), "comparator"),
        (observation(HR, 80, at="Zebedee"), "effectiveDateTime"),
        (bundle(bundle(bundle(bundle(bundle())))), "nest at most"),
        (bundle(*[{"resourceType": "Basic"}] * 2_000), "at most 2,000"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_bundle_is_refused_without_quoting_it(resource, cause):
    with pytest.raises(InvalidCase, match=cause) as refusal:
        read(visit(resource))
    assert "Zebedee" not in str(refusal.value)


def test_a_damaged_bundle_is_read_or_refused_and_never_crashes():
    chance, refused = random.Random(1), 0
    junk = [None, "", "0000", "x", -1, 1e300, True, [], [None], {}, {"id": "x"}, "9999-12-31"]
    items = [
        condition("Z34.9", onsetDateTime=EARLIER, category=[concept("problem-list-item")]),
        medicine("Warfarin", contained=[{"resourceType": "Medication", "code": concept("1")}]),
        observation(HR, 3, interpretation=[concept("L")], referenceRange=[{"low": {"value": 1}}]),
        ENCOUNTER | {"reasonReference": [OTHER], "identifier": [{"value": "1"}], "id": "v2"},
    ]
    whole = bundle(BUNDLE, *items * 4, *(each for sent, _ in READINGS.values() for each in sent))
    for _ in range(400):
        content = json.loads(json.dumps(visit(chance.choice(whole["entry"])["resource"])))
        node = content["entry"]
        while True:
            key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (node[key] and isinstance(node[key], dict | list)) or chance.random() < 0.1:
                break
            node = node[key]
        node[key] = chance.choice(junk)
        try:
            Case.parse(read_bundle(content, ESI).intake)
        except InvalidCase:
            refused += 1
    assert 0 < refused < 400


@pytest.mark.parametrize(
    ("sent", "fact", "value"),
    [
        (observation("3151-8", 6, "L/min"), "oxygen_flow_l_min", 6),
        (observation("3150-0", 40, "%"), "inspired_oxygen", 40),
        (observation("3150-0", 0.4), "inspired_oxygen", 40),
    ],
)
def test_oxygen_is_a_fact_or_else_asks_for_review(sent, fact, value):
    assert read(visit(sent))[0][fact] == [value]
    assert "oxygen" in read_bundle(visit(sent), greenhouse()).intake.origin.problems[0]
