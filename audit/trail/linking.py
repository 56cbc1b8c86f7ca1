"""Placing a new decision in its encounter, and reading what came before it there."""

from collections.abc import Iterator
from datetime import timedelta
from typing import TYPE_CHECKING

from pydantic_core import from_json
from sqlalchemy import Connection, bindparam, func, select

from clinrules.audit.trail.addenda import Override
from clinrules.audit.trail.database import StorageError
from clinrules.audit.trail.encounters import EncounterId, Encounters, differ
from clinrules.audit.trail.reassessment import Said, reassessed, unlinked
from clinrules.audit.trail.record import Names, Record, now
from clinrules.audit.trail.rows import DECISION, ENTRIES, Row, decompressed, stamp
from clinrules.audit.trail.tables import entries
from clinrules.engine import Pack, Remark

if TYPE_CHECKING:
    from clinrules.audit.trail.trail import Trail

LONGEST_VISIT = timedelta(days=7)
"""For so long, a level also stands for an encounter that may be the same one."""

_OTHER_PATIENT = Remark(
    code="other-patient",
    text="This encounter id was sent before with another patient id. The two are kept apart, so "
    "no earlier level stands.",
)
_decisions = entries.alias("decisions")
_in_places = _decisions.c.subject.in_(bindparam("places", expanding=True))
_sources = _decisions.c.subject, _decisions.c.actor, _decisions.c.pack
_LATEST = (
    select(*_sources, func.max(_decisions.c.position), func.max(_decisions.c.recorded_at))
    .where(_in_places, _decisions.c.kind == DECISION)
    .group_by(*_sources)
)
_OWN_DECISIONS = ENTRIES.where(
    entries.c.subject == bindparam("place"),
    entries.c.kind == DECISION,
    entries.c.actor == bindparam("caller"),
)
_is_wanted = _in_places & _decisions.c.pack.in_(bindparam("digests", expanding=True))
_DECISIONS_FROM = ENTRIES.where(
    entries.c.position.in_(
        select(_decisions.c.position).where(_is_wanted, _decisions.c.position >= bindparam("start"))
    )
)
_OVERRIDES_FROM = (
    ENTRIES.add_columns(_decisions.c.subject.label("place"), _decisions.c.actor.label("caller"))
    .join(_decisions, _decisions.c.id == entries.c.subject)
    .where(_is_wanted, entries.c.kind == Override.kind, entries.c.position >= bindparam("start"))
)


def linked(trail: "Trail", connection: Connection, record: Record, pack: Pack) -> Record:
    """The record's `encounter` is that of its id's number, if it has `names`."""
    places, others, sent = [record.encounter or ""], [], None
    try:
        if record.names:
            sent = EncounterId(places[0], record.names)
            known = Encounters(connection, sent, trail.trusted)
            place, names = known.place_of_decision()
            own = None if names == record.names else record.names
            record = record.model_copy(
                update={"encounter": place, "names": names, "names_sent": own}
            )
            places, others, sent = known.could_be(), known.of_other_patients(), None
        if not places and not others:
            return record
        return _following(trail, connection, record, places, others, pack)
    except StorageError:  # An altered entry must not keep a patient from being triaged.
        return unlinked(record.model_copy(update={"encounter": sent.usual_place} if sent else {}))


def _following(
    trail: "Trail",
    connection: Connection,
    record: Record,
    places: list[str],
    of_other_patients: list[str],
    pack: Pack,
) -> Record:
    current, digests, start = set(), set(), 0
    has_other_patient, oldest = False, stamp(now() - LONGEST_VISIT)
    latest = connection.execute(_LATEST, {"places": places + of_other_patients}).all()
    shared = {place for place, actor, *_ in latest if actor != record.actor}
    named_by_others = {
        place
        for place in shared.intersection(of_other_patients)
        if not _has_named_another(trail, connection, record, place)
    }
    for place, actor, digest, position, recorded_at in latest:
        if digest != record.versions.rules and trail.pack(digest).header.name != record.pack:
            continue
        if place in of_other_patients and (place not in named_by_others or actor != record.actor):
            has_other_patient |= actor == record.actor
        elif place == record.encounter or recorded_at >= oldest:
            current.add(place)
            digests.add(digest)
            if (place, actor) == (record.encounter, record.actor):
                start = max(start, position)
    if has_other_patient and not current:
        return record.model_copy(update={"verdict": record.verdict.adding(_OTHER_PATIENT)})
    if not current:
        return record
    wanted = {"places": list(current), "digests": list(digests), "start": start}
    rows = [
        trail.trusted(decompressed(row))
        for query in (_DECISIONS_FROM, _OVERRIDES_FROM)
        for row in connection.execute(query, wanted).mappings().all()
    ]
    rows.sort(key=lambda row: row["position"])
    earlier = trail.record(rows.pop(0)) if start else None
    said = [
        each
        for each in _said_in(rows)
        if each.source[0] not in named_by_others or each.source[1] == record.actor
    ]
    return reassessed(record, earlier, said, pack)


def _has_named_another(trail: "Trail", connection: Connection, record: Record, place: str) -> bool:
    """A patient whom only another caller named must not hide the level of this caller's own."""
    sent = record.names_sent or record.names or Names()
    own = connection.execute(_OWN_DECISIONS, {"place": place, "caller": record.actor}).mappings()
    bodies = (from_json(trail.trusted(decompressed(row))["body"]) for row in own.all())
    return any(
        differ(Names(**body.get("names_sent", body.get("names", {}))), sent) for body in bodies
    )


def _said_in(rows: list[Row]) -> Iterator[Said]:
    for row in rows:
        body = from_json(row["body"])
        if row["kind"] == DECISION:
            yield Said((row["subject"], row["actor"]), row["id"], body["verdict"]["outcome"])
        elif body["outcome"] is not None:
            source = row["place"], row["caller"]
            yield Said(source, row["subject"], body["outcome"], by_clinician=True)
