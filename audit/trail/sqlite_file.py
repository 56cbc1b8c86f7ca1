"""A database in a SQLite file.

Up to 3.51.2, SQLite can lose commits when one connection starts a checkpoint while another resets
the write-ahead log. Checkpoints run inside a commit or on request, so here both hold one lock
across all processes, and connections that do not hold it cannot write.
"""

import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout
from sqlalchemy import Engine, QueuePool, create_engine

from clinrules.audit.trail.migrating import is_current, migrate
from clinrules.audit.trail.storage_errors import StorageError, as_storage_error
from clinrules.engine import ClinrulesError

OLDEST_VERSION = (3, 35)  # The first with RETURNING.
LOCK_WAIT_SECONDS = 30
_POLL_SECONDS = 0.001  # SQLite's own waiting sleeps in long steps.
_READERS_WAIT_MS = 100


class SqliteFile:
    def __init__(self, file: str | None, *, read_only: bool) -> None:
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise ClinrulesError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and the audit trail needs "
                f"{'.'.join(map(str, OLDEST_VERSION))} or later. Install a Python with a newer "
                "one, or set CLINRULES_DATABASE_URL to a PostgreSQL database."
            )
        if not file or file == ":memory:":
            raise ClinrulesError("An audit trail must outlive its process: name a database file.")
        self.path = self._in_use = Path(file).resolve()
        self._threads, self._cleanup = threading.Lock(), ExitStack()
        self._processes: FileLock | None = None
        if read_only and self.path.exists():
            self._open_to_read()
        else:
            self._open_to_write()
        self._inode = self.path.stat().st_ino

    @contextmanager
    def turn_to_write(self) -> Iterator[None]:
        if not self._processes:
            raise StorageError("The audit database was opened for reading only.")
        with self._threads:
            try:
                self._processes.acquire(timeout=LOCK_WAIT_SECONDS, poll_interval=_POLL_SECONDS)
            except Timeout:
                raise StorageError("The audit database failed: database is locked") from None
            except OSError as error:
                raise StorageError(f"The audit database failed: {error.strerror}") from None
            try:
                yield
            finally:
                self._processes.release()

    def log_bytes(self) -> int:
        log = _log_of(self.path)
        return log.stat().st_size if log.exists() else 0

    def empty_log(self) -> bool:
        """Return False if a read still needs the log. Writers wait, so it gives up soon."""
        with self.turn_to_write(), as_storage_error(), self.writer.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={_READERS_WAIT_MS}")
            try:
                return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={LOCK_WAIT_SECONDS * 1000}")

    def check(self) -> None:
        """SQLite goes on committing to a file that was deleted, and all of that would be lost."""
        if not self.path.exists() or self.path.stat().st_ino != self._inode:
            raise StorageError("The audit database's file was removed or replaced.")

    def close(self) -> None:
        self.reader.dispose()
        self.writer.dispose()
        self._cleanup.close()

    def _open_to_write(self) -> None:
        path = self._in_use
        self.reader = _engine(path, "mode=rw", "query_only=ON")
        # The defaults of both depend on how SQLite was built.
        self.writer = _engine(path, "mode=rw", "synchronous=FULL", "secure_delete=ON")
        self._processes = FileLock(f"{path}.lock", mode=0o600)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self._processes.acquire(poll_interval=_POLL_SECONDS), as_storage_error():
            if not path.exists():
                path.touch(mode=0o600)  # SQLite gives its side files the same mode.
            with self.writer.begin() as connection:
                connection.exec_driver_sql("PRAGMA page_size=8192")  # Less slack around entries.
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                if is_current(connection):
                    return
                connection.exec_driver_sql("BEGIN")  # The driver would commit each DDL by itself.
                migrate(connection)
        self.empty_log()

    def _open_to_read(self) -> None:
        """Change nothing, and need no right to. An older format is read from a migrated copy."""
        path, log = self.path, _log_of(self.path)
        can_write = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
        # With no log, nothing has the file open. SQLite makes one and removes it, unless told so.
        mode = "mode=ro" if log.exists() else "mode=rw" if can_write else "immutable=1"
        self.reader = self.writer = _engine(path, mode, "query_only=ON")
        is_readable = False
        with suppress(StorageError), as_storage_error(), self.reader.connect() as connection:
            if is_current(connection):
                return
            is_readable = True
        self.reader.dispose()
        self._in_use = Path(self._cleanup.enter_context(TemporaryDirectory())) / path.name
        if is_readable:  # An older server may be writing to it.
            with as_storage_error(), _engine(path, mode).connect() as connection:
                connection.detach()
                connection.exec_driver_sql("VACUUM INTO ?", (str(self._in_use),))
        else:  # SQLite reads a log through a side file, which it may have no right to make.
            shutil.copyfile(path, self._in_use)
            if log.exists():
                shutil.copyfile(log, _log_of(self._in_use))
        self._open_to_write()
        self._processes = None


def _log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def _engine(path: Path, mode: str, *pragmas: str) -> Engine:
    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{path.as_uri()}?{mode}", timeout=LOCK_WAIT_SECONDS, uri=True, check_same_thread=False
        )
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    return create_engine("sqlite://", creator=connect, poolclass=QueuePool, hide_parameters=True)
