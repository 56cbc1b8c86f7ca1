"""Sealing entries on to the end of the chain, one writer at a time."""

import json
import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection, insert, select, update

from clinrules.audit.trail import text_keys
from clinrules.audit.trail.checkpoints import Checkpoint, CheckpointFolder
from clinrules.audit.trail.database import Database, StorageError
from clinrules.audit.trail.rows import Draft, compressed
from clinrules.audit.trail.sealing import Sealer
from clinrules.audit.trail.tables import chain_head, entries, packs
from clinrules.engine import Pack

# The empty update takes the write lock, in SQLite and PostgreSQL alike.
_LOCK = update(chain_head).values(seal=chain_head.c.seal).returning(chain_head)
_MOVE_HEAD, _ADD_ENTRIES = update(chain_head), insert(entries)
_log = logging.getLogger(__name__)


class Writer:
    """Holds the chain's lock. What it adds is committed together, or not at all."""

    def __init__(self, connection: Connection, sealer: Sealer, head: Checkpoint) -> None:
        self.connection, self._sealer, self.head = connection, sealer, head

    def add(self, drafts: Sequence[Draft]) -> None:
        if not drafts:
            return
        position, seal, _ = self.head
        sealed, texts = [], []
        for draft in drafts:
            position += 1
            entry = {**draft.entry, "position": position, "previous_seal": seal}
            seal = entry["seal"] = self._sealer.seal(entry)
            sealed.append(compressed(entry))
            if draft.patient_text:
                texts.append((position, draft.patient_text))
        self.connection.execute(_ADD_ENTRIES, sealed)
        text_keys.store(self.connection, texts)
        self.head = Checkpoint(position, seal, self._sealer.head_signature(position, seal))
        self.connection.execute(_MOVE_HEAD, self.head._asdict())

    def keep(self, pack: Pack) -> None:
        if not self.connection.scalar(select(packs.c.digest).where(packs.c.digest == pack.digest)):
            stored = {"digest": pack.digest, "files": json.dumps(dict(pack.files))}
            self.connection.execute(insert(packs), stored)


class Chain:
    def __init__(
        self, database: Database, sealer: Sealer, checkpoints: CheckpointFolder | None
    ) -> None:
        self._database, self._sealer, self.checkpoints = database, sealer, checkpoints
        self._turn = threading.Lock()  # Writers that wait must not use up the connections.

    @contextmanager
    def writer(self) -> Iterator[Writer]:
        with self._turn, self._database.writing() as connection:
            head = self.checked(_only_head(connection.execute(_LOCK).all()))
            self._keep_evidence_of_loss(connection, head)
            writer = Writer(connection, self._sealer, head)
            yield writer
        if self.checkpoints and writer.head.position:
            try:
                self.checkpoints.advance(writer.head)
            except OSError as error:  # The entries are committed, so their answers may leave.
                _log.error("The audit checkpoint was not written: %s", error.strerror)

    def is_signed(self, checkpoint: Checkpoint) -> bool:
        position, seal, signature = checkpoint
        return signature == self._sealer.head_signature(position, seal)

    def checked(self, head: Checkpoint) -> Checkpoint:
        """Refuse to build on a head that this key did not sign."""
        if not self.is_signed(head):
            raise StorageError(
                "The audit key does not fit this trail, or the trail was altered. "
                'Run "clinrules audit verify".'
            )
        return head

    def _keep_evidence_of_loss(self, connection: Connection, head: Checkpoint) -> None:
        """Triage goes on after a trail was put back, but must not write over the proof of it."""
        last = self.checkpoints.latest() if self.checkpoints else None
        if not (self.checkpoints and last) or last == head or not self.is_signed(last):
            return
        if not reaches(connection, last):
            self.checkpoints.set_aside(last)
            _log.error("The audit trail has lost entries: it once reached %d.", last.position)


def read_head(database: Database) -> Checkpoint:
    with database.transaction() as connection:
        return _only_head(connection.execute(select(chain_head)).all())


def reaches(connection: Connection, checkpoint: Checkpoint) -> bool:
    seal = select(entries.c.seal).where(entries.c.position == checkpoint.position)
    return bool(connection.scalar(seal) == checkpoint.seal)


def _only_head(rows: Sequence[Sequence[object]]) -> Checkpoint:
    if len(rows) != 1:
        raise StorageError("The head of the audit trail was removed or duplicated.")
    return Checkpoint._make(rows[0])
