"""Whether the index, which is not sealed, says what follows from the sealed entries."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from sqlalchemy import Connection, func, select

from clinrules.audit.index.indexing import LATER_KINDS, subjects_of, up_to_date
from clinrules.audit.index.listing import Listing
from clinrules.audit.index.selection import Selection
from clinrules.audit.index.tagging import REVIEW_STATES, listing_of
from clinrules.audit.index.tallies import Cell, cells_of
from clinrules.audit.trail.database import Database, StorageError
from clinrules.audit.trail.tables import chain_head, entries, index_head, listings, tallies
from clinrules.audit.trail.trail import IS_DECISION, PAGE, Trail

REMEDY = 'Run "clinrules audit reindex".'
_LOW_BITS = (1 << 27) - 1
_FOUND_BY = f"SELECT total((rowid & {_LOW_BITS}) + 1) FROM search WHERE search MATCH ?"


def index_fault(trail: Trail) -> str | None:
    """Call it on a chain that verifies. Entries that are not indexed yet are no fault."""
    with trail.database.snapshot() as connection:
        fault = next(_faults(trail, connection), None)
    return fault and f"{fault} {REMEDY}"


def check_complete(database: Database) -> None:
    """A quick count, for what claims to give every decision."""
    every = Selection(tags={"review": list(REVIEW_STATES)}).keys(is_sqlite=database.is_sqlite)
    dated = select(func.count()).where(entries.c.occurred_at.is_not(None))
    with database.snapshot() as connection:
        position, damaged = connection.execute(select(index_head)).one()
        newer = select(func.count(entries.c.occurred_at)).where(entries.c.position > position)
        decisions, waiting, *listed = (
            connection.scalars(query).one()
            for query in (
                dated,
                newer,
                select(func.count()).select_from(listings),
                select(func.count()).select_from(every.order_by(None).subquery()),
            )
        )
    if (lacking := decisions - waiting - damaged - min(listed)) > 0:
        raise StorageError(f"The index lacks {lacking:,} of the trail's decisions. {REMEDY}")


def _faults(trail: Trail, connection: Connection) -> Iterator[str]:
    heads = connection.execute(select(index_head.c.position)).scalars().all()
    if len(heads) != 1 or heads[0] > connection.scalars(select(chain_head.c.position)).one():
        yield "The index claims entries that the trail does not have."
    count, cells, marks = 0, Counter[Cell](), Counter[str]()
    rows = trail.rows(IS_DECISION, entries.c.position <= heads[0])
    while page := list(islice(rows, PAGE)):
        fresh = [(listing_of(row, trail.pack(row["pack"])), row["pack"]) for row in page]
        wanted = select(listings).where(listings.c.key.in_([each.key for each, _ in fresh]))
        stored = {row.key: row for row in connection.execute(wanted)}
        for listing in up_to_date(trail, fresh):
            if (row := stored.get(listing.key)) is None or row.id != listing.id:
                yield f"The index lacks the decision {listing.id}."
                return
            terms = row.terms.split(" ")
            if set(terms) != set(str(listing.as_row()["terms"]).split(" ")):
                if not _has_changed_since(trail, listing, heads[0]):
                    yield f"The index misdescribes the decision {listing.id}."
                listing = Listing.from_row(*row)
            cells.update(cells_of(listing))
            for tag in {term.lower() for term in terms if "=" in term}:
                if not tag.startswith("encounter="):  # Each would be a query of its own.
                    marks[tag] += (listing.key & _LOW_BITS) + 1
        count += len(page)
    if connection.scalar(select(func.count()).select_from(listings)) != count:
        yield "The index lists a decision that the trail does not have."
    counted = connection.execute(select(tallies).where(tallies.c.decisions != 0))
    if {Cell(*cell): decisions for *cell, decisions in counted} != cells:
        yield "The dashboard's counts are not those of the decisions."
    if trail.database.is_sqlite:  # Its search index is a table, which can be edited too.
        for tag, total in marks.items():
            if connection.exec_driver_sql(_FOUND_BY, (f'"{tag}"',)).scalar() != total:
                yield f"The search index does not find the right decisions for {tag}."


def _has_changed_since(trail: Trail, listing: Listing, position: int) -> bool:
    later = trail.rows_about(subjects_of(listing), LATER_KINDS)
    return any(row["position"] > position for row in later)
