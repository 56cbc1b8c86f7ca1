"""Short-lived secrets that every worker must agree on. Only a digest of each is stored."""

import hashlib
import secrets
import time
import zlib
from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet
from sqlalchemy import ColumnElement, delete, func, select, update

from clinrules.audit.trail.database import Database
from clinrules.audit.trail.tables import tokens


def digest(secret: str) -> str:
    # These are long and random, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _cipher(secret: str) -> Fernet:
    return Fernet(urlsafe_b64encode(bytes.fromhex(digest(f"cipher {secret}"))))


class Tokens:
    """The tokens of one purpose, such as sessions, or the ids of JWTs that have been used."""

    def __init__(self, database: Database, purpose: str) -> None:
        self._database, self._purpose = database, purpose

    def issue(self, holder: str, seconds: float) -> str:
        secret = secrets.token_urlsafe(32)
        self.claim(secret, time.time() + seconds, holder)
        return secret

    def claim(self, secret: str, expires_at: float, holder: str = "") -> bool:
        """Remember a secret until a Unix time. Return False if it is remembered already."""
        key = self._digest(secret)
        row = {"digest": key, "purpose": self._purpose, "holder": holder}
        with self._database.writing() as connection:
            connection.execute(delete(tokens).where(tokens.c.expires_at < int(time.time())))
            statement = self._database.upsert(tokens).on_conflict_do_nothing()
            stored = statement.values(**row, expires_at=int(expires_at) + 1).returning(tokens)
            return connection.execute(stored).first() is not None

    def holder(self, secret: str) -> str | None:
        query = select(tokens.c.holder).where(self._live(), tokens.c.digest == self._digest(secret))
        with self._database.transaction() as connection:
            holder: str | None = connection.scalar(query)
        return holder

    def fill(self, secret: str, content: bytes) -> None:
        """Keep something under a token, where only whoever has the token can read it."""
        locked = _cipher(secret).encrypt(zlib.compress(content, 1))
        own = update(tokens).where(tokens.c.digest == self._digest(secret))
        with self._database.writing() as connection:
            connection.execute(own.values(content=locked))

    def content(self, secret: str) -> bytes | None:
        own = select(tokens.c.content).where(self._live(), tokens.c.digest == self._digest(secret))
        with self._database.transaction() as connection:
            locked = connection.scalar(own)
        return zlib.decompress(_cipher(secret).decrypt(locked)) if locked else None

    def count(self, holder: str) -> int:
        query = select(func.count()).where(self._live(), tokens.c.holder == holder)
        with self._database.transaction() as connection:
            return connection.scalar(query) or 0

    def spend(self, secret: str) -> str | None:
        """Forget a secret, and return its holder to the one caller who was first."""
        spent = delete(tokens).where(self._live(), tokens.c.digest == self._digest(secret))
        with self._database.writing() as connection:
            holder: str | None = connection.scalar(spent.returning(tokens.c.holder))
        return holder

    def revoke(self, holder: str, sparing: str = "") -> None:
        held = (tokens.c.holder == holder) & (tokens.c.digest != self._digest(sparing))
        with self._database.writing() as connection:
            connection.execute(delete(tokens).where(self._live(), held))

    def _digest(self, secret: str) -> str:
        return digest(f"{self._purpose} {secret}")

    def _live(self) -> ColumnElement[bool]:
        return (tokens.c.purpose == self._purpose) & (tokens.c.expires_at > int(time.time()))
