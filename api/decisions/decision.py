"""A decision as callers receive it."""

from datetime import datetime
from typing import Self

from pydantic import Field

from clinrules.api.decisions.case import Case
from clinrules.audit.trail.record import Reassessment, Record, Versions
from clinrules.engine import Fact, Frozen, Reason


class Decision(Frozen):
    id: str
    level: int | None = Field(description="1 is the most urgent. Null: a nurse must decide.")
    summary: str = Field(description="The reason in one line, fit for a screen.")
    step: str | None = Field(description="The decision point that settled the level.")
    reasons: tuple[Reason, ...]
    facts: dict[str, Fact] = Field(description="What is known. A denied finding is false.")
    missing: tuple[str, ...] = Field(description="Unknown measurements that could raise the level.")
    most_urgent_possible: int | None = Field(description="Where the missing facts could take it.")
    needs_review: bool
    review_reasons: tuple[str, ...]
    warnings: tuple[str, ...]
    encounter_id: str | int | None
    nurse_level: int | None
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
                "level": verdict.outcome,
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
