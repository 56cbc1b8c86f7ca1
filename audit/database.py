"""Opening the database, which is created and migrated on first use."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from clinrules.engine import ClinrulesError

_MIGRATION_LOCK_ID = 0x636C696E
_alembic = threading.Lock()  # Alembic keeps its context in a global.


class StorageError(ClinrulesError):
    """The database could not be read or written."""


class Database:
    def __init__(self, url: str | URL) -> None:
        try:
            address = make_url(url)
            if address.drivername in ("postgres", "postgresql"):
                address = address.set(drivername="postgresql+psycopg")
            sqlite = address.get_backend_name() == "sqlite"
            self._engine = create_engine(
                address,
                hide_parameters=True,
                pool_pre_ping=not sqlite,
                connect_args={"timeout": 30} if sqlite else {},
            )
        except (ArgumentError, ValueError):
            raise ClinrulesError(
                "The database URL must look like sqlite:///FILE or postgresql://USER@HOST/NAME."
            ) from None
        except ImportError as error:
            raise ClinrulesError(
                f'The database driver "{error.name}" is missing. '
                'For PostgreSQL: pip install "clinrules[postgres]"'
            ) from error
        if sqlite:
            self._prepare_sqlite(address.database)
        else:
            with self.transaction() as connection:
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK_ID)))
                _migrate(connection)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            # Later lines of a driver's message can quote the row.
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            raise StorageError(f"The audit database failed: {cause}") from None

    def close(self) -> None:
        self._engine.dispose()

    def _prepare_sqlite(self, file: str | None) -> None:
        if not file or file == ":memory:":
            raise ClinrulesError("An audit trail must outlive its process: name a database file.")
        path = Path(file)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(f"{path}.lock", mode=0o600):
            if not path.exists():
                path.touch(mode=0o600)  # SQLite gives its side files the same mode.
            with self.transaction() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                connection.exec_driver_sql("BEGIN")  # The driver would commit each DDL by itself.
                _migrate(connection)


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "clinrules.migrations:.")
    try:
        with _alembic:
            command.upgrade(config, "head")
    except CommandError as error:
        raise StorageError(
            f"The database was written by a newer clinrules; upgrade this one. ({error})"
        ) from error
