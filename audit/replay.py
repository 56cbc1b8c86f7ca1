"""Deciding stored facts again under the rules of their day, with no model."""

from collections.abc import Iterator
from functools import cache

from clinrules.audit.record import Record
from clinrules.audit.rows import DECISION
from clinrules.audit.trail import Trail
from clinrules.engine import Engine, Verdict


class Replayer:
    def __init__(self, trail: Trail) -> None:
        self._trail = trail
        self._engine = cache(lambda digest: Engine(trail.pack(digest)))

    def all_decisions(self) -> Iterator[Record]:
        return (self._trail.record(row) for row in self._trail.rows() if row["kind"] == DECISION)

    def differences(self, record: Record) -> list[str]:
        values = {name: fact.value for name, fact in record.facts.items()}
        then = _essentials(record.verdict)
        again = _essentials(self._engine(record.versions.rules).decide(values))
        return [
            f"the {key} differs" if key == "trace" else f"{key} was {then[key]}, is {again[key]}"
            for key in then
            if then[key] != again[key]
        ]


def _essentials(verdict: Verdict) -> dict[str, object]:
    """What must never change. The wording of a sentence may."""
    return {
        "outcome": verdict.outcome,
        "step": verdict.step,
        "rules": sorted(reason.rule for reason in verdict.reasons),
        "trace": verdict.trace,
    }
