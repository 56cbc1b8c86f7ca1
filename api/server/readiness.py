"""Whether a decision could be recorded now. A full disk can still be read, so it writes."""

import shutil
import threading
import time
from math import inf
from pathlib import Path

from clinrules.api.http.queue import DecisionQueue
from clinrules.audit.access.tokens import Tokens
from clinrules.audit.trail.database import StorageError
from clinrules.audit.trail.trail import Trail

LEAST_FREE_BYTES = 5_000_000
"""SQLite reuses its log, so a small write can pass on a disk that has no room for a decision."""
_SECONDS_BETWEEN_WRITES = 1  # Anyone may ask, and must not keep the trail's writers busy.
_SECONDS_AFTER_FAILURE = 5  # A server that is not ready gets no case with which to recover.


class Readiness:
    def __init__(self, trail: Trail, queue: DecisionQueue) -> None:
        self._trail, self._queue = trail, queue
        self._writing, self._tried_at = threading.Lock(), -inf
        self._failure: str | None = None

    def check(self) -> None:
        self._trail.check()
        database = self._trail.database
        if database.is_sqlite:
            free = shutil.disk_usage(Path(database.name).parent).free
            if free < LEAST_FREE_BYTES:
                raise StorageError(f"The audit database's disk is full: {free:,} bytes are free.")
        if self._queue.seconds_since_failure < _SECONDS_AFTER_FAILURE:
            raise StorageError("The audit database refused the last decision.")
        is_due = time.monotonic() - self._tried_at >= _SECONDS_BETWEEN_WRITES
        if is_due and self._writing.acquire(blocking=False):
            try:
                Tokens(database, "readiness").issue("server", 0)
                self._failure = None
            except StorageError as error:
                self._failure = str(error)
            finally:
                self._tried_at = time.monotonic()
                self._writing.release()
        if self._failure:
            raise StorageError(self._failure)
