import json

import hl7 as hl7_library
import pytest
from fhir.resources.R4B.bundle import Bundle
from fhir.resources.R4B.observation import Observation
from fhir.resources.R4B.operationoutcome import OperationOutcome
from hooks import FHIR, HL7, SERVICE, card_for, hook_call, is_empty_nowhere
from messages import document, hl7, observation, obx, visit

from clinrules import ClinrulesError
from clinrules.api.server.cross_origin import CorsSettings
from clinrules.api.standards import examples
from clinrules.api.standards.examples import bundle
from clinrules.api.tables.batch import Batch, Options


@pytest.mark.parametrize(
    ("note", "pulse", "level"),
    [
        ("Found unresponsive, not breathing.", 30, 1),
        (examples.NOTE, 104, 2),
        ("Needs a refill of lisinopril.", 72, 5),
    ],
)
def test_one_patient_gets_one_decision_through_every_interface(
    client, triager, tmp_path, note, pulse, level
):
    readings = [observation("8867-4", pulse, "/min"), observation("8310-5", 98.6, "[degF]")]
    content = visit(*readings, document(note))
    message = hl7(
        obx("8867-4", pulse), obx("8310-5", 98.6, "[degF]"), obx("54094-8", note, kind="TX")
    )
    table = f"Note;Pulse;Temp;DOB;Date;Gender\n{note};{pulse};98,6;14.09.1967;01.03.2026;M"
    case = {
        "note": note,
        "heart_rate": pulse,
        "temperature_f": 98.6,
        "age_years": 58.42,
        "sex": "m",
    }
    ids = [
        client.post("/v1/triage", json=case).json()["id"],
        client.post(FHIR, json=content).json()["entry"][0]["resource"]["id"],
        card_for(client, hook_call(readings, [document(note)]))["uuid"],
        client.post(HL7, content=message, headers={"Accept": "application/json"}).json()["id"],
    ]
    for name, text in {"a.json": json.dumps(content), "a.hl7": message, "a.csv": table}.items():
        (tmp_path / name).write_text(text)
        Batch(triager, tmp_path / name, tmp_path / "out.jsonl", Options()).run()
        ids.append(json.loads((tmp_path / "out.jsonl").read_text())["id"])
    first, *others = map(triager.trail.get, ids)
    assert first.verdict.outcome == level
    assert [(each.verdict.outcome, each.values) for each in others] == [(level, first.values)] * 6


def test_the_answer_is_valid_fhir_and_the_record_keeps_the_bundle(client, triager):
    content = visit(observation("8867-4", 0, id="o9"), observation("9279-1", 9, status="cancelled"))
    first, retry = (client.post(FHIR, json=content, headers={"Idempotency-Key": "a"}) for _ in "12")
    assert first.headers["content-type"] == "application/fhir+json" and first.text == retry.text
    assert is_empty_nowhere(first.json())
    entries = Bundle.model_validate(first.json()).entry
    esi, provenance, _ = (entry.resource for entry in entries)
    assert (esi.code.coding[0].code, esi.valueCodeableConcept.coding[0].code) == (
        "75636-1",
        "LA21567-5",
    )
    assert (esi.status, esi.subject.reference) == ("preliminary", "Patient/p1")
    assert provenance.target[0].reference == entries[0].fullUrl
    assert provenance.agent[0].who.reference == esi.device.reference == entries[2].fullUrl
    assert [each.what.reference for each in provenance.entity] == ["Observation/o9"]
    record = triager.trail.get(esi.id)
    assert record.origin.sent == content
    skipped = "Bundle.entry[3].resource (respiratory_rate) was not used: it is cancelled."
    assert skipped in record.verdict.warnings


def test_no_level_is_an_absent_value(client):
    esi = client.post(FHIR, json=bundle()).json()["entry"][0]["resource"]
    assert "valueCodeableConcept" not in esi
    assert Observation.model_validate(esi).dataAbsentReason.coding[0].code == "unknown"


