import json
import socket
import time
from contextlib import contextmanager
from uuid import uuid4

import hl7 as hl7_library
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from fastapi.testclient import TestClient
from fhir.resources.R4B.bundle import Bundle
from fhir.resources.R4B.observation import Observation
from fhir.resources.R4B.operationoutcome import OperationOutcome
from messages import document, hl7, observation, obx, visit

from clinrules import ClinrulesError
from clinrules.api.server.app import create_app
from clinrules.api.standards import examples
from clinrules.api.standards.examples import bundle
from clinrules.api.standards.settings import CdsSettings
from clinrules.api.tables.batch import Batch, Options
from clinrules.audit.access.api_keys import Keys, Role
from clinrules.audit.trail.addenda import Override

PUBLIC, ISSUER = "https://triage.invalid/ed", "https://ehr.invalid"
FHIR, HL7, SERVICE = "/v1/fhir/triage", "/v1/hl7/triage", "/cds-services/esi-triage"
EC_KEY, STRANGERS_KEY = (ec.generate_private_key(ec.SECP384R1()) for _ in range(2))
RSA_KEY = rsa.generate_private_key(65537, 2048)


@pytest.fixture(scope="module")
def worker(triager, tmp_path_factory):
    keys = [
        jwt.algorithms.ECAlgorithm.to_jwk(EC_KEY.public_key(), as_dict=True) | {"kid": "ec"},
        jwt.algorithms.RSAAlgorithm.to_jwk(RSA_KEY.public_key(), as_dict=True) | {"kid": "rsa"},
    ]
    path = tmp_path_factory.mktemp("keys") / "ehr.json"
    path.write_text(json.dumps({"keys": keys}))
    key = Keys(triager.trail.database).add(f"standards-{uuid4().hex[:8]}", Role.INTEGRATOR)

    @contextmanager
    def started():
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("CLINRULES_PUBLIC_URL", PUBLIC)
            patch.setenv("CLINRULES_CDS_ISSUERS", json.dumps({ISSUER: str(path)}))
            with TestClient(
                create_app(triager), headers={"Authorization": f"Bearer {key}"}
            ) as client:
                patch.undo()
                yield client

    return started


@pytest.fixture(scope="module")
def client(worker):
    with worker() as client:
        yield client


def signed(path, key=EC_KEY, algorithm="ES384", header=None, **changes):
    now = int(time.time())
    claims = {"iss": ISSUER, "aud": PUBLIC + path, "iat": now, "exp": now + 300, "jti": uuid4().hex}
    claims = {name: value for name, value in (claims | changes).items() if value is not None}
    if key is not None:
        key = jwt.PyJWK(jwt.get_algorithm_by_name(algorithm).to_jwk(key, as_dict=True), algorithm)
    token = jwt.encode(claims, key, algorithm, {"kid": "ec", **(header or {})})
    return {"Authorization": f"Bearer {token}"}


def hook_call(observations=(), notes=(), **prefetch):
    searches = {"observations": bundle(*observations), "notes": bundle(*notes)}
    prefetch = examples.HOOK_CALL["prefetch"] | searches | prefetch
    return examples.HOOK_CALL | {"hookInstance": str(uuid4()), "prefetch": prefetch}


def card_for(client, call, **options):
    [card] = client.post(SERVICE, json=call, **options).raise_for_status().json()["cards"]
    return card


def is_empty_nowhere(node):
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return node not in (None, "", [], {}) and all(map(is_empty_nowhere, children))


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
    assert (response.status_code, hl7_library.parse(response.text)["MSA.F1"]) == (422, code)


def test_discovery(client):
    found = client.get("/cds-services", headers=signed("/cds-services")).json()
    assert [each["hook"] for each in found["services"]] == ["patient-view", "encounter-start"]
    assert found["services"][0]["prefetch"].keys() == examples.HOOK_CALL["prefetch"].keys()
    assert client.get("/cds-services", headers={"Authorization": ""}).status_code == 401


def test_a_card_is_made_with_no_call_out_and_no_token_kept(client, triager, monkeypatch):
    attempts = []
    for owner, name in ((socket.socket, "connect"), (socket, "getaddrinfo")):
        monkeypatch.setattr(owner, name, lambda *arguments, **_: attempts.append(arguments))
    call = hook_call([observation("8867-4", 0)]) | {"fhirServer": ISSUER}
    first, retry = (
        card_for(
            client,
            call | {"fhirAuthorization": {"access_token": f"opaque-{n}"}},
            headers=signed(SERVICE, header={"jku": ISSUER}),
        )
        for n in (1, 2)
    )
    assert first == retry and is_empty_nowhere(first) and not attempts
    assert first["indicator"] == "critical" and len(first["summary"]) < 140
    assert first["links"][0]["url"] == f"{PUBLIC}/decisions/{first['uuid']}"
    Observation.model_validate(first["suggestions"][0]["actions"][0]["resource"])
    record = triager.trail.get(first["uuid"])
    assert record.actor == f"cds:{ISSUER}" and "opaque" not in record.model_dump_json()


