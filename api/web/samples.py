"""Drawing a sample from the work list, and following it to its end."""

import secrets
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response

from clinrules.api.web.filters import Filters, Mistyped
from clinrules.api.web.forms import text
from clinrules.api.web.labels import Labels
from clinrules.api.web.rendering import go_to, page
from clinrules.api.web.rows import CATCH_UP_SECONDS, rows_of
from clinrules.api.web.visitor import Form, Reviewing, Visitor
from clinrules.api.web.work_list import refused
from clinrules.audit.review.progress import Progress
from clinrules.audit.review.sampling import MAX_SAMPLE_SIZE, NothingToSample, draw_sample, samples

router = APIRouter()

_SAMPLES_A_PAGE, _CASES_A_PAGE = 20, 100
_FEWEST_FOR_KAPPA = 10  # Below it, the bootstrap has too few cases to give an honest interval.
_LARGEST_SEED = 10**15 - 1

Start = Annotated[int, Query(ge=0)]


@router.post("/samples")
def draw(visitor: Reviewing, form: Form) -> Response:
    visitor.site.index.catch_up()
    try:
        filters, has_seed = Filters.posted(visitor, form), text(form, "seed").strip()
        sample = draw_sample(
            visitor.site.index,
            filters.selection(visitor),
            filters.pack(visitor),
            visitor.actor,
            size=_number(form, "size", 1, MAX_SAMPLE_SIZE),
            seed=_number(form, "seed", 0, _LARGEST_SEED) if has_seed else secrets.randbelow(10**6),
            stratified=text(form, "method") == "stratified",
            blind="blind" in form,
            readers=2 if text(form, "readers") == "2" else 1,
        )
    except Mistyped as mistake:
        return refused(visitor, mistake, form)
    except NothingToSample as error:
        return refused(visitor, Mistyped("size", str(error)), form)
    return go_to(visitor.request, f"/samples/{sample.id}")


def _number(form: Form, name: str, lowest: int, highest: int) -> int:
    digits = text(form, name).strip().replace(",", "")
    if not (digits.isdecimal() and len(digits) < 20 and lowest <= int(digits) <= highest):
        raise Mistyped(name, f"The {name} is a whole number from {lowest} to {highest:,}.")
    return int(digits)


@router.get("/samples")
def every_sample(visitor: Reviewing, start: Start = 0) -> Response:
    visitor.site.index.catch_up(CATCH_UP_SECONDS)
    drawn, end = list(samples(visitor.site.trail).values())[::-1], start + _SAMPLES_A_PAGE
    return page(
        visitor,
        "samples.html",
        shown=[Progress(visitor.site.index, each) for each in drawn[start:end]],
        later=end if drawn[end:] else None,
    )


@router.get("/samples/{sample_id}")
def one_sample(visitor: Reviewing, sample_id: str, start: Start = 0) -> Response:
    visitor.site.index.catch_up(CATCH_UP_SECONDS)
    progress, actor, end = find_sample(visitor, sample_id), visitor.actor, start + _CASES_A_PAGE
    listings = list(progress.listings.values())
    pack = Filters(tags={"pack": listings[0].tags["pack"]} if listings else {}).pack(visitor)
    return page(
        visitor,
        "sample.html",
        pack=pack,
        progress=progress,
        waiting=sum(progress.awaits(each.id, actor) for each in listings),
        fewest_for_kappa=_FEWEST_FOR_KAPPA,
        concord=progress.concord(pack, actor),
        rows=rows_of(
            visitor,
            listings[start:end],
            lambda each: f"/decisions/{each.id}?sample={sample_id}",
            hides=lambda case: progress.hides(case, actor),
        ),
        later=end if listings[end:] else None,
        labels=Labels(pack, visitor.site.trail.database),
    )


@router.get("/samples/{sample_id}/next")
def next_case(visitor: Reviewing, sample_id: str) -> Response:
    """It is chosen at the click, since a colleague may have taken a case since the page loaded."""
    if case := find_sample(visitor, sample_id).next_for(visitor.actor):
        return go_to(visitor.request, f"/decisions/{case}?sample={sample_id}")
    notice = "The rest are done, or a colleague has them open."
    return go_to(visitor.request, f"/samples/{sample_id}", notice)


def find_sample(visitor: Visitor, sample_id: str) -> Progress:
    if sample := samples(visitor.site.trail).get(sample_id):
        return Progress(visitor.site.index, sample)
    raise HTTPException(404, "There is no such sample.")
