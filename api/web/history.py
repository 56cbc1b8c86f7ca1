"""What the trail holds around one decision: its encounter, and what was said and done since."""

from functools import cached_property

from clinrules.audit.addenda import Addendum, Detail, Override, Redaction, Review, View, Visit
from clinrules.audit.record import Record
from clinrules.audit.rows import DECISION
from clinrules.audit.trail import Trail


class History:
    def __init__(self, trail: Trail, record: Record) -> None:
        self._trail, self._record = trail, record
        self.entries: list[Addendum[Detail]] = trail.about(
            [record.id, record.encounter], Review, Override, Visit, Redaction, View
        )

    @cached_property
    def review(self) -> Addendum[Review] | None:
        reviews = self._trail.about([self._record.id], Review)
        return reviews[-1] if reviews else None

    @property
    def nurse(self) -> object:
        overrides = [each.detail for each in self.entries if isinstance(each.detail, Override)]
        return next(
            (each.outcome for each in overrides[::-1] if each.outcome), self._record.reference
        )

    @cached_property
    def timeline(self) -> list[Record]:
        if not self._record.encounter:
            return []
        rows = self._trail.rows_about([self._record.encounter], [DECISION])
        return list(map(self._trail.record, rows))
