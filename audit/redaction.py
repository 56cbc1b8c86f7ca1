"""Removing patient text for good, while the chain stays whole."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import islice
from typing import Literal

from sqlalchemy import delete, exists, select

from clinrules.audit.addenda import Addendum, Redaction
from clinrules.audit.database import Database, StorageError
from clinrules.audit.index import Index
from clinrules.audit.record import new_id, now
from clinrules.audit.rows import addendum_draft, stamp
from clinrules.audit.tables import entries, patient_texts
from clinrules.audit.trail import IS_DECISION, PAGE, Trail


def redact(
    trail: Trail, decision_ids: Iterable[str], actor: str, cause: Literal["request", "retention"]
) -> int:
    """Remove each decision's request and the comments on it, and return how many decisions."""
    ids, count = iter(decision_ids), 0
    while some := list(islice(ids, PAGE)):
        comments = select(entries.c.id).where(entries.c.subject.in_(some))
        with trail.chain.writer() as writer:
            for texts in (some, comments):
                erase = delete(patient_texts).where(patient_texts.c.entry_id.in_(texts))
                writer.connection.execute(erase)
            notes = (
                Addendum(Redaction(cause=cause), actor, each, "", new_id(), now()) for each in some
            )
            writer.add([addendum_draft(note) for note in notes])
        count += len(some)
    return count


def past_retention(trail: Trail, days: int) -> Iterator[str]:
    """Yield the decisions recorded longer ago that still have a request or a comment."""
    old, cutoff = entries.alias("old"), stamp(now() - timedelta(days=days))
    texts = entries.join(patient_texts, patient_texts.c.entry_id == entries.c.id)
    own = select(entries.c.id).select_from(texts).where(IS_DECISION, entries.c.recorded_at < cutoff)
    commented = select(old.c.id).select_from(texts.join(old, old.c.id == entries.c.subject))
    requests = patient_texts.alias("requests")
    has_request = exists().where(requests.c.entry_id == old.c.id)
    for query in (own, commented.where(old.c.recorded_at < cutoff, ~has_request).distinct()):
        column, last = query.selected_columns[0], ""
        while True:
            with trail.database.transaction() as connection:
                page = connection.scalars(
                    query.where(column > last).order_by(column).limit(PAGE)
                ).all()
            if not page:
                break
            yield from page
            last = page[-1]


def scrub(trail: Trail) -> None:
    """Clear what deleting leaves behind, in the search index and in the database's files."""
    Index(trail).catch_up()
    (_scrub_sqlite if trail.database.is_sqlite else _scrub_postgresql)(trail.database)


def _scrub_sqlite(database: Database) -> None:
    with database.outside_transaction() as connection:
        connection.exec_driver_sql("INSERT INTO search(search) VALUES ('optimize')")
        connection.exec_driver_sql("VACUUM")
        is_busy, *_ = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()
    if is_busy:
        raise StorageError(
            "The text was removed, but a long read kept a copy in the write-ahead log. "
            "Redact again when that has finished."
        )


def _scrub_postgresql(database: Database) -> None:
    with database.outside_transaction() as connection:
        connection.exec_driver_sql("VACUUM (FULL, ANALYZE) patient_texts, listings")
        connection.exec_driver_sql("VACUUM FULL pg_statistic")  # It keeps samples of columns.
