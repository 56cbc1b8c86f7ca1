"""Scoring a run against the truth in its folder."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from clinrules.api.hygiene.auditor import result_of
from clinrules.audit.review.agreement import Estimate
from clinrules.engine import ClinrulesError, Engine, settle
from clinrules.extractors.hygiene.arrays import groups
from clinrules.extractors.hygiene.columns import read_columns
from clinrules.extractors.hygiene.matching import Use
from clinrules.extractors.hygiene.simulation.filming import APPROACHES, CROSSINGS
from clinrules.extractors.hygiene.surveys import Survey

_SAME_CROSSING_S, _SAME_USE_S = 1.5, 0.5
Row = tuple[Any, ...]


@dataclass
class Score:
    """It can add up several folders."""

    verdicts: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By true result, or "none", and decided result, or "missed"."""
    approaches: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """By what the person did, and whether a use was found."""

    def add(self, folder: Path, surveys: Iterable[Survey], engine: Engine, zone: tzinfo) -> None:
        for name in (CROSSINGS, APPROACHES):
            if not (folder / name).is_file():
                raise ClinrulesError(f"There is no truth to score against: {folder / name}.")
        truth = list(
            read_columns(folder / CROSSINGS, ("time", "door", "direction", "result"), zone)
        )
        acts = list(read_columns(folder / APPROACHES, ("dispenser", "start", "end", "act"), zone))
        decided, uses = [], []
        for survey in surveys:
            uses += survey.uses
            for crossing in survey.crossings():
                time, direction, door = crossing.event
                outcome = settle(engine, crossing.claims("model")).verdict.outcome
                decided.append((time, door, direction, result_of(outcome)))
        self.verdicts.update(_paired(truth, decided))
        self.approaches.update(_found(acts, uses))

    def measures(self) -> dict[str, Estimate]:
        verdicts, acts = list(self.verdicts.elements()), list(self.approaches.elements())
        share = Estimate.share
        return {
            "accuracy": share([truth == result for truth, result in verdicts]),
            "unknown": share([result == "unknown" for _, result in verdicts]),
            "false_failures": share(
                [r == "non_compliant" for t, r in verdicts if t == "compliant"]
            ),
            "sensitivity": share([found for act, found in acts if act == "use"]),
            "specificity": share([not found for act, found in acts if act != "use"]),
            "specificity_on_decoys": share([not f for act, f in acts if act in ("reach", "stand")]),
        }

    def counts(self) -> dict[str, int]:
        verdicts = list(self.verdicts.elements())
        return {
            "crossings": sum(truth != "none" for truth, _ in verdicts),
            "missed_crossings": sum(result == "missed" for _, result in verdicts),
            "false_crossings": sum(truth == "none" for truth, _ in verdicts),
        }


def _paired(truth: Sequence[Row], decided: Sequence[Row]) -> Iterator[tuple[str, str]]:
    """Pair crossings of one door and direction by time alone, blind to their results."""
    rows = [*truth, *decided]
    for index in groups(np.array([f"{door} {direction}" for _, door, direction, _ in rows])):
        real = [rows[each] for each in index if each < len(truth)]
        found = [rows[each] for each in index if each >= len(truth)]
        apart = np.abs(np.subtract.outer([row[0] for row in real], [row[0] for row in found]))
        best = zip(*linear_sum_assignment(apart.clip(max=_SAME_CROSSING_S) ** 2), strict=True)
        pairs = {
            int(one): int(other) for one, other in best if apart[one, other] < _SAME_CROSSING_S
        }
        for one, row in enumerate(real):
            yield row[3], found[pairs[one]][3] if one in pairs else "missed"
        spare = set(range(len(found))) - set(pairs.values())
        yield from (("none", found[other][3]) for other in spare)


def _found(acts: Sequence[Row], uses: Sequence[Use]) -> Iterator[tuple[str, bool]]:
    """A found use goes to the true use that it overlaps, or else counts against another act."""
    blamed = set()
    for use in uses:
        during = [
            (act != "use", act == "pass", abs(use.time - (start + end) / 2), index)
            for index, (dispenser, start, end, act) in enumerate(acts)
            if dispenser == use.dispenser and start - _SAME_USE_S < use.time < end + _SAME_USE_S
        ]
        if during:
            blamed.add(min(during)[-1])
        else:
            yield "nobody", True
    yield from ((row[3], index in blamed) for index, row in enumerate(acts))
