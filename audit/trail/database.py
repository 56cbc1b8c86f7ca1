"""Opening the database, which is created and migrated on first use."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, cast

from filelock import FileLock
from sqlalchemy import (
    URL,
    Connection,
    Table,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
    text,
)
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from clinrules.audit.trail.tables import FORMAT
from clinrules.engine import ClinrulesError

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

LOCK_WAIT_SECONDS = 30
CONNECT_SECONDS = 5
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
            self.is_sqlite = address.get_backend_name() == "sqlite"
            self._engine = create_engine(
                address,
                hide_parameters=True,
                pool_pre_ping=not self.is_sqlite,
                connect_args={"timeout": LOCK_WAIT_SECONDS}
                if self.is_sqlite
                else {"connect_timeout": CONNECT_SECONDS},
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
        self._writers = threading.Lock()  # SQLite's own waiting sleeps in long steps.
        self._file: tuple[Path, int] | None = None
        if self.is_sqlite:
            self.name = str(self._prepare_sqlite(address.database))
        else:
            self.name = address.render_as_string(hide_password=True)
            with self.transaction() as connection:
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK_ID)))
                _migrate(connection)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with _as_storage_error(), self._engine.begin() as connection:
            yield connection
        self._check_file()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction whose first statement writes. This process's writers take turns."""
        with self._writers, self.transaction() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A transaction that sees one moment throughout, while others go on writing."""
        with self.transaction() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    @contextmanager
    def outside_transaction(self) -> Iterator[Connection]:
        with _as_storage_error(), self._engine.connect() as connection:
            yield connection.execution_options(isolation_level="AUTOCOMMIT")

    def upsert(self, table: Table) -> "sqlite.Insert | postgresql.Insert":
        """Return an INSERT that takes an ON CONFLICT clause."""
        dialect = import_module(f"sqlalchemy.dialects.{self._engine.dialect.name}")
        return cast("sqlite.Insert | postgresql.Insert", dialect.insert(table))

    def close(self) -> None:
        self._engine.dispose()

    def _check_file(self) -> None:
        """SQLite goes on committing to a file that was deleted, and all of that would be lost."""
        if self._file:
            path, inode = self._file
            if not path.exists() or path.stat().st_ino != inode:
                raise StorageError("The audit database's file was removed or replaced.")

    def _prepare_sqlite(self, file: str | None) -> Path:
        if not file or file == ":memory:":
            raise ClinrulesError("An audit trail must outlive its process: name a database file.")
        path = Path(file).resolve()
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        event.listen(self._engine, "connect", _set_up_sqlite)
        with FileLock(f"{path}.lock", mode=0o600):
            if not path.exists():
                path.touch(mode=0o600)  # SQLite gives its side files the same mode.
            with self.transaction() as connection:
                connection.exec_driver_sql("PRAGMA page_size=8192")  # Less slack around entries.
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                connection.exec_driver_sql("BEGIN")  # The driver would commit each DDL by itself.
                _migrate(connection)
        self._file = path, path.stat().st_ino
        return path


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # The defaults of both depend on how SQLite was built.
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA secure_delete=ON")


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        # Later lines of a driver's message can quote the row.
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise StorageError(f"The audit database failed: {cause}") from None


def _migrate(connection: Connection) -> None:
    version = text("SELECT version_num FROM alembic_version")
    if inspect(connection).has_table("alembic_version") and connection.scalar(version) == FORMAT:
        return
    # Importing Alembic would take a quick command half of its time.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "clinrules.migrations:.")
    try:
        with _alembic:
            command.upgrade(config, "head")
    except CommandError as error:
        raise StorageError(
            f"The database was written by a newer clinrules; upgrade this one. ({error})"
        ) from error
