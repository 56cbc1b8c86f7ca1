"""What the trail holds around one decision: its encounter, and what was said and done since."""

from functools import cached_property
from typing import cast

from clinrules.audit.trail.addenda import Addendum, Detail, Override, Redaction, Review, View, Visit
from clinrules.audit.trail.reassessment import changes_between
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.rows import DECISION
from clinrules.audit.trail.trail import Trail
from clinrules.engine import OutcomeValue, in_sentence


class History:
    def __init__(self, trail: Trail, record: Record) -> None:
        self._trail, self._record = trail, record
        self.entries: list[Addendum[Detail]] = trail.about(
            [record.id, record.encounter], Review, Override, Visit, Redaction, View
        )

    @cached_property
    def review(self) -> Addendum[Review] | None:
        reviews = (each for each in reversed(self.entries) if isinstance(each.detail, Review))
        return cast(Addendum[Review] | None, next(reviews, None))

    @property
    def nurse(self) -> OutcomeValue | None:
        given = self._record.reference
        for each in self.entries:
            if isinstance(each.detail, Override):
                given = each.detail.chosen(self._record.verdict.outcome) or given
        return given

    def changed(self, earlier: Record, later: Record) -> list[str]:
        pack = self._trail.pack(later.versions.rules)
        return [
            in_sentence(pack.label(each.fact)) for each in changes_between(earlier, later, pack)
        ]

    @cached_property
    def timeline(self) -> list[Record]:
        if not self._record.encounter:
            return []
        rows = self._trail.rows_about([self._record.encounter], [DECISION])
        return [each for each in map(self._trail.record, rows) if each.pack == self._record.pack]
