"""Patient text is stored encrypted, so that destroying one small key erases every copy of it.

A database leaves copies of deleted rows in its files. Each text has a key, which is stored under
the key of its block of entries. After a redaction the block gets a new key, for the texts that
remain. Only the block's old key must then be cleared from the files.
"""

import os
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from sqlalchemy import Connection, bindparam, insert, select, update

from clinrules.audit.trail.tables import block_keys, patient_texts

BLOCK = 512
SALT_LENGTH = 32
_KEY_BYTES, _NONCE_BYTES = 32, 12
_KEY_OF = select(block_keys.c.block_key).where(block_keys.c.block == bindparam("block"))
_ADD_TEXTS = insert(patient_texts)
_REPLACE_KEY = update(patient_texts).where(patient_texts.c.entry_id == bindparam("id"))


class PatientText(NamedTuple):
    entry_id: str
    salt: str
    content: str


def store(connection: Connection, texts: Sequence[tuple[int, PatientText]]) -> None:
    """Store each text in the block of its entry's position. The chain's lock must be held."""
    rows = []
    for block, some in groupby(texts, lambda each: each[0] // BLOCK):
        if (block_key := connection.scalar(_KEY_OF, {"block": block})) is None:
            block_key = os.urandom(_KEY_BYTES)
            new = {"block": block, "block_key": block_key, "is_spent": False}
            connection.execute(insert(block_keys), new)
        for _, (entry_id, salt, content) in some:
            key = os.urandom(_KEY_BYTES)
            rows.append(
                {
                    "entry_id": entry_id,
                    "block": block,
                    "text_key": _locked(block_key, key),
                    "content": _locked(key, f"{salt}{content}".encode()),
                }
            )
    if rows:
        connection.execute(_ADD_TEXTS, rows)


def opened(stored: Mapping[Any, Any]) -> dict[str, str | None]:
    """Return a row's salt and content. One that does not open is empty, and fails its digest."""
    if stored["content"] is None:
        return {"salt": None, "content": None}
    key = _unlocked(stored["block_key"], stored["text_key"])
    text = _unlocked(key, stored["content"]).decode(errors="replace")
    return {"salt": text[:SALT_LENGTH], "content": text[SALT_LENGTH:]}


def renew(connection: Connection, block: int) -> None:
    """Give a block a new key. The chain's lock must be held."""
    old, new = connection.scalars(_KEY_OF, {"block": block}).one(), os.urandom(_KEY_BYTES)
    remaining = select(patient_texts.c.entry_id, patient_texts.c.text_key)
    if rows := [
        {"id": entry_id, "text_key": _locked(new, _unlocked(old, text_key))}
        for entry_id, text_key in connection.execute(
            remaining.where(patient_texts.c.block == block)
        )
    ]:
        connection.execute(_REPLACE_KEY, rows)
    own = update(block_keys).where(block_keys.c.block == block)
    connection.execute(own.values(block_key=new, is_spent=False))


def _locked(key: bytes, secret: bytes) -> bytes:
    nonce = os.urandom(_NONCE_BYTES)
    return nonce + AESGCM(key).encrypt(nonce, secret, None)


def _unlocked(key: bytes, locked: bytes) -> bytes:
    try:
        return AESGCM(key).decrypt(locked[:_NONCE_BYTES], locked[_NONCE_BYTES:], None)
    except (InvalidTag, TypeError, ValueError):
        return b""
