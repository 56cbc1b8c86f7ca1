"""Real servers under load: no answered decision is lost, and none is answered unrecorded."""

import itertools
import resource
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from clusters import INITDB, Cluster
from servers import Server

from clinrules import Settings
from clinrules.api.decisions.storage import open_trail
from clinrules.audit.access.api_keys import Keys, Role
from clinrules.audit.trail.verification import verify

AUDIT_KEY = "the same key on every server of one trail"
CASE = {"heart_rate": 0}
CALLERS = 8


class Deployment:
    """Two servers, each with a data folder of its own, that start together on an empty database."""

    def __init__(self, folder, url, stack):
        variables = {"CLINRULES_DATABASE_URL": url, "CLINRULES_AUDIT_KEY": AUDIT_KEY}
        self.servers = []
        for name in ("a", "b"):
            (folder / name).mkdir()
            server = Server(folder / name, "--no-preload", **variables)
            self.servers.append(stack.enter_context(server))
        assert all(server.url for server in self.servers)
        self.trail = open_trail(Settings(home=folder, database_url=url, audit_key=AUDIT_KEY))
        stack.callback(self.trail.database.close)
        key = Keys(self.trail).add("desk", Role.INTEGRATOR)
        self.clients = [stack.enter_context(server.client(key)) for server in self.servers]

    def recorded(self):
        assert verify(self.trail).fault is None
        return {record.id for record in self.trail.decisions()}


def ask(client, key=None):
    return client.post("/v1/triage", json=CASE, headers={"Idempotency-Key": key} if key else {})


def load_until(interruption, clients):
    """Interrupt busy callers after 30 answers. Return the ids answered, and each caller's error."""
    answered, busy = [], threading.Event()

    def call(client):
        while True:
            try:
                answer = ask(client)
            except httpx.TransportError as error:
                return error
            if answer.status_code != 200:
                return answer
            answered.append(answer.json()["id"])
            if len(answered) >= 30:
                busy.set()

    with ThreadPoolExecutor(CALLERS) as threads:
        callers = threads.map(call, itertools.islice(itertools.cycle(clients), CALLERS))
        try:
            assert busy.wait(60)
        finally:
            interruption()
        errors = list(callers)
    return set(answered), errors


def assert_unavailable(answer):
    assert (answer.status_code, answer.json()["type"]) == (503, "/problems/trail-unavailable")
    assert "retry-after" in answer.headers


def wait_for_readiness(client, status):
    deadline = time.monotonic() + 30
    while client.get("/health/ready").status_code != status:
        assert time.monotonic() < deadline
        time.sleep(0.1)


def share_load_and_retries(deployment):
    # Each key goes to both servers at nearly the same moment.
    requests = [(client, f"visit-{each}") for each in range(60) for client in deployment.clients]
    with ThreadPoolExecutor(CALLERS) as threads:
        answers = list(threads.map(lambda request: ask(*request), requests))
    assert {answer.status_code for answer in answers} == {200}
    assert [each.content for each in answers[::2]] == [each.content for each in answers[1::2]]
    assert deployment.recorded() == {answer.json()["id"] for answer in answers}
    assert len(deployment.recorded()) == 60


def stop_one_and_kill_the_other(deployment):
    before = deployment.recorded()
    answered, _ = load_until(deployment.servers[0].process.terminate, deployment.clients[:1])
    deployment.servers[0].process.wait(60)
    assert deployment.recorded() - before == answered, "a shutdown answers all that it decided"

    answered, _ = load_until(deployment.servers[1].kill, deployment.clients[1:])
    assert answered <= deployment.recorded()


def test_on_sqlite_through_a_full_disk_a_shutdown_and_a_kill(tmp_path):
    with ExitStack() as stack:
        deployment = Deployment(tmp_path, f"sqlite:///{tmp_path}/audit.sqlite", stack)
        share_load_and_retries(deployment)

        def allow_bytes(size):  # Every write of this one process then fails, as on a full disk.
            pid = deployment.servers[0].process.pid
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        answered, errors = load_until(lambda: allow_bytes(0), deployment.clients[:1])
        for error in (*errors, ask(deployment.clients[0], "retried")):
            assert_unavailable(error)
        assert_unavailable(deployment.clients[0].get("/health/ready"))
        assert answered <= deployment.recorded()
        allow_bytes(resource.RLIM_INFINITY)
        assert ask(deployment.clients[0], "retried").json()["id"] in deployment.recorded()
        assert deployment.clients[0].get("/health/ready").status_code == 200

        allow_bytes(0)  # It shows before any patient is refused, and mends with no patient either.
        wait_for_readiness(deployment.clients[0], 503)
        allow_bytes(resource.RLIM_INFINITY)
        wait_for_readiness(deployment.clients[0], 200)

        stop_one_and_kill_the_other(deployment)


@pytest.mark.skipif(not INITDB, reason="PostgreSQL is not installed")
def test_on_postgresql_through_its_crash_a_shutdown_and_a_kill(tmp_path):
    with Cluster() as cluster, ExitStack() as stack:
        deployment = Deployment(tmp_path, cluster.new_database_url(), stack)
        share_load_and_retries(deployment)

        answered, errors = load_until(cluster.crash, deployment.clients)
        for error in (*errors, *(client.get("/health/ready") for client in deployment.clients)):
            assert_unavailable(error)
        assert deployment.clients[0].get("/health/live").status_code == 200
        cluster.start()
        answered |= {ask(client).json()["id"] for client in deployment.clients}
        assert answered <= deployment.recorded()

        stop_one_and_kill_the_other(deployment)
