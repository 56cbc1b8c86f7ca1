"""Copying a whole trail between databases. A backup is a SQLite file, whatever it came from."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, func, insert, select, update

from clinrules.audit.trail import tables
from clinrules.audit.trail.chain import read_head
from clinrules.audit.trail.database import Database, StorageError
from clinrules.engine import ClinrulesError

_ROWS_AT_ONCE = 1_000
# The index is rebuilt, and sessions are not worth keeping.
_COPIED = (
    *(tables.packs, tables.entries, tables.block_keys, tables.patient_texts),
    *(tables.api_keys, tables.accounts),
)


def back_up(database: Database, file: Path) -> int:
    """Write the trail as it stands at one moment, and return its number of entries."""
    if file.exists():
        raise ClinrulesError(f"{file} exists already; name a new file.")
    if not read_head(database).position:
        raise ClinrulesError("The audit trail is empty. Is this the right one?")
    if not file.parent.is_dir():
        raise ClinrulesError(f"There is no folder {file.parent}.")
    with TemporaryDirectory(dir=file.parent, prefix=".backup-") as folder:
        draft = Path(folder) / "audit.sqlite"
        target = _open(draft)
        try:
            count = _copy(database, target)
        finally:
            target.close()
        draft.replace(file)
    return count


def restore(file: Path, database: Database) -> int:
    try:
        source = _open(file, read_only=True)
    except StorageError as error:
        raise ClinrulesError(f"{file} cannot be read as a backup. {error}") from None
    try:
        if not read_head(source).position:
            raise ClinrulesError(f"{file} is not a backup of an audit trail.")
        return _copy(source, database)
    finally:
        source.close()


def _open(file: Path, *, read_only: bool = False) -> Database:
    return Database(URL.create("sqlite", database=str(file)), read_only=read_only)


def _copy(source: Database, target: Database) -> int:
    with source.snapshot() as reading, target.writing() as writing:
        head = reading.execute(select(tables.chain_head)).mappings().one()
        writing.execute(update(tables.chain_head).values(**head))
        if any(writing.scalar(select(func.count()).select_from(table)) for table in _COPIED):
            raise ClinrulesError("The database is not empty; restore into a new one.")
        for table in _COPIED:
            order = table.primary_key if table is tables.block_keys else ()  # As it requires.
            query = select(table).order_by(*order)
            rows = reading.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
            for some in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in some])
    return int(head["position"])
