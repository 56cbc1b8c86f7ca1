"""`clinrules batch` beside the baseline, and its memory on files of two lengths.

    python benchmarks/batch.py [--full]

The command is timed whole, from a cold start and an empty database, on a CSV file of notes that
all differ. The variable VISITS may name a table of real visits from real_visits.py, which is timed
too. The table side is the reading, checking and writing of rows, with no decision.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from baseline import baseline_seconds, ordinary_notes

from clinrules.api.decisions.case import Case
from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.api.tables import read_table, write_table
from clinrules.api.tables.cases import case_of
from clinrules.api.tables.columns import is_known
from clinrules.api.tables.mapping import map_columns
from clinrules.engine import load_pack

FORMATS = ("csv", "tsv", "xlsx", "parquet", "jsonl")


def run_command(columns: list[str], cases: Iterable[dict], count: int) -> tuple[float, float]:
    """Return the seconds that the command takes, and its peak memory in MB."""
    with TemporaryDirectory() as name:
        source, target = Path(name, "in.csv"), Path(name, "out.csv")
        numbered = ({"stay_id": n, **case} for n, case in enumerate(islice(cases, count), start=1))
        write_table(source, ["stay_id", *columns], numbered)
        command = [Path(sys.executable).with_name("clinrules"), "batch", source, target]
        start = time.perf_counter()
        process = subprocess.Popen([*command, "--home", name], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, status
        if status or len({row.cells["decision_id"] for row in read_table(target)}) != count:
            raise RuntimeError("The batch did not decide every row.")
    return seconds, usage.ru_maxrss / 1024


def run_on_notes(count: int) -> tuple[float, float]:
    return run_command(["note"], ({"note": note} for note in ordinary_notes(count)), count)


def real_visit_rows(path: Path, counts: tuple[int, int]) -> Iterator[tuple[str, str, str]]:
    table = read_table(path)
    visits = [row.cells for row in table]
    for count in counts:
        seconds, peak = run_command(list(table.columns), cycle(visits), count)
        rate = count / seconds
        yield (
            f"`clinrules batch`, {count:,} real visits of {len(visits):,} in the table",
            "50 times the baseline's throughput, in flat memory",
            f"{baseline_seconds() * rate:.1f} times ({rate:.0f} a second), {peak:.0f} MB",
        )


def table_side_seconds(suffix: str, count: int) -> float:
    """Return the processor time to survey, read, check and write one row of eight columns."""
    vitals = {"HR": 88, "RR": 16, "BP": "120/80", "Temp": 98.6, "SpO2": 97, "Sex": "F"}
    visits = (
        {"stay_id": n, "note": note, **vitals} for n, note in enumerate(ordinary_notes(count))
    )
    pack = load_pack(BUILT_IN_RULES)
    with TemporaryDirectory() as name:
        write_table(source := Path(name, f"in.{suffix}"), ["stay_id", "note", *vitals], visits)
        start = time.process_time()
        table = read_table(source, partial(is_known, maps=(), pack=pack))
        mapping = map_columns(table, pack, (), None)
        checked = (row.cells for row in table if Case.parse(case_of(row, mapping, pack)))
        write_table(Path(name, f"out.{suffix}"), table.columns, checked)
        return (time.process_time() - start) / count


def rows() -> Iterator[tuple[str, str, str]]:
    is_full = "--full" in sys.argv
    timed, other = (10_000, 100_000) if is_full else (3_000, 500)
    if visits := os.environ.get("VISITS"):
        yield from real_visit_rows(Path(visits), (20_000, 60_000) if is_full else (5_000, 20_000))
    (seconds, peak), (_, other_peak) = run_on_notes(timed), run_on_notes(other)
    yield (
        f"`clinrules batch`, {timed:,} notes",
        "20 times the baseline's throughput",
        f"{baseline_seconds() * timed / seconds:.1f} times ({timed / seconds:.0f} notes a second)",
    )
    yield (
        f"`clinrules batch`, peak memory at {timed:,} and {other:,} notes",
        "flat",
        f"{peak:.0f} MB and {other_peak:.0f} MB",
    )
    each = (f"{suffix} {1000 * table_side_seconds(suffix, 2_000):.2f}" for suffix in FORMATS)
    yield "`clinrules batch`, the table side of a row", "", f"{', '.join(each)} ms"


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
