"""API keys. Only a digest of each is stored."""

import re
import secrets
import unicodedata
from datetime import timedelta
from enum import StrEnum
from typing import Any, NamedTuple, Self

from sqlalchemy import Row, delete, select

from clinrules.audit.access.changes import KEY_GIVEN, KEY_REVOKED, changing, holdings
from clinrules.audit.access.tokens import digest
from clinrules.audit.trail.addenda import Addendum, Override, Visit
from clinrules.audit.trail.record import Record, now
from clinrules.audit.trail.tables import api_keys
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError

REPLACED_WITHIN = timedelta(hours=1)


class Role(StrEnum):
    NURSE = "nurse"
    INTEGRATOR = "integrator"
    REVIEWER = "reviewer"
    AUTHOR = "author"
    ADMIN = "admin"


_KEPT_APART = (Role.NURSE, Role.INTEGRATOR)


class Caller(NamedTuple):
    name: str
    role: Role
    generation: int = 1
    """Which of the holders that the name has had."""

    @classmethod
    def of(cls, row: Row[Any]) -> Self:
        return cls(row.name, Role(row.role), row.generation)

    @property
    def actor(self) -> str:
        return f"key:{self.numbered_name}"

    @property
    def numbered_name(self) -> str:
        return self.name if self.generation == 1 else f"{self.name}#{self.generation}"

    def may_reach(self, record: Record) -> bool:
        """To a nurse or an integrator, a decision that another asked for does not exist."""
        return self.role not in _KEPT_APART or record.actor == self.actor

    def may_read(self, entry: Addendum[Override | Visit]) -> bool:
        """Of a decision that it may reach. Other callers' visits can have the same encounter id."""
        if self.role in _KEPT_APART and isinstance(entry.detail, Visit):
            return self.actor in (entry.actor, entry.detail.caller)
        return True


def fits_a_name(character: str) -> bool:
    """Many scripts write vowels and accents as marks, which are no letters to `isalnum`."""
    return unicodedata.category(character)[0] in "LMN" or character in " .,@'’‘()+-_"


def check_name(name: str) -> None:
    if not (re.fullmatch(r"\w.{0,99}", name) and all(map(fits_a_name, name))):
        raise ClinrulesError(
            "A name has 1 to 100 letters, digits, spaces or . , @ ' ( ) + - _ and starts with a "
            "letter or a digit."
        )


class Keys:
    def __init__(self, trail: Trail) -> None:
        self._trail, self._database = trail, trail.database

    def add(
        self, name: str, role: Role, actor: str = "program", *, same_caller: bool | None = None
    ) -> str:
        """Under a revoked name, `same_caller` says whether the key reaches its decisions."""
        check_name(name)
        if role is Role.NURSE:
            raise ClinrulesError("A nurse has an account. A key that triages is an integrator.")
        key = f"clr_{secrets.token_urlsafe(32)}"
        caller = Caller(name, role, self._generation(name, role, same_caller))
        statement = self._database.upsert(api_keys).on_conflict_do_nothing().returning(api_keys)
        with changing(self._trail) as change:
            row = caller._asdict() | {"digest": digest(key)}
            if not change.connection.execute(statement, row).first():
                raise ClinrulesError(f'There is already a key named "{name}".')
            change.record(KEY_GIVEN, caller, actor, digest(key))
        return key

    def revoke(self, name: str, actor: str = "program") -> None:
        with changing(self._trail) as change:
            revoked = delete(api_keys).where(api_keys.c.name == name).returning(api_keys)
            if not (row := change.connection.execute(revoked).first()):
                raise ClinrulesError(f'There is no key named "{name}".')
            change.record(KEY_REVOKED, row, actor)

    def holders(self) -> list[Caller]:
        with self._database.transaction() as connection:
            rows = connection.execute(select(api_keys).order_by(api_keys.c.name))
            return list(map(Caller.of, rows))

    def holder(self, key: str) -> Caller | None:
        with self._database.transaction() as connection:
            query = select(api_keys).where(api_keys.c.digest == digest(key))
            row = connection.execute(query).first()
        return Caller.of(row) if row else None

    def _generation(self, name: str, role: Role, same_caller: bool | None) -> int:
        if not (last := holdings(self._trail).get(("key", name))):
            if same_caller:
                raise ClinrulesError(f'There has been no key named "{name}" to replace.')
            return 1
        ended = last.ended_at if same_caller is None else None
        if ended and (now() - ended > REPLACED_WITHIN or last.role not in (role, None)):
            raise ClinrulesError(
                f'A key named "{name}" was revoked on {ended:%Y-%m-%d}. Add --same-caller to '
                "take over its decisions, or --new-caller to start afresh."
            )
        return last.generation + 1 if same_caller is False else last.generation
