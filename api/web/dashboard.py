"""The figures of a period."""

import calendar
import re

from fastapi import APIRouter, HTTPException, Response

from clinrules.api.web.filters import Filters
from clinrules.api.web.labels import Labels
from clinrules.api.web.rendering import page
from clinrules.api.web.visitor import Reviewing
from clinrules.api.web.work_list import CATCH_UP_SECONDS
from clinrules.audit.index import tallies
from clinrules.audit.review.dashboard import SMALLEST_CELL, Dashboard, Tags
from clinrules.audit.trail.record import now

router = APIRouter()

MONTHS_SHOWN = 12


@router.get("/dashboard")
def dashboard(visitor: Reviewing, first: str = "", last: str = "") -> Response:
    index, database = visitor.site.index, visitor.site.trail.database
    named = {name: values for name, values in Filters.of(visitor).tags.items() if name == "pack"}
    pack = Filters(tags=named).pack(visitor)
    index.catch_up(CATCH_UP_SECONDS)
    months = list(tallies.spans(database, pack.header.name, "month")) or [f"{now():%Y-%m}"]
    # A mistyped year must not set the default period, but research data is often shifted whole.
    shown = ([each for each in months if each <= f"{now():%Y-%m}"] or months)[-MONTHS_SHOWN:]
    first, last = sorted((first or shown[0], last or shown[-1]))
    if not all(re.fullmatch(r"[12][0-9]{3}-(0[1-9]|1[0-2])", each) for each in (first, last)):
        raise HTTPException(422, "Write a month as 2026-03.")

    def cases(tags: Tags, period: str | None = None) -> str:
        """The work list of the dashboard's months, or of one month or day within them."""
        since, until = _first_day(period or first), _last_day(period or last)
        return Filters({"since": since, "until": until}, named | tags).address()

    return page(
        visitor,
        "dashboard.html",
        pack=pack,
        board=Dashboard(database, pack, first, last),
        months=sorted({*months, first, last}),
        first=first,
        last=last,
        cases=cases,
        labels=Labels(pack),
        backlog=index.backlog(),
        smallest=SMALLEST_CELL,
    )


def _first_day(period: str) -> str:
    return f"{period}-01"[:10]


def _last_day(period: str) -> str:
    _, days = calendar.monthrange(int(period[:4]), int(period[5:7]))
    return f"{period}-{days}"[:10]
