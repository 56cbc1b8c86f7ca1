"""The list of decisions to review, and samples drawn from it."""

from fastapi import APIRouter, HTTPException, Response

from clinrules.api.decisions.identifiers import encounters_under
from clinrules.api.web.filters import Filters, sealed_search
from clinrules.api.web.labels import Labels
from clinrules.api.web.rendering import go_to, page
from clinrules.api.web.visitor import Form, Reviewing, Visitor, text, whole_number
from clinrules.audit.index import Listing, tallies
from clinrules.audit.index.lookup import cursor_after
from clinrules.audit.index.selection import MAX_SEARCH_LENGTH
from clinrules.audit.index.tagging import GROUP
from clinrules.audit.index.terms import stems
from clinrules.audit.review.sampling import MAX_SAMPLE_SIZE, awaits_review, draw_sample, samples
from clinrules.audit.trail.addenda import Addendum, Sample, Search

router = APIRouter()

COUNTED = 10_000
CATCH_UP_SECONDS = 1
_MOST_CHOICES = 200


@router.get("/decisions")
def work_list(visitor: Reviewing, cursor: str | None = None) -> Response:
    index, filters = visitor.site.index, Filters.of(visitor)
    index.catch_up(CATCH_UP_SECONDS)
    labels = Labels(pack := filters.pack(visitor))
    selection = filters.selection(visitor)
    found = index.page(selection, cursor, by_sign=filters.by_sign)

    def report_address(listing: Listing) -> str:
        at = cursor_after(listing, by_sign=filters.by_sign)
        return filters.address(f"/decisions/{listing.id}", at=at)

    return page(
        visitor,
        "work_list.html",
        pack=pack,
        filters=filters,
        words=selection.words,
        found=found,
        count=index.count(selection, COUNTED + 1),
        counted=COUNTED,
        backlog=index.backlog(),
        labels=labels,
        menus=_menus(visitor, labels),
        report_address=report_address,
        samples=list(samples(visitor.site.trail).values())[::-1][:10],
        largest_sample=MAX_SAMPLE_SIZE,
    )


def _menus(visitor: Visitor, labels: Labels) -> dict[str, dict[str, str]]:
    """Return each filter's choices. Versions and imported groups offer those that the trail has."""
    database, name = visitor.site.trail.database, labels.pack.header.name
    fixed = ("outcome", "alert", "concern", "rule", "finding", "review", "against.nurse")
    facets = (*fixed, *(["against.model"] if labels.has_second_opinion else []), "ending")
    menus = {facet: labels.choices[facet] for facet in facets if labels.choices[facet]}
    versions = tallies.spans(database, name, "version")
    menus["version"] = {each: f"{each}, from {first}" for each, (first, _) in versions.items()}
    for facet in (GROUP + group for group in ("language", "race", "site")):
        if values := sorted(tallies.spans(database, name, facet))[:_MOST_CHOICES]:
            menus[facet] = {value: labels.value(facet, value) for value in values}
    return menus


@router.post("/decisions")
def apply_filters(visitor: Reviewing, form: Form) -> Response:
    filters = Filters.read(form.multi_items())
    if words := text(form, "words").strip():
        if len(words) > MAX_SEARCH_LENGTH or not stems([words]):
            raise HTTPException(422, f"Search for words, in up to {MAX_SEARCH_LENGTH} characters.")
        visitor.site.trail.add(Addendum(Search(), visitor.actor))
        filters.settings["search"] = sealed_search(visitor, words)
    if encounter_id := text(form, "encounter_id").strip():
        filters.tags["encounter"] = encounters_under(visitor.site.trail, encounter_id)
    return go_to(visitor.request, filters.address())


@router.post("/samples")
def draw(visitor: Reviewing, form: Form) -> Response:
    visitor.site.index.catch_up()
    sample = draw_sample(
        visitor.site.index,
        Filters.of(visitor).selection(visitor),
        Filters.of(visitor).pack(visitor),
        visitor.actor,
        size=whole_number(form, "size"),
        seed=whole_number(form, "seed"),
        stratified=text(form, "method") == "stratified",
        blind="blind" in form,
    )
    return go_to(visitor.request, f"/samples/{sample.id}")


@router.get("/samples/{sample_id}")
def sample_list(visitor: Reviewing, sample_id: str) -> Response:
    sample = find_sample(visitor, sample_id)
    visitor.site.index.catch_up(CATCH_UP_SECONDS)
    listings = visitor.site.index.at(sample.detail.keys)
    pack = Filters(tags={"pack": listings[0].tags["pack"]} if listings else {}).pack(visitor)
    waiting = [each for each in listings if awaits_review(sample.detail, each)]
    return page(
        visitor,
        "sample.html",
        pack=pack,
        sample=sample,
        listings=listings,
        waiting=waiting,
        labels=Labels(pack),
    )


def find_sample(visitor: Visitor, sample_id: str) -> Addendum[Sample]:
    if sample := samples(visitor.site.trail).get(sample_id):
        return sample
    raise HTTPException(404, "There is no such sample.")
