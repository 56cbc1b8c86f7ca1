"""Storing how visits ended and which groups they belong to."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from clinrules.api.tables.endings import gravest
from clinrules.api.tables.visit_table import Ids, VisitTable
from clinrules.audit.trail.addenda import Addendum, Ending, Visit
from clinrules.audit.trail.encounters import EncounterId, Encounters
from clinrules.audit.trail.tables import entries
from clinrules.audit.trail.trail import IS_DECISION, PAGE, Trail

_TRIED = 1_000


@dataclass
class Imported:
    visits: int
    matched: int
    ambiguous: int
    unknown: int

    def __str__(self) -> str:
        said = f"Imported {self.visits:,} visits; {self.matched:,} of them have a decision so far."
        if self.ambiguous:
            said += (
                f" Left out {self.ambiguous:,} whose id fits several encounters: write each as "
                "authority|number, or add a column patient_id."
            )
        if self.unknown:
            said += f" Left out {self.unknown:,} whose decision id is not in the trail."
        return said


def try_ids(trail: Trail, table: VisitTable) -> str:
    """Say how many of the first rows find a decision, which shows whether the ids are right."""
    first = list(islice(table.ids(), _TRIED))
    places, matched = _places(trail, first)
    found = sum(places.get(ids) in matched for ids in first)
    which = "the first " if len(first) == _TRIED else ""
    return f"Rows with a decision so far: {found:,} of {which}{len(first):,}."


def import_visits(trail: Trail, table: VisitTable, actor: str) -> Imported:
    """Store what is new, so that an interrupted import can simply be run again."""
    sent: dict[Ids, Ending | None] = {}
    for ids, visit in table:
        sent[ids] = gravest([sent.get(ids), visit.ending])
    places, matched = _places(trail, sent)
    endings: dict[str, Ending | None] = {}
    for ids, place in places.items():
        endings[place] = gravest([endings.get(place), sent[ids]])
    rows = ((places[ids], visit) for ids, visit in table if ids in places)
    while some := list(islice(rows, PAGE)):
        visits = [(of, visit.model_copy(update={"ending": endings[of]})) for of, visit in some]
        known = {each.subject: each.detail for each in trail.about(dict(visits), Visit)}
        trail.add(*(Addendum(visit, actor, of) for of, visit in visits if known.get(of) != visit))
    ambiguous = sum(bool(ids.encounter) for ids in sent if ids not in places)
    return Imported(len(endings), len(matched), ambiguous, len(sent) - len(places) - ambiguous)


def _places(trail: Trail, sent: Iterable[Ids]) -> tuple[dict[Ids, str], set[str]]:
    """Return the encounter of each visit that fits one at most, and those with a decision."""
    waiting, places, matched = iter(sent), {}, set[str]()
    while some := list(islice(waiting, PAGE)):
        decided = _places_of_decisions(trail, [ids.decision for ids in some if ids.decision])
        with trail.database.transaction() as connection:
            for ids in some:
                if place := decided.get((ids.decision or "").lower()):
                    places[ids] = place
                    matched.add(place)
                elif ids.encounter:
                    named = EncounterId.of(trail.sealer, ids.encounter, ids.patient)
                    known = Encounters(connection, named, trail.trusted)
                    if len(meant := known.meant()) <= 1:
                        places[ids] = meant[0] if meant else known.place_before_decision()
                        matched.update(meant)
    return places, matched


def _places_of_decisions(trail: Trail, ids: list[str]) -> dict[str, str]:
    wanted = entries.c.id.in_([each.lower() for each in ids if each.isprintable()])
    rows = map(trail.trusted, trail.rows(IS_DECISION, wanted)) if ids else ()
    return {row["id"]: row["subject"] or row["id"] for row in rows}
