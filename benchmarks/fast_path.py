"""Compare the fast path's decisions with the reference path's.

    python benchmarks/fast_path.py [--full] [LABELLED.jsonl ...]

It reads the everyday development notes; with --full, the test notes too; or the files named.
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from baseline import DATA

from clinrules import Settings
from clinrules.api.decisions.assessor import Assessor
from clinrules.api.evaluation.labelled import read_labelled
from clinrules.audit.trail.record import Record

RISKS = ("high_acuity_probability", "admission_probability", "critical_care_probability")


def rows(files: Sequence[Path] = ()) -> Iterator[tuple[str, str, str]]:
    sets = ("dev", "test") if "--full" in sys.argv else ("dev",)
    assessors = [Assessor(Settings(inference=way)) for way in ("fast", "reference")]
    pack = assessors[0].pack
    paths = files or [DATA / f"everyday-{name}.jsonl" for name in sets]
    labelled = [each for path in paths for each in read_labelled(path, pack)]
    asked = [(each.case, "benchmark") for each in labelled]
    fast, reference = (assessor.assess_many(asked) for assessor in assessors)
    pairs = list(zip(fast, reference, strict=True))

    def read(record: Record) -> dict[str, object]:
        names = record.facts.keys() - pack.read_by("acuity").keys()
        return {name: record.facts[name].value for name in names}

    for what, target, part in (
        ("level", "at least 99.5%", lambda record: record.verdict.outcome),
        ("findings, numbers and resources", "", read),
        ("call for review", "", lambda record: record.verdict.needs_review),
    ):
        same = sum(part(one) == part(other) for one, other in pairs)
        yield f"Fast path, the reference's {what}", target, f"{same} of {len(pairs)} notes"

    urgent = [at for at, each in enumerate(labelled) if each.level in (1, 2)]
    found = [sum(way[at].verdict.outcome in (1, 2) for at in urgent) for way in (fast, reference)]
    yield (
        "Fast path, levels 1 and 2 recognised",
        "no fewer than the reference",
        f"{found[0]} of {len(urgent)}; the reference {found[1]}",
    )
    moves = [
        abs(one.facts[name].value - other.facts[name].value)
        for one, other in pairs
        for name in RISKS
        if name in one.facts
    ]
    yield (
        "Fast path, change in the second opinion's risks",
        "",
        f"mean {sum(moves) / len(moves):.4f}, largest {max(moves):.3f}",
    )


if __name__ == "__main__":
    for row in rows([Path(each) for each in sys.argv[1:] if each != "--full"]):
        print(*row, sep=" | ")
