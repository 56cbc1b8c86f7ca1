"""Time decisions through the Python call, with default settings and a committed record.

    python benchmarks/python_call.py [--full]

The models are loaded, and have answered a few other notes, before the clock starts.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from baseline import baseline_seconds, ordinary_notes, seconds_each

from clinrules import Case, Settings, Triager

BATCH = 64


def beside_baseline(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms, {baseline_seconds() / seconds:.1f} times the baseline"


def rows() -> Iterator[tuple[str, str, str]]:
    count = 1000 if "--full" in sys.argv else 200
    baseline_seconds()
    with tempfile.TemporaryDirectory() as home:
        triager = Triager(Settings(home=Path(home)))
        triager.triage_many(ordinary_notes(8, seed=1))
        triager.triage(next(ordinary_notes(1, seed=2)))

        seconds = seconds_each(triager.triage, ordinary_notes(count))
        usual, slowest = median(seconds), quantiles(seconds, n=100)[-1]
        yield "Python, one case, median", "12 times the baseline", beside_baseline(usual)
        yield (
            "Python, one case, 99th percentile",
            "within 3 times the median",
            f"{1000 * slowest:.1f} ms, {slowest / usual:.1f} times",
        )
        cases = (Case(note=note) for note in ordinary_notes(count, seed=3))
        assessing = seconds_each(lambda case: triager.assessor.assess(case, "benchmark"), cases)
        yield "Python, one case, before its commit", "", beside_baseline(median(assessing))

        batches = (list(ordinary_notes(BATCH, seed)) for seed in range(10, 10 + count // BATCH))
        each = median(seconds_each(triager.triage_many, batches)) / BATCH
        yield f"Python, {BATCH} cases a call, each", "20 times the baseline", beside_baseline(each)

        for times, repeats in ((10, count // 10), (100, 3)):
            notes = (" ".join(ordinary_notes(times, 100 * times + n)) for n in range(repeats))
            long = median(seconds_each(triager.triage, notes))
            yield (
                f"{times} notes joined as one",
                f"at most {times} times the time",
                f"{1000 * long:.0f} ms, {long / usual:.1f} times",
            )

        facts = ({"heart_rate": 50 + n % 90, "age_years": 20 + n // 90} for n in range(count))
        cases = (each | {"facts": {"cough": True}} for each in facts)
        alone = median(seconds_each(triager.triage, cases))
        yield "Python, one case of facts with no text", "", f"{1000 * alone:.1f} ms"


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
