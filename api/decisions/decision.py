"""A decision as callers receive it."""

from datetime import datetime
from typing import Self

from pydantic import Field

from clinrules.api.decisions.case import Case
from clinrules.audit.trail.record import Reassessment, Record, Versions
from clinrules.engine import Alert, Concern, Fact, Frozen, OutcomeValue, Reason
from clinrules.engine.deciding.verdict import Score


class Decision(Frozen):
    id: str
    pack: str
    outcome: OutcomeValue | None = Field(description="Null: a clinician must decide.")
    level: int | None = Field(
        description="The outcome of triage: 1 is the most urgent, and with null a nurse must "
        "decide. It is null for every other pack."
    )
    summary: str = Field(description="The reason in one line, fit for a screen.")
    step: str | None = Field(description="The decision point that settled the level.")
    reasons: tuple[Reason, ...]
    scores: dict[str, Score] = Field(
        description="Each is a number, or its lowest and highest while a fact is unknown."
    )
    alerts: tuple[Alert, ...]
    facts: dict[str, Fact] = Field(description="What is known. A denied finding is false.")
    missing: tuple[str, ...] = Field(description="Unknown measurements that could raise the level.")
    most_urgent_possible: OutcomeValue | None = Field(description="Where those could take it.")
    needs_review: bool
    review_reasons: tuple[str, ...]
    concerns: tuple[Concern, ...] = Field(description="The review reasons, most pressing first.")
    warnings: tuple[str, ...]
    encounter_id: str | int | None
    nurse_level: OutcomeValue | None
    triaged_at: datetime
    follows: Reassessment | None = Field(description="The decision before, in this encounter.")
    redacted: bool = Field(description="Its patient text has since been removed.")
    versions: Versions

    @classmethod
    def of(cls, record: Record) -> Self:
        verdict = record.verdict
        sent_id = record.request.get("encounter_id")
        return cls.model_validate(
            {
                "id": record.id,
                "pack": record.pack,
                "outcome": verdict.outcome,
                "level": verdict.outcome if record.is_triage else None,
                "scores": verdict.scores,
                "alerts": verdict.alerts,
                "concerns": verdict.concerns,
                "summary": verdict.summary,
                "step": verdict.step,
                "reasons": verdict.reasons,
                "facts": record.facts,
                "missing": verdict.missing,
                "most_urgent_possible": verdict.most_urgent_possible,
                "needs_review": verdict.needs_review,
                "review_reasons": verdict.review_reasons,
                "warnings": verdict.warnings,
                "encounter_id": None
                if sent_id is None
                else Case(encounter_id=sent_id).encounter_id,
                "nurse_level": record.reference,
                "triaged_at": record.occurred_at,
                "follows": record.follows,
                "redacted": record.redacted,
                "versions": record.versions,
            }
        )
