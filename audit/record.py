"""One decision as the trail keeps it."""

from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from pydantic import AwareDatetime, Field

from clinrules.engine import Fact, Frozen, Verdict


def now() -> datetime:
    return datetime.now(UTC)


def new_id() -> str:
    return str(uuid4())


class Versions(Frozen):
    rules: str
    models: dict[str, str]
    software: str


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
