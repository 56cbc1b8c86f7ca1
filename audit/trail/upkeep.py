"""Long work on a database that is in use: in short steps, and never queueing ahead of triage."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import OperationalError

from clinrules.audit.trail.database import Database
from clinrules.audit.trail.storage_errors import InUse

PATIENCE_SECONDS = 60.0
_LOCK_ID = 0x636C696F
_LOCK_WAIT = "100ms"
_LOCK_NOT_AVAILABLE, _DEADLOCK = "55P03", "40P01"
_RETRY_SECONDS = 0.3
_LONGEST_LOG_BYTES = 32_000_000  # Whoever commits next may have to copy all of it.
_TAKEN = "Another process is looking after the audit database."


class Upkeep:
    def __init__(self, database: Database, patience: float = PATIENCE_SECONDS) -> None:
        self.database, self._patience = database, patience

    @contextmanager
    def alone(self, *, wait: bool = True) -> Iterator[None]:
        """Be the one process that rewrites tables. The lock ends with its holder."""
        if file := self.database.file:
            try:
                held = FileLock(f"{file.path}.upkeep.lock", mode=0o600).acquire(blocking=wait)
            except Timeout:
                raise InUse(_TAKEN) from None
            with held:
                yield
            return
        with self.database.outside_transaction() as connection:
            # A statement that waited would keep old rows alive, which the holder waits out.
            while not connection.scalar(select(func.pg_try_advisory_lock(_LOCK_ID))):
                if not wait:
                    raise InUse(_TAKEN)
                time.sleep(_RETRY_SECONDS)
            try:
                yield
            finally:
                connection.execute(select(func.pg_advisory_unlock(_LOCK_ID)))

    @contextmanager
    def paced(self) -> Iterator[None]:
        """Around one short transaction: afterwards, let those who waited for it go first."""
        file = self.database.file
        if file and file.log_bytes() > _LONGEST_LOG_BYTES:
            self.until(file.empty_log)
        start = time.monotonic()
        yield
        time.sleep(0.002 + (time.monotonic() - start) / 2)

    @contextmanager
    def step(self) -> Iterator[Connection]:
        with self.paced(), self.database.writing() as connection:
            if self.database.is_sqlite:
                connection.exec_driver_sql("BEGIN")  # The driver would commit each DDL by itself.
            yield connection

    def until(self, attempt: Callable[[], bool]) -> None:
        deadline = time.monotonic() + self._patience
        while not attempt():
            if time.monotonic() > deadline:
                raise InUse("A backup or another long read is using the audit database.")
            time.sleep(_RETRY_SECONDS)


def unless_locked(connection: Connection, statement: str) -> bool:
    """Run a statement on PostgreSQL, where everyone else would queue behind one that waits."""
    in_transaction = connection.get_execution_options().get("isolation_level") != "AUTOCOMMIT"
    connection.exec_driver_sql(f"SET {'LOCAL' * in_transaction} lock_timeout = '{_LOCK_WAIT}'")
    try:
        connection.exec_driver_sql(statement)
    except OperationalError as error:
        if getattr(error.orig, "sqlstate", None) not in (_LOCK_NOT_AVAILABLE, _DEADLOCK):
            raise
        return False
    finally:
        if not in_transaction:
            connection.exec_driver_sql("RESET lock_timeout")
    return True
