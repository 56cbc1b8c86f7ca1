"""Time `rules impact` over stored decisions, and see that its memory stays flat.

    python benchmarks/impact.py [--full]

The edit lowers the oxygen limit. The command runs in a process of its own, start included.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from claims import ordinary_claims

from clinrules import Settings
from clinrules.api.decisions.recording import record_of
from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.api.decisions.storage import open_trail
from clinrules.audit.trail.record import Record, now
from clinrules.engine import Engine, load_pack

SITE = """\
site: {name: Example, extends: esi_v5}
change:
  thresholds:
    low_spo2: {value: 90, reason: Altitude}
"""


def records(engine: Engine, count: int) -> Iterator[Record]:
    about = {"actor": "benchmark", "request": {"note": "note " * 60}, "text_fields": ("note",)}
    for claims in ordinary_claims(engine.pack, count):
        yield record_of(engine, claims, {}, occurred_at=now(), **about)


def run_impact(home: Path, site: Path) -> tuple[float, float, float]:
    """Return the seconds on the clock and on the processor, and the most memory in MB."""
    command = ["clinrules", "rules", "impact", site, "--home", home, "-o", home / "impact.html"]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError("rules impact failed")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def rows() -> Iterator[tuple[str, str, str]]:
    count = 100_000 if "--full" in sys.argv else 10_000
    engine = Engine(load_pack(BUILT_IN_RULES))
    with tempfile.TemporaryDirectory() as folder:
        home, site = Path(folder, "home"), Path(folder, "site")
        site.mkdir()
        (site / "site.yaml").write_text(SITE)
        trail, pending, runs = open_trail(Settings(home=home)), records(engine, count), []
        for part in (islice(pending, count // 5), pending):
            while batch := list(islice(part, 100)):
                trail.append(batch, engine.pack)
            runs.append(run_impact(home, site))
        trail.database.close()
    (*_, memory_before), (seconds, processor, memory) = runs
    measured = f"{seconds:.1f} s ({processor:.1f} s of processor)"
    yield f"`rules impact`, {count:,} decisions", "100,000 within 60 s", measured
    sizes = f"{count // 5:,} and at {count:,}"
    yield f"Its memory at {sizes}", "flat", f"{memory_before:.0f} and {memory:.0f} MB"


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
