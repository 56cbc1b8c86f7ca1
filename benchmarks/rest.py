"""Whole decisions through a real server with default settings, on both databases.

    python benchmarks/rest.py [--full]

The callers run on the same machine as the server and the database. Every answer is checked against
the verified trail. With --full, one worker's memory is followed over 100,000 decisions, of
which one in five has a note.
"""

import json
import re
import statistics
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from baseline import baseline_seconds, ordinary_notes, seconds_each

from clinrules import Settings
from clinrules.api.decisions.storage import open_trail
from clinrules.audit.access.api_keys import Keys, Role
from clinrules.audit.trail.trail import IS_DECISION
from clinrules.audit.trail.verification import verify

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))

CALLERS = 16
BATCH = 500


class Callers:
    """Each thread keeps one connection, with a client that takes little from the server."""

    def __init__(self, url: str, key: str, pid: int) -> None:
        self.answered: list[str] = []
        self._address, self._pid, self._own = urlsplit(url).netloc, pid, threading.local()
        self._headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
        self._seeds = iter(range(1, 1_000))

    def notes(self, count: int) -> list[dict[str, object]]:
        return [{"note": note} for note in ordinary_notes(count, next(self._seeds))]

    def ask(self, case: object) -> None:
        self.answered.append(self._post("/v1/triage", case)["id"])

    def ask_batch(self, cases: object) -> None:
        results = self._post("/v1/triage/batch", {"cases": cases})["results"]
        self.answered += [each["decision"]["id"] for each in results]

    def per_second(self, cases: list[dict[str, object]]) -> float:
        start = time.perf_counter()
        with ThreadPoolExecutor(CALLERS) as threads:
            list(threads.map(self.ask, cases))
        return len(cases) / (time.perf_counter() - start)

    def server_megabytes(self) -> float:
        status = Path(f"/proc/{self._pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) * 1024 / 1e6

    def _post(self, path: str, body: object) -> dict:
        if not hasattr(self._own, "connection"):
            self._own.connection = HTTPConnection(self._address)
        self._own.connection.request("POST", path, json.dumps(body).encode(), self._headers)
        response = self._own.connection.getresponse()
        answer = json.loads(response.read())
        if response.status != 200:
            raise RuntimeError(answer)
        return answer


@contextmanager
def serving(database_url: str | None) -> Iterator[Callers]:
    from servers import Server

    with TemporaryDirectory() as folder:
        trail = open_trail(Settings(home=Path(folder), database_url=database_url))
        key = Keys(trail).add("benchmark", Role.INTEGRATOR)
        with Server(Path(folder), CLINRULES_DATABASE_URL=database_url or "") as server:
            callers = Callers(server.url, key, server.process.pid)
            callers.per_second(callers.notes(50))
            yield callers
        recorded = [row["id"] for row in trail.rows(IS_DECISION)]
        if verify(trail).fault or sorted(recorded) != sorted(callers.answered):
            raise RuntimeError("The verified trail does not hold exactly the answers.")
        trail.database.close()


def facts_alone(count: int) -> list[dict[str, object]]:
    return [
        {"age_years": 20 + each % 70, "heart_rate": 50 + each % 97, "facts": {"chest_pain": True}}
        for each in range(count)
    ]


def speed_rows(callers: Callers, name: str, count: int) -> Iterator[tuple[str, str, str]]:
    baseline = baseline_seconds()
    seconds = seconds_each(callers.ask, callers.notes(count))
    median, slowest = statistics.median(seconds), statistics.quantiles(seconds, n=100)[98]
    yield (
        f"REST on {name}, one caller, median",
        "12 times the baseline",
        f"{1000 * median:.1f} ms, {baseline / median:.1f} times",
    )
    yield (
        f"REST on {name}, one caller, 99th percentile",
        "within 3 times the median",
        f"{1000 * slowest:.1f} ms, {slowest / median:.1f} times",
    )
    unmet = [{"chief_complaint": each["note"][:60]} for each in callers.notes(count // 2)]
    median = statistics.median(seconds_each(callers.ask, unmet))
    yield (
        f"REST on {name}, a typed complaint that is new",
        "",
        f"{1000 * median:.1f} ms, {baseline / median:.1f} times",
    )
    rate = callers.per_second(callers.notes(2 * count))
    yield (
        f"REST on {name}, {CALLERS} callers",
        "15 times the baseline, no error",
        f"{rate:.0f} a second, {rate * baseline:.1f} times, no error",
    )
    facts = facts_alone(count)
    median = statistics.median(seconds_each(callers.ask, facts))
    rate = callers.per_second(facts)
    yield (
        f"REST on {name}, facts alone",
        "",
        f"{1000 * median:.1f} ms for one caller; {rate:.0f} a second for {CALLERS}",
    )


def beside_a_batch(callers: Callers) -> tuple[str, str, str]:
    seconds = []
    with ThreadPoolExecutor(1) as thread:
        batch = thread.submit(callers.ask_batch, callers.notes(BATCH))
        for case in callers.notes(BATCH):
            time.sleep(0.1)
            if batch.done():
                break
            seconds += seconds_each(callers.ask, [case])
        batch.result()
    measured = (
        f"median {1000 * statistics.median(seconds):.0f} ms, at most {1000 * max(seconds):.0f}"
    )
    return "REST, one caller while a batch request runs", "", measured


def memory(callers: Callers, decisions: int) -> tuple[str, str, str]:
    first = len(callers.answered), callers.server_megabytes()
    while len(callers.answered) < decisions:
        callers.per_second(callers.notes(200) + facts_alone(800))
    last = len(callers.answered), callers.server_megabytes()
    measured = ", ".join(f"{size:.0f} MB after {count:,}" for count, size in (first, last))
    return "Memory of one serving worker", "under 1.5 GB, flat over 100,000 decisions", measured


def rows() -> Iterator[tuple[str, str, str]]:
    from clusters import Cluster

    full = "--full" in sys.argv
    count = 1_000 if full else 200
    with serving(None) as callers:
        yield from speed_rows(callers, "SQLite", count)
        yield beside_a_batch(callers)
        yield memory(callers, 100_000 if full else 2_000)
    with Cluster() as cluster, serving(cluster.new_database_url()) as callers:
        yield from speed_rows(callers, "PostgreSQL", count)


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ", flush=True)
