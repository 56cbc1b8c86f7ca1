"""Paging through the decisions of a selection."""

import re
import threading
import time
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import func, select

from clinrules.audit.index.checking import REMEDY
from clinrules.audit.index.indexing import index_more
from clinrules.audit.index.listing import Listing
from clinrules.audit.index.selection import Selection
from clinrules.audit.index.tagging import Sign
from clinrules.audit.trail.database import StorageError
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.tables import chain_head, index_head, listings
from clinrules.audit.trail.trail import PAGE, Trail
from clinrules.engine import ClinrulesError

_SIGNS = [sign.value for sign in Sign]


class Page(NamedTuple):
    listings: list[Listing]
    cursor: str | None


class Backlog(NamedTuple):
    waiting: int
    damaged: int


class Index:
    def __init__(self, trail: Trail) -> None:
        self.trail, self._database = trail, trail.database
        self._indexing = threading.Lock()

    def catch_up(self, seconds: float = float("inf")) -> None:
        """Index what is new, a page at a time, for about this long at most."""
        deadline = time.monotonic() + seconds
        while True:
            with self._indexing:
                if not index_more(self.trail) or time.monotonic() > deadline:
                    return

    def backlog(self) -> Backlog:
        behind = select(chain_head.c.position).scalar_subquery() - index_head.c.position
        with self._database.transaction() as connection:
            return Backlog._make(connection.execute(select(behind, index_head.c.damaged)).one())

    def page(
        self,
        selection: Selection,
        cursor: str | None = None,
        limit: int = 50,
        *,
        by_sign: bool = False,
    ) -> Page:
        """Return decisions newest first, or so within each `Sign`, from after a cursor."""
        tiers = {0: selection}
        if by_sign:
            wanted = selection.tags.get("sign") or _SIGNS
            tiers = {
                tier: selection.having(sign=[sign])
                for tier, sign in enumerate(_SIGNS)
                if sign in wanted
            }
        first, below = _parsed(cursor) if cursor else (0, None)
        keys: list[int] = []
        for tier in (each for each in tiers if each >= first and len(keys) <= limit):
            keys += self.keys(tiers[tier], below if tier == first else None, limit + 1 - len(keys))
        found = self.at(keys[:limit])
        has_more = len(keys) > limit and found
        return Page(found, cursor_after(found[-1], by_sign=by_sign) if has_more else None)

    def count(self, selection: Selection, at_most: int | None = None) -> int:
        keys = selection.keys(is_sqlite=self._database.is_sqlite).order_by(None).limit(at_most)
        with self._database.transaction() as connection:
            return connection.scalar(select(func.count()).select_from(keys.subquery())) or 0

    def keys(
        self, selection: Selection, below: int | None = None, limit: int | None = None
    ) -> Sequence[int]:
        query = selection.keys(is_sqlite=self._database.is_sqlite, below=below).limit(limit)
        with self._database.transaction() as connection:
            return connection.scalars(query).all()

    def at(self, keys: Sequence[int]) -> list[Listing]:
        with self._database.transaction() as connection:
            rows = connection.execute(select(listings).where(listings.c.key.in_(keys)))
            found = {row.key: Listing.from_row(*row) for row in rows}
        return [found[key] for key in keys if key in found]

    def listings(self, selection: Selection) -> Iterator[Listing]:
        below = None
        while keys := self.keys(selection, below, PAGE):
            yield from self.at(keys)
            below = keys[-1]

    def listed_records(self, selection: Selection) -> Iterator[tuple[Listing, Record]]:
        listed = self.listings(selection)
        while some := list(islice(listed, 100)):
            records = self.trail.find([listing.id for listing in some])
            if any(each.id not in records for each in some):
                raise StorageError(f"The index lists a decision that the trail lacks. {REMEDY}")
            yield from ((each, records[each.id]) for each in some)

    def records(self, selection: Selection) -> Iterator[Record]:
        return (record for _, record in self.listed_records(selection))


def cursor_after(listing: Listing, *, by_sign: bool) -> str:
    return f"{_SIGNS.index(listing.tags['sign'][0]) if by_sign else 0}.{listing.key}"


def _parsed(cursor: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9])\.([0-9]{1,19})", cursor)
    if not found or int(found[2]) >= 2**63:
        raise ClinrulesError("That is not a cursor from an earlier page.")
    return int(found[1]), int(found[2])
