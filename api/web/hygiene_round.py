"""Some of one unit's crossings, as an address names them, and a reviewer's way through them."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Self
from urllib.parse import urlencode

from fastapi import Request

from clinrules.api.hygiene.ledger import FACETS, Ledger
from clinrules.api.hygiene.settings import NAME
from clinrules.api.hygiene.summaries import units, zone_of
from clinrules.api.web.filters import Mistyped, day_in
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.trail import Trail

CROSSINGS = "/hygiene/crossings"
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Round:
    trail: Trail
    unit: str
    since: str = ""
    until: str = ""
    """The last day that is in it."""
    facets: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, trail: Trail, request: Request) -> Self:
        asked = request.query_params
        facets = {facet: asked[facet] for facet in FACETS if asked.get(facet)}
        unit, since, until = (asked.get(name, "") for name in ("unit", "since", "until"))
        return cls(trail, unit, since, until, facets)

    @classmethod
    def through(cls, trail: Trail, request: Request, record: Record) -> Self | None:
        """Return the round that a crossing was opened from, or else its day in its unit.

        One that was opened from the work list or a sample has none, and goes on in that list.
        """
        if record.pack != NAME or not {"at", "sample"}.isdisjoint(request.query_params):
            return None
        asked = cls.of(trail, request)
        unit = record.request.get("unit", asked.unit)
        if unit not in units(trail):
            return None
        if unit == asked.unit:
            return asked
        day = record.occurred_at.astimezone(zone_of(trail, unit)).date().isoformat()
        return cls(trail, unit, day, day)

    def ledger(self) -> Ledger:
        since, until = day_in("since", self.since), day_in("until", self.until)
        if since and until and until < since:
            raise Mistyped("until", "The last day comes before the first.")
        return Ledger(self.trail, self.unit, since, until and min(until, date.max - _DAY) + _DAY)

    def whole(self) -> Self:
        return replace(self, facets={})

    def address(self, path: str = CROSSINGS, **changes: object) -> str:
        asked = {"unit": self.unit, "since": self.since, "until": self.until, **self.facets}
        return f"{path}?{urlencode({name: it for name, it in (asked | changes).items() if it})}"

    def next_address(self, decision: str) -> str | None:
        """Return the next crossing that nobody has reviewed. This one may have left the group."""
        ledger = self.ledger()
        place = ledger.place_of(decision)
        later = ledger.crossings if place is None else ledger.crossings[place + 1 :]
        wanted = {"review": "open"} | self.facets
        waiting = next((each for each in later if each.has(wanted)), None)
        return self.address(f"/decisions/{waiting.decision}") if waiting else None