def test_errors_are_operation_outcomes(client):
    invalid = client.post(FHIR, json=visit(observation("8867-4", 80, status="x")))
    stranger = client.post(FHIR, json=visit(), headers={"Authorization": ""})
    [one], [other] = (OperationOutcome.model_validate(r.json()).issue for r in (invalid, stranger))
    assert (invalid.status_code, one.expression) == (422, ["Bundle.entry[2].resource.status"])
    assert (stranger.status_code, other.code) == (401, "login")


def test_a_caller_cannot_send_an_origin(client):
    origin = {"format": "fhir", "sent": {}, "values": [["gcs", 15]]}
    assert client.post("/v1/triage", json={"imported": origin}).status_code == 422


def test_a_message_is_acknowledged_and_recorded_once(client):
    first, again = (
        hl7_library.parse(client.post(HL7, content=hl7(obx("8867-4", 0))).text) for _ in "12"
    )
    assert [first[key] for key in ("MSH.F5", "MSA.F1", "MSA.F2", "ZCR.F2")] == [
        "EHR",
        "AA",
        "M1",
        "1",
    ]
    assert first["ZCR.F1"] == again["ZCR.F1"]


@pytest.mark.parametrize(
    ("message", "code"),
    [(hl7("PID|2||p2").encode(), "AE"), (hl7(event="ORM^O01").encode(), "AR"), (b"\xff", "AR")],
    ids=["two patients", "an order", "not UTF-8"],
)
def test_a_bad_message_gets_a_negative_acknowledgement(client, message, code):
    response = client.post(HL7, content=message)
    assert (response.status_code, hl7_library.parse(response.text)["MSA.F1"]) == (200, code)


def test_an_engine_is_asked_for_its_password_and_gets_an_ack_of_its_own_type(client):
    key, own = client.headers["Authorization"].split()[1], {"Content-Type": "application/hl7-v2"}
    asked = client.post(HL7, content=hl7(), headers={"Authorization": ""})
    wrong, right = (
        client.post(HL7, content=hl7(), auth=("ehr", k), headers=own) for k in ("x", key)
    )
    assert (asked.status_code, wrong.status_code, right.status_code) == (401, 401, 200)
    assert asked.headers["WWW-Authenticate"].startswith("Basic realm=")
    assert right.headers["Content-Type"] == "application/hl7-v2; charset=utf-8"
    assert client.post(FHIR, json=visit(), auth=("ehr", key)).status_code == 401


def test_one_number_from_two_authorities_is_two_encounters(client):
    def follows(authority, pulse):
        message = hl7(obx("8867-4", pulse)).replace("v1", f"2002^^^{authority}")
        decision = client.post(HL7, content=message, headers={"Accept": "application/json"}).json()
        return decision["follows"] is not None

    assert [follows("A", 70), follows("B", 71), follows("A", 72)] == [False, False, True]


def test_only_a_named_origin_may_call_and_never_the_pages(client, worker):
    def allowed(caller, path, origin="https://sandbox.invalid"):
        asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        asking["Access-Control-Request-Headers"] = "authorization, content-type"
        answer = caller.options(path, headers=asking)
        return answer.is_success and answer.headers.get("Access-Control-Allow-Origin") == origin

    with worker(CORS_ORIGINS="https://Sandbox.invalid:443/, http://localhost:3000") as shared:
        assert allowed(shared, SERVICE) and allowed(shared, FHIR, "http://localhost:3000")
        assert not allowed(shared, SERVICE, "https://other.invalid")
        assert not allowed(shared, "/sign-in") and not allowed(client, SERVICE)
        stranger = {"Origin": "https://sandbox.invalid", "Authorization": ""}
        refusal = shared.get("/cds-services", headers=stranger)
    assert refusal.status_code == 401 and "Access-Control-Allow-Origin" in refusal.headers
    assert "Access-Control-Allow-Credentials" not in refusal.headers


@pytest.mark.parametrize("origin", ["*", "ehr.invalid", "https://ehr.invalid/app"])
def test_an_origin_is_named_in_full(origin):
    with pytest.raises(ClinrulesError, match="CLINRULES_CORS_ORIGINS.*in full"):
        CorsSettings(cors_origins=origin)
