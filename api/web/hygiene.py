"""The hand-hygiene report of each unit."""

from fastapi import APIRouter, Response

from clinrules.api.hygiene.report import render_unit_report
from clinrules.api.hygiene.summaries import units
from clinrules.api.web.filters import Filters
from clinrules.api.web.rendering import document, page
from clinrules.api.web.visitor import Reviewing
from clinrules.audit.trail.addenda import Addendum, Export

router = APIRouter()


@router.get("/hygiene")
def choose_unit(visitor: Reviewing) -> Response:
    return page(visitor, "hygiene.html", units=units(visitor.site.trail))


@router.get("/hygiene/report")
def unit_report(visitor: Reviewing, unit: str) -> Response:
    trail, period = visitor.site.trail, Filters.of(visitor).selection(visitor)
    link = "/decisions/{}".format
    html = render_unit_report(trail, unit, start=period.since, end=period.until, link=link)
    shown = Export(form="unit report", selection=f"unit {unit}", with_text=False)
    trail.add(Addendum(shown, visitor.actor))  # A time and a door can tell who it was.
    return document(html)
