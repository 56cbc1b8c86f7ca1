"""The figures of a period, on screen and as a file."""

from dataclasses import dataclass
from datetime import date, tzinfo
from pathlib import Path
from typing import Annotated, Literal

from dateutil.relativedelta import relativedelta
from fastapi import APIRouter, Depends, Response

from clinrules.api.tables import write_table
from clinrules.api.web.dashboard_rows import COLUMNS, SHARES, figure_rows, measure_names, slice_name
from clinrules.api.web.export import download
from clinrules.api.web.filters import Filters, day_in
from clinrules.api.web.labels import Labels
from clinrules.api.web.rendering import page
from clinrules.api.web.rows import CATCH_UP_SECONDS
from clinrules.api.web.visitor import Reviewing, Visitor
from clinrules.audit.index import Selection
from clinrules.audit.index.periods import Period, TooMany, days_used
from clinrules.audit.index.tagging import GROUP
from clinrules.audit.review.dashboard import SMALLEST_CELL, Dashboard, Tags
from clinrules.audit.trail.addenda import Addendum, Export
from clinrules.audit.trail.record import now
from clinrules.engine import Pack

router = APIRouter()

MONTHS_SHOWN = 12
MOST_OF_A_GROUP = 200
_EARLIEST, _LATEST = date(1970, 1, 1), date(3000, 1, 1)


@dataclass(frozen=True)
class _Asked:
    visitor: Visitor
    pack: Pack
    named: Tags
    """The pack, if the address names one."""
    only: Tags
    period: Period

    def board(self) -> Dashboard:
        return Dashboard(self.visitor.site.trail.database, self.pack, self.period, self.only)

    def cases(self, tags: Tags, part: Period | None = None) -> str:
        first, last, _ = part or self.period
        days = {"since": first.isoformat(), "until": last.isoformat()}
        return Filters(days, self.named | self.only | tags).address()


def _asked(
    visitor: Reviewing, pack: str = "", since: str = "", until: str = "", group: str = ""
) -> _Asked:
    named = {"pack": [pack]} if pack else {}
    shown, zone = Filters(tags=named).pack(visitor), visitor.site.triager.settings.time_zone
    visitor.site.index.catch_up(CATCH_UP_SECONDS)
    first, last = day_in("since", since), day_in("until", until)
    last = last or max(_end_of_latest_month(visitor, shown, zone), first or _EARLIEST)
    last = min(max(last, _EARLIEST), _LATEST)
    first = first or last - relativedelta(months=MONTHS_SHOWN - 1, day=1)
    first, last = sorted((min(max(first, _EARLIEST), _LATEST), last))
    name, _, value = group.partition(":")
    only = {GROUP + name: [value]} if value else {}
    return _Asked(visitor, shown, named, only, Period(first, last, zone))


def _end_of_latest_month(visitor: Visitor, pack: Pack, zone: tzinfo) -> date:
    """A mistyped year must not set the default period, but research data is often shifted whole."""
    database, tags = visitor.site.trail.database, {"pack": [pack.header.name]}
    used = days_used(database, Selection(tags=tags, until=now() + relativedelta(days=1)), zone)
    used = used or days_used(database, Selection(tags=tags), zone)
    end: date = (used.last if used else now().astimezone(zone).date()) + relativedelta(day=31)
    return end


Asked = Annotated[_Asked, Depends(_asked)]


@router.get("/dashboard")
def dashboard(asked: Asked) -> Response:
    visitor = asked.visitor
    labels = Labels(asked.pack, visitor.site.trail.database)
    try:
        board, error = asked.board(), None
    except TooMany as too_many:
        board, error = None, str(too_many)
    return page(
        visitor,
        "dashboard.html",
        422 if error else 200,
        pack=asked.pack,
        asked=asked,
        cases=asked.cases,
        board=board,
        error=error,
        labels=labels,
        names=board and measure_names(board, labels),
        slice_name=slice_name,
        share_headings=SHARES,
        menu=labels.group_choices(),
        most=MOST_OF_A_GROUP,
        backlog=visitor.site.index.backlog(),
        smallest=SMALLEST_CELL,
    )


@router.get("/dashboard/figures")
def figures(asked: Asked, format: Literal["csv", "xlsx"] = "csv") -> Response:
    site, (first, last, zone) = asked.visitor.site, asked.period
    site.index.catch_up()
    board, labels = asked.board(), Labels(asked.pack, site.trail.database)
    only = [f"{labels.facet(of)}: {labels.value(of, value)}" for of, [value] in asked.only.items()]
    scope = {"from": first, "to": last, "time_zone": str(zone), "only": " ".join(only) or None}
    tags = {"pack": [asked.pack.header.name], **asked.only}
    covered = Selection(since=asked.period.since, until=asked.period.until, tags=tags).described()
    export = Export(form="figures", selection=covered, with_text=False)
    site.trail.add(Addendum(export, asked.visitor.actor))

    def write(path: Path) -> None:
        rows = (row | scope for row in figure_rows(board, labels))
        write_table(path, [*COLUMNS, *scope], rows, for_sheets=True)

    return download(f"figures-{first}-to-{last}.{format}", write)
