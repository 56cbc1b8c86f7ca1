"""How often a note keeps its level when a name, clutter, capitals or HTML are added.

    python benchmarks/invariance.py [NOTES.jsonl]

Each note gets each change once. What is added comes from data/clutter.yaml, which no model saw.
"""

import json
import sys
from pathlib import Path
from random import Random

from clinrules import Case, Settings
from clinrules.api.decisions.assessor import Assessor
from clinrules.audit.review.agreement import Estimate

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
from harmless_changes import CHANGES, DATA

assessor = Assessor(Settings())


def levels(notes: list[str]) -> list[object]:
    records = assessor.assess_many([(Case(note=note), "benchmark") for note in notes])
    return [record.verdict.outcome for record in records]


path = Path(sys.argv[1]) if sys.argv[1:] else DATA / "fresh-test.jsonl"
notes = [json.loads(line)["note"] for line in path.read_bytes().splitlines()]
before, chance, every = levels(notes), Random(0), []
for name, change in CHANGES.items():
    after = levels([change(note, chance) for note in notes])
    kept = [then == now for then, now in zip(before, after, strict=True)]
    every += kept
    print(f"{name:10} {Estimate.share(kept)}", flush=True)
print(f"{'all':10} {Estimate.share(every)}")
