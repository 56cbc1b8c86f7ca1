import json
import socket
import time

import pytest
from fhir.resources.R4B.observation import Observation
from hooks import (
    ISSUER,
    PUBLIC,
    RSA_KEY,
    SERVICE,
    STRANGERS_KEY,
    card_for,
    hook_call,
    is_empty_nowhere,
    signed,
)
from messages import document, medicine, observation, outcome

from clinrules import ClinrulesError
from clinrules.api.standards import examples
from clinrules.api.standards.examples import bundle
from clinrules.api.standards.settings import PREFETCH, CdsSettings
from clinrules.audit.trail.addenda import Override


def test_the_prefetch_asks_only_what_the_large_vendors_allow():
    searches = [each for each in PREFETCH.values() if each.startswith("Observation?")]
    assert searches and all("&category=" in each or "&code=" in each for each in searches)
    assert not any("encounter=" in each or "_sort" in each for each in searches)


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


def test_a_chart_that_is_opened_outside_a_visit_gets_a_card(client):
    call = hook_call() | {"prefetch": {"patient": examples.PATIENT}}
    call["context"] = {"userId": "Practitioner/n1", "patientId": "p1"}
    assert "not searched for observations" in card_for(client, call)["detail"]
    past = bundle(
        observation("8867-4", 0, at="2019"), document("Chest pain", date="2019-01-01T00:00:00Z")
    )
    call = call | {"hookInstance": "2", "prefetch": call["prefetch"] | {"observations": past}}
    assert card_for(client, call)["summary"].startswith("No ESI level")


@pytest.mark.parametrize(
    ("searches", "is_doubted"),
    [
        pytest.param({"notes": outcome("warning"), "laboratory": {}}, False, id="empty or unasked"),
        pytest.param({"conditions": outcome("error")}, True, id="an optional search failed"),
    ],
)
def test_a_search_asks_for_review_only_if_data_may_be_lacking(
    client, triager, searches, is_doubted
):
    call = hook_call([observation("8867-4", 0)], own=bundle(medicine("Warfarin")))
    call["prefetch"] |= searches
    record = triager.trail.get(card_for(client, call)["uuid"])
    assert bool(record.origin.problems) == is_doubted and record.values["anticoagulated"]


def test_a_suggestion_can_be_one_that_creates_nothing(worker):
    with worker(CDS_CREATES_OBSERVATION="no") as client:
        [suggestion] = card_for(client, hook_call([observation("8867-4", 0)]))["suggestions"]
    assert suggestion["label"] == "Agree with ESI 1" and "actions" not in suggestion


@pytest.mark.parametrize("is_list", [False, True])
def test_feedback_may_name_its_reasons_in_the_plural(client, triager, is_list):
    card = card_for(client, hook_call([observation("8867-4", 0)]))
    why = {"reason": card["overrideReasons"][0], "userComment": "A lead was off."}
    item = {
        "card": card["uuid"],
        "outcome": "overridden",
        "outcomeTimestamp": "2026-03-01T14:50:00Z",
    }
    item["overrideReasons"] = [{"reason": {"code": "other"}}, why] if is_list else why
    client.post(f"{SERVICE}/feedback", json={"feedback": [item]}).raise_for_status()
    [stored] = triager.trail.about([card["uuid"]], Override)
    assert stored.detail == Override(outcome=2) and "A lead was off." in stored.comment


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
