"""What the speed targets are measured against, and the notes that they are measured on.

    python benchmarks/baseline.py

The baseline is the two published recipes' model calls alone, one case at a time, in 32-bit floats:
BERT-base padded to 256 tokens on the note, and MPNet on the complaint.

The variable NOTES may name a JSON Lines file of other notes to time, each under "note".
"""

import itertools
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from clinrules.extractors.notes.marked import parse_marked, plain_text

DATA = Path(__file__).parent / "data"
RECIPE_ENCODERS = ("google-bert/bert-base-uncased", "sentence-transformers/all-mpnet-base-v2")
MEASURED = "BASELINE_SECONDS"  # How `run.py` hands its one measurement to each benchmark.
WARM_UP_CASES, TIMED_CASES = 2, 15


def ordinary_notes(count: int, seed: int = 0) -> Iterator[str]:
    """Yield notes that all differ, from each other and from those of any other seed.

    Each is a note that no model was trained on, with its numbers moved a little and a visit number
    of its own.
    """
    chance = random.Random(seed)
    path = Path(os.environ.get("NOTES") or DATA / "everyday-dev.jsonl")
    cases = map(json.loads, path.read_bytes().splitlines())
    notes = [each.get("note") or plain_text(parse_marked(each["marked"])) for each in cases]
    chance.shuffle(notes)

    def moved(number: re.Match[str]) -> str:
        value = int(number[0])
        return str(value - chance.randint(0, value // 25))

    for visit, note in zip(range(count), itertools.cycle(notes)):
        yield re.sub(r"(?<![\d.:])[1-9]\d\d?(?!\d|[.:]\d)", moved, note) + f" V{seed}-{visit}"


def seconds_each(call: Callable[[Any], object], inputs: Iterable[object]) -> list[float]:
    seconds = []
    for each in inputs:
        start = time.perf_counter()
        call(each)
        seconds.append(time.perf_counter() - start)
    return seconds


@cache
def baseline_seconds() -> float:
    """Return the median for one case, timed in a process of its own that leaves nothing behind."""
    command = [sys.executable, __file__, "--seconds"]
    return float(os.environ.get(MEASURED) or subprocess.check_output(command))


def _time_recipes() -> float:
    import torch
    from transformers import AutoModel, AutoTokenizer
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    bert, mpnet = (AutoModel.from_pretrained(n, dtype=torch.float32) for n in RECIPE_ENCODERS)
    for_bert, for_mpnet = map(AutoTokenizer.from_pretrained, RECIPE_ENCODERS)

    @torch.no_grad()
    def recipes(note: str) -> None:
        padded = {"max_length": 256, "padding": "max_length", "truncation": True}
        bert(**for_bert(note, **padded, return_tensors="pt"))
        complaint = re.split("[,.;]", note)[0]
        mpnet(**for_mpnet(complaint, return_tensors="pt"))

    seconds = seconds_each(recipes, ordinary_notes(WARM_UP_CASES + TIMED_CASES))
    return statistics.median(seconds[WARM_UP_CASES:])


def rows() -> Iterator[tuple[str, str, str]]:
    yield "The baseline, one case", "", f"{1000 * baseline_seconds():.0f} ms"


if __name__ == "__main__":
    if "--seconds" in sys.argv:
        print(_time_recipes())
    else:
        for row in rows():
            print(*row, sep=" | ")
