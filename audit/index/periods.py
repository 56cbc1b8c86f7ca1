"""Counts for any days in any time zone, though the stored tallies are by whole months of UTC."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import pairwise
from typing import NamedTuple, Self, TypeAlias

from dateutil.relativedelta import relativedelta
from sqlalchemy import Connection, func, select

from clinrules.audit.index.listing import Listing
from clinrules.audit.index.selection import Selection
from clinrules.audit.index.tallies import ALL, Tally, cells_of
from clinrules.audit.trail.database import Database
from clinrules.audit.trail.tables import listings, tallies
from clinrules.engine import ClinrulesError

MOST_IN_ONE_GROUP = 100_000
_MOST_DAYS, _MOST_MONTHS = 45, 60
_DAY = timedelta(days=1)
_KEYS = ("facet", *Tally._fields[:-1])

_Cells: TypeAlias = Counter[tuple[str, ...]]


class TooMany(ClinrulesError):
    pass


class Period(NamedTuple):
    """Days in one time zone, the last included."""

    first: date
    last: date
    zone: tzinfo = UTC

    @property
    def since(self) -> datetime:
        return datetime.combine(self.first, time(), self.zone)

    @property
    def until(self) -> datetime:
        return datetime.combine(self.last + _DAY, time(), self.zone)

    @property
    def step(self) -> str:
        """What a trend over these days is counted by."""
        days = (self.last - self.first).days + 1
        return "day" if days <= _MOST_DAYS else "month" if days <= 31 * _MOST_MONTHS else "year"

    def parts(self, used: Self) -> Iterator[Self]:
        """Yield the days, months or years of this period that reach into `used`."""
        start, length = {
            "day": (used.first, relativedelta(days=1)),
            "month": (used.first.replace(day=1), relativedelta(months=1)),
            "year": (used.first.replace(month=1, day=1), relativedelta(years=1)),
        }[used.step]
        while start <= used.last:
            last = min(start + length - _DAY, self.last)
            yield self._replace(first=max(start, self.first), last=last)
            start += length


class Counts(NamedTuple):
    by_facet: dict[str, list[Tally]]
    step: str
    over_time: dict[Period, list[Tally]]


def days_used(database: Database, selection: Selection, zone: tzinfo) -> Period | None:
    """Return the days from a selection's first decision to its last."""
    newest = selection.keys(is_sqlite=database.is_sqlite).limit(1)
    oldest = newest.order_by(None).order_by(newest.selected_columns[0])
    with database.transaction() as connection:
        keys = [key for query in (oldest, newest) for key in connection.scalars(query)]
    days = [Listing(key, "", {}, []).occurred_at.astimezone(zone).date() for key in keys]
    return Period(days[0], days[-1], zone) if days else None


def count(database: Database, tags: dict[str, list[str]], period: Period) -> Counts:
    """`tags` name a pack, and may narrow it to a group, which has no tallies of its own."""
    selection = Selection(since=period.since, until=period.until, tags=tags)
    if not (used := days_used(database, selection, period.zone)):
        return Counts({}, period.step, {})
    parts = list(period.parts(used))
    cuts = [*(part.since for part in parts), parts[-1].until]
    with database.snapshot() as connection:
        source = _Source(connection, selection, is_sqlite=database.is_sqlite)
        one_by_one = used.step == "day" or len(tags) > 1
        whole, each = source.one_by_one(cuts) if one_by_one else source.by_months(cuts)
    over_time = {part: _tallies(cells)[ALL] for part, cells in zip(parts, each, strict=True)}
    return Counts(_tallies(whole), used.step, over_time)


class _Source:
    def __init__(self, connection: Connection, selection: Selection, *, is_sqlite: bool) -> None:
        self._connection, self._selection, self._is_sqlite = connection, selection, is_sqlite

    def one_by_one(self, cuts: Sequence[datetime]) -> tuple[_Cells, list[_Cells]]:
        beyond = self._selection.keys(is_sqlite=self._is_sqlite).offset(MOST_IN_ONE_GROUP).limit(1)
        if len(self._selection.tags) > 1 and self._connection.scalar(beyond) is not None:
            raise TooMany(
                f"One group's figures can cover {MOST_IN_ONE_GROUP:,} decisions. Choose fewer days."
            )
        parts = [self._listed(*span) for span in pairwise(cuts)]
        return _sum(parts), parts

    def by_months(self, cuts: Sequence[datetime]) -> tuple[_Cells, list[_Cells]]:
        """Take the tallies between the nearest starts of a month, and correct each end."""
        starts = list(map(_nearest_start_of_month, cuts))
        past = [self._listed(start, cut) for start, cut in zip(starts, cuts, strict=True)]

        def between(first: int, last: int, facet: str | None) -> _Cells:
            return _sum(
                [self._tallied(starts[first], starts[last], facet), past[last]], past[first]
            )

        return between(0, -1, None), [between(at, at + 1, ALL) for at in range(len(cuts) - 1)]

    def _listed(self, since: datetime, until: datetime) -> _Cells:
        """Backwards in time, the counts are negative."""
        if until < since:
            return _sum([], self._listed(until, since))
        span = self._selection.model_copy(update={"since": since, "until": until})
        keys = span.keys(is_sqlite=self._is_sqlite).order_by(None)
        rows = self._connection.execute(select(listings).where(listings.c.key.in_(keys)))
        cells = Counter(cell for row in rows for cell in cells_of(Listing.from_row(*row)))
        return _sum({tuple(getattr(cell, key) for key in _KEYS): n} for cell, n in cells.items())

    def _tallied(self, since: datetime, until: datetime, facet: str | None) -> _Cells:
        keys = [tallies.c[name] for name in _KEYS]
        query = select(*keys, func.sum(tallies.c.decisions)).where(
            tallies.c.pack == self._selection.tags["pack"][0],
            tallies.c.month >= f"{since:%Y-%m}",
            tallies.c.month < f"{until:%Y-%m}",
            *([tallies.c.facet == facet] if facet else []),
        )
        rows = self._connection.execute(query.group_by(*keys))
        return Counter({tuple(cell): int(decisions) for *cell, decisions in rows})


def _nearest_start_of_month(moment: datetime) -> datetime:
    later = moment.astimezone(UTC) + 15 * _DAY
    return datetime(later.year, later.month, 1, tzinfo=UTC)


def _sum(some: Iterable[dict[tuple[str, ...], int]], less: _Cells | None = None) -> _Cells:
    """A counter's own + and - would drop the negative counts."""
    total: _Cells = Counter()
    for each in some:
        total.update(each)
    total.subtract(less or {})
    return total


def _tallies(cells: _Cells) -> dict[str, list[Tally]]:
    found = defaultdict(list)
    for (facet, *cell), decisions in sorted((+cells).items()):
        found[facet].append(Tally._make([*cell, decisions]))
    return found
