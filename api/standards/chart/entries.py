"""A condition, a procedure or a medicine in a patient's record."""

from typing import Literal, NamedTuple, TypeAlias

from clinrules.api.standards.chart.concepts import Concept
from clinrules.api.standards.chart.spans import Span

# A "problem" is on the lasting problem list. A "condition" is not said to be that or a diagnosis.
Kind: TypeAlias = Literal["reason", "diagnosis", "condition", "problem", "procedure", "medicine"]
Status: TypeAlias = Literal["active", "unsure", "done", "ended"]
Link: TypeAlias = Literal["this visit", "another visit"] | None


class Entry(NamedTuple):
    place: str
    kind: Kind
    concept: Concept
    status: Status = "active"
    link: Link = None
    began: Span | None = None
    noted: Span | None = None
    ended: Span | None = None
    notes: tuple[str, ...] = ()

    @property
    def is_treatment(self) -> bool:
        return self.kind in ("procedure", "medicine") and self.status == "done"

    @property
    def last_known(self) -> Span | None:
        return self.ended or max(filter(None, (self.began, self.noted)), default=None)
