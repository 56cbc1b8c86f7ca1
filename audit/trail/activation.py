"""Which rule pack decides, and who said so."""

from sqlalchemy import func, select

from clinrules.audit.trail.addenda import Activation, Addendum
from clinrules.audit.trail.record import new_id, now
from clinrules.audit.trail.rows import addendum_draft
from clinrules.audit.trail.tables import entries
from clinrules.audit.trail.trail import IS_DECISION, Trail
from clinrules.engine import Pack

_SUBJECT = "rules"


def activate(
    trail: Trail, pack: Pack, replaces: Pack, actor: str, reason: str, *, is_rollback: bool = False
) -> None:
    """Store both packs, so that a rollback needs no folder."""
    detail = Activation(
        pack=pack.digest, replaces=replaces.digest, reason=reason, is_rollback=is_rollback
    )
    entry = Addendum(detail, actor, _SUBJECT, id=new_id(), recorded_at=now())
    with trail.chain.writer() as writer:
        writer.keep(replaces)
        writer.keep(pack)
        writer.add([addendum_draft(entry, pack.digest)])


def activations(trail: Trail) -> list[Addendum[Activation]]:
    return trail.about([_SUBJECT], Activation)


def active_digest(trail: Trail) -> str | None:
    with trail.database.transaction() as connection:
        row = trail.last_about(connection, _SUBJECT, Activation.kind)
    return row["pack"] if row else None


def last_to_decide(trail: Trail, name: str) -> Pack | None:
    """Return the activated pack, or else the one of this name that made the latest decision.

    Before any activation, that is the only sign of what a running server was started with.
    """
    if digest := active_digest(trail):
        return trail.pack(digest)
    newest = func.max(entries.c.position).desc()
    query = select(entries.c.pack).where(IS_DECISION).group_by(entries.c.pack).order_by(newest)
    with trail.database.transaction() as connection:
        used = connection.scalars(query).all()
    return next((pack for pack in map(trail.pack, used) if pack.header.name == name), None)
