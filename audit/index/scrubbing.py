"""Clearing what a redaction leaves behind, in the search index and the database's files."""

from clinrules.audit.index.lookup import Index
from clinrules.audit.trail.database import Database, StorageError
from clinrules.audit.trail.trail import Trail


def scrub(trail: Trail) -> None:
    Index(trail).catch_up()
    (_scrub_sqlite if trail.database.is_sqlite else _scrub_postgresql)(trail.database)


def _scrub_sqlite(database: Database) -> None:
    with database.outside_transaction() as connection:
        connection.exec_driver_sql("INSERT INTO search(search) VALUES ('optimize')")
        connection.exec_driver_sql("VACUUM")
        is_busy, *_ = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()
    if is_busy:
        raise StorageError(
            "The text was removed, but a long read kept a copy in the write-ahead log. "
            "Redact again when that has finished."
        )


def _scrub_postgresql(database: Database) -> None:
    with database.outside_transaction() as connection:
        connection.exec_driver_sql("VACUUM (FULL, ANALYZE) patient_texts, listings")
        connection.exec_driver_sql("VACUUM FULL pg_statistic")  # It keeps samples of columns.
