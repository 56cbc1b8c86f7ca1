"""Time a rule author's commands, each from a cold start as the author runs it.

python benchmarks/rule_tools.py
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import load_pack

COMMAND = Path(sys.executable).with_name("clinrules")
REPEATS = 3
CHANGE = "change: {thresholds: {low_spo2: {value: 90, reason: Altitude}}}\n"


def run(*arguments: object) -> tuple[float, float]:
    """Return a command's seconds on the clock, and of the processor."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run([COMMAND, "rules", *map(str, arguments)], check=True, capture_output=True)
    seconds, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    return seconds, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def timed(*arguments: object) -> str:
    clock, processor = map(median, zip(*(run(*arguments) for _ in range(REPEATS)), strict=True))
    return f"{clock:.2f} s ({processor:.2f} s of processor)"


def loading_milliseconds() -> float:
    started = time.process_time()
    load_pack(BUILT_IN_RULES)
    return 1000 * (time.process_time() - started)


def rows() -> Iterator[tuple[str, str, str]]:
    yield "`rules check`, ESI pack", "2 s", timed("check", BUILT_IN_RULES)
    yield "`rules test`, ESI pack", "2 s", timed("test", BUILT_IN_RULES)
    with tempfile.TemporaryDirectory() as site:
        run("init", site)
        Path(site, "changes.yaml").write_text(CHANGE)
        run("test", site, "--accept", "Altitude")
        yield "`rules check`, a site on the ESI pack", "2 s", timed("check", site)
        yield "`rules test`, a site on the ESI pack", "2 s", timed("test", site)
    yield "`rules check --prove`, ESI pack", "", timed("check", BUILT_IN_RULES, "--prove")
    loading = median(loading_milliseconds() for _ in range(5))
    yield "Loading the ESI pack", "", f"{loading:.0f} ms of processor"


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
