"""Which decisions are wanted, and the query that finds them in either database."""

from typing import Any

from pydantic import AwareDatetime, Field
from sqlalchemy import (
    ColumnElement,
    Select,
    Text,
    cast,
    column,
    func,
    literal_column,
    select,
    table,
)
from sqlalchemy.types import ARRAY

from clinrules.audit.index.listing import key_at
from clinrules.audit.index.terms import stems, tag
from clinrules.audit.trail.tables import listings
from clinrules.engine import Frozen

MAX_SEARCH_LENGTH = 200

_SEARCH = table("search", column("rowid"), column("search"))


class Selection(Frozen):
    since: AwareDatetime | None = None
    until: AwareDatetime | None = None
    """The first moment that is left out."""
    tags: dict[str, list[str]] = {}
    """A decision has one of the values of each facet."""
    words: str = Field(default="", max_length=MAX_SEARCH_LENGTH, repr=False)

    def having(self, **tags: list[str]) -> "Selection":
        return self.model_copy(update={"tags": self.tags | tags})

    def described(self) -> str:
        """Put it in words for the trail, without the words searched for, which may be a name."""
        parts = [f"{facet} {' or '.join(values)}" for facet, values in self.tags.items()]
        parts += [f"from {self.since:%Y-%m-%d}"] if self.since else []
        parts += [f"before {self.until:%Y-%m-%d}"] if self.until else []
        return ", ".join([*parts, "a text search"] if self.words else parts)

    def keys(self, *, is_sqlite: bool, below: int | None = None) -> Select[Any]:
        """Return the query for the keys of the decisions, newest first."""
        groups = [[tag(facet, each) for each in values] for facet, values in self.tags.items()]
        groups = [*filter(None, groups), *([stem] for stem in stems([self.words]))]
        key: ColumnElement[int] = listings.c.key
        if not groups:
            query = select(key)
        elif is_sqlite:
            key = _SEARCH.c.rowid
            match = " AND ".join('("' + '" OR "'.join(group) + '")' for group in groups)
            query = select(key).where(_SEARCH.c.search.op("MATCH")(match))
        else:
            terms = func.string_to_array(listings.c.terms, literal_column("' '"))
            overlaps = (terms.bool_op("&&")(cast(group, ARRAY(Text))) for group in groups)
            query = select(key).where(*overlaps)
        # One bound on each side, since the full-text index uses only the first.
        ends = [end for end in (below, self.until and key_at(self.until)) if end is not None]
        if ends:
            query = query.where(key < min(ends))
        if self.since:
            query = query.where(key >= key_at(self.since))
        return query.order_by(key.desc())
