"""The list of decisions to review. One form shows it, draws a sample from it and exports it."""

from functools import lru_cache

from fastapi import APIRouter, Response
from markupsafe import Markup

from clinrules.api.web.filters import Filters, Mistyped
from clinrules.api.web.forms import text
from clinrules.api.web.labels import Labels
from clinrules.api.web.rendering import go_to, page
from clinrules.api.web.rows import CATCH_UP_SECONDS, rows_of
from clinrules.api.web.visitor import Form, Reviewing, Visitor
from clinrules.audit.index import Listing, Page, tallies
from clinrules.audit.index.lookup import cursor_after
from clinrules.audit.review.sampling import MAX_SAMPLE_SIZE

router = APIRouter()

COUNTED = 10_000
_MOST_CHOICES = 300
_MENUS = (
    *("outcome", "review", "alert", "concern", "rule", "finding"),
    *("against.nurse", "against.model", "ending", "reviewers"),
)


@router.get("/decisions")
def work_list(visitor: Reviewing, cursor: str | None = None) -> Response:
    filters = Filters.of(visitor)
    try:
        selection = filters.selection(visitor)
    except Mistyped as mistake:
        return refused(visitor, mistake)
    index = visitor.site.index
    index.catch_up(CATCH_UP_SECONDS)
    found = index.page(selection, cursor, by_sign=filters.by_sign)

    def report_address(listing: Listing) -> str:
        at = cursor_after(listing, by_sign=filters.by_sign)
        return filters.address(f"/decisions/{listing.id}", at=at)

    return _list_page(
        visitor,
        filters,
        typed={"words": selection.words},
        found=found,
        rows=rows_of(visitor, found.listings, report_address, words=selection.words),
        count=index.count(selection, COUNTED + 1),
    )


@router.post("/decisions")
def apply_filters(visitor: Reviewing, form: Form) -> Response:
    try:
        return go_to(visitor.request, Filters.posted(visitor, form).address())
    except Mistyped as mistake:
        return refused(visitor, mistake, form)


def refused(visitor: Visitor, mistake: Mistyped, form: Form | None = None) -> Response:
    """Give the form back as it was typed, with no list, since none matches it."""
    return _list_page(
        visitor,
        Filters.read(form.multi_items()) if form else Filters.of(visitor),
        mistake.status_code,
        typed={name: text(form, name) for name in form} if form else {},
        errors={mistake.name: mistake.detail},
        found=Page([], None),
    )


def _list_page(visitor: Visitor, filters: Filters, status: int = 200, **shown: object) -> Response:
    labels = Labels(pack := filters.pack(visitor), visitor.site.trail.database)
    usual: dict[str, object] = {"errors": {}, "rows": [], "count": None}
    return page(
        visitor,
        "work_list.html",
        status,
        pack=pack,
        filters=filters,
        counted=COUNTED,
        backlog=visitor.site.index.backlog(),
        labels=labels,
        menus=_menus(visitor, labels),
        options=lambda choices, chosen: _options(tuple(choices.items()), chosen),
        largest_sample=MAX_SAMPLE_SIZE,
        **usual | shown,
    )


def _menus(visitor: Visitor, labels: Labels) -> dict[str, dict[str, str] | None]:
    """Return each filter's choices, or None for a group with so many that one is typed."""
    database, name = visitor.site.trail.database, labels.pack.header.name
    menus: dict[str, dict[str, str] | None] = {
        facet: labels.choices[facet]
        for facet in _MENUS
        if labels.choices[facet] and (facet != "against.model" or labels.has_second_opinion)
    }
    menus["reviewed_by"] = {visitor.actor: "Me"}
    versions = tallies.spans(database, name, "version")
    menus["version"] = {each: f"{each}, from {first}" for each, (first, _) in versions.items()}
    for facet, choices in labels.group_choices().items():
        menus[facet] = choices if len(choices) <= _MOST_CHOICES else None
    return menus


@lru_cache(maxsize=64)
def _options(choices: tuple[tuple[str, str], ...], chosen: str) -> Markup:
    """The menus hold every rule and finding, and would take a quarter of the page's time."""
    option = Markup('<option value="{}"{}>{}</option>')
    return Markup().join(
        option.format(value, " selected" if value == chosen else "", words)
        for value, words in (("", "Any"), *choices)
    )
