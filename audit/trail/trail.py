"""The append-only trail of decisions, and of what was said and done about them."""

import json
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from time import sleep
from typing import Any, TypeVar
from uuid import UUID

from sqlalchemy import ColumnElement, Connection, bindparam, select

from clinrules.audit.trail.addenda import Addendum, Detail, View
from clinrules.audit.trail.chain import Chain, read_head
from clinrules.audit.trail.checkpoints import CheckpointFolder
from clinrules.audit.trail.database import Database, StorageError
from clinrules.audit.trail.encounters import EncounterId
from clinrules.audit.trail.linking import linked
from clinrules.audit.trail.record import Record, new_id, now
from clinrules.audit.trail.rows import (
    DECISION,
    ENTRIES,
    Draft,
    Row,
    addendum_draft,
    addendum_from,
    decision_draft,
    decompressed,
    record_from,
)
from clinrules.audit.trail.sealing import Sealer, text_digest
from clinrules.audit.trail.tables import entries, packs
from clinrules.engine import ClinrulesError, Pack, parse_pack
from clinrules.engine.pack.pack import digest_of

D = TypeVar("D", bound=Detail)

PAGE = 500
DECISIONS_IN_A_COMMIT = 128
_SECONDS_BETWEEN_COMMITS = 0.005  # The lock keeps no queue, so a waiting writer needs a gap.
IS_DECISION = entries.c.kind == DECISION

_WITH_IDS = ENTRIES.where(entries.c.id.in_(bindparam("ids", expanding=True)))
_LAST_ABOUT = (
    ENTRIES.where(entries.c.subject == bindparam("subject"), entries.c.kind == bindparam("kind"))
    .order_by(entries.c.position.desc())
    .limit(1)
)


class UnknownDecision(ClinrulesError):
    def __init__(self) -> None:
        super().__init__("There is no decision with that id.")


