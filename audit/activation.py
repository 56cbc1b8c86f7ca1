"""Which rule pack decides, and who said so."""

from clinrules.audit.addenda import Activation, Addendum
from clinrules.audit.record import new_id, now
from clinrules.audit.rows import addendum_draft
from clinrules.audit.trail import Trail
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
