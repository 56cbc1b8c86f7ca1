"""What the engine answers."""

from operator import not_
from typing import TypeAlias, get_args

from pydantic import Field

from clinrules.engine.frozen import Frozen
from clinrules.engine.pack.schema import ConcernKind, OutcomeValue


class Reason(Frozen):
    rule: str
    text: str
    source: str
    basis: str
    facts: tuple[str, ...]
    local: bool = Field(
        default=False, exclude_if=not_, description="It rests on a site's change to the rules."
    )


class Alert(Frozen):
    name: str
    label: str
    rules: tuple[str, ...]


class Remark(Frozen):
    """A warning. Its code is the id of the rule that gave it, or one of the engine's own."""

    code: str
    facts: tuple[str, ...] = ()
    text: str


class Concern(Remark):
    """A reason for a person to look."""

    kind: ConcernKind = Field(
        description="clinical: the patient may be sicker. reading: the input could not be read "
        "surely. recheck: measure this again. incomplete: something is missing."
    )


NO_OUTCOME, IMPOSSIBLE = "no-outcome", "impossible-value"
Score: TypeAlias = int | tuple[int, int]
_PRESSING = get_args(ConcernKind)


class Verdict(Frozen):
    outcome: OutcomeValue | None
    step: str | None
    reasons: tuple[Reason, ...]
    scores: dict[str, Score] = {}
    alerts: tuple[Alert, ...] = ()
    missing: tuple[str, ...]
    most_urgent_possible: OutcomeValue | None
    concerns: tuple[Concern, ...] = ()
    remarks: tuple[Remark, ...] = ()
    trace: str

    def adding(self, *notes: Remark) -> "Verdict":
        """Return it with more concerns and warnings. The most pressing concern comes first."""
        concerns = [*self.concerns, *(each for each in notes if isinstance(each, Concern))]
        concerns.sort(key=lambda concern: _PRESSING.index(concern.kind))
        remarks = (*self.remarks, *(each for each in notes if not isinstance(each, Concern)))
        return self.model_copy(update={"concerns": tuple(concerns), "remarks": remarks})

    @property
    def summary(self) -> str:
        """The reason in one line. With no outcome, that is why a person must look."""
        return (self.reasons or self.concerns)[0].text

    @property
    def needs_review(self) -> bool:
        return bool(self.concerns)

    @property
    def review_reasons(self) -> tuple[str, ...]:
        return tuple(concern.text for concern in self.concerns)

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(remark.text for remark in self.remarks)


def unusable(code: str, kind: ConcernKind, text: str, *facts: str) -> tuple[Concern, Remark]:
    """Input that was not used is both a concern and a warning."""
    remark = Remark(code=code, facts=facts, text=text)
    return Concern(kind=kind, **dict(remark)), remark
