"""The database's tables. Migrations create them; a test holds the two in step.

Times and JSON are stored as text, because a seal must cover exactly the bytes that come back.
"""

from sqlalchemy import BigInteger, Column, Integer, LargeBinary, MetaData, String, Table, Text

FORMAT = "0003"

metadata = MetaData()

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
    Column("subject", String(36), index=True),  # The decision or encounter that it is about.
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
    Column("salt", String(32), nullable=False),
    Column("content", Text, nullable=False),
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
)

accounts = Table(
    "accounts",
    metadata,
    Column("name", String(100), primary_key=True),
    Column("role", String(20), nullable=False),
    Column("password_hash", Text),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("purpose", String(20), nullable=False),
    Column("holder", String(100), nullable=False, index=True),
    Column("expires_at", BigInteger, nullable=False, index=True),
)

# The index: these three tables, and `search` over `listings.terms`. The entries rebuild it.
listings = Table(
    "listings",
    metadata,
    Column(
        "key", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False
    ),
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
