"""What waits for what. A gate holds chosen calls, so that no test depends on timing."""

import asyncio
import threading
from uuid import uuid4

import httpx
import pytest
from servers import bearer

from clinrules import Settings, Triager
from clinrules.api.http.limits import Limits
from clinrules.api.http.queue import LONG_TEXT, MEDIUM_TEXT
from clinrules.api.server.app import create_app
from clinrules.audit.access.api_keys import Keys, Role

HELD, ARREST = {"heart_rate": 0, "encounter_id": "held"}, {"heart_rate": 0}


class Gated(Triager):
    def __init__(self, settings):
        super().__init__(settings)
        self.calls, self.reached, self.gate = [], threading.Event(), threading.Event()
        self.order = []

    def record(self, submissions, pack=None):
        self.calls.append(len(submissions))
        self.order += [each.case.get("heart_rate") for each in submissions]
        encounters = [each.case.get("encounter_id") for each in submissions]
        if "broken" in encounters:
            raise ZeroDivisionError("Zebedee")
        if "held" in encounters:
            self.reached.set()
            assert self.gate.wait(60)
        return super().record(submissions, pack)


class Busy:
    """An application that is in the middle of one request."""

    def __init__(self, triager, key, route="/v1/triage", body=HELD, **limits):
        self.triager, self._first = triager, (route, body)
        self.app = create_app(triager, Limits(**limits))
        transport = httpx.ASGITransport(self.app)
        self.client = httpx.AsyncClient(
            transport=transport, base_url="http://x", headers=bearer(key)
        )

    async def __aenter__(self):
        self.first = self.post(*self._first)
        assert await asyncio.to_thread(self.triager.reached.wait, 60)
        return self

    async def __aexit__(self, *_):
        self.triager.gate.set()
        assert (await self.first).status_code == 200
        await self.app.state.services.close()

    def post(self, route, body, **options):
        return asyncio.create_task(self.client.post(route, json=body, **options))

    def another_caller(self):
        return bearer(Keys(self.triager.trail).add(uuid4().hex, Role.INTEGRATOR))

    async def queued(self, *cases, behind=1, **options):
        answers = [self.post("/v1/triage", case, **options) for case in cases]
        await self.until_queued("live", len(cases) + behind)
        return answers

    async def until_queued(self, lane, count):
        line = f'clinrules_queued_cases{{lane="{lane}"}} {count}.0'
        async with asyncio.timeout(60):
            while line not in (await self.client.get("/metrics")).text:
                await asyncio.sleep(0.01)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    triager = Gated(Settings(home=tmp_path_factory.mktemp("gated")))
    return triager, Keys(triager.trail).add("desk", Role.INTEGRATOR)


@pytest.fixture
def busy(shared):
    triager, key = shared
    for each in (triager.calls, triager.order, triager.reached, triager.gate):
        each.clear()
    return lambda *first, **limits: Busy(triager, key, *first, **limits)


pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


def is_overloaded(answer):
    return (answer.status_code, answer.json().get("type"), "retry-after" in answer.headers) == (
        503,
        "/problems/overloaded",
        True,
    )


async def test_waiting_requests_share_a_call_and_each_gets_its_own_answer(busy):
    async with busy(max_queued_cases=6) as server:
        waiting = await server.queued(*({"heart_rate": 60 + each} for each in range(5)))
        assert is_overloaded(await server.post("/v1/triage", ARREST))
        server.triager.gate.set()
        answers = await asyncio.gather(*waiting)
    assert [each.json()["facts"]["heart_rate"]["value"] for each in answers] == [60, 61, 62, 63, 64]
    assert server.triager.calls == [1, 5]


async def test_a_case_that_breaks_the_call_fails_alone(busy):
    async with busy() as server:
        waiting = await server.queued(
            ARREST, {"encounter_id": "broken"}, {"pulse_rate": []}, ARREST
        )
        server.triager.gate.set()
        answers = await asyncio.gather(*waiting)
    assert [each.status_code for each in answers] == [200, 500, 422, 200]
    assert "Zebedee" not in answers[1].text


