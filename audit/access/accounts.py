"""The people who can sign in, by a password or by single sign-on."""

import re
from enum import Enum
from itertools import count
from typing import Any
from unicodedata import normalize

from sqlalchemy import Connection, Row, delete, insert, select, update

from clinrules.audit.access.api_keys import Caller, Role, check_name, fits_a_name
from clinrules.audit.access.changes import (
    INVITED,
    JOINED,
    LINKED,
    REMOVED,
    RESET,
    ROLE_GIVEN,
    Change,
    changing,
    holdings,
)
from clinrules.audit.access.passwords import Attempts, hash_of
from clinrules.audit.access.tokens import Tokens, digest
from clinrules.audit.trail.tables import accounts
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError

SESSION_SECONDS = 12 * 3600
LINK_SECONDS = 72 * 3600
FIRST_ADMINISTRATOR = ""
# In place of a password's hash, so that the trail vouches for it in the same way.
_IDENTITY = "identity:"


class LinkSpent(ClinrulesError):
    def __init__(self) -> None:
        super().__init__("This link has been used or has expired. Ask for a new one.")


class Person(Caller):
    @property
    def actor(self) -> str:
        return f"account:{self.numbered_name}"


class WayIn(Enum):
    PASSWORD = "password"
    PROVIDER = "single sign-on"
    NONE_YET = "no password yet"

    @classmethod
    def of(cls, row: Row[Any]) -> "WayIn":
        if not row.password_hash:
            return cls.NONE_YET
        return cls.PROVIDER if row.password_hash.startswith(_IDENTITY) else cls.PASSWORD


class Accounts:
    def __init__(self, trail: Trail) -> None:
        self._trail, self._database = trail, (database := trail.database)
        self._sessions, self._links = Tokens(database, "session"), Tokens(database, "link")
        self._attempts = Attempts(database)

    def people(self) -> dict[Person, WayIn]:
        with self._database.transaction() as connection:
            rows = sorted(connection.execute(select(accounts)), key=lambda row: _folded(row.name))
        return {Person.of(row): WayIn.of(row) for row in rows}

    def first_link(self) -> str | None:
        """Return the token that creates the administrator, while none can sign in."""
        with self._database.transaction() as connection:
            if _has_administrator(connection):
                return None
        return self._links.issue(FIRST_ADMINISTRATOR, LINK_SECONDS)

    def invite(self, name: str, role: Role, actor: str) -> str:
        """Add a person, and return the token of their link."""
        person = self._newcomer(name, role)
        with changing(self._trail) as change:
            _add(change, person, INVITED, actor)
        return self._links.issue(person.name, LINK_SECONDS)

    def reset(self, name: str, actor: str) -> str:
        """Take a person's password and sessions away, and return the token of a new link."""
        with changing(self._trail) as change:
            row = _changed(change, _local(change, name).name, password_hash=None)
            change.record(RESET, row, actor)
        self._revoke(row.name)
        return self._links.issue(row.name, LINK_SECONDS)

    def give_role(self, name: str, role: Role, actor: str) -> None:
        with changing(self._trail) as change:
            _give_role(change, _local(change, name), role, actor)

    def remove(self, name: str, actor: str) -> None:
        with changing(self._trail) as change:
            row = _existing(change, name)
            change.connection.execute(delete(accounts).where(accounts.c.name == row.name))
            change.record(REMOVED, row, actor)
        self._revoke(row.name)

    def invited(self, token: str) -> str | None:
        """Return the name that a link is for, `FIRST_ADMINISTRATOR`, or None if it is spent."""
        name = self._links.holder(token)
        with self._database.transaction() as connection:
            return None if name == FIRST_ADMINISTRATOR and _has_administrator(connection) else name

    def join(self, token: str, name: str, password: str) -> Person:
        """Spend a link on a password. `name` counts only for the first administrator."""
        if (holder := self.invited(token)) is None:
            raise LinkSpent
        first = self._newcomer(name, Role.ADMIN) if holder == FIRST_ADMINISTRATOR else None
        hashed = hash_of(password)
        with changing(self._trail) as change:
            if first and not _has_administrator(change.connection):
                _add(change, first, INVITED, "server")
                holder = first.name
            row = _named(change.connection, holder)
            if not row or row.password_hash:
                raise LinkSpent
            person = _set_password(change, row.name, hashed)
        self._links.spend(token)
        if person.role is Role.ADMIN:
            self._links.revoke(FIRST_ADMINISTRATOR)
        return person

    def check_password(self, name: str, password: str, address: str) -> Person | None:
        with self._database.transaction() as connection:
            row = _named(connection, name)
        hashed = row.password_hash if row and WayIn.of(row) is WayIn.PASSWORD else None
        is_right = self._attempts.is_right(password, hashed, _folded(name), address)
        return Person.of(row) if row and is_right else None

    def change_password(self, person: Person, password: str, session: str) -> None:
        """Every session but this one ends."""
        hashed = hash_of(password)
        with changing(self._trail) as change:
            _set_password(change, _local(change, person.name).name, hashed)
        self._sessions.revoke(person.name, sparing=session)

    def vouched_for(self, identity: str, name: str, role: Role | None) -> Person | None:
        """Return the account of someone whom a provider knows. With no role, they are signed out.

        They are known by identity alone, and never take over an account that has their name.
        """
        secret = _IDENTITY + digest(identity)
        own = select(accounts).where(accounts.c.password_hash == secret)
        with self._database.transaction() as connection:
            row = connection.execute(own).first()
        if role is None:
            if row:
                self._sessions.revoke(row.name)
            return None
        newcomer = None if row else self._newcomer(self._free_name(name), role)
        with changing(self._trail) as change:
            if row := change.connection.execute(own).first():
                _give_role(change, row, role, "provider")
                return Person.of(row)._replace(role=role)
            if newcomer:
                _add(change, newcomer, LINKED, "provider", secret)
        return newcomer

    def open_session(self, person: Person) -> str:
        return self._sessions.issue(person.name, SESSION_SECONDS)

    def in_session(self, token: str) -> Person | None:
        if not (name := self._sessions.holder(token)):
            return None
        with self._database.transaction() as connection:
            row = connection.execute(select(accounts).where(accounts.c.name == name)).first()
        return Person.of(row) if row else None

    def close_session(self, token: str) -> None:
        self._sessions.spend(token)

    def _newcomer(self, name: str, role: Role) -> Person:
        """Under a removed person's name, this is someone else."""
        check_name(name := _tidied(name))
        earlier = [
            holding.generation
            for (kind, held), holding in holdings(self._trail).items()
            if kind == "account" and _folded(held) == _folded(name)
        ]
        return Person(name, role, max(earlier, default=0) + 1)

    def _free_name(self, wanted: str) -> str:
        fitting = "".join(each if fits_a_name(each) else " " for each in wanted)
        name = re.sub(r"^\W+", "", _tidied(fitting))[:90].strip() or "Unnamed"
        taken = {_folded(each.name) for each in self.people()}
        names = (name if number == 1 else f"{name} ({number})" for number in count(1))
        return next(each for each in names if _folded(each) not in taken)

    def _revoke(self, name: str) -> None:
        self._sessions.revoke(name)
        self._links.revoke(name)
        self._attempts.forget(_folded(name))


