"""Keys, bad input, limits and the pack's resources."""

import pytest
from servers import bearer

from clinrules.audit.access.api_keys import Keys, Role

NOTE = {"note": "Zebedee, 58M, crushing chest pain. HR 112"}


def test_a_decision_matches_the_python_call_and_links_to_its_report(client, triager):
    answer = client.post("/v1/triage", json=NOTE)
    decision = answer.json()
    assert decision["level"] == 2 and decision["summary"] == decision["reasons"][0]["text"]
    assert decision["facts"] == triager.triage(NOTE).model_dump(mode="json")["facts"]
    assert client.get(answer.headers["content-location"]).json() == decision
    report = client.get(decision["report_url"])
    assert "Zebedee" in report.text and report.headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("role", "deciding", "reading", "pack"),
    [(None, 401, 401, 401), ("author", 403, 403, 200), ("reviewer", 403, 404, 200)],
)
def test_each_role_has_its_limits(client, role, deciding, reading, pack):
    client.headers.update(client.key(role) if role else {"Authorization": ""})
    for route in ("/v1/triage", "/v1/triage/batch"):
        assert client.post(route, content="{").status_code == deciding
    for route in ("/v1/decisions/x", "/v1/decisions/x/report", "/v1/decisions/x/entries"):
        assert client.get(route).status_code == reading
    for route in ("/v1/pack", "/v1/facts", "/v1/rules", "/metrics"):
        assert client.get(route).status_code == pack
    for route in ("/health", "/health/live", "/health/ready"):
        assert client.get(route).json() == {"status": "ok"}


def test_a_revoked_key_stops_at_once(client, triager):
    keys = Keys(triager.trail)
    client.headers.update(bearer(keys.add("temporary", Role.ADMIN)))
    assert client.post("/v1/triage", json={}).status_code == 200
    keys.revoke("temporary")
    refused = client.post("/v1/triage", json={})
    assert (refused.status_code, refused.headers["www-authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize(
    ("route", "body", "pointer"),
    [
        ("", '{"heart_rate": "Zebedee"}', "#/heart_rate"),
        ("", '{"nots": "Zebedee"}', "#/nots"),
        ("", '{"facts": {"a/b": true}}', "#/facts/a~1b"),
        ("", '{"note": "Zebedee \\ud800"}', "#/note"),
        ("", '{"\\ud800": "Zebedee"}', "#"),
        ("", '{"spo2": Infinity}', "#/spo2"),
        ("", '{"note": "Zebedee', "#"),
        ("", "", "#"),
        pytest.param("", "[" * 100_000, "#", id="deeply nested"),
        ("/batch", '{"cases": [{}, "Zebedee"]}', "#/cases/1"),
        ("/batch", '{"cases": [], "\\ud800": "Zebedee"}', "#"),
        ("/batch", '[{"note": "Zebedee"}]', "#"),
    ],
)
def test_invalid_input_is_pointed_at_and_not_repeated(client, route, body, pointer):
    response = client.post(f"/v1/triage{route}", content=body)
    assert response.headers["content-type"] == "application/problem+json"
    assert (response.status_code, response.json()["type"]) == (422, "/problems/invalid-request")
    assert [error["pointer"] for error in response.json()["errors"]] == [pointer]
    assert "Zebedee" not in response.text


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/v1/nothing", "not-found"),
        ("/v1/rules/x", "not-found"),
        ("/v1/triage", "method-not-allowed"),
    ],
)
def test_a_wrong_path_or_method_gets_problem_details(client, path, kind):
    assert client.get(path).json()["type"] == f"/problems/{kind}"


def test_size_limits_hold_with_or_without_a_declared_length(serving, triager):
    client = serving(triager, max_body_bytes=4_000_000, max_batch_cases=2)

    def status(route, size, declared):
        body = b'{"cases": []}'.ljust(size)
        return client.post(route, content=body if declared else iter([body])).status_code

    for declared in (True, False):
        assert status("/v1/triage", 3_000_001, declared) == 413
        assert status("/v1/triage/batch", 4_000_000, declared) == 200
        assert status("/v1/triage/batch", 4_000_001, declared) == 413
    assert client.post("/v1/triage/batch", json={"cases": [{}] * 2}).status_code == 200
    assert client.post("/v1/triage/batch", json={"cases": [{}] * 3}).status_code == 413


def test_one_caller_past_its_rate_does_not_stop_another(serving, triager):
    client = serving(triager, max_requests_per_minute=2)
    *allowed, refused = (client.get("/v1/pack") for _ in range(3))
    assert [each.status_code for each in (*allowed, refused)] == [200, 200, 429]
    assert 1 <= int(refused.headers["retry-after"]) <= 60
    assert client.get("/v1/pack", headers=client.key()).status_code == 200


def test_every_name_in_a_decision_can_be_looked_up(client):
    decision = client.post("/v1/triage", json={"heart_rate": 0}).json()
    assert client.get("/v1/pack").json()["digest"] == decision["versions"]["rules"]
    rule = client.get(f"/v1/rules/{decision['reasons'][0]['rule']}").json()
    assert (rule["level"], rule["when"]) == (1, "heart_rate == 0 or systolic_bp == 0")
    assert rule in client.get("/v1/rules").json()["rules"]
    fact = client.get("/v1/facts/spo2").json()
    assert (fact["type"], fact["unit"], fact["maximum"]) == ("number", "%", 100)
    assert fact in client.get("/v1/facts").json()["facts"]


def test_another_packs_decision_has_a_report_but_is_no_triage_decision(client):
    operation = client.get("/openapi.json").json()["paths"]["/v1/hygiene/events"]["post"]
    [example] = operation["requestBody"]["content"]["application/json"]["examples"].values()
    crossing = client.post("/v1/hygiene/events", json=example["value"]).json()["crossings"][0]
    assert client.get(crossing["report_url"]).status_code == 200
    decision = client.get(f"/v1/decisions/{crossing['id']}").json()
    assert (decision["outcome"], decision["level"]) == ("compliant", None)
    assert client.get("/v1/decisions").json()["decisions"] == []
