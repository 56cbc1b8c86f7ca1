"""One real server with two workers: its log, its metrics and its page."""

import json
import logging
import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import httpx
import pytest
from command import clinrules
from prometheus_client.parser import text_string_to_metric_families
from servers import Server

from clinrules import Settings
from clinrules.api.decisions.storage import open_trail
from clinrules.api.server.logs import JsonLines, Unblocking
from clinrules.audit.access.api_keys import Keys, Role


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    with Server(home, "--no-preload", "--workers", 2) as server:
        server.key = Keys(open_trail(Settings(home=home))).add("desk", Role.INTEGRATOR)
        yield server


@pytest.fixture(scope="module")
def client(server):
    # With no connection kept, either worker can get the next request.
    with server.client(server.key, limits=httpx.Limits(max_keepalive_connections=0)) as client:
        yield client


def test_it_listens_on_loopback_and_bounds_headers(client):
    assert client.base_url.host == "127.0.0.1"
    try:
        assert client.get("/health", headers={"X-Padding": "x" * 1_000_000}).status_code == 400
    except httpx.TransportError:
        assert client.get("/health").status_code == 200  # It hung up before all was sent.


def test_metrics_count_each_workers_decisions_once(server, client):
    def ask(key):
        case = {"facts": {"stroke_symptoms": True}}
        return client.post("/v1/triage", json=case, headers={"Idempotency-Key": key}).json()["id"]

    def workers():
        return {each["process"] for each in server.lines() if each.get("route") == "/v1/triage"}

    keys = []
    with ThreadPoolExecutor(4) as threads:
        while len(workers()) < 2:
            assert len(keys) < 1_000
            keys += [uuid4().hex for _ in range(8)]
            list(threads.map(ask, keys[-8:]))
    ask(keys[0])
    for _ in range(4):
        families = text_string_to_metric_families(client.get("/metrics").text)
        counts = [
            sample.value
            for family in families
            for sample in family.samples
            if sample.name == "clinrules_decisions_total" and sample.labels["level"] == "2"
        ]
        assert sum(counts) == len(keys)


def test_requests_are_traceable_and_no_patient_text_is_logged_or_counted(server, client):
    own_id = str(uuid4())
    client.post("/v1/triage", json={"heart_rate": "Zebedee"}, headers={"X-Request-ID": own_id})
    answer = client.get("/v1/decisions/Zebedee?note=Zebedee", headers={"X-Request-ID": "Zebedee"})
    client.request("ZEBEDEE", "/Zebedee")
    assert "zebedee" not in (client.get("/metrics").text + server.log.read_text()).lower()
    lines = {each.get("request_id"): each for each in server.lines()}
    assert (lines[own_id]["status"], lines[own_id]["actor"]) == (422, "key:desk")
    assert lines[answer.headers["x-request-id"]]["route"] == "/v1/decisions/{id}"


def test_the_first_administrators_link_opens_and_is_not_in_the_log(server, client):
    [file] = map(Path, re.findall(r'that creates one is in ([^"]+)', server.log.read_text()))
    link = file.read_text().strip()
    assert link.startswith(server.url) and client.get(link).status_code == 200
    assert link.partition("=")[2] not in server.log.read_text()
    assert file.stat().st_mode & 0o077 == 0


def test_the_contracts_page_needs_no_other_host(server, page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(f"{server.url}/docs")
    page.get_by_text("/v1/triage/batch").first.wait_for()
    assert all(url.startswith((server.url, "data:")) for url in requested)


def test_a_server_that_cannot_start_says_why_and_fails(tmp_path):
    options = ("serve", "--port", 0, "--workers", 2)
    result = clinrules(tmp_path, *options, CLINRULES_MAX_BATCH_CASES="many")
    assert result.returncode != 0 and "CLINRULES_MAX_BATCH_CASES: Input should be" in result.stderr
    assert "Traceback" not in result.stderr


def test_an_unforeseen_error_is_logged_without_its_message():
    try:
        float("Zebedee")
    except ValueError as error:
        record = logging.makeLogRecord({"msg": "Failed.", "exc_info": (ValueError, error, None)})
    line = JsonLines().format(record)
    assert json.loads(line)["error"] == "ValueError" and "test_server.py" in line
    assert "Zebedee" not in line


def test_a_log_that_nobody_reads_blocks_nothing_and_counts_its_loss():
    reading, writing = os.pipe()
    with open(reading) as pipe, open(writing, "w") as stream:
        handler = Unblocking(stream)
        handler.setFormatter(JsonLines())
        for _ in range(2_000):
            handler.handle(logging.makeLogRecord({"msg": "x" * 1_000}))
        kept = os.read(reading, 10_000_000).count(b"\n")
        handler.handle(logging.makeLogRecord({"msg": "again"}))
        assert json.loads(pipe.readline())["lines_dropped"] == 2_000 - kept > 0
