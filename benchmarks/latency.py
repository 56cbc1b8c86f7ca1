"""Time a whole decision beside the two published recipes' model calls, in one run.

    python benchmarks/latency.py

The baseline is BERT-base in 32-bit floats padded to 256 tokens on the note, plus MPNet on the
complaint. Every note differs, so no cache answers.
"""

import json
import statistics
import tempfile
import time
from pathlib import Path

import torch

from clinrules import Settings, Triager
from clinrules.extractors.notes.marked import parse_marked, plain_text
from clinrules.extractors.pretrained import load_pretrained

lines = (Path(__file__).parent / "data" / "everyday-dev.jsonl").read_text("utf-8").splitlines()
notes = [plain_text(parse_marked(json.loads(line)["marked"])) for line in lines]
bert, bert_tokenizer = load_pretrained("google-bert/bert-base-uncased")
mpnet, mpnet_tokenizer = load_pretrained("sentence-transformers/all-mpnet-base-v2")


@torch.no_grad()
def recipes(note):
    bert(**bert_tokenizer(note, max_length=256, padding="max_length", return_tensors="pt"))
    mpnet(**mpnet_tokenizer(note[:60], return_tensors="pt"))


def median_ms(call, inputs):
    times = []
    for each in inputs:
        start = time.perf_counter()
        call(each)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


with tempfile.TemporaryDirectory() as home:
    triager = Triager(Settings(home=Path(home)))
    reader = triager.assessor.models().reader(triager.assessor.pack)
    long_notes = [" ".join(notes[at : at + 10]) for at in range(100, 200, 10)]
    facts = [{"heart_rate": 60 + n, "facts": {"cough": True}} for n in range(60)]
    baseline = median_ms(recipes, notes[:20])
    print(f"The recipes' model calls: {baseline:.0f} ms")
    for title, call, inputs in (
        ("The note model alone", reader.model.read, notes[:60]),
        ("A whole decision, committed", triager.triage, notes[:60]),
        ("The same, on a note 10 times as long", triager.triage, long_notes),
        ("A decision on facts alone, committed", triager.triage, facts),
    ):
        ours = median_ms(call, inputs)
        print(f"{title}: {ours:.1f} ms, {baseline / ours:.1f} times as fast")
