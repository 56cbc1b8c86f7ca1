"""One decision as the trail keeps it."""

from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from pydantic import AwareDatetime, Field

from clinrules.engine import Fact, Frozen, OutcomeValue, Pack, Value, Verdict
from clinrules.engine.deciding.settling import only_implied


def now() -> datetime:
    return datetime.now(UTC)


def new_id() -> str:
    return str(uuid4())


class Versions(Frozen):
    rules: str
    models: dict[str, str]
    software: str


class FactChange(Frozen):
    fact: str
    was: Value | None
    now: Value | None


class Reassessment(Frozen):
    """How a decision stands to the one before it in the same encounter."""

    decision: str = Field(description="The id of the decision before.")
    outcome: OutcomeValue | None = Field(description="What that decision gave.")
    standing: OutcomeValue | None = Field(
        description="The most urgent result so far, or since a clinician last set it."
    )
    changes: tuple[FactChange, ...] | None = Field(
        description="Null if another caller sent the case before, whose facts stay its own."
    )


class Record(Frozen):
    id: str = Field(default_factory=new_id)
    actor: str
    recorded_at: AwareDatetime = Field(default_factory=now)
    occurred_at: AwareDatetime
    request: dict[str, Any] = Field(repr=False)
    text_fields: tuple[str, ...]
    """The fields of the request that were read as text, and that evidence points into."""
    facts: dict[str, Fact]
    verdict: Verdict
    versions: Versions
    encounter: str | None = None
    """From `Trail.encounter`: it links a visit's entries without holding the visit's own id."""
    reference: OutcomeValue | None = None
    """What the person on the spot decided, kept for comparison."""
    follows: Reassessment | None = None
    redacted: bool = False
    """Its request and the words of its evidence are gone."""

    @property
    def values(self) -> dict[str, Value]:
        return {name: fact.value for name, fact in self.facts.items()}


def as_stated(record: Record, pack: Pack) -> dict[str, Fact]:
    """Return the facts that the engine was given, without those that others only imply."""
    derived = [name for name, fact in record.facts.items() if fact.source == "derived"]
    implied = only_implied(pack, record.values, derived)
    return {
        name: fact.outranked[0] if name in implied else fact
        for name, fact in record.facts.items()
        if name not in implied or fact.outranked
    }
