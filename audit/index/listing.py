"""One decision as the index knows it."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from clinrules.audit.index.terms import tag, untag

NONE, YES = "none", "yes"
_POSITION_BITS = 27  # They tell the decisions of one second apart.
_LAST_SECOND = (1 << 63 - _POSITION_BITS) - 1  # In the year 4147.


def flag(holds: object) -> list[str]:
    """The values of a facet that a decision either has or lacks."""
    return [YES] if holds else []


def key_at(moment: datetime, position: int = 0) -> int:
    """Keys sort by the time of the visit, so that a period is a range of keys."""
    seconds = min(max(int(moment.timestamp()), -_LAST_SECOND), _LAST_SECOND)
    return seconds << _POSITION_BITS | position % (1 << _POSITION_BITS)


@dataclass(frozen=True)
class Listing:
    key: int
    id: str
    tags: dict[str, list[str]]
    words: list[str]

    @classmethod
    def from_row(cls, key: int, decision_id: str, terms: str) -> Self:
        listing = cls(key, decision_id, {}, [])
        for term in terms.split(" "):
            if "=" in term:
                facet, value = untag(term)
                listing.tags.setdefault(facet, []).append(value)
            else:
                listing.words.append(term)
        return listing

    def as_row(self) -> dict[str, object]:
        tags = [tag(facet, value) for facet, values in self.tags.items() for value in values]
        return {"key": self.key, "id": self.id, "terms": " ".join(tags + self.words)}

    @property
    def occurred_at(self) -> datetime:
        return datetime.fromtimestamp(self.key >> _POSITION_BITS, UTC)

    def one(self, facet: str) -> str | None:
        return next(iter(self.tags.get(facet, ())), None)