async def test_a_batch_does_not_hold_up_a_live_case(busy):
    async with busy("/v1/triage/batch", {"cases": [HELD] * 20}, max_open_batches=1) as server:
        assert (await server.post("/v1/triage", ARREST)).json()["level"] == 1
        assert is_overloaded(await server.post("/v1/triage/batch", {"cases": [ARREST]}))
        assert not server.first.done()


async def test_a_short_case_passes_its_own_callers_longer_ones(busy):
    async with busy() as server:
        longer = await server.queued(*[{"heart_rate": 80, "note": " " * (MEDIUM_TEXT - 1)}] * 6)
        short = await server.queued(ARREST, behind=7)
        server.triager.gate.set()
        await asyncio.gather(*longer, *short)
    assert server.triager.order == [0, 0, *[80] * 6]
    assert server.triager.calls == [1, 2, *[1] * 5]


async def test_a_caller_that_fills_the_queue_keeps_no_other_out_or_waiting(busy):
    async with busy(max_queued_cases=9) as server:
        flood = await server.queued(*[{"heart_rate": 80}] * 8)
        other = await server.queued(ARREST, behind=9, headers=server.another_caller())
        assert is_overloaded(await server.post("/v1/triage", ARREST))
        server.triager.gate.set()
        assert {each.status_code for each in await asyncio.gather(*flood, *other)} == {200}
    assert server.triager.order == [0, 80, 0, *[80] * 7]


async def test_a_batch_keeps_its_order_and_keeps_no_other_callers_out(busy):
    cases = [HELD, {"heart_rate": 70, "note": " " * 1_500}, {"heart_rate": 80}]
    async with busy("/v1/triage/batch", {"cases": cases}, max_open_batches=2) as server:
        second = server.post("/v1/triage/batch", {"cases": [{"heart_rate": 90}]})
        await server.until_queued("batch", 4)
        assert is_overloaded(await server.post("/v1/triage/batch", {"cases": [ARREST]}))
        other = server.post(
            "/v1/triage/batch", {"cases": [ARREST]}, headers=server.another_caller()
        )
        await server.until_queued("batch", 5)
        server.triager.gate.set()
        assert [each.status_code for each in await asyncio.gather(second, other)] == [200, 200]
    assert server.triager.order == [0, 70, 80, 90, 0]


async def test_large_bodies_leave_places_for_a_live_case(busy):
    large = {"cases": [HELD, *[{"note": " " * 150_000}] * 4]}

    async def undeclared():
        yield b" " * 300_000

    async with busy("/v1/triage/batch", large, max_open_requests=6) as server:
        assert is_overloaded(await server.post("/v1/triage/batch", large))
        assert is_overloaded(await server.client.post("/v1/triage/batch", content=undeclared()))
        assert (await server.post("/v1/triage", ARREST)).status_code == 200


@pytest.mark.parametrize("length", [MEDIUM_TEXT, LONG_TEXT - 1, LONG_TEXT])
async def test_a_long_note_does_not_hold_up_a_live_case(busy, length):
    async with busy("/v1/triage", {**HELD, "note": " " * length}) as server:
        assert (await server.post("/v1/triage", ARREST)).json()["level"] == 1
        assert not server.first.done()


async def test_past_the_open_requests_only_probes_are_answered(busy):
    async with busy(max_open_requests=1) as server:
        assert is_overloaded(await server.client.get("/v1/pack"))
        assert (await server.client.get("/health/ready")).status_code == 200


async def test_a_body_that_stalls_is_given_up(busy):
    async def stalled():
        yield b"{"
        await asyncio.Event().wait()

    server = busy(max_body_seconds=0.01)
    assert (await server.client.post("/v1/triage", content=stalled())).status_code == 408
