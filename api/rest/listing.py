"""Listing decisions a page at a time."""

from collections.abc import Collection
from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from pydantic import BeforeValidator, Field

from clinrules.api.decisions.identifiers import MAX_ID_LENGTH, encounters_under
from clinrules.api.decisions.site_time import with_zone
from clinrules.api.http.bodies import Decision
from clinrules.api.http.dependencies import Reader, services
from clinrules.api.http.errors import FieldError, Kind, Refusal
from clinrules.audit.access.api_keys import Role
from clinrules.audit.index import Selection
from clinrules.audit.index.listing import NONE, YES, flag
from clinrules.audit.trail.addenda import Addendum, Search
from clinrules.engine import Alert, Frozen, OutcomeValue, Pack
from clinrules.engine.pack.schema import ConcernKind

router = APIRouter(prefix="/v1", tags=["Decisions"])


def _moment(text: str) -> datetime:
    try:
        return with_zone(datetime.fromisoformat(text.upper()))
    except (ValueError, OverflowError):
        raise ValueError("must be a time such as 2026-03-01T14:30:00Z; write + as %2B") from None


Word = Annotated[str, Field(min_length=1, max_length=100)]
Moment = Annotated[datetime, BeforeValidator(_moment)]


class Filters(Frozen):
    since: Moment | None = Field(default=None, description="The first `triaged_at` to list.")
    until: Moment | None = Field(default=None, description="The first `triaged_at` to leave out.")
    pack: Word | None = Field(default=None, description="Without it, triage decisions.")
    level: list[Word] = Field(
        default=[], max_length=50, description='An outcome, or "none". Repeat it for more.'
    )
    alert: list[Word] = Field(
        default=[], max_length=50, description="Repeat it for any of several."
    )
    concern: list[ConcernKind] = Field(default=[], description="Repeat it for any of several.")
    needs_review: Literal["true"] | None = Field(
        default=None, description="Only the decisions that ask for review."
    )
    encounter_id: str | None = Field(default=None, max_length=MAX_ID_LENGTH, repr=False)
    limit: int = Field(default=50, ge=1, le=500)
    cursor: str | None = Field(
        default=None,
        pattern=r"^0\.[0-8]?[0-9]{1,18}$",
        description="The `next_cursor` of the page before, with the same filters.",
    )


class ListedDecision(Frozen):
    id: str
    pack: str
    outcome: OutcomeValue | None
    level: int | None
    alerts: tuple[Alert, ...]
    summary: str
    needs_review: bool
    encounter_id: str | int | None
    nurse_level: OutcomeValue | None = Field(description="The latest override's, or the case's.")
    triaged_at: datetime
    report_url: str


class DecisionPage(Frozen):
    decisions: list[ListedDecision] = Field(description="The latest `triaged_at` first.")
    next_cursor: str | None = Field(description="Null on the last page.")
    not_yet_listed: int = Field(
        description="New entries that the index has yet to read. After a large import, ask again."
    )


@router.get("/decisions")
def list_decisions(
    caller: Reader, filters: Annotated[Filters, Query()], request: Request
) -> DecisionPage:
    """List decisions without their notes. An integrator's key sees only those it asked for."""
    shared = services(request)
    trail, index = shared.triager.trail, shared.index
    shared.triager.current(filters.pack)
    for name, known in filter_values(shared.triager.packs.by_name().values()).items():
        if not set(getattr(filters, name)) <= set(known):  # A slip must not pass for no decisions.
            error = FieldError(parameter=name, detail=f"must be one of: {', '.join(known)}")
            raise Refusal(Kind.INVALID_REQUEST, f"{name}: {error.detail}", errors=[error])
    tags: dict[str, list[str]] = {
        **({"pack": [filters.pack]} if filters.pack else {"triage": [YES]}),
        "alert": filters.alert,
        "concern": list(filters.concern),
        "actor": [caller.actor] if caller.role is Role.INTEGRATOR else [],
        "outcome": filters.level,
        "flagged": flag(filters.needs_review),
        "encounter": []
        if filters.encounter_id is None
        else encounters_under(trail, filters.encounter_id),
    }
    index.catch_up(seconds=1)
    backlog = index.backlog().waiting
    selection = Selection(since=filters.since, until=filters.until, tags=tags)
    page = index.page(selection, filters.cursor, filters.limit)
    records = trail.find([listing.id for listing in page.listings])
    trail.add(Addendum(Search(), caller.actor))
    listed = [
        Decision.of(record).model_dump(include=set(ListedDecision.model_fields))
        | {"nurse_level": listing.one("nurse")}
        for listing in page.listings
        # The index is not sealed, so the record has the last word on whose it is.
        if (record := records.get(listing.id)) and caller.may_reach(record)
    ]
    return DecisionPage.model_validate(
        {"decisions": listed, "next_cursor": page.cursor, "not_yet_listed": backlog}
    )


def filter_values(packs: Collection[Pack]) -> dict[str, list[str]]:
    outcomes = (str(each.value) for pack in packs for each in pack.header.outcomes)
    alerts = (name for pack in packs for name in pack.alerts)
    return {"level": [*dict.fromkeys(outcomes), NONE], "alert": list(dict.fromkeys(alerts))}
