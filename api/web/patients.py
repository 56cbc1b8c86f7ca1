"""A patient as one nurse knows them: her own decisions in an encounter, and the level that stands.

Of what other callers said of the encounter, she learns that level alone.
"""

from datetime import timedelta
from functools import cached_property
from textwrap import shorten
from typing import Self

from sqlalchemy import ColumnElement, select

from clinrules.api.decisions.identifiers import encounter_id_of
from clinrules.api.web.visitor import Visitor
from clinrules.audit.report.explanation import change_words
from clinrules.audit.trail.addenda import Addendum, Override
from clinrules.audit.trail.encounters import Encounters
from clinrules.audit.trail.linking import LONGEST_VISIT, linked
from clinrules.audit.trail.record import Record, now
from clinrules.audit.trail.rows import stamp
from clinrules.audit.trail.tables import entries
from clinrules.audit.trail.trail import IS_DECISION, Trail, UnknownDecision
from clinrules.engine import OutcomeValue, in_sentence, show_value

OWN_AUTHORITY = "desk|"
RECENT = timedelta(hours=24)
MOST_RECENT = 30
_MOST_DECISIONS = 500


class Patient:
    def __init__(self, trail: Trail, decisions: list[Record]) -> None:
        self._trail, self.decisions, self.latest = trail, decisions, decisions[-1]
        self.pack = trail.pack(self.latest.versions.rules)

    @classmethod
    def with_decision(cls, visitor: Visitor, decision_id: str) -> Self:
        trail = visitor.site.trail
        if (record := trail.get(decision_id)).actor != visitor.actor:
            raise UnknownDecision
        in_encounter = entries.c.subject == record.encounter
        own = _own(visitor, record.pack, in_encounter) if record.encounter else []
        return cls(trail, own or [record])

    @classmethod
    def in_encounter(cls, visitor: Visitor, pack: str, places: list[str]) -> Self | None:
        is_current = entries.c.recorded_at >= stamp(now() - LONGEST_VISIT)
        own = _own(visitor, pack, entries.c.subject.in_(places), is_current)
        return cls.with_decision(visitor, own[-1].id) if own else None

    @classmethod
    def recent(cls, visitor: Visitor, pack: str) -> list[Self]:
        """The one seen last comes first. The trail is asked, since the index can lag."""
        encounters: dict[str, list[Record]] = {}
        for each in reversed(_own(visitor, pack, entries.c.occurred_at >= stamp(now() - RECENT))):
            encounters.setdefault(each.encounter or each.id, []).insert(0, each)
        return [cls(visitor.site.trail, each) for each in list(encounters.values())[:MOST_RECENT]]

    @property
    def address(self) -> str:
        return f"/triage/{self.latest.id}"

    @property
    def encounter_id(self) -> str:
        """It is empty where the desk made one up, which would mean nothing to the nurse."""
        sent = str(self.latest.request.get("encounter_id") or "")
        return "" if sent.startswith(OWN_AUTHORITY) else sent

    @property
    def description(self) -> str:
        sent, values = self.latest.request, self.latest.values
        age = values.get("age_years")
        parts = (
            self.encounter_id,
            age is not None and show_value(self.pack.facts["age_years"], age),
            values.get("sex"),
            shorten(
                (sent.get("chief_complaint") or sent.get("note") or "")[:200], 60, placeholder="…"
            ),
        )
        return " · ".join(map(str, filter(None, parts))) or "Patient"

    @property
    def misread(self) -> list[str]:
        return self.latest.origin.misread if self.latest.origin else []

    @property
    def unrecorded(self) -> list[str]:
        """The expected measurements that are unknown, and that no concern asks for already."""
        incomplete = (each for each in self.latest.verdict.concerns if each.kind == "incomplete")
        told = {*self.latest.values, *(name for each in incomplete for name in each.facts)}
        facts = self.pack.facts
        return [
            in_sentence(spec.label)
            for name, spec in facts.items()
            if spec.expected and name not in told
        ]

    @property
    def changes(self) -> list[str]:
        """What is new of the patient, and not of the shape of the request."""
        facts, follows = self.pack.facts, self.latest.follows
        return [
            change_words(facts[each.fact], each.was, each.now)
            for each in (follows and follows.changes) or ()
            if facts[each.fact].reader != "case"
        ]

    @cached_property
    def overrides(self) -> list[Addendum[Override]]:
        found = self._trail.about([each.id for each in self.decisions], Override)
        return [each for each in found if each.detail.outcome is not None]

    @cached_property
    def standing(self) -> OutcomeValue | None:
        """The level that a reassessment would now be held against."""
        latest, trail = self.latest, self._trail
        if not latest.encounter:
            return self.overrides[-1].detail.outcome if self.overrides else latest.verdict.outcome
        sent = encounter_id_of(trail, latest.request.get("encounter_id"))
        ids = {"encounter": sent.number} if sent and latest.names else {"names": None}
        with trail.database.transaction() as connection:
            follows = linked(trail, connection, latest.model_copy(update=ids), self.pack).follows
        return follows.standing if follows else latest.verdict.outcome

    @property
    def given_by(self) -> Addendum[Override] | None:
        """The clinician's word that the standing level rests on, if it does."""
        last = self.overrides[-1] if self.overrides else None
        return last if last and last.detail.outcome == self.standing else None

    @property
    def rests_on_own_decision(self) -> bool:
        """If so, her own level would replace the standing one, as after a misreading."""
        last_word = self.overrides[-1].recorded_at if self.overrides else None
        since = (each for each in self.decisions if not last_word or each.recorded_at > last_word)
        return self.standing in (each.verdict.outcome for each in since)

    @property
    def events(self) -> list[Record | Addendum[Override]]:
        events: list[Record | Addendum[Override]] = [*self.decisions, *self.overrides]
        return sorted(events, key=lambda each: each.recorded_at, reverse=True)


def places_of(trail: Trail, encounter_id: str) -> list[str]:
    """Return the encounter that a decision with this id would join, if it has one already."""
    if not (sent := encounter_id_of(trail, encounter_id)):
        return []
    with trail.database.transaction() as connection:
        known = Encounters(connection, sent, trail.trusted)
        return [each for each in known.could_be() if each == known.place_of_decision()[0]]


def _own(visitor: Visitor, pack: str, *conditions: ColumnElement[bool]) -> list[Record]:
    trail, is_own = visitor.site.trail, entries.c.actor == visitor.actor
    query = select(entries.c.position, entries.c.id).where(IS_DECISION, is_own, *conditions)
    with trail.database.transaction() as connection:
        # Sorted here, or the database might walk the whole trail in that order.
        ids = [row.id for row in sorted(connection.execute(query))[-_MOST_DECISIONS:]]
    found = trail.find(ids)
    return [found[each] for each in ids if found[each].pack == pack]
