"""API keys. Only a digest of each is stored."""

import re
import secrets
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from clinrules.audit.access.tokens import digest
from clinrules.audit.trail.database import Database
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.tables import api_keys
from clinrules.engine import ClinrulesError


class Role(StrEnum):
    INTEGRATOR = "integrator"
    REVIEWER = "reviewer"
    AUTHOR = "author"
    ADMIN = "admin"


class Caller(NamedTuple):
    name: str
    role: Role

    @property
    def actor(self) -> str:
        return f"key:{self.name}"

    def may_reach(self, record: Record) -> bool:
        """To an integrator, a decision that another asked for does not exist."""
        return self.role is not Role.INTEGRATOR or record.actor == self.actor


def check_name(name: str) -> None:
    if not re.fullmatch(r"\w[\w .@'-]{0,99}", name):
        raise ClinrulesError("A name has 1 to 100 letters, digits, spaces or . @ ' - _")


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, role: Role) -> str:
        check_name(name)
        key = f"clr_{secrets.token_urlsafe(32)}"
        with self._database.transaction() as connection:
            if connection.scalar(select(api_keys.c.name).where(api_keys.c.name == name)):
                raise ClinrulesError(f'There is already a key named "{name}".')
            connection.execute(
                insert(api_keys).values(name=name, role=role.value, digest=digest(key))
            )
        return key

    def revoke(self, name: str) -> None:
        with self._database.transaction() as connection:
            if not connection.execute(delete(api_keys).where(api_keys.c.name == name)).rowcount:
                raise ClinrulesError(f'There is no key named "{name}".')

    def holders(self) -> list[Caller]:
        with self._database.transaction() as connection:
            rows = connection.execute(select(api_keys).order_by(api_keys.c.name))
            return [Caller(row.name, Role(row.role)) for row in rows]

    def holder(self, key: str) -> Caller | None:
        with self._database.transaction() as connection:
            query = select(api_keys).where(api_keys.c.digest == digest(key))
            row = connection.execute(query).first()
        return Caller(row.name, Role(row.role)) if row else None