def test_a_notes_words_are_no_markdown(client):
    card = card_for(client, hook_call(notes=[document("Chest pain. HR <30")]))
    assert "HR \\<30" in card["detail"]


def test_no_data_is_a_card_that_says_so(client):
    card = card_for(client, hook_call(encounter=None))
    assert card["indicator"] == "warning" and "suggestions" not in card
    assert "sent no observations" in card["detail"] and "sent no encounter" in card["detail"]


def test_a_missing_or_failed_prefetch_is_412_and_another_patient_422(client):
    missing, failed = hook_call(), hook_call(patient={"resourceType": "OperationOutcome"})
    del missing["prefetch"]["notes"]
    other = hook_call(patient=examples.PATIENT | {"id": "p2"})
    statuses = [client.post(SERVICE, json=call).status_code for call in (missing, failed, other)]
    assert statuses == [412, 412, 422]


def test_feedback_is_stored_once_as_overrides_by_the_client_that_got_the_card(client, triager):
    card = card_for(client, hook_call([observation("8867-4", 0)]))
    about = {"card": card["uuid"], "outcomeTimestamp": "2026-03-01T14:50:00Z"}
    why = {"reason": card["overrideReasons"][0], "userComment": "A lead was off."}
    items = [
        about
        | {"outcome": "accepted", "acceptedSuggestions": [{"id": card["suggestions"][0]["uuid"]}]},
        about | {"outcome": "overridden", "overrideReason": why},
    ]
    path, body = f"{SERVICE}/feedback", {"feedback": items}
    assert client.post(path, json=body, headers=signed(path)).status_code == 404
    assert [client.post(path, json=body).status_code for _ in "12"] == [200, 200]
    accepted, overridden = triager.trail.about([card["uuid"]], Override)
    assert (accepted.detail, overridden.detail) == (
        Override(outcome=1, accepted=True),
        Override(outcome=2),
    )
    assert "A lead was off." in overridden.comment


REFUSED_TOKENS = {
    "another key": {"key": STRANGERS_KEY},
    "another issuer": {"iss": "https://other.invalid"},
    "an unknown kid": {"header": {"kid": "other"}},
    "a key of another kind": {"header": {"kid": "rsa"}},
    "another endpoint": {"aud": PUBLIC + SERVICE},
    "the Host header's address": {"aud": "http://testserver/cds-services"},
    "unsigned": {"key": None, "algorithm": "none"},
    "symmetric": {"key": "s" * 48, "algorithm": "HS384"},
    "expired": {"exp": 1_700_000_000},
    "never expiring": {"exp": 10**30},
    "no jti": {"jti": None},
    "no iat": {"iat": None},
    "another type": {"header": {"typ": "at+jwt"}},
}


@pytest.mark.parametrize("change", REFUSED_TOKENS.values(), ids=REFUSED_TOKENS)
def test_a_bad_token_is_refused(client, change):
    assert client.get("/cds-services", headers=signed("/cds-services", **change)).status_code == 401


def test_a_token_is_good_once_among_all_workers(client, worker):
    just_expired = int(time.time()) - 5
    token = signed("/cds-services", RSA_KEY, "RS384", {"kid": "rsa"}, exp=just_expired)
    with worker() as other:
        statuses = [
            each.get("/cds-services", headers=token).status_code for each in (client, other)
        ]
    assert statuses == [200, 401]


@pytest.mark.parametrize(
    ("url", "issuers", "cause"),
    [
        ("", '{"a": "b"}', "needs CLINRULES_PUBLIC_URL"),
        (PUBLIC, "a=b", "JSON"),
        (PUBLIC, json.dumps({"a": __file__}), "JWK Set"),
    ],
    ids=["no URL", "no JSON", "no keys"],
)
def test_bad_settings_are_named(monkeypatch, url, issuers, cause):
    monkeypatch.setenv("CLINRULES_PUBLIC_URL", url)
    monkeypatch.setenv("CLINRULES_CDS_ISSUERS", issuers)
    with pytest.raises(ClinrulesError, match=cause):
        CdsSettings.from_environment()