class Trail:
    def __init__(
        self, database: Database, key: str | Path, checkpoints: Path | None = None
    ) -> None:
        """`key` is the key itself, or its file, which is created for an empty trail."""
        self.database = database
        self._packs: dict[str, Pack] = {}
        if isinstance(key, Path):
            self.sealer = Sealer.from_file(key, may_create=read_head(database).position == 0)
        else:
            self.sealer = Sealer(key)
        folder = CheckpointFolder(checkpoints, database.name) if checkpoints else None
        self.chain = Chain(database, self.sealer, folder)

    def check(self) -> None:
        """Raise unless the trail can be read and continued."""
        self.chain.checked(read_head(self.database))

    def id_for(self, *parts: str | int) -> str:
        """Return the same id for the same parts. An entry with it is stored only once."""
        return str(UUID(self.sealer.derive("id", *parts)[:32], version=5))

    def encounter(self, encounter_id: str | int) -> str:
        """Return where an id's entries go, unless `Encounters` finds that place taken."""
        return EncounterId.of(self.sealer, str(encounter_id)).usual_place

    def append(self, records: Sequence[Record], pack: Pack) -> list[Record]:
        """Commit the records and their pack, and return them as they are stored.

        Many are committed in parts, each all or none, since live triage waits for a commit.
        """
        stored: list[Record] = []
        for start in range(0, len(records), DECISIONS_IN_A_COMMIT):
            if start:
                sleep(_SECONDS_BETWEEN_COMMITS)
            stored += self._commit(records[start : start + DECISIONS_IN_A_COMMIT], pack)
        return stored

    def add(self, *addenda: Addendum[D]) -> list[Addendum[D]]:
        """Commit the addenda, all or none, and return them as they are stored."""
        dated = [each._replace(id=each.id or new_id(), recorded_at=now()) for each in addenda]
        with self.chain.writer() as writer:
            rows = _with_ids(writer.connection, [each.id for each in addenda if each.id])
            stored = {row["id"]: self._addendum(row) for row in rows}
            fresh = [each for each in dated if stored.setdefault(each.id, each) is each]
            writer.add([addendum_draft(each) for each in fresh])
        return [stored[each.id] for each in dated]

    def find(self, ids: Collection[str]) -> dict[str, Record]:
        """Return those of the decisions that exist. Use `view` for one that a person will see."""
        with self.database.transaction() as connection:
            return self._decisions(connection, ids)

    def get(self, decision_id: str) -> Record:
        found = self.find([decision_id.lower()]) if decision_id.isprintable() else {}
        if not found:
            raise UnknownDecision
        return found[decision_id.lower()]

    def view(self, decision_id: str, actor: str) -> Record:
        """Return a decision, once the trail shows who looked at it."""
        return self.viewed(self.get(decision_id), actor)

    def viewed(self, record: Record, actor: str) -> Record:
        """Do the same for a decision that is already in hand."""
        self.add(Addendum(View(), actor, record.id))
        return record

    def about(self, subjects: Collection[str | None], *kinds: type[D]) -> list[Addendum[D]]:
        """Return the addenda about some decisions or encounters, oldest first."""
        rows = self.rows_about(list(filter(None, subjects)), [each.kind for each in kinds])
        return list(map(self._addendum, rows))

    def rows_about(self, subjects: Collection[str], kinds: Collection[str]) -> list[Row]:
        query = ENTRIES.where(entries.c.subject.in_(subjects), entries.c.kind.in_(kinds))
        with self.database.transaction() as connection:
            found = connection.execute(query.order_by(entries.c.position)).mappings()
            return list(map(decompressed, found))

    def last_about(self, connection: Connection, subject: str, kind: str) -> Row | None:
        found = connection.execute(_LAST_ABOUT, {"subject": subject, "kind": kind}).mappings()
        return next((self.trusted(decompressed(row)) for row in found.all()), None)

    def rows(self, *conditions: ColumnElement[bool], after: int = 0) -> Iterator[Row]:
        """Yield entries, oldest first, reading a page at a time."""
        query = ENTRIES.where(*conditions).order_by(entries.c.position).limit(PAGE)
        while True:
            with self.database.transaction() as connection:
                page = connection.execute(query.where(entries.c.position > after)).mappings().all()
            yield from map(decompressed, page)
            if len(page) < PAGE:
                return
            after = page[-1]["position"]

    def decisions(self, *conditions: ColumnElement[bool]) -> Iterator[Record]:
        return map(self.record, self.rows(IS_DECISION, *conditions))

    def latest(self, limit: int) -> list[Record]:
        query = ENTRIES.where(IS_DECISION).order_by(entries.c.position.desc()).limit(limit)
        with self.database.transaction() as connection:
            return [self.record(decompressed(row)) for row in connection.execute(query).mappings()]

    def record(self, row: Row) -> Record:
        return record_from(self.trusted(row), self.pack)

    def trusted(self, row: Row) -> Row:
        if damage := self.damage(row):
            raise StorageError(f"Entry {row['id']} cannot be trusted: {damage}.")
        return row

    def damage(self, row: Row) -> str | None:
        """Say how an entry differs from what was sealed, if it does."""
        if row["seal"] != self.sealer.seal(row):
            return "it was altered, or sealed with another key"
        if row["content"] is None:
            accounted_for = not row["text_digest"] or (row["redacted_at"] or 0) > row["position"]
            return None if accounted_for else "its patient text was removed"
        if row["text_digest"] != text_digest(row["salt"], row["content"]):
            return "its patient text was altered"
        return None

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

    def _commit(self, records: Sequence[Record], pack: Pack) -> list[Record]:
        with self.chain.writer() as writer:
            stored = self._decisions(writer.connection, [record.id for record in records])
            waiting: list[Draft] = []
            numbers: set[str] = set()
            for record in records:
                if record.id in stored:
                    continue
                if number := record.encounter:
                    if number in numbers:  # It follows one of these, and so must find it.
                        writer.add(waiting)
                        waiting, numbers = [], set()
                    numbers.add(number)
                    record = linked(self, writer.connection, record, pack)
                stored[record.id] = record
                waiting.append(decision_draft(record))
            writer.add(waiting)
            writer.keep(pack)
        return [stored[record.id] for record in records]

    def _decisions(self, connection: Connection, ids: Collection[str]) -> dict[str, Record]:
        rows = map(self.trusted, _with_ids(connection, ids))
        return {row["id"]: record_from(row, self.pack) for row in rows if row["kind"] == DECISION}

    def _addendum(self, row: Row) -> Addendum[Any]:
        return addendum_from(self.trusted(row))


def _with_ids(connection: Connection, ids: Collection[str]) -> Iterator[Row]:
    wanted = list(ids)
    for start in range(0, len(wanted), PAGE):
        found = connection.execute(_WITH_IDS, {"ids": wanted[start : start + PAGE]})
        yield from map(decompressed, found.mappings().all())
