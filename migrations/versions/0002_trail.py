"""The audit trail, its packs, who may use it, and the index that reviewers search."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = None

REFUSAL = "the audit trail is append-only"
GUARDED = ("entries", "packs")


def upgrade() -> None:
    op.create_table(
        "packs",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("files", sa.Text, nullable=False),
    )
    op.create_table(
        "entries",
        sa.Column("position", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("id", sa.String(36), nullable=False, unique=True),
        sa.Column("kind", sa.String(20), nullable=False),
        sa.Column("subject", sa.String(36), index=True),
        sa.Column("actor", sa.Text, nullable=False),
        sa.Column("recorded_at", sa.String(32), nullable=False),
        sa.Column("occurred_at", sa.String(32), index=True),
        sa.Column("pack", sa.String(64)),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("text_digest", sa.String(64)),
        sa.Column("previous_seal", sa.String(64), nullable=False),
        sa.Column("seal", sa.String(64), nullable=False),
    )
    op.create_table(
        "patient_texts",
        sa.Column("entry_id", sa.String(36), primary_key=True),
        sa.Column("salt", sa.String(32), nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
    head = op.create_table(
        "chain_head",
        sa.Column("position", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("seal", sa.String(64), nullable=False),
        sa.Column("signature", sa.String(64), nullable=False),
    )
    op.bulk_insert(head, [{"position": 0, "seal": "", "signature": ""}])
    op.create_table(
        "api_keys",
        sa.Column("name", sa.String(100), primary_key=True),
        sa.Column("role", sa.String(20), nullable=False),
        sa.Column("digest", sa.String(64), nullable=False, unique=True),
    )
    op.create_table(
        "accounts",
        sa.Column("name", sa.String(100), primary_key=True),
        sa.Column("role", sa.String(20), nullable=False),
        sa.Column("password_hash", sa.Text),
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("purpose", sa.String(20), nullable=False),
        sa.Column("holder", sa.String(100), nullable=False, index=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "listings",
        sa.Column(
            "key",
            sa.BigInteger().with_variant(sa.Integer, "sqlite"),
            primary_key=True,
            autoincrement=False,
        ),
        sa.Column("id", sa.String(36), nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
    )
    op.create_table(
        "tallies",
        *(
            sa.Column(name, sa.Text, primary_key=True)
            for name in ("pack", "facet", "month", "value", "outcome", "nurse", "reviewer")
        ),
        sa.Column("decisions", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    head = op.create_table(
        "index_head",
        sa.Column("position", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("damaged", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(head, [{"position": 0, "damaged": 0}])
    for statement in _sqlite() if op.get_bind().dialect.name == "sqlite" else _postgresql():
        op.execute(statement)


def _sqlite() -> list[str]:
    refuse = f"BEGIN SELECT RAISE(ABORT, '{REFUSAL}'); END"
    add = "INSERT INTO search(rowid, terms) VALUES (new.key, new.terms);"
    drop = "INSERT INTO search(search, rowid, terms) VALUES ('delete', old.key, old.terms);"
    return [
        *(
            f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} {refuse}"
            for table in GUARDED
            for change in ("update", "delete")
        ),
        # INSERT OR REPLACE deletes without running the trigger for deletes.
        (
            "CREATE TRIGGER entries_no_replace BEFORE INSERT ON entries WHEN EXISTS (SELECT 1 FROM "
            f"entries WHERE position = new.position OR id = new.id OR rowid = new.rowid) {refuse}"
        ),
        (
            "CREATE TRIGGER packs_no_replace BEFORE INSERT ON packs WHEN EXISTS (SELECT 1 FROM "
            f"packs WHERE digest = new.digest OR rowid = new.rowid) {refuse}"
        ),
        (
            "CREATE VIRTUAL TABLE search USING fts5(terms, content=listings, content_rowid=key, "
            "detail=none, columnsize=0, tokenize=\"ascii tokenchars '=%-_.~'\")"
        ),
        f"CREATE TRIGGER search_insert AFTER INSERT ON listings BEGIN {add} END",
        f"CREATE TRIGGER search_update AFTER UPDATE ON listings BEGIN {drop} {add} END",
        f"CREATE TRIGGER search_delete AFTER DELETE ON listings BEGIN {drop} END",
    ]


def _postgresql() -> list[str]:
    return [
        (
            "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS "
            f"$$ BEGIN RAISE EXCEPTION '{REFUSAL}'; END $$"
        ),
        *(
            f"CREATE TRIGGER {table}_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
            for table in GUARDED
        ),
        "CREATE INDEX search ON listings USING gin (string_to_array(terms, ' '))",
    ]
