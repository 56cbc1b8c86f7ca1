"""Counts by month, kept as decisions are indexed, so that a dashboard reads no decision."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import CTE, Connection, Select, bindparam, func, select

from clinrules.audit.index.listing import NONE, Listing
from clinrules.audit.index.tagging import GROUP, SPELLED
from clinrules.audit.trail.database import Database
from clinrules.audit.trail.tables import tallies

ALL = "all"
_WITH_COMPARISONS = ("version", "models", "ending", "need")
_PLAIN = ("missing", "flagged", "concern", "alert", "cause")
_PACK = bindparam("pack", type_=tallies.c.pack.type)


class Cell(NamedTuple):
    pack: str
    facet: str
    month: str
    value: str
    outcome: str = ""
    nurse: str = ""
    reviewer: str = ""


def cells_of(listing: Listing) -> Iterator[Cell]:
    month, tags = listing.occurred_at.date().isoformat()[:7], listing.tags
    pack, outcome = tags["pack"][0], tags["outcome"][0]
    compared = outcome, listing.one("nurse") or NONE, listing.one("reviewer") or NONE
    yield Cell(pack, ALL, month, "", *compared)
    for facet, values in tags.items():
        if facet in _WITH_COMPARISONS:
            yield Cell(pack, facet, month, values[0], *compared)
        elif facet == "sampled":
            yield Cell(pack, facet, month, "", outcome, reviewer=values[0])
        elif facet in ("rule", "complaint"):
            yield from (Cell(pack, facet, month, value, *compared) for value in values)
        elif facet in _PLAIN or facet.startswith(SPELLED):
            yield from (Cell(pack, facet, month, value) for value in values)
        elif facet.startswith(GROUP):
            yield Cell(pack, facet, month, values[0], *compared[:2])
            if "missing" in tags:
                yield Cell(pack, f"incomplete.{facet}", month, values[0])


def store(database: Database, connection: Connection, changes: Counter[Cell]) -> None:
    if rows := [{**cell._asdict(), "decisions": by} for cell, by in changes.items() if by]:
        statement = database.upsert(tallies)
        total = {"decisions": tallies.c.decisions + statement.excluded.decisions}
        connection.execute(
            statement.on_conflict_do_update(index_elements=Cell._fields, set_=total), rows
        )


class Tally(NamedTuple):
    value: str
    outcome: str
    nurse: str
    reviewer: str
    decisions: int


def _facets() -> CTE:
    """Step from each facet to the next by the key, since DISTINCT would read every tally."""
    first = select(func.min(tallies.c.facet).label("name")).where(tallies.c.pack == _PACK)
    found = first.cte("facets", recursive=True)
    following = first.where(tallies.c.facet > found.c.name).correlate(found).scalar_subquery()
    return found.union_all(select(following).where(found.c.name.is_not(None)))


def _values_query() -> "Select[str, str]":
    name, total = _facets().c.name, func.sum(tallies.c.decisions)
    wanted = select(name).where(name.startswith(GROUP) | name.startswith(SPELLED))
    query = select(tallies.c.facet, tallies.c.value)
    query = query.where(tallies.c.pack == _PACK, tallies.c.facet.in_(wanted))
    query = query.group_by(tallies.c.facet, tallies.c.value).having(total > 0)
    return query.order_by(total, tallies.c.value.desc())


_GROUP_VALUES = _values_query()


def groups(database: Database, pack: str) -> dict[str, dict[str, str | None]]:
    """For each group's facet: its values, and how each was most often written, if that is known."""
    with database.transaction() as connection:
        rows = connection.execute(_GROUP_VALUES, {"pack": pack}).all()
    written = {(facet, value.casefold()): value for facet, value in rows}
    found: dict[str, dict[str, str | None]] = {}
    for facet, value in sorted(rows):
        if facet.startswith(GROUP):
            found.setdefault(facet, {})[value] = written.get((SPELLED + facet, value))
    return found


def spans(database: Database, pack: str, facet: str) -> dict[str, tuple[str, str]]:
    """Return each value of a facet with its first and last month, in order of appearance."""
    first, last = func.min(tallies.c.month), func.max(tallies.c.month)
    query = select(tallies.c.value, first, last).where(
        tallies.c.pack == pack, tallies.c.facet == facet, tallies.c.decisions > 0
    )
    with database.transaction() as connection:
        rows = connection.execute(query.group_by(tallies.c.value).order_by(first, last))
        return {value: (since, until) for value, since, until in rows}
