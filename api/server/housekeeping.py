"""What a server does between requests: it indexes new entries and applies the retention period."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile

from clinrules.audit.access.tokens import Tokens
from clinrules.audit.index import Index
from clinrules.audit.index.scrubbing import scrub, unscrubbed
from clinrules.audit.trail.redaction import past_retention, redact
from clinrules.audit.trail.storage_errors import InUse
from clinrules.audit.trail.trail import Trail

PAUSE_SECONDS = 2
_LARGEST_BACKLOG = 2_000  # What a page can index while its reader waits.
_RETRY_SECONDS = 600
_DAY = 24 * 3600
_log = logging.getLogger(__name__)


@contextmanager
def housekeeping(index: Index, retention_days: int | None) -> Iterator[None]:
    stop = threading.Event()
    indexing = threading.Thread(target=_index, args=(index, stop), daemon=True)
    erasing = threading.Thread(target=_erase, args=(index.trail, retention_days, stop), daemon=True)
    indexing.start()
    erasing.start()
    try:
        yield
    finally:
        stop.set()
        indexing.join()
        erasing.join(PAUSE_SECONDS)  # It can take minutes, and the next server takes it up.


def _index(index: Index, stop: threading.Event) -> None:
    waiting = 0
    while not stop.wait(PAUSE_SECONDS):
        try:
            # Live triage comes first: wait for a lull, and then take half the time at most.
            before, waiting = waiting, index.backlog().waiting
            if 0 < waiting == before or waiting > _LARGEST_BACKLOG:
                index.catch_up(PAUSE_SECONDS)
        except Exception:  # noqa: BLE001
            _log.exception("Indexing failed, and will be tried again.")


def _erase(trail: Trail, retention_days: int | None, stop: threading.Event) -> None:
    """One worker of one server takes each day's turn, and any finishes what another left."""
    turns, is_own_turn, pause = Tokens(trail.database, "retention"), False, PAUSE_SECONDS
    while not stop.wait(pause):
        pause, today = _RETRY_SECONDS, int(time.time() // _DAY)
        try:
            if retention_days:
                is_own_turn |= turns.claim(f"{today} {retention_days}", (today + 1) * _DAY)
                if is_own_turn:
                    due = past_retention(trail, retention_days)
                    redact(
                        trail, takewhile(lambda _: not stop.is_set(), due), "server", "retention"
                    )
                    is_own_turn = False
            if unscrubbed(trail.database) and not stop.is_set():
                scrub(trail, wait=False)
        except InUse as error:
            _log.info("Redacted text will be cleared from the files later. %s", error)
        except Exception:  # noqa: BLE001
            _log.exception("Retention failed, and will be tried again.")
