import re
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest
from command import COMMAND, clinrules, environment

CASE = {"note": "Zebedee, 58M, crushing chest pain. HR 112"}


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    keys = {
        role: clinrules(home, "keys", "add", role, "--role", role).stdout.strip()
        for role in ("integrator", "reviewer", "author")
    }
    log = home / "server.log"
    with log.open("w") as output:
        command = [COMMAND, "serve", "--port", "0"]
        process = subprocess.Popen(command, env=environment(home), stdout=output, stderr=output)
    try:
        while not (address := re.search(r"running on (http://\S+)", log.read_text())):
            assert process.poll() is None, log.read_text()
            time.sleep(0.2)
        headers = bearer(keys["integrator"])
        with httpx.Client(
            base_url=address[1], headers=headers, timeout=60, trust_env=False
        ) as client:
            yield SimpleNamespace(client=client, keys=keys, home=home, log=log)
    finally:
        process.terminate()
        process.wait()


def test_the_server_listens_on_loopback_and_health_needs_no_key(server):
    assert server.client.base_url.host == "127.0.0.1"
    assert server.client.get("/health", headers=bearer("none")).json() == {"status": "ok"}


def test_a_decision_is_stored_and_matches_the_python_call(server, triager):
    decision = server.client.post("/v1/triage", json=CASE).json()
    assert decision["level"] == 2
    assert decision["facts"] == triager.triage(CASE).model_dump(mode="json")["facts"]
    assert server.client.get(f"/v1/decisions/{decision['id']}").json() == decision
    report = server.client.get(f"/v1/decisions/{decision['id']}/report")
    assert "Zebedee" in report.text and report.headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("role", "deciding", "reading"),
    [(None, 401, 401), ("author", 403, 403), ("reviewer", 403, 404)],
)
def test_each_role_has_its_limits(server, role, deciding, reading):
    headers = bearer(server.keys[role]) if role else {"Authorization": ""}
    assert server.client.post("/v1/triage", content="{", headers=headers).status_code == deciding
    for route in ("/v1/decisions/x", "/v1/decisions/x/report"):
        assert server.client.get(route, headers=headers).status_code == reading


def test_a_revoked_key_stops_at_once_and_no_key_is_stored(server):
    key = clinrules(server.home, "keys", "add", "temporary", "--role", "admin").stdout.strip()
    assert server.client.post("/v1/triage", json={}, headers=bearer(key)).status_code == 200
    assert not any(key.encode() in path.read_bytes() for path in server.home.iterdir())
    clinrules(server.home, "keys", "revoke", "temporary")
    assert server.client.post("/v1/triage", json={}, headers=bearer(key)).status_code == 401


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ('{"heart_rate": "Zebedee"}', "#/heart_rate"),
        ('{"nots": "Zebedee"}', "#/nots"),
        ('{"facts": {"a/b": true}}', "#/facts/a~1b"),
        ('{"note": "Zebedee \\ud800"}', "#/note"),
        ('{"\\ud800": "Zebedee"}', "#"),
        ('{"spo2": Infinity}', "#/spo2"),
        ('{"note": "Zebedee', "#"),
        ("", "#"),
    ],
)
def test_invalid_input_gets_problem_details(server, body, pointer):
    response = server.client.post("/v1/triage", content=body)
    assert (response.status_code, response.headers["content-type"]) == (
        422,
        "application/problem+json",
    )
    assert [error["pointer"] for error in response.json()["errors"]] == [pointer]
    assert "Zebedee" not in response.text


def test_an_oversized_body_is_refused(server):
    assert server.client.post("/v1/triage", content=b" " * 3_000_001).status_code == 413


def test_no_answer_leaves_without_its_record(server):
    with closing(sqlite3.connect(server.home / "audit.sqlite")) as database:
        database.execute("ALTER TABLE patient_texts RENAME TO away")
        response = server.client.post("/v1/triage", json=CASE)
        database.execute("ALTER TABLE away RENAME TO patient_texts")
    assert response.status_code == 503 and "level" not in response.json()


def test_concurrent_callers_keep_the_chain_whole_and_the_log_clean(server):
    server.client.get("/v1/decisions/Zebedee?note=Zebedee")
    with ThreadPoolExecutor(8) as threads:
        answers = list(
            threads.map(lambda _: server.client.post("/v1/triage", json=CASE), range(24))
        )
    assert {answer.json()["level"] for answer in answers} == {2}
    assert clinrules(server.home, "audit", "verify").returncode == 0
    assert "Zebedee" not in server.log.read_text()


def test_the_contract_describes_the_case(server):
    operation = server.client.get("/openapi.json").json()["paths"]["/v1/triage"]["post"]
    assert (
        "heart_rate"
        in operation["requestBody"]["content"]["application/json"]["schema"]["properties"]
    )
