"""Hashing passwords, and slowing down whoever guesses them."""

import secrets
import threading
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from clinrules.audit.access.tokens import Tokens, digest
from clinrules.audit.trail.database import Database
from clinrules.engine import ClinrulesError

PASSWORD_LENGTHS = range(12, 201)
THROTTLE_SECONDS = 15 * 60
ATTEMPTS_FOR_A_NAME = 10
ATTEMPTS_FROM_AN_ADDRESS = 100

_hasher = PasswordHasher()
_hashing = threading.Semaphore(2)  # Each hash takes 64 MB.


class Throttled(ClinrulesError):
    def __init__(self) -> None:
        super().__init__(f"Too many attempts. Try again in {THROTTLE_SECONDS // 60} minutes.")


def check_length(password: str) -> None:
    if len(password) not in PASSWORD_LENGTHS:
        raise ClinrulesError(
            f"A password has {PASSWORD_LENGTHS[0]} to {PASSWORD_LENGTHS[-1]} characters."
        )


def hash_of(password: str) -> str:
    check_length(password)
    with _hashing:
        return _hasher.hash(password)


class Attempts:
    def __init__(self, database: Database) -> None:
        self._tokens = Tokens(database, "attempt")

    def is_right(self, password: str, hashed: str | None, name: str, address: str) -> bool:
        # Counted before the slow check, so that attempts made at once cannot outrun the limit.
        by_name, by_address = digest(f"name {name}"), digest(f"address {address}")
        limits = {by_name: ATTEMPTS_FOR_A_NAME, by_address: ATTEMPTS_FROM_AN_ADDRESS}
        attempts = {each: self._tokens.issue(each, THROTTLE_SECONDS) for each in limits}
        if any(self._tokens.count(counter) > limit for counter, limit in limits.items()):
            for attempt in attempts.values():  # A refused attempt must not prolong the wait.
                self._tokens.spend(attempt)
            raise Throttled
        try:
            with _hashing:
                _hasher.verify(hashed or _hash_of_nothing(), password)
        except VerificationError:
            return False
        self.forget(name)
        self._tokens.spend(attempts[by_address])
        return True

    def forget(self, name: str) -> None:
        self._tokens.revoke(digest(f"name {name}"))


@cache
def _hash_of_nothing() -> str:
    """An unknown name takes as long to refuse as a wrong password."""
    return _hasher.hash(secrets.token_hex())
