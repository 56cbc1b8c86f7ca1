"""Time the reviewer's pages on a small trail and a large one, and weigh a record.

    python benchmarks/review.py [--full | --quick] [--postgresql] [--keep=DIR]

Each trail repeats 400 real decisions over three years, with new ids, nurses and encounters; one in
ten has an imported outcome and groups, and one in fifty a review. `--keep` reuses SQLite trails.
`--quick` stops after comparing a report and the work list with a decision, on the small trail.
"""

import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from importlib import import_module
from pathlib import Path

from baseline import ordinary_notes, seconds_each
from fastapi.testclient import TestClient

from clinrules import Case, Settings, Triager
from clinrules.api.server.app import create_app
from clinrules.audit.access.accounts import Accounts
from clinrules.audit.access.api_keys import Keys, Role
from clinrules.audit.index import Index, Selection
from clinrules.audit.trail.addenda import Addendum, Review, Visit
from clinrules.audit.trail.record import new_id, now

SMALL, EXPORTED, DAYS, AT_ONCE = 10_000, 100_000, 3 * 365, 500
WARM_UP, COMPARED = 10, 100
PASSWORD = "only for this benchmark"


def fill(triager: Triager, count: int) -> None:
    trail, index, chance = triager.trail, Index(triager.trail), random.Random(0)
    index.catch_up()
    if (start := index.count(Selection())) >= count:
        return
    asked = [(Case.parse({"note": note}), "key:ward") for note in ordinary_notes(400)]
    real, first = triager.assessor.assess_many(asked), now() - timedelta(days=DAYS)
    for batch in range(start, count, AT_ONCE):
        records, later = [], []
        for number in range(batch, batch + AT_ONCE):
            record = chance.choice(real)
            nurse = min(5, max(1, (record.verdict.outcome or 3) + chance.choice((-1, 0, 0, 0, 1))))
            note = f"{record.request['note']} MRN{number}"
            changes = {
                "id": new_id(),
                "occurred_at": first + timedelta(days=DAYS * number / count),
                "request": {"note": note, "encounter_id": number, "nurse_level": nurse},
                "encounter": trail.encounter(number),
                "reference": nurse,
            }
            records.append(record.model_copy(update=changes))
            if number % 10 == 0:
                groups = {"language": chance.choice("abcdefgh"), "site": chance.choice("xyz")}
                [ending] = chance.choices(("discharged", "admitted", "died"), (80, 19, 1))
                visit = Visit(ending=ending, groups=groups)
                later.append(Addendum(visit, "key:ward", changes["encounter"]))
            if number % 50 == 0:
                later.append(Addendum(Review(outcome=nurse, is_random=True), "a", changes["id"]))
        trail.append(records, triager.assessor.pack)
        trail.add(*later)
        index.catch_up()


def post(client: TestClient, path: str, **fields: str) -> str:
    csrf = re.search(r'name="csrf" value="(.+?)"', client.get(path).text)[1]
    return str(client.post(path, data={"csrf": csrf, **fields}).raise_for_status().url)


@contextmanager
def reviewer(triager: Triager) -> Iterator[TestClient]:
    accounts, name = Accounts(triager.trail), new_id()
    accounts.join(accounts.invite(name, Role.REVIEWER, "benchmark"), name, PASSWORD)
    with TestClient(create_app(triager)) as client:
        post(client, "/sign-in", name=name, password=PASSWORD)
        yield client


def beside_a_decision(triager: Triager) -> Iterator[tuple[str, str, str]]:
    """Take turns, so that a busy moment costs each request alike. The client's time is included."""
    key = {"Authorization": f"Bearer {Keys(triager.trail).add(new_id(), Role.ADMIN)}"}
    seconds, index = defaultdict(list), Index(triager.trail)
    with reviewer(triager) as client:

        def timed(name: str, method: str, address: str, **options: object) -> bytes:
            start = time.process_time()
            answer = client.request(method, address, **options).raise_for_status()
            seconds[name].append(time.process_time() - start)
            return answer.content

        for note in ordinary_notes(WARM_UP + COMPARED, seed=index.count(Selection())):
            made = json.loads(timed("", "POST", "/v1/triage", json={"note": note}, headers=key))
            timed("A report over REST", "GET", f"/v1/decisions/{made['id']}/report", headers=key)
            timed("A report with its review form", "GET", f"/decisions/{made['id']}")
            timed("A page of the work list", "GET", "/decisions")
    medians = {name: 1000 * statistics.median(each[WARM_UP:]) for name, each in seconds.items()}
    decision = medians.pop("")
    for name, median in medians.items():
        measured = f"{median / decision:.1f} decisions: {median:.0f} ms against {decision:.0f}"
        yield f"{name}, in processor time", "two decisions", measured


