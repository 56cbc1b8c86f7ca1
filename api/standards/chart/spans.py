"""Times as messages give them: to the second, or only to the day, month or year."""

from datetime import datetime, timedelta
from typing import NamedTuple, Self

from dateutil.relativedelta import relativedelta

from clinrules.api.decisions.site_time import now_on_site, with_zone

_LENGTHS = {4: relativedelta(years=1), 6: relativedelta(months=1), 8: relativedelta(days=1)}
_YEARS = range(1850, 3000)


class Span(NamedTuple):
    first: datetime
    last: datetime

    @classmethod
    def of(cls, start: datetime, figures: int) -> Self | None:
        """`figures` counts those written of YYYYMMDDHHMMSS. A time with no zone is the site's."""
        if start.year not in _YEARS:  # Systems write 0001 or 9999 for "not known".
            return None
        first = with_zone(start)
        length = _LENGTHS.get(figures)
        return cls(first, first + length - timedelta(seconds=1) if length else first)

    @classmethod
    def now(cls) -> Self:
        moment = now_on_site()
        return cls(moment, moment)

    def days_before(self, other: "Span") -> float:
        return (other.first - self.last) / timedelta(days=1)
