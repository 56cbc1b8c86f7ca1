"""What a server does between requests: it indexes new entries and applies the retention period."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from clinrules.audit.index import Index
from clinrules.audit.redaction import past_retention, redact, scrub
from clinrules.audit.tokens import Tokens

PAUSE_SECONDS = 2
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
    retained_on = None
    while not stop.wait(PAUSE_SECONDS):
        try:
            index.catch_up(PAUSE_SECONDS)  # Half the time at most, so live triage keeps its pace.
            if retention_days and retained_on != (today := int(time.time() // _DAY)):
                _apply_retention(index, retention_days, today)
                retained_on = today
        except Exception:  # noqa: BLE001
            _log.exception("Indexing or retention failed, and will be tried again.")


def _apply_retention(index: Index, days: int, today: int) -> None:
    """One worker of one server does it each day. A failure frees the day for another try."""
    turns, turn = Tokens(index.trail.database, "retention"), f"{today} {days}"
    if turns.claim(turn, (today + 1) * _DAY):
        try:
            if redact(index.trail, past_retention(index.trail, days), "server", "retention"):
                scrub(index.trail)
        except Exception:
            turns.spend(turn)
            raise
