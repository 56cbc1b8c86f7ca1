"""What the routes under /v1 take and give, beside a case and a decision."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StrictInt, StrictStr

from clinrules.api.http.bodies import Decision
from clinrules.api.http.errors import ProblemDetails
from clinrules.audit.trail.addenda import (
    MAX_COMMENT_LENGTH,
    MAX_GROUPS,
    Addendum,
    Ending,
    GroupName,
    GroupValue,
    Override,
    Visit,
)
from clinrules.engine import Frozen, OutcomeValue


def _whole(number: object) -> object:
    """JSON does not tell 3 from 3.0, but it does from true and "3"."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


Count = Annotated[StrictInt, Field(ge=0, le=100), BeforeValidator(_whole)]
Level = Annotated[StrictInt | StrictStr, BeforeValidator(_whole)]


class Batch(Frozen):
    cases: list[dict[str, Any]] = Field(fail_fast=True)


class BatchResult(Frozen):
    """Exactly one of the two is not null."""

    decision: Decision | None = None
    problem: ProblemDetails | None = None


class BatchResults(Frozen):
    results: list[BatchResult] = Field(description="One for each case, in order.")


class NewOverride(Frozen):
    level: Level = Field(
        description="What the clinician gave: one of the deciding pack's outcomes."
    )
    reason: str = Field(default="", max_length=MAX_COMMENT_LENGTH, repr=False)


class NewOutcome(Frozen):
    outcome: Ending
    resources: Count | None = Field(default=None, description="How many types the visit used.")
    groups: dict[GroupName, GroupValue] = Field(
        default={},
        max_length=MAX_GROUPS,
        description="Such as site or language, to compare groups in an audit. No rule sees them.",
        json_schema_extra={"additionalProperties": False},
    )


class Entry(Frozen):
    """Something said later about a decision, which itself never changes."""

    id: str
    kind: Literal["override", "outcome"]
    actor: str
    recorded_at: datetime
    level: OutcomeValue | None = Field(default=None, description="An override's level.")
    reason: str | None = Field(default=None, description="An override's reason.")
    outcome: Ending | None = Field(default=None, description="How the visit ended.")

    @classmethod
    def of(cls, addendum: Addendum[Override | Visit]) -> Self:
        detail = addendum.detail
        if isinstance(detail, Override):
            own = {"kind": "override", "level": detail.outcome, "reason": addendum.comment}
        else:
            own = {"kind": "outcome", "outcome": detail.ending}
        shared = {"id": addendum.id, "actor": addendum.actor, "recorded_at": addendum.recorded_at}
        return cls.model_validate(shared | own)


class Entries(Frozen):
    entries: list[Entry] = Field(description="Oldest first.")
