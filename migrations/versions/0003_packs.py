"""Patient texts are encrypted, and the index is built again. No entry changes."""

import os

import sqlalchemy as sa
from alembic import op
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

revision = "0003"
down_revision = "0002"

BLOCK = 512


def upgrade() -> None:
    op.execute("DELETE FROM listings")
    op.execute("DELETE FROM tallies")
    op.execute("UPDATE index_head SET position = 0, damaged = 0")
    for table in ("api_keys", "accounts"):
        op.add_column(
            table, sa.Column("generation", sa.Integer, nullable=False, server_default="1")
        )
    op.add_column("tokens", sa.Column("content", sa.LargeBinary))
    # Links that create the first administrator were written to the log.
    op.execute("DELETE FROM tokens WHERE purpose = 'link' AND holder = ''")
    scrubbing = op.create_table(
        "scrubbing",
        sa.Column("redacted", sa.BigInteger, nullable=False),
        sa.Column("scrubbed", sa.BigInteger, primary_key=True, autoincrement=False),
    )
    op.bulk_insert(scrubbing, [{"redacted": 0, "scrubbed": 0}])
    _encrypt_texts()
    if op.get_bind().dialect.name == "postgresql":
        op.alter_column("entries", "subject", type_=sa.String(64))
        op.execute("ALTER TABLE block_keys ALTER COLUMN block_key SET STATISTICS 0")


def _encrypt_texts() -> None:
    op.rename_table("patient_texts", "plain_texts")
    keys = op.create_table(
        "block_keys",
        sa.Column(
            "block",
            sa.BigInteger().with_variant(sa.Integer, "sqlite"),
            primary_key=True,
            autoincrement=False,
        ),
        sa.Column("block_key", sa.LargeBinary, nullable=False),
        sa.Column("is_spent", sa.Boolean, nullable=False),
    )
    texts = op.create_table(
        "patient_texts",
        sa.Column("entry_id", sa.String(36), primary_key=True),
        sa.Column("block", sa.BigInteger, nullable=False, index=True),
        sa.Column("text_key", sa.LargeBinary, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    connection = op.get_bind()
    last = connection.scalar(sa.text("SELECT max(position) FROM entries")) or 0
    of_block = sa.text(
        "SELECT entry_id, salt, content FROM entries JOIN plain_texts ON entry_id = id "
        "WHERE position >= :first AND position < :end"
    )
    for block in range(last // BLOCK + 1):
        block_key, rows = os.urandom(32), []
        span = {"first": block * BLOCK, "end": (block + 1) * BLOCK}
        for entry_id, salt, content in connection.execute(of_block, span):
            key = os.urandom(32)
            locked = _locked(block_key, key), _locked(key, f"{salt}{content}".encode())
            rows.append(dict(zip(texts.c.keys(), (entry_id, block, *locked), strict=True)))
        if rows:
            connection.execute(
                keys.insert().values(block=block, block_key=block_key, is_spent=False)
            )
            connection.execute(texts.insert(), rows)
    op.drop_table("plain_texts")


def _locked(key: bytes, secret: bytes) -> bytes:
    nonce = os.urandom(12)
    return nonce + AESGCM(key).encrypt(nonce, secret, None)
