"""Clearing what a redaction leaves in the database's files, while triage goes on."""

from functools import partial

from sqlalchemy import func, select, update

from clinrules.audit.index.lookup import Index
from clinrules.audit.index.rewriting import rewrite
from clinrules.audit.trail import text_keys
from clinrules.audit.trail.database import Database, StorageError
from clinrules.audit.trail.tables import block_keys, scrubbing
from clinrules.audit.trail.trail import Trail
from clinrules.audit.trail.upkeep import PATIENCE_SECONDS, Upkeep, unless_locked


def unscrubbed(database: Database) -> int | None:
    """Return the position of the last redaction, if the files may still hold its text."""
    with database.transaction() as connection:
        redacted, scrubbed = connection.execute(select(scrubbing)).one()
    return redacted if redacted > scrubbed else None


def scrub(trail: Trail, *, patience: float = PATIENCE_SECONDS, wait: bool = True) -> None:
    """Raise `InUse` if a read outlasts the patience. It is safe to stop, and to run again."""
    database, upkeep = trail.database, Upkeep(trail.database, patience)
    with upkeep.alone(wait=wait):
        if (position := unscrubbed(database)) is None:
            return
        with database.transaction() as connection:
            spent = connection.scalars(
                select(block_keys.c.block).where(block_keys.c.is_spent)
            ).all()
        for block in spent:
            with upkeep.paced(), trail.chain.writer() as writer:
                text_keys.renew(writer.connection, block)
        _drop_old_rows(upkeep)  # The texts go now, and a long read shows before the long work.
        Index(trail).catch_up()
        rewrite(upkeep)
        _drop_old_rows(upkeep)
        with database.writing() as connection:
            connection.execute(update(scrubbing).values(scrubbed=position))


def _drop_old_rows(upkeep: Upkeep) -> None:
    database = upkeep.database
    if database.file:
        return upkeep.until(database.file.empty_log)
    # This leaves an old row, which goes only once every transaction from before now has ended.
    first = select(func.min(block_keys.c.block)).scalar_subquery()
    with database.writing() as connection:
        touch = update(block_keys).where(block_keys.c.block == first)
        connection.execute(touch.values(block=block_keys.c.block))
    upkeep.until(partial(_rewrite_keys, database))
    with database.outside_transaction() as connection:  # It keeps samples of columns.
        upkeep.until(partial(unless_locked, connection, "VACUUM FULL pg_statistic"))


def _rewrite_keys(database: Database) -> bool:
    """VACUUM FULL keeps the old rows that a transaction may still see. The index counts them."""
    stored = "SELECT reltuples, relfilenode FROM pg_class WHERE oid = 'block_keys_pkey'::regclass"
    with database.outside_transaction() as connection:
        live = connection.scalars(select(func.count()).select_from(block_keys)).one()
        _, old_file = connection.exec_driver_sql(stored).one()
        if not unless_locked(connection, "VACUUM FULL block_keys"):
            return False
        kept, new_file = connection.exec_driver_sql(stored).one()
    if new_file == old_file:  # PostgreSQL only warns.
        raise StorageError("To clear the files, connect as the owner of the audit database.")
    return bool(kept <= live)
