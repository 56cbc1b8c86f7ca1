"""Time commands from a cold start: a new process, on a machine that has used the models before.

    python benchmarks/starting.py

Each figure is the median of three runs.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from baseline import ordinary_notes, seconds_each

COMMAND = Path(sys.executable).with_name("clinrules")
REPEATS = 3
LOAD_ENCODERS = """
from transformers import AutoModel, AutoTokenizer
for name in ("all-MiniLM-L12-v2", "all-mpnet-base-v2"):
    for kind in (AutoModel, AutoTokenizer):
        kind.from_pretrained(f"sentence-transformers/{name}", local_files_only=True)
"""
WITHOUT_MODELS = (
    "--help",
    "triage --heart-rate 150 --age-years 40",
    "report {id} -o {home}/report.html",
    "audit list",
    "audit verify",
    "keys list",
    "users list",
    "rules --help",
    "batch --help",
    "hygiene --help",
    "train --help",
)


def rows() -> Iterator[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as home:

        def run(command: list[object]) -> bytes:
            variables = os.environ | {"CLINRULES_HOME": home}
            return subprocess.run(command, env=variables, capture_output=True, check=True).stdout

        first, *notes = ordinary_notes(1 + REPEATS)
        decision = json.loads(run([COMMAND, "triage", first, "--json"]))
        run([COMMAND, "models", "fetch", f"{home}/models"])  # So that both encoders are cached.
        ours = median(seconds_each(run, ([COMMAND, "triage", note] for note in notes)))
        encoders = median(seconds_each(run, [[sys.executable, "-c", LOAD_ENCODERS]] * REPEATS))
        yield (
            "`clinrules triage` from a cold start",
            "at most 1.2 times loading the encoders",
            f"{ours:.1f} s, {ours / encoders:.2f} times their {encoders:.1f} s",
        )

        seconds = {}
        for line in WITHOUT_MODELS:
            command = [COMMAND, *(word.format(home=home, **decision) for word in line.split())]
            seconds[line.split(" {")[0]] = median(seconds_each(run, [command] * REPEATS))
        slowest = max(seconds, key=seconds.__getitem__)
        yield (
            f"Commands that need no model, {len(seconds)} of them",
            "under a second",
            f"median {median(seconds.values()):.2f} s; `{slowest}` {seconds[slowest]:.2f} s",
        )


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
