"""The database's tables. Migrations create them; a test holds the two in step.

Times and JSON are stored as text, because a seal must cover exactly the bytes that come back.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

FORMAT = "0003"

metadata = MetaData()
_ROW_ID = BigInteger().with_variant(Integer, "sqlite")
_SUBJECT = String(64).with_variant(String(36), "sqlite")  # SQLite holds no column to its length.

packs = Table(
    "packs",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("files", Text, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    Column("id", String(36), nullable=False, unique=True),
    Column("kind", String(20), nullable=False),
    Column("subject", _SUBJECT, index=True),  # The decision or encounter that it is about.
    Column("actor", Text, nullable=False),
    Column("recorded_at", String(32), nullable=False),
    Column("occurred_at", String(32), index=True),
    Column("pack", String(64)),
    Column("body", LargeBinary, nullable=False),  # JSON, compressed with zlib.
    Column("text_digest", String(64)),
    Column("previous_seal", String(64), nullable=False),
    Column("seal", String(64), nullable=False),
)

patient_texts = Table(
    "patient_texts",
    metadata,
    Column("entry_id", String(36), primary_key=True),
    Column("block", BigInteger, nullable=False, index=True),
    Column("text_key", LargeBinary, nullable=False),  # Encrypted with its block's key.
    Column("content", LargeBinary, nullable=False),  # Encrypted with `text_key`.
)

# Rows are added at the end and keep their size, so SQLite never leaves a copy of one behind.
block_keys = Table(
    "block_keys",
    metadata,
    Column("block", _ROW_ID, primary_key=True, autoincrement=False),
    Column("block_key", LargeBinary, nullable=False),
    Column("is_spent", Boolean, nullable=False),  # It would open a text that has been redacted.
)

# One row: the position of the last redaction, and of the last that the files are clear of.
scrubbing = Table(
    "scrubbing",
    metadata,
    Column("redacted", BigInteger, nullable=False),
    Column("scrubbed", BigInteger, primary_key=True, autoincrement=False),
)

# One row. Writers queue on it, and its signature shows when the newest entries are cut off.
chain_head = Table(
    "chain_head",
    metadata,
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    Column("seal", String(64), nullable=False),
    Column("signature", String(64), nullable=False),
)

api_keys = Table(
    "api_keys",
    metadata,
    Column("name", String(100), primary_key=True),
    Column("role", String(20), nullable=False),
    Column("digest", String(64), nullable=False, unique=True),
    Column("generation", Integer, nullable=False, server_default="1"),
)

accounts = Table(
    "accounts",
    metadata,
    Column("name", String(100), primary_key=True),
    Column("role", String(20), nullable=False),
    Column("password_hash", Text),
    Column("generation", Integer, nullable=False, server_default="1"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("purpose", String(20), nullable=False),
    Column("holder", String(100), nullable=False, index=True),
    Column("expires_at", BigInteger, nullable=False, index=True),
    Column("content", LargeBinary),  # Encrypted with the token itself, which is not stored.
)

# The index: these three tables, and `search` over `listings.terms`. The entries rebuild it.
listings = Table(
    "listings",
    metadata,
    Column("key", _ROW_ID, primary_key=True, autoincrement=False),
    Column("id", String(36), nullable=False),
    Column("terms", Text, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    *(
        Column(name, Text, primary_key=True)
        for name in ("pack", "facet", "month", "value", "outcome", "nurse", "reviewer")
    ),
    Column("decisions", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

index_head = Table(
    "index_head",
    metadata,
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    Column("damaged", BigInteger, nullable=False),
)
