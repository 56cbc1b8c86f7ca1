"""What a server does between requests: it indexes new entries and applies the retention period."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from clinrules.audit.access.tokens import Tokens
from clinrules.audit.index import Index
from clinrules.audit.index.scrubbing import scrub
from clinrules.audit.trail.redaction import past_retention, redact
from clinrules.audit.trail.trail import Trail

PAUSE_SECONDS = 2
_LARGEST_BACKLOG = 2_000  # What a page can index while its reader waits.
_RETRY_SECONDS = 600
_DAY = 24 * 3600
_log = logging.getLogger(__name__)


@contextmanager
def housekeeping(index: Index, retention_days: int | None) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_work, args=(index, retention_days, stop), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _work(index: Index, retention_days: int | None, stop: threading.Event) -> None:
    retention = _Retention(index.trail, retention_days) if retention_days else None
    waiting = 0
    while not stop.wait(PAUSE_SECONDS):
        try:
            # Live triage comes first: wait for a lull, and then take half the time at most.
            before, waiting = waiting, index.backlog().waiting
            if 0 < waiting == before or waiting > _LARGEST_BACKLOG:
                index.catch_up(PAUSE_SECONDS)
            if retention:
                retention.apply()
        except Exception:  # noqa: BLE001
            _log.exception("Indexing or retention failed, and will be tried again.")


class _Retention:
    """One worker of one server takes each day's turn, and keeps at it until it is done."""

    def __init__(self, trail: Trail, days: int) -> None:
        self._trail, self._days = trail, days
        self._day, self._next_try, self._has_text_to_scrub = 0, inf, False

    def apply(self) -> None:
        if (today := int(time.time() // _DAY)) != self._day:
            turns = Tokens(self._trail.database, "retention")
            if turns.claim(f"{today} {self._days}", (today + 1) * _DAY):
                self._next_try = 0
            self._day = today
        if time.time() >= self._next_try:
            self._next_try = time.time() + _RETRY_SECONDS
            if next(past_retention(self._trail, self._days), None):
                self._has_text_to_scrub = True
                redact(self._trail, past_retention(self._trail, self._days), "server", "retention")
            if self._has_text_to_scrub:
                scrub(self._trail)
            self._next_try, self._has_text_to_scrub = inf, False