def join_path(token: str) -> str:
    return f"/join?token={token}"


def _tidied(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(normalize("NFC", name).split())))


def _folded(name: str) -> str:
    """Names that differ only in case, or in the shape of an apostrophe, are one name."""
    return re.sub("[’‘]", "'", _tidied(name).lower())


def _named(connection: Connection, name: str) -> Row[Any] | None:
    wanted = _folded(name)
    rows = [row for row in connection.execute(select(accounts)) if _folded(row.name) == wanted]
    return min(rows, key=lambda row: row.name != name, default=None)


def _existing(change: Change, name: str) -> Row[Any]:
    if not (row := _named(change.connection, name)):
        raise ClinrulesError(f'There is no account named "{name}".')
    return row


def _local(change: Change, name: str) -> Row[Any]:
    if WayIn.of(row := _existing(change, name)) is WayIn.PROVIDER:
        raise ClinrulesError(f"The single sign-on provider keeps {row.name}'s password and role.")
    return row


def _has_administrator(connection: Connection) -> bool:
    can_sign_in = (accounts.c.role == Role.ADMIN) & accounts.c.password_hash.is_not(None)
    return connection.execute(select(accounts).where(can_sign_in)).first() is not None


def _add(change: Change, person: Person, what: str, actor: str, secret: str | None = None) -> None:
    if taken := _named(change.connection, person.name):
        raise ClinrulesError(f'There is already an account named "{taken.name}".')
    change.connection.execute(insert(accounts), person._asdict() | {"password_hash": secret})
    change.record(what, person, actor, secret)


def _changed(change: Change, name: str, **values: str | None) -> Row[Any]:
    own = update(accounts).where(accounts.c.name == name).values(**values)
    return change.connection.execute(own.returning(accounts)).one()


def _set_password(change: Change, name: str, hashed: str) -> Person:
    person = Person.of(_changed(change, name, password_hash=hashed))
    change.record(JOINED, person, person.actor, hashed)
    return person


def _give_role(change: Change, row: Row[Any], role: Role, actor: str) -> None:
    if row.role != role:
        change.record(ROLE_GIVEN, _changed(change, row.name, role=role), actor)
