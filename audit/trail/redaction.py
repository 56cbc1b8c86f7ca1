"""Removing patient text for good, while the chain stays whole."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import islice
from typing import Literal

from sqlalchemy import delete, exists, select

from clinrules.audit.trail.addenda import Addendum, Redaction
from clinrules.audit.trail.record import new_id, now
from clinrules.audit.trail.rows import addendum_draft, stamp
from clinrules.audit.trail.tables import entries, patient_texts
from clinrules.audit.trail.trail import IS_DECISION, PAGE, Trail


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
