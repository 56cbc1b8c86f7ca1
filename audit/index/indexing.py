"""Bringing the index up to the end of the trail, away from the path of a live decision."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice

from sqlalchemy import ColumnElement, Connection, bindparam, insert, select, update

from clinrules.audit.index import tallies
from clinrules.audit.index.listing import Listing, key_at
from clinrules.audit.index.tagging import brought_up_to_date, listing_of
from clinrules.audit.trail.addenda import Addendum, Detail, Override, Redaction, Review, Visit
from clinrules.audit.trail.database import Database
from clinrules.audit.trail.rows import DECISION, Row, addendum_from
from clinrules.audit.trail.tables import entries, index_head, listings
from clinrules.audit.trail.trail import IS_DECISION, PAGE, Trail

LATER_KINDS = [each.kind for each in (Override, Review, Visit, Redaction)]
_REPLACE = update(listings).where(listings.c.key == bindparam("at"))


def index_more(trail: Trail) -> bool:
    """Index the next page of entries, and return whether there were any."""
    with trail.database.transaction() as connection:
        start = connection.execute(select(index_head)).one().position
    page = list(islice(trail.rows(after=start), PAGE))
    if not page:
        return False
    trail.check()  # With a wrong key, every entry would be passed over as damaged.
    sound = [row for row in page if not trail.damage(row)]
    new = [
        (listing_of(row, trail.pack(row["pack"])), row["pack"])
        for row in sound
        if row["kind"] == DECISION
    ]
    subjects = {row["subject"] for row in sound if row["kind"] in LATER_KINDS}
    old = list(_listed_before(trail, subjects))
    updated = list(up_to_date(trail, new + old))
    changes = Counter(cell for listing in updated for cell in tallies.cells_of(listing))
    changes.subtract(cell for listing, _ in old for cell in tallies.cells_of(listing))

    advance = update(index_head).where(index_head.c.position == start)
    damaged = index_head.c.damaged + len(page) - len(sound)
    with trail.database.writing() as connection:
        moved = connection.execute(advance.values(position=page[-1]["position"], damaged=damaged))
        if moved.rowcount:  # Otherwise another process has indexed this page meanwhile.
            # The full-text index writes a new segment whenever a key is lower than the last.
            if added := sorted(updated[: len(new)], key=lambda listing: listing.key):
                connection.execute(insert(listings), [listing.as_row() for listing in added])
            if changed := [each.as_row() for each in updated[len(new) :]]:
                terms = [{"at": row["key"], "terms": row["terms"]} for row in changed]
                connection.execute(_REPLACE, terms)
            tallies.store(trail.database, connection, changes)
    return True


def keys_changed(database: Database, after: int, end: int) -> list[int]:
    """Return the keys of the listings that indexing some entries has written."""
    span = (entries.c.position > after) & (entries.c.position <= end)
    later = select(entries.c.subject).where(span, entries.c.kind.in_(LATER_KINDS))
    with database.transaction() as connection:
        subjects = set(connection.scalars(later))
        return sorted(_packs_by_key(connection, span) | _packs_by_key(connection, _about(subjects)))


def _about(subjects: set[str]) -> ColumnElement[bool]:
    return entries.c.id.in_(subjects) | entries.c.subject.in_(subjects)


def _packs_by_key(connection: Connection, which: ColumnElement[bool]) -> dict[int, str]:
    query = select(entries.c.occurred_at, entries.c.position, entries.c.pack)
    return {
        key_at(datetime.fromisoformat(occurred_at), position): pack
        for occurred_at, position, pack in connection.execute(query.where(which, IS_DECISION))
    }


def _listed_before(trail: Trail, subjects: set[str]) -> Iterator[tuple[Listing, str]]:
    """Yield the indexed decisions that later entries are about, each with its pack's digest."""
    if not subjects:
        return
    with trail.database.transaction() as connection:
        packs = _packs_by_key(connection, _about(subjects))
        keys = sorted(packs)
        for start in range(0, len(keys), PAGE):
            wanted = select(listings).where(listings.c.key.in_(keys[start : start + PAGE]))
            for row in connection.execute(wanted.order_by(listings.c.key)).all():
                yield Listing.from_row(*row), packs[row.key]


def up_to_date(trail: Trail, listed: Sequence[tuple[Listing, str]]) -> Iterator[Listing]:
    for start in range(0, len(listed), PAGE):
        some = listed[start : start + PAGE]
        subjects = {each for listing, _ in some for each in subjects_of(listing)}
        later: dict[str, list[Addendum[Detail]]] = defaultdict(list)
        for row in _sound_rows_about(trail, subjects):
            later[row["subject"]].append(addendum_from(row))
        for listing, digest in some:
            said = [each for subject in subjects_of(listing) for each in later[subject]]
            yield brought_up_to_date(listing, said, trail.pack(digest))


def subjects_of(listing: Listing) -> list[str]:
    return [listing.id, *listing.tags.get("encounter", ())]


def _sound_rows_about(trail: Trail, subjects: set[str]) -> Iterator[Row]:
    return (row for row in trail.rows_about(subjects, LATER_KINDS) if not trail.damage(row))
