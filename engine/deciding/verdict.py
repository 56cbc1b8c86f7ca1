"""What the engine answers."""

from operator import not_

from pydantic import Field

from clinrules.engine.frozen import Frozen
from clinrules.engine.pack.schema import OutcomeValue


class Reason(Frozen):
    rule: str
    text: str
    source: str
    basis: str
    facts: tuple[str, ...]
    local: bool = Field(
        default=False, exclude_if=not_, description="It rests on a site's change to the rules."
    )


class Verdict(Frozen):
    outcome: OutcomeValue | None
    step: str | None
    reasons: tuple[Reason, ...]
    missing: tuple[str, ...]
    most_urgent_possible: OutcomeValue | None
    review_reasons: tuple[str, ...]
    warnings: tuple[str, ...]
    trace: str

    @property
    def summary(self) -> str:
        """The reason in one line. With no outcome, that is why a person must look."""
        return self.reasons[0].text if self.reasons else self.review_reasons[0]

    @property
    def needs_review(self) -> bool:
        return bool(self.review_reasons)
