"""The hand-hygiene report of each unit, and the crossings behind each of its rates."""

from collections import Counter
from math import ceil

from fastapi import APIRouter, Response

from clinrules.api.hygiene.ledger import RESULTS, REVIEWS, Ledger, Tally
from clinrules.api.hygiene.report import render_unit_report, report_context
from clinrules.api.hygiene.settings import NAME
from clinrules.api.hygiene.summaries import UnknownUnit, units
from clinrules.api.web.filters import Mistyped
from clinrules.api.web.hygiene_round import Round
from clinrules.api.web.rendering import attachment, page
from clinrules.api.web.visitor import Reviewing, Visitor
from clinrules.audit.trail.addenda import Addendum, Export

router = APIRouter()

PAGE_LENGTH = 50


@router.get("/hygiene")
def choose_unit(visitor: Reviewing) -> Response:
    return _unit_page(visitor, _asked(visitor))


@router.get("/hygiene/report")
def unit_report(visitor: Reviewing, download: bool = False) -> Response:
    shown = _asked(visitor)
    try:
        ledger = _opened(visitor, shown, "unit report")
    except Mistyped as error:
        return _unit_page(visitor, shown, 422, faults={error.name: error.detail})
    except UnknownUnit:
        return _unit_page(visitor, shown, 404, faults={"unit": "Choose one of these units."})
    if download:
        return attachment(render_unit_report(ledger), "text/html", "hand-hygiene.html")
    # A reviewer may open every crossing, so a small group shows its wide interval.
    return _unit_page(
        visitor,
        shown,
        200,
        smallest=1,
        link=lambda facets: shown.whole().address(**facets),
        **report_context(ledger),
    )


@router.get("/hygiene/crossings")
def crossings(visitor: Reviewing, sheet: int = 1, near: str = "") -> Response:
    shown = _asked(visitor)
    ledger = _opened(visitor, shown, "list of crossings")
    listed = ledger.having(shown.facets)
    sheets = max(ceil(len(listed) / PAGE_LENGTH), 1)
    if place := ledger.place_of(near):  # The crossing that the reviewer comes back from.
        sheet = sum(each.has(shown.facets) for each in ledger.crossings[:place]) // PAGE_LENGTH + 1
    sheet = min(max(sheet, 1), sheets)

    def counts(facet: str) -> Counter[str]:
        others = {name: value for name, value in shown.facets.items() if name != facet}
        return Counter(getattr(each, facet) for each in ledger.having(others))

    return _page(
        visitor,
        "hygiene_crossings.html",
        shown=shown,
        ledger=ledger,
        tally=Tally.of(listed),
        tabs={"result": (RESULTS, counts("result")), "review": (REVIEWS, counts("review"))},
        rows=list(ledger.explained(listed[(sheet - 1) * PAGE_LENGTH : sheet * PAGE_LENGTH])),
        sheet=sheet,
        sheets=sheets,
        RESULTS=RESULTS,
    )


def _asked(visitor: Visitor) -> Round:
    return Round.of(visitor.site.trail, visitor.request)


def _opened(visitor: Visitor, shown: Round, form: str) -> Ledger:
    """A time and a door can tell who it was, so the trail shows who looked, and at what."""
    ledger = shown.ledger()
    asked = {"unit": shown.unit, "from": shown.since, "to": shown.until, **shown.facets}
    selection = ", ".join(f"{name} {value[:80]}" for name, value in asked.items() if value)
    looked = Export(form=form, selection=selection, with_text=False)
    shown.trail.add(Addendum(looked, visitor.actor))
    return ledger


def _unit_page(visitor: Visitor, shown: Round, status: int = 200, **more: object) -> Response:
    context = {"shown": shown, "units": units(shown.trail), "ledger": None, "faults": {}} | more
    return _page(visitor, "hygiene.html", status, **context)


def _page(visitor: Visitor, template: str, status: int = 200, **context: object) -> Response:
    return page(visitor, template, status, pack=visitor.site.triager.current(NAME).pack, **context)
