"""What the trail holds around one decision: its encounter, and what was said and done since."""

from functools import cached_property

from clinrules.audit.report.explanation import change_words
from clinrules.audit.trail.addenda import Addendum, Detail, Override, Redaction, Review, View, Visit
from clinrules.audit.trail.reassessment import changes_between
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.rows import DECISION
from clinrules.audit.trail.trail import Trail
from clinrules.engine import OutcomeValue, in_sentence

_BLIND_VIEW = View(form="blind")


class History:
    def __init__(self, trail: Trail, record: Record) -> None:
        self._trail, self._record = trail, record
        self.entries: list[Addendum[Detail]] = trail.about(
            [record.id, record.encounter], Review, Override, Visit, Redaction, View
        )

    def was_seen_by(self, actor: str) -> bool:
        """Whether the trail shows that a person has seen the report, or has reviewed it before."""
        return actor == self._record.actor or any(
            each.actor == actor and each.subject == self._record.id and each.detail != _BLIND_VIEW
            for each in self.entries
        )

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

    def corrected(self, review: Review) -> list[str]:
        pack, was = self._trail.pack(self._record.versions.rules), self._record.values
        return [
            change_words(pack.facts[it], was.get(it), now) for it, now in review.corrections.items()
        ]

    @cached_property
    def timeline(self) -> list[Record]:
        if not self._record.encounter:
            return []
        rows = self._trail.rows_about([self._record.encounter], [DECISION])
        return [each for each in map(self._trail.record, rows) if each.pack == self._record.pack]
