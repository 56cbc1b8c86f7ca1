"""Times that come with no zone. A server often runs in UTC, and its hospital seldom does."""

import os
from datetime import UTC, datetime, tzinfo
from functools import cache

from clinrules.api.decisions.settings import Settings


def with_zone(moment: datetime) -> datetime:
    if moment.tzinfo:
        return moment
    zone = _site_zone()
    return moment.replace(tzinfo=zone) if zone else moment.astimezone()


def now_on_site() -> datetime:
    return datetime.now(UTC).astimezone(_site_zone())


def _site_zone() -> tzinfo | None:
    """None is the machine's own."""
    return _zone_named(os.environ.get("CLINRULES_TIME_ZONE"))


@cache  # A message can hold thousands of times.
def _zone_named(name: str | None) -> tzinfo | None:
    return Settings(time_zone=name).time_zone if name else None
