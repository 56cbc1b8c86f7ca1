"""Removing patient text, while the chain stays whole. `index.scrubbing` then clears the files."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import islice
from typing import Literal

from sqlalchemy import case, delete, exists, func, select, update

from clinrules.audit.trail.addenda import Addendum, Redaction
from clinrules.audit.trail.record import new_id, now
from clinrules.audit.trail.rows import addendum_draft, stamp
from clinrules.audit.trail.tables import block_keys, entries, patient_texts, scrubbing
from clinrules.audit.trail.trail import IS_DECISION, Trail
from clinrules.audit.trail.upkeep import Upkeep

_AT_ONCE = 50  # A text can have 3 MB, and every freed byte is overwritten.
_BLOCKS_AT_ONCE = 10


def redact(
    trail: Trail, decision_ids: Iterable[str], actor: str, cause: Literal["request", "retention"]
) -> int:
    """Remove each decision's request and the comments on it, and return how many decisions."""
    ids, count, upkeep = iter(decision_ids), 0, Upkeep(trail.database)
    while some := list(dict.fromkeys(islice(ids, _AT_ONCE))):
        comments = select(entries.c.id).where(entries.c.subject.in_(some))
        notes = (Addendum(Redaction(cause=cause), actor, of, "", new_id(), now()) for of in some)
        drafts = list(map(addendum_draft, notes))
        with upkeep.paced(), trail.chain.writer() as writer:
            connection, blocks = writer.connection, set[int]()
            for texts in (some, comments):
                erase = delete(patient_texts).where(patient_texts.c.entry_id.in_(texts))
                blocks.update(connection.scalars(erase.returning(patient_texts.c.block)))
            spent = update(block_keys).where(block_keys.c.block.in_(blocks))
            connection.execute(spent.values(is_spent=True))
            writer.add(drafts)
            connection.execute(update(scrubbing).values(redacted=writer.head.position))
        count += len(some)
    return count


def past_retention(trail: Trail, days: int) -> Iterator[str]:
    """Yield the decisions recorded longer ago that still have a request or a comment."""
    old, requests, block = entries.alias("old"), patient_texts.alias("own"), patient_texts.c.block
    about = case((IS_DECISION, entries.c.id), else_=entries.c.subject)
    due = (
        select(old.c.id)
        .select_from(patient_texts)
        .join(entries, entries.c.id == patient_texts.c.entry_id)
        .join(old, old.c.id == about)
        .where(
            old.c.recorded_at < stamp(now() - timedelta(days=days)),
            IS_DECISION | ~exists().where(requests.c.entry_id == old.c.id),
        )
    )
    start = 0
    while True:
        with trail.database.transaction() as connection:
            first = connection.scalar(select(func.min(block)).where(block >= start))
            if first is None:
                return
            start = first + _BLOCKS_AT_ONCE
            found = connection.scalars(due.where(block >= first, block < start)).all()
        yield from dict.fromkeys(found)
