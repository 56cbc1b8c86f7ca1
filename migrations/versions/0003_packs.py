"""Decisions have alerts and typed concerns. No entry changes, and the index is built again."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute("DELETE FROM listings")
    op.execute("DELETE FROM tallies")
    op.execute("UPDATE index_head SET position = 0, damaged = 0")
