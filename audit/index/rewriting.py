"""Replacing the listings and their search index with new ones, while both stay in use.

Both databases keep a deleted word in their pages. The new tables never held it, and the old ones
go whole: SQLite overwrites each page that it frees, and PostgreSQL removes the files.
"""

from sqlalchemy import Connection, MetaData, delete, insert, inspect, select, update

from clinrules.audit.index.indexing import keys_changed
from clinrules.audit.trail.tables import index_head, listings, tallies
from clinrules.audit.trail.trail import PAGE, Trail
from clinrules.audit.trail.upkeep import Upkeep, unless_locked

_STEP_ROWS, _STEP_CHARACTERS = 2_000, 1_000_000
_NEXT = listings.to_metadata(MetaData(), name="listings_next")
_LOCK_HEAD = update(index_head).values(position=index_head.c.position).returning(index_head)


def rewrite(upkeep: Upkeep) -> None:
    """Call it inside `Upkeep.alone`."""
    tables, copied = _tables(upkeep), _position(upkeep)
    tables.prepare(with_rows=True)

    def swap_once_level() -> bool:
        nonlocal copied
        while True:
            position = _position(upkeep)
            while copied < position:
                end = min(position, copied + PAGE)
                keys = keys_changed(upkeep.database, copied, end)
                for start in range(0, len(keys), PAGE):
                    with upkeep.step() as connection:
                        _copy_again(connection, keys[start : start + PAGE])
                copied = end
            with upkeep.step() as connection:
                if connection.execute(_LOCK_HEAD).one().position == copied:
                    return tables.swap(connection)

    upkeep.until(swap_once_level)
    tables.finish()


def clear(trail: Trail) -> None:
    """Empty the index, so that it is built again."""
    trail.check()
    upkeep = Upkeep(trail.database)

    def swap() -> bool:
        with upkeep.step() as connection:
            connection.execute(update(index_head).values(position=0, damaged=0))
            connection.execute(delete(tallies))
            return tables.swap(connection)

    with upkeep.alone():
        tables = _tables(upkeep)
        tables.prepare(with_rows=False)
        upkeep.until(swap)
        tables.finish()


def _tables(upkeep: Upkeep) -> "_InSqlite | _InPostgresql":
    return _InSqlite(upkeep) if upkeep.database.is_sqlite else _InPostgresql(upkeep)


def _position(upkeep: Upkeep) -> int:
    with upkeep.database.transaction() as connection:
        return int(connection.execute(select(index_head)).one().position)


def _copy_again(connection: Connection, keys: list[int]) -> None:
    connection.execute(delete(_NEXT).where(_NEXT.c.key.in_(keys)))
    rows = select(listings).where(listings.c.key.in_(keys)).order_by(listings.c.key)
    connection.execute(insert(_NEXT).from_select(listings.c.keys(), rows))


def _run(connection: Connection, *statements: str) -> None:
    for statement in statements:
        connection.exec_driver_sql(statement)


class _InSqlite:
    """One writer at a time, so every step is short."""

    def __init__(self, upkeep: Upkeep) -> None:
        self._upkeep = upkeep

    def prepare(self, *, with_rows: bool) -> None:
        for leftover in ("old", "next"):
            self._discard(leftover)
        with self._upkeep.step() as connection:
            _NEXT.create(connection)
            _run(
                connection,
                "CREATE VIRTUAL TABLE search_next USING fts5(terms, content=listings, "
                "content_rowid=key, detail=none, columnsize=0, "
                "tokenize=\"ascii tokenchars '=%-_.~'\")",
                *_triggers("listings_next", "search_next"),
            )
        if with_rows:
            copy = "INSERT INTO listings_next SELECT * FROM listings WHERE key BETWEEN ? AND ?"
            self._by_spans(copy, "listings", "key", "terms")

    def swap(self, connection: Connection) -> bool:
        _run(connection, *_without_triggers("search"), *_without_triggers("search_next"))
        for name in ("listings", "search"):
            _run(connection, f"ALTER TABLE {name} RENAME TO {name}_old")
            _run(connection, f"ALTER TABLE {name}_next RENAME TO {name}")
        _run(connection, *_triggers("listings", "search"))
        return True

    def finish(self) -> None:
        self._discard("old")

    def _discard(self, which: str) -> None:
        """Dropping a full table would be one long step."""
        with self._upkeep.step() as connection:
            if not inspect(connection).has_table(f"listings_{which}"):
                return
            _run(connection, *_without_triggers(f"search_{which}"))
        for table, key, content in (
            (f"listings_{which}", "key", "terms"),
            (f"search_{which}_data", "id", "block"),
        ):
            # The first ten rows describe the search table, which cannot be dropped without them.
            spared = "AND id > 10" if key == "id" else ""
            erase = f"DELETE FROM {table} WHERE {key} BETWEEN ? AND ? {spared}"
            self._by_spans(erase, table, key, content)
        with self._upkeep.step() as connection:
            _run(connection, f"DROP TABLE search_{which}", f"DROP TABLE listings_{which}")

    def _by_spans(self, statement: str, table: str, key: str, content: str) -> None:
        """Run a statement on a table's keys, from a first to a last, a step's worth at a time."""
        sizes = f"SELECT {key}, length({content}) FROM {table} WHERE {key} >= ? ORDER BY 1 LIMIT ?"
        first = -(2**63)
        while True:
            last, size = None, 0
            with self._upkeep.database.transaction() as connection:
                for at, length in connection.exec_driver_sql(sizes, (first, _STEP_ROWS)).all():
                    if size < _STEP_CHARACTERS:
                        last, size = at, size + length
            if last is None:
                return
            with self._upkeep.step() as connection:
                connection.exec_driver_sql(statement, (first, last))
            first = last + 1


def _triggers(table: str, search: str) -> list[str]:
    add = f"INSERT INTO {search}(rowid, terms) VALUES (new.key, new.terms);"
    drop = f"INSERT INTO {search}({search}, rowid, terms) VALUES ('delete', old.key, old.terms);"
    return [
        f"CREATE TRIGGER {search}_{change} AFTER {change} ON {table} BEGIN {steps} END"
        for change, steps in {"insert": add, "update": f"{drop} {add}", "delete": drop}.items()
    ]


def _without_triggers(search: str) -> list[str]:
    return [f"DROP TRIGGER IF EXISTS {search}_{each}" for each in ("insert", "update", "delete")]


class _InPostgresql:
    """Work on a table that nobody else uses holds up nobody."""

    def __init__(self, upkeep: Upkeep) -> None:
        self._database = upkeep.database

    def prepare(self, *, with_rows: bool) -> None:
        with self._database.writing() as connection:
            _run(connection, "DROP TABLE IF EXISTS listings_next")
            _run(connection, "CREATE TABLE listings_next (LIKE listings)")
            if with_rows:
                _run(connection, "INSERT INTO listings_next SELECT * FROM listings")
            _run(
                connection,
                "ALTER TABLE listings_next ADD CONSTRAINT listings_next_pkey PRIMARY KEY (key)",
                "CREATE INDEX search_next ON listings_next USING gin (string_to_array(terms, ' '))",
                "ANALYZE listings_next",
            )

    def swap(self, connection: Connection) -> bool:
        if not unless_locked(connection, "LOCK TABLE listings, listings_next"):
            connection.rollback()
            return False
        _run(
            connection,
            "DROP TABLE listings",
            "ALTER TABLE listings_next RENAME TO listings",
            "ALTER INDEX listings_next_pkey RENAME TO listings_pkey",
            "ALTER INDEX search_next RENAME TO search",
        )
        return True

    def finish(self) -> None:
        """The old table went with the swap."""
