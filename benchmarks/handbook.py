"""Score the two halves of the ESI handbook's cases.

    python benchmarks/handbook.py CASES.jsonl

In order of id, the first, third, fifth... cases are the half whose misses may be studied. The
others are held out: look only at their totals.
"""

import json
import sys
import tempfile
from pathlib import Path

from clinrules import Settings
from clinrules.api.decisions.assessor import Assessor
from clinrules.api.evaluation.evaluation import Evaluation

lines = sorted(Path(sys.argv[1]).read_bytes().splitlines(), key=lambda line: json.loads(line)["id"])
assessor = Assessor(Settings())
with tempfile.TemporaryDirectory() as folder:
    for title, half in (("Studied half", lines[0::2]), ("Held-out half", lines[1::2])):
        path = Path(folder) / "half.jsonl"
        path.write_bytes(b"\n".join(half))
        print(f"{title}: {Evaluation(assessor, path).text()}\n")
