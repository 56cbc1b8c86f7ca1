"""One decision as the trail keeps it."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Literal
from uuid import uuid4

from pydantic import AwareDatetime, Field

from clinrules.engine import Fact, Frozen, OutcomeValue, Value, Verdict
from clinrules.engine.deciding.facts import with_implied

INPUT = "input"
"""The code of a remark that may name what was sent, and so is redacted with it."""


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

    decision: str | None = Field(description="The id of this caller's decision before, if any.")
    outcome: OutcomeValue | None = Field(description="What that decision gave.")
    standing: OutcomeValue | None = Field(
        description="The most urgent result so far, of any caller, or since a clinician set it."
    )
    changes: tuple[FactChange, ...] | None = Field(
        description="Null if only other callers sent the case before."
    )


class Names(Frozen):
    """Keyed hashes of the rest of an encounter's ids. Each is empty where none was given."""

    authority: str = ""
    patient: str = ""
    patient_authority: str = ""


@dataclass
class Origin:
    """The row, message or form that a case was made from."""

    format: Literal["table", "fhir", "cds-hooks", "hl7v2", "form"]
    sent: Any = field(repr=False)
    values: list[tuple[str, Value]] = field(default_factory=list)
    """Facts that have no field, and further values of a fact, of which the most urgent stands."""
    problems: list[str] = field(default_factory=list)
    """Each asks for review."""
    warnings: list[str] = field(default_factory=list)
    misread: list[str] = field(default_factory=list)
    """The facts that the text's own writer says were wrongly read from it."""


class Record(Frozen):
    id: str = Field(default_factory=new_id)
    actor: str
    recorded_at: AwareDatetime = Field(default_factory=now)
    occurred_at: AwareDatetime
    pack: str
    is_triage: bool = False
    """The pack was the site's triage scale, so that the outcome is a triage level."""
    request: dict[str, Any] = Field(repr=False)
    origin: Origin | None = None
    text_fields: tuple[str, ...] = ()
    """The fields of the request that were read as text, and that evidence points into."""
    stated: dict[str, Fact]
    """The facts that the engine was given."""
    implied: dict[str, str] = {}
    verdict: Verdict
    versions: Versions
    encounter: str | None = None
    """It links a visit's entries without holding the visit's own id."""
    names: Names | None = Field(default=None, exclude_if=lambda names: names is None)
    names_sent: Names | None = Field(default=None, exclude_if=lambda names: names is None)
    """What its caller gave of them, if earlier decisions gave the rest."""
    reference: OutcomeValue | None = None
    """What the person on the spot decided, kept for comparison."""
    follows: Reassessment | None = None
    redacted: bool = False
    """Its request, its origin and the words of its evidence are gone."""

    @cached_property
    def facts(self) -> dict[str, Fact]:
        return with_implied(self.stated, self.implied)

    @property
    def values(self) -> dict[str, Value]:
        return {name: fact.value for name, fact in self.facts.items()}
