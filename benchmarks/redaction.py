"""How long a decision waits to be recorded while a large trail is redacted.

    python benchmarks/redaction.py [--full | --decisions=N] [--postgresql]

The trail is 2,000 real decisions and SQL copies of them, each with ids of its own. The copies would
not verify, but cost a redaction what real ones do. Another process records twenty decisions a
second, every other one a reassessment. A backup starts first: `audit backup`, or `pg_dump`.
"""

import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from importlib import import_module
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path

from review import fill, stored_bytes
from sqlalchemy import update

from clinrules import Settings, Triager
from clinrules.audit.trail.chain import read_head
from clinrules.audit.trail.tables import chain_head, index_head

REAL, STRIDE, BLOCKS = 2_000, 2_560, 5
COPIES = (
    "(WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < {}) SELECT n FROM c)"
)


def multiply(triager: Triager, decisions: int) -> None:
    trail, times = triager.trail, decisions // REAL - 1
    copies, head = f"{COPIES.format(times)} AS c", read_head(trail.database)

    def own(column: str) -> str:
        return f"(10000000 + n) || substr({column}, 9)"

    selections = {
        "entries": f"position + n * {STRIDE}, {own('id')}, kind, {own('subject')}, actor, '2999', "
        "occurred_at, pack, body, text_digest, previous_seal, seal",
        "block_keys": f"block + n * {BLOCKS}, block_key, is_spent",
        "patient_texts": f"{own('entry_id')}, block + n * {BLOCKS}, text_key, content",
        "listings": f"key + n * {STRIDE}, {own('id')}, "
        "replace(replace(terms, 'encounter=', 'encounter=' || n), ' mrn', ' mrn' || n || 'x')",
    }
    with trail.database.writing() as connection:
        if not trail.database.is_sqlite:
            connection.exec_driver_sql("DROP INDEX search")
        for table, columns in selections.items():
            connection.exec_driver_sql(f"CREATE TEMP TABLE real_{table} AS SELECT * FROM {table}")
            order = "ORDER BY 1" if table in ("listings", "block_keys") else ""
            rows = f"SELECT {columns} FROM {copies} CROSS JOIN real_{table} {order}"
            connection.exec_driver_sql(f"INSERT INTO {table} {rows}")
        if not trail.database.is_sqlite:
            connection.exec_driver_sql(
                "CREATE INDEX search ON listings USING gin (string_to_array(terms, ' '))"
            )
        position = head.position + times * STRIDE
        signature = trail.sealer.head_signature(position, head.seal)
        connection.execute(update(chain_head).values(position=position, signature=signature))
        connection.execute(update(index_head).values(position=position))
    if trail.database.file:
        trail.database.file.empty_log()


def keep_deciding(settings: Settings, parent: Connection) -> None:
    triager, waits = Triager(settings), []
    triager.triage({"heart_rate": 80})  # The first loads what the rest share.
    parent.send("ready")
    for number in count():
        case = {"heart_rate": 80, "encounter_id": f"live|V{number // 2}", "patient_id": "P"}
        start = time.perf_counter()
        triager.triage(case)
        waits.append(time.perf_counter() - start)
        if parent.poll(0.05):
            return parent.send(waits)


def redact_beside_a_backup(home: Path, url: str | None) -> None:
    def audit(*arguments: str) -> list[str]:
        return ["clinrules", "audit", *arguments, f"--home={home}", f"--database-url={url or ''}"]

    dump = ["pg_dump", f"--dbname={url}", f"--file={os.devnull}", "--no-sync"]
    with subprocess.Popen(dump if url else audit("backup", f"{home}/backup.sqlite")) as backup:
        time.sleep(1)
        gave_way = subprocess.call(audit("redact", "--older-than=0"))
    if backup.returncode:
        sys.exit("The backup failed.")
    if gave_way:
        subprocess.run(audit("scrub"), check=True)


def rows() -> Iterator[tuple[str, str, str]]:
    asked = (int(each.partition("=")[2]) for each in sys.argv if each.startswith("--decisions="))
    decisions = next(asked, 1_000_000 if "--full" in sys.argv else 20_000)
    with ExitStack() as stack:
        home, url = Path(stack.enter_context(tempfile.TemporaryDirectory())), None
        if "--postgresql" in sys.argv:
            sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
            url = stack.enter_context(import_module("clusters").Cluster()).new_database_url()
        triager, start = Triager(settings := Settings(home=home, database_url=url)), time.time()
        fill(triager, REAL)
        oldest = next(triager.trail.decisions()).id
        multiply(triager, decisions)
        size = stored_bytes(triager)
        print(f"Filled {size / 1e9:.1f} GB in {time.time() - start:.0f} s.", file=sys.stderr)

        processes = multiprocessing.get_context("spawn")
        child, parent = processes.Pipe()
        processes.Process(target=keep_deciding, args=(settings, parent), daemon=True).start()
        child.recv()
        start = time.time()
        redact_beside_a_backup(home, url)
        if not triager.trail.get(oldest).redacted:
            sys.exit("The redaction failed.")
        seconds = time.time() - start
        child.send("stop")
        waits = child.recv()
    measured = (
        f"{1000 * max(waits):.0f} ms at most and {1000 * statistics.median(waits):.0f} ms in the "
        f"median, of {len(waits):,} in {seconds:.0f} s"
    )
    yield f"A decision, while {REAL:,} of {decisions:,} are redacted", "1 s at most", measured


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
