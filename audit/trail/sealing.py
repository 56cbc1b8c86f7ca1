"""The keyed hashes that chain entries together. docs/audit.md gives the format."""

import hashlib
import hmac
import json
import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from filelock import FileLock

from clinrules.engine import ClinrulesError

MIN_KEY_LENGTH = 32
SEALED_COLUMNS = (
    "previous_seal",
    "id",
    "kind",
    "subject",
    "actor",
    "recorded_at",
    "occurred_at",
    "pack",
    "body",
    "text_digest",
)


class Sealer:
    def __init__(self, key: str) -> None:
        if len(key) < MIN_KEY_LENGTH:
            raise ClinrulesError(f"The audit key must have {MIN_KEY_LENGTH} characters or more.")
        self._key = key.encode()

    @classmethod
    def from_file(cls, path: Path, *, may_create: bool) -> "Sealer":
        if not path.exists():
            if not may_create:
                raise ClinrulesError(
                    f"The audit trail has entries, but its key is not at {path}. "
                    "Restore that file, or set CLINRULES_AUDIT_KEY."
                )
            _create_key(path)
        try:
            return cls(path.read_text("utf-8-sig").strip())
        except UnicodeDecodeError:
            raise ClinrulesError(f"{path} is not UTF-8 text; save it as UTF-8.") from None

    def seal(self, entry: Mapping[Any, Any]) -> str:
        return self._sign([entry[column] for column in SEALED_COLUMNS])

    def head_signature(self, position: int, seal: str) -> str:
        return self._sign(["head", position, seal]) if position else ""

    def derive(self, *parts: object) -> str:
        """Return a secret that only this key gives for these parts."""
        return self._sign(["derived", *parts])

    def _sign(self, parts: list[object]) -> str:
        return hmac.digest(self._key, json.dumps(parts, default=repr).encode(), "sha256").hex()


def text_digest(salt: str, content: str) -> str:
    return hashlib.sha256(f"{salt}{content}".encode()).hexdigest()


def _create_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(f"{path}.lock", mode=0o600):
        if not path.exists():
            draft = path.with_suffix(".new")
            draft.touch(mode=0o600)
            with draft.open("w") as file:
                file.write(secrets.token_hex(32) + "\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
