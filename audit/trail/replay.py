"""Deciding stored facts again under the rules of their day, with no model."""

from functools import cache

from clinrules.audit.trail.record import Record
from clinrules.audit.trail.trail import Trail
from clinrules.engine import Engine, Verdict


class Replayer:
    def __init__(self, trail: Trail) -> None:
        self._trail = trail
        self._engine = cache(lambda digest: Engine(trail.pack(digest)))

    def differences(self, record: Record) -> list[str]:
        then = _essentials(record.verdict)
        engine = self._engine(record.versions.rules)
        stated = {name: fact.value for name, fact in record.stated.items()}
        again = _essentials(engine.decide(stated))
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
        "alerts": [alert.name for alert in verdict.alerts],
        "scores": verdict.scores,
        "trace": verdict.trace,
    }
