"""The people who can sign in. Each chooses a password through a one-time link."""

import secrets
import threading
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Delete, Update, delete, select, update

from clinrules.audit.access.api_keys import Caller, Role, check_name
from clinrules.audit.access.changes import INVITED, JOINED, REMOVED, RESET, changing, holdings
from clinrules.audit.access.tokens import Tokens, digest
from clinrules.audit.trail.tables import accounts
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError

PASSWORD_LENGTHS = range(12, 201)
SESSION_SECONDS = 12 * 3600
LINK_SECONDS = 72 * 3600
THROTTLE_SECONDS = 15 * 60
ATTEMPTS_FOR_A_NAME = 10
ATTEMPTS_FROM_AN_ADDRESS = 100
FIRST_ADMINISTRATOR = ""

_hasher = PasswordHasher()
_hashing = threading.Semaphore(2)  # Each hash takes 64 MB.


class Throttled(ClinrulesError):
    def __init__(self) -> None:
        super().__init__(f"Too many attempts. Try again in {THROTTLE_SECONDS // 60} minutes.")


class Person(Caller):
    @property
    def actor(self) -> str:
        return f"account:{self.numbered_name}"


class Accounts:
    def __init__(self, trail: Trail) -> None:
        self._trail, self._database = trail, (database := trail.database)
        self._sessions, self._links = Tokens(database, "session"), Tokens(database, "link")
        self._attempts = Tokens(database, "attempt")

    def people(self) -> dict[Person, bool]:
        """Return each person, and whether they have chosen a password."""
        with self._database.transaction() as connection:
            rows = connection.execute(select(accounts).order_by(accounts.c.name))
            return {Person.of(row): bool(row.password_hash) for row in rows}

    def first_link(self) -> str | None:
        """Return the token that creates the administrator, while none can sign in."""
        if self._administrators():
            return None
        return self._links.issue(FIRST_ADMINISTRATOR, LINK_SECONDS)

    def invite(self, name: str, role: Role, actor: str) -> str:
        """Add a person, and return the token of their link."""
        self._add(_plain(name), role, actor)
        return self._links.issue(_plain(name), LINK_SECONDS)

    def reset(self, name: str, actor: str) -> str:
        """Take a person's password and sessions away, and return the token of a new link."""
        self._change(update(accounts).values(password_hash=None), RESET, name, actor)
        self._revoke(_plain(name))
        return self._links.issue(_plain(name), LINK_SECONDS)

    def remove(self, name: str, actor: str) -> None:
        self._change(delete(accounts), REMOVED, name, actor)
        self._revoke(_plain(name))

    def invited(self, token: str) -> str | None:
        """Return the name that a link is for, `FIRST_ADMINISTRATOR`, or None if it is spent."""
        name = self._links.holder(token)
        return None if name == FIRST_ADMINISTRATOR and self._administrators() else name

    def join(self, token: str, name: str, password: str) -> Person:
        """Spend a link on a password. `name` counts only for the first administrator."""
        if len(password) not in PASSWORD_LENGTHS:
            raise ClinrulesError(
                f"A password has {PASSWORD_LENGTHS[0]} to {PASSWORD_LENGTHS[-1]} characters."
            )
        holder = self.invited(token)
        if holder == FIRST_ADMINISTRATOR:
            check_name(_plain(name))
        if holder is None or self._links.spend(token) is None:
            raise ClinrulesError("This link has been used or has expired. Ask for a new one.")
        if holder == FIRST_ADMINISTRATOR:
            self._add(holder := _plain(name), Role.ADMIN, "server")
        with _hashing:
            hashed = _hasher.hash(password)
        chosen = update(accounts).where(accounts.c.name == holder).values(password_hash=hashed)
        with changing(self._trail) as change:
            person = Person.of(change.connection.execute(chosen.returning(accounts)).one())
            change.record(JOINED, person, person.actor, hashed)
        if person.role is Role.ADMIN:
            self._links.revoke(FIRST_ADMINISTRATOR)
        return person

    def check_password(self, name: str, password: str, address: str) -> Person | None:
        # Counted before the slow check, so that attempts made at once cannot outrun the limit.
        by_name, by_address = digest(f"name {_plain(name)}"), digest(f"address {address}")
        limits = {by_name: ATTEMPTS_FOR_A_NAME, by_address: ATTEMPTS_FROM_AN_ADDRESS}
        attempts = {each: self._attempts.issue(each, THROTTLE_SECONDS) for each in limits}
        if any(self._attempts.count(counter) > limit for counter, limit in limits.items()):
            for attempt in attempts.values():  # A refused attempt must not prolong the wait.
                self._attempts.spend(attempt)
            raise Throttled
        person, hashed = self._find(_plain(name))
        try:
            with _hashing:
                _hasher.verify(hashed or _hash_of_nothing(), password)
        except VerificationError:
            return None
        self._attempts.revoke(by_name)
        self._attempts.spend(attempts[by_address])
        return person

    def open_session(self, person: Person) -> str:
        return self._sessions.issue(person.name, SESSION_SECONDS)

    def in_session(self, token: str) -> Person | None:
        name = self._sessions.holder(token)
        return self._find(name)[0] if name else None

    def close_session(self, token: str) -> None:
        self._sessions.spend(token)

    def _change(self, statement: Update | Delete, what: str, name: str, actor: str) -> None:
        own = statement.where(accounts.c.name == _plain(name)).returning(accounts)
        with changing(self._trail) as change:
            if not (row := change.connection.execute(own).first()):
                raise ClinrulesError(f'There is no account named "{name}".')
            change.record(what, row, actor)

    def _administrators(self) -> list[Person]:
        return [
            each for each, joined in self.people().items() if joined and each.role is Role.ADMIN
        ]

    def _find(self, name: str) -> tuple[Person | None, str | None]:
        with self._database.transaction() as connection:
            row = connection.execute(select(accounts).where(accounts.c.name == name)).first()
        return (Person.of(row), row.password_hash) if row else (None, None)

    def _add(self, name: str, role: Role, actor: str) -> None:
        """Under a removed person's name, this is someone else."""
        check_name(name)
        last = holdings(self._trail).get(("account", name))
        person = Person(name, role, last.generation + 1 if last else 1)
        statement = self._database.upsert(accounts).on_conflict_do_nothing().returning(accounts)
        with changing(self._trail) as change:
            if not change.connection.execute(statement, person._asdict()).first():
                raise ClinrulesError(f'There is already an account named "{name}".')
            change.record(INVITED, person, actor)

    def _revoke(self, name: str) -> None:
        self._sessions.revoke(name)
        self._links.revoke(name)
        self._attempts.revoke(digest(f"name {name}"))


def join_path(token: str) -> str:
    return f"/join?token={token}"


def _plain(name: str) -> str:
    return "".join(filter(str.isprintable, name)).strip().lower()


@cache
def _hash_of_nothing() -> str:
    """An unknown name takes as long to refuse as a wrong password."""
    return _hasher.hash(secrets.token_hex())
