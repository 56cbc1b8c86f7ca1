"""Opening the database, which is created and migrated on first use."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib import import_module
from typing import TYPE_CHECKING, cast

from sqlalchemy import URL, Connection, Engine, Table, create_engine, func, make_url, select
from sqlalchemy.exc import ArgumentError

from clinrules.audit.trail.migrating import is_current, migrate
from clinrules.audit.trail.sqlite_file import SqliteFile
from clinrules.audit.trail.storage_errors import StorageError as StorageError  # noqa: PLC0414
from clinrules.audit.trail.storage_errors import as_storage_error
from clinrules.engine import ClinrulesError

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

CONNECT_SECONDS = 5
_MIGRATION_LOCK_ID = 0x636C696E
_URL_FORMS = "The database URL must look like sqlite:///FILE or postgresql://USER@HOST/NAME."


class Database:
    def __init__(self, url: str | URL, *, read_only: bool = False) -> None:
        """With `read_only`, a SQLite file that exists is left exactly as it is."""
        try:
            address = make_url(url)
        except (ArgumentError, ValueError):
            raise ClinrulesError(_URL_FORMS) from None
        self.is_sqlite = address.get_backend_name() == "sqlite"
        self.file = SqliteFile(address.database, read_only=read_only) if self.is_sqlite else None
        if self.file:
            self.name = str(self.file.path)
            self._reader, self._writer = self.file.reader, self.file.writer
            return
        if address.drivername in ("postgres", "postgresql"):
            address = address.set(drivername="postgresql+psycopg")
        self.name = address.render_as_string(hide_password=True)
        self._reader = self._writer = _server(address)
        with self.writing() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK_ID)))
            if not is_current(connection):
                migrate(connection)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """A transaction that only reads."""
        with self._begun(self._reader) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        turn = self.file.turn_to_write() if self.file else nullcontext()
        with turn, self._begun(self._writer) as connection:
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
        turn = self.file.turn_to_write() if self.file else nullcontext()
        with turn, as_storage_error(), self._writer.connect() as connection:
            yield connection.execution_options(isolation_level="AUTOCOMMIT")

    def upsert(self, table: Table) -> "sqlite.Insert | postgresql.Insert":
        """Return an INSERT that takes an ON CONFLICT clause."""
        dialect = import_module(f"sqlalchemy.dialects.{self._writer.dialect.name}")
        return cast("sqlite.Insert | postgresql.Insert", dialect.insert(table))

    def close(self) -> None:
        if self.file:
            self.file.close()
        else:
            self._writer.dispose()

    @contextmanager
    def _begun(self, engine: Engine) -> Iterator[Connection]:
        with as_storage_error(), engine.begin() as connection:
            yield connection
        if self.file:
            self.file.check()


def _server(address: URL) -> Engine:
    try:
        return create_engine(
            address,
            hide_parameters=True,
            pool_pre_ping=True,
            connect_args={"connect_timeout": CONNECT_SECONDS},
        )
    except (ArgumentError, ValueError):
        raise ClinrulesError(_URL_FORMS) from None
    except ImportError as error:
        raise ClinrulesError(
            f'The database driver "{error.name}" is missing. '
            'For PostgreSQL: pip install "clinrules[postgres]"'
        ) from error
