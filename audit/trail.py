"""The append-only trail of decisions."""

import json
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

from sqlalchemy import Connection, RowMapping, insert, select, update

from clinrules.audit.database import Database, StorageError
from clinrules.audit.record import Record
from clinrules.audit.rows import DECISION, Draft, decision_draft, record_from, view_draft
from clinrules.audit.sealing import Sealer, text_digest
from clinrules.audit.tables import chain_head, entries, packs, patient_texts
from clinrules.engine import ClinrulesError, Pack, parse_pack
from clinrules.engine.pack import digest_of

_PAGE = 500
_ENTRIES = select(entries, patient_texts.c.salt, patient_texts.c.content).outerjoin(
    patient_texts, patient_texts.c.entry_id == entries.c.id
)


class UnknownDecision(ClinrulesError):
    def __init__(self) -> None:
        super().__init__("There is no decision with that id.")


class Trail:
    def __init__(self, database: Database, key: str | Path) -> None:
        """`key` is the key itself, or its file, which is created for an empty trail."""
        self.database = database
        self._packs: dict[str, Pack] = {}
        self._writing = threading.Lock()  # SQLite's own waiting sleeps in long steps.
        if isinstance(key, Path):
            self.sealer = Sealer.from_file(key, may_create=self.head()["position"] == 0)
        else:
            self.sealer = Sealer(key)

    def append(self, records: Sequence[Record], pack: Pack) -> None:
        """Commit the records and the pack that decided them: all or none."""
        drafts = [decision_draft(record) for record in records]
        with self._writing, self.database.transaction() as connection:
            self._chain(connection, drafts)
            if not connection.scalar(select(packs.c.digest).where(packs.c.digest == pack.digest)):
                files = json.dumps(pack.files)
                connection.execute(insert(packs), {"digest": pack.digest, "files": files})

    def view(self, decision_id: str, actor: str) -> Record:
        """Return a decision, once the trail shows who looked at it."""
        if not decision_id.isprintable():
            raise UnknownDecision
        query = _ENTRIES.where(entries.c.id == decision_id.lower(), entries.c.kind == DECISION)
        with self.database.transaction() as connection:
            row = connection.execute(query).mappings().first()
        if row is None:
            raise UnknownDecision
        record = self.record(row)
        with self._writing, self.database.transaction() as connection:
            self._chain(connection, [view_draft(record.id, actor)])
        return record

    def record(self, row: RowMapping) -> Record:
        if damage := self.damage(row):
            raise StorageError(f"Decision {row['id']} cannot be trusted: {damage}.")
        return record_from(row)

    def damage(self, row: RowMapping) -> str | None:
        """Say how an entry differs from what was sealed, if it does."""
        if row["seal"] != self.sealer.seal(row):
            return "it was altered, or sealed with another key"
        if row["text_digest"] and row["content"] is None:
            return "its patient text was removed"
        if row["text_digest"] and row["text_digest"] != text_digest(row["salt"], row["content"]):
            return "its patient text was altered"
        return None

    def rows(self) -> Iterator[RowMapping]:
        """Yield every entry, oldest first, a page at a time."""
        query = first_page = _ENTRIES.order_by(entries.c.position).limit(_PAGE)
        while True:
            with self.database.transaction() as connection:
                page = connection.execute(query).mappings().all()
            if not page:
                return
            yield from page
            query = first_page.where(entries.c.position > page[-1]["position"])

    def latest(self, limit: int) -> list[Record]:
        query = _ENTRIES.where(entries.c.kind == DECISION).order_by(entries.c.position.desc())
        with self.database.transaction() as connection:
            return list(map(self.record, connection.execute(query.limit(limit)).mappings()))

    def head(self) -> RowMapping:
        with self.database.transaction() as connection:
            return _only_head(connection.execute(select(chain_head)).mappings().all())

    def check_head(self, head: RowMapping) -> None:
        """Refuse to build on a head that this key did not sign."""
        if head["signature"] != self.sealer.head_signature(head["position"], head["seal"]):
            raise StorageError(
                "The audit key does not fit this trail, or the trail was altered. "
                'Run "clinrules audit verify".'
            )

    def pack(self, digest: str) -> Pack:
        """Return a pack as it was when it decided."""
        if digest not in self._packs:
            files = self.pack_files(digest)
            if files is None:
                raise StorageError(f"The stored rule pack {digest[:12]} was altered or removed.")
            self._packs[digest] = parse_pack(files)
        return self._packs[digest]

    def pack_files(self, digest: str) -> dict[str, str] | None:
        with self.database.transaction() as connection:
            stored = connection.scalar(select(packs.c.files).where(packs.c.digest == digest))
        try:
            files: dict[str, str] = json.loads(stored or "")
        except ValueError:
            return None
        return files if digest_of(files) == digest else None

    def _chain(self, connection: Connection, drafts: Sequence[Draft]) -> None:
        # The empty update takes the write lock, in SQLite and PostgreSQL alike.
        lock = update(chain_head).values(seal=chain_head.c.seal).returning(chain_head)
        head = _only_head(connection.execute(lock).mappings().all())
        self.check_head(head)
        position, seal = head["position"], head["seal"]
        sealed = []
        for draft in drafts:
            position += 1
            entry = {**draft.entry, "position": position, "previous_seal": seal}
            seal = entry["seal"] = self.sealer.seal(entry)
            sealed.append(entry)
        connection.execute(insert(entries), sealed)
        if texts := [draft.patient_text for draft in drafts if draft.patient_text]:
            connection.execute(insert(patient_texts), texts)
        signature = self.sealer.head_signature(position, seal)
        connection.execute(
            update(chain_head).values(position=position, seal=seal, signature=signature)
        )


def _only_head(rows: Sequence[RowMapping]) -> RowMapping:
    if len(rows) != 1:
        raise StorageError("The head of the audit trail was removed or duplicated.")
    return rows[0]
