"""Who holds each name, as the trail records it. A change commits together with its entry."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, Protocol, TypeAlias, cast

from sqlalchemy import ColumnElement, Connection

from clinrules.audit.trail.addenda import Access, Addendum
from clinrules.audit.trail.record import new_id, now
from clinrules.audit.trail.rows import addendum_draft, addendum_from
from clinrules.audit.trail.tables import entries
from clinrules.audit.trail.trail import Trail

Kind: TypeAlias = Literal["key", "account"]

KEY_GIVEN, KEY_REVOKED = "given a key", "key revoked"
INVITED, JOINED, RESET, REMOVED = "invited", "chose a password", "reset", "removed"
LINKED, ROLE_GIVEN = "came by single sign-on", "given a role"


@dataclass(frozen=True)
class Holding:
    role: str | None
    generation: int
    has_secret: bool
    credential: str | None = None
    ended_at: datetime | None = None


class Holder(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def role(self) -> str: ...
    @property
    def generation(self) -> int: ...


class Change:
    def __init__(self, trail: Trail, connection: Connection) -> None:
        self._trail, self.connection = trail, connection
        self.recorded: list[Addendum[Access]] = []

    def record(self, what: str, holder: Holder, actor: str, secret: str | None = None) -> None:
        """`secret` is the hash that is stored for a key or a password."""
        detail = Access(
            change=what if what in (KEY_REVOKED, RESET, REMOVED) else f"{what} as {holder.role}",
            holder=holder.name,
            generation=holder.generation,
            credential=secret and credential_of(self._trail, secret),
        )
        self.recorded.append(Addendum(detail, actor, id=new_id(), recorded_at=now()))


@contextmanager
def changing(trail: Trail) -> Iterator[Change]:
    with trail.chain.writer() as writer:
        yield (change := Change(trail, writer.connection))
        writer.add(list(map(addendum_draft, change.recorded)))


def credential_of(trail: Trail, secret: str) -> str:
    return trail.sealer.derive("credential", secret)[:32]


def holdings(trail: Trail, *conditions: ColumnElement[bool]) -> dict[tuple[Kind, str], Holding]:
    """Return the last holder of every name that has had one."""
    held: dict[tuple[Kind, str], Holding] = {}
    for row in trail.rows(entries.c.subject.is_(None), entries.c.kind == Access.kind, *conditions):
        entry = cast(Addendum[Access], addendum_from(trail.trusted(row)))
        detail = entry.detail
        what, _, role = detail.change.partition(" as ")
        name: tuple[Kind, str] = "key" if "key" in what else "account", detail.holder
        before = held.get(name)
        is_held = before and not before.ended_at
        # Format 0002 recorded the first administrator only by the password.
        is_first = what == JOINED and not (is_held or detail.credential)
        if what in (KEY_GIVEN, INVITED, LINKED) or is_first:
            held[name] = Holding(role, detail.generation, what != INVITED, detail.credential)
        elif what in (KEY_REVOKED, REMOVED):
            last = before or Holding(None, detail.generation, False)
            held[name] = replace(last, ended_at=entry.recorded_at)
        elif before and what == ROLE_GIVEN:
            held[name] = replace(before, role=role)
        elif before:  # The role that these name was read from the table, and proves nothing.
            held[name] = replace(before, has_secret=what == JOINED, credential=detail.credential)
    return held
