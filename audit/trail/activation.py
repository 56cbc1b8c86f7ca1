"""Which rule packs decide, and who said so."""

from sqlalchemy import func, select

from clinrules.audit.trail.addenda import Activation, Addendum
from clinrules.audit.trail.record import new_id, now
from clinrules.audit.trail.rows import addendum_draft
from clinrules.audit.trail.tables import entries
from clinrules.audit.trail.trail import IS_DECISION, Trail
from clinrules.engine import Pack

_SUBJECT = "rules"


def activate(trail: Trail, detail: Activation, actor: str, *packs: Pack | None) -> None:
    """Store the packs too, so that a rollback needs no folder."""
    entry = Addendum(detail, actor, _SUBJECT, id=new_id(), recorded_at=now())
    with trail.chain.writer() as writer:
        for pack in filter(None, packs):
            writer.keep(pack)
        writer.add([addendum_draft(entry, detail.pack)])


def activations(trail: Trail) -> list[Addendum[Activation]]:
    return trail.about([_SUBJECT], Activation)


def latest_activation(trail: Trail) -> str | None:
    """Return its id, which is quick to ask for before each decision."""
    with trail.database.transaction() as connection:
        row = trail.last_about(connection, _SUBJECT, Activation.kind)
    return row["id"] if row else None


def active_digests(trail: Trail) -> dict[str | None, str]:
    """Return each activated pack by its name, and the triage scale under None."""
    latest = {each.detail.beside: each.detail.pack for each in activations(trail)}
    return {name: digest for name, digest in latest.items() if digest}


def undoable(trail: Trail) -> list[Activation]:
    """Return the activations that have not been rolled back, oldest first."""
    standing: list[Activation] = []
    for detail in (each.detail for each in activations(trail)):
        if detail.is_rollback:
            own = [at for at, each in enumerate(standing) if each.beside == detail.beside]
            standing = [each for at, each in enumerate(standing) if at not in own[-1:]]
        else:
            standing.append(detail)
    return standing


def last_to_decide(trail: Trail, name: str) -> Pack | None:
    """Return the pack of this name that made the latest decision."""
    newest = func.max(entries.c.position).desc()
    query = select(entries.c.pack).where(IS_DECISION).group_by(entries.c.pack).order_by(newest)
    with trail.database.transaction() as connection:
        used = connection.scalars(query).all()
    return next((pack for pack in map(trail.pack, used) if pack.header.name == name), None)