def page_milliseconds(triager: Triager) -> dict[str, float]:
    with reviewer(triager) as client:

        def median(address: str) -> float:
            times = seconds_each(lambda _: client.get(address).raise_for_status(), range(6))
            return 1000 * statistics.median(times[1:])

        return {
            "Work list": median("/decisions"),
            "Work list, three filters": median(
                "/decisions?outcome=3&against.nurse=under&finding=abdominal_pain"
            ),
            "Search, common words": median(post(client, "/decisions", words="denies pain")),
            "Search, one patient": median(post(client, "/decisions", words="MRN4321")),
            "Dashboard, 12 months": median("/dashboard"),
            "Dashboard, 3 years": median("/dashboard?since=2000-01-01"),
        }


def command_cost(settings: Settings, *arguments: object) -> str:
    place = ["--home", settings.home, "--database-url", settings.database_url or ""]
    # A child's peak counts its parent's memory, so a small process stands between the two.
    measure = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)"
    )
    start = time.perf_counter()
    command = [sys.executable, "-c", measure, "clinrules", "audit", *arguments, *place]
    megabytes = subprocess.check_output(command, text=True).split()[-1]
    return f"{megabytes} MB in {time.perf_counter() - start:.0f} s"


def stored_bytes(triager: Triager) -> int:
    database = triager.trail.database
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    with database.outside_transaction() as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql("VACUUM ANALYZE")  # As autovacuum would have by now.
            query = "SELECT pg_database_size(current_database())"
        return connection.exec_driver_sql(query).scalar()


def rows() -> Iterator[tuple[str, str, str]]:
    large = 1_000_000 if "--full" in sys.argv else 50_000
    kept = next((each.partition("=")[2] for each in sys.argv if each.startswith("--keep=")), None)
    sizes, pages, verify, export, redact = [], [], [], [], []
    with ExitStack() as stack:
        folder, cluster = Path(kept or stack.enter_context(tempfile.TemporaryDirectory())), None
        if "--postgresql" in sys.argv:
            sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
            cluster = stack.enter_context(import_module("clusters").Cluster())
        for count in (SMALL, large):
            url = cluster and cluster.new_database_url()
            triager = Triager(settings := Settings(home=folder / str(count), database_url=url))
            fill(triager, count)
            sizes.append(stored_bytes(triager))
            if count == SMALL:
                yield from beside_a_decision(triager)
            if "--quick" in sys.argv:
                return
            pages.append(page_milliseconds(triager))
            verify.append(command_cost(settings, "verify"))
            since = now() - timedelta(days=DAYS * min(1, EXPORTED / count) + 1)
            file = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "decisions.csv"
            export.append(command_cost(settings, "export", file, f"--since={since:%Y-%m-%d}"))
            redact.append(command_cost(settings, "redact", triager.trail.latest(1)[0].id))
    both = f"at {SMALL:,} and {large:,} decisions"
    for name in pages[0]:
        measured = f"{pages[0][name]:.0f} and {pages[1][name]:.0f} ms"
        yield f"{name}, {both}", "within 3 times, or under 300 ms", measured
    yield f"`audit verify`, {both}", "flat memory", ", and ".join(verify)
    exported = f"{SMALL:,} and {min(large, EXPORTED):,}"
    yield f"`audit export` of {exported} decisions", "flat memory", ", and ".join(export)
    yield f"`audit redact`, {both}", "", ", and ".join(redact)
    each = (sizes[1] - sizes[0]) / (large - SMALL)
    yield (
        "Stored for a decision, with its text and every index",
        "4,096 bytes",
        f"{each:,.0f} bytes",
    )


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
