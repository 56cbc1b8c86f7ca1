"""A decision as callers receive it."""

from datetime import datetime
from typing import Self

from pydantic import Field

from clinrules.api.case import Case
from clinrules.audit.record import Record, Versions
from clinrules.engine import Fact, Frozen, Reason


class Decision(Frozen):
    id: str
    level: int | None = Field(description="1 is the most urgent. Null: a nurse must decide.")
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
    versions: Versions

    @classmethod
    def of(cls, record: Record) -> Self:
        verdict = record.verdict
        echoed = Case.parse(
            {key: record.request.get(key) for key in ("encounter_id", "nurse_level")}
        )
        return cls.model_validate(
            {
                "id": record.id,
                "level": verdict.outcome,
                "step": verdict.step,
                "reasons": verdict.reasons,
                "facts": record.facts,
                "missing": verdict.missing,
                "most_urgent_possible": verdict.most_urgent_possible,
                "needs_review": verdict.needs_review,
                "review_reasons": verdict.review_reasons,
                "warnings": verdict.warnings,
                "encounter_id": echoed.encounter_id,
                "nurse_level": echoed.nurse_level,
                "triaged_at": record.occurred_at,
                "versions": record.versions,
            }
        )
