"""Reading a decision again, and adding to it what the nurse decided and how the visit ended."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path
from fastapi.responses import HTMLResponse

from clinrules.api.decisions.case import InvalidCase, Problem
from clinrules.api.decisions.triager import KeyReused
from clinrules.api.http.bodies import Decision, json_body, parsed
from clinrules.api.http.dependencies import Body, Decider, IdempotencyKey, Reader, SharedTriager
from clinrules.api.rest import examples
from clinrules.api.rest.bodies import Entries, Entry, NewOutcome, NewOverride
from clinrules.audit.access.api_keys import Caller
from clinrules.audit.trail.addenda import Addendum, Override, Visit
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.trail import Trail, UnknownDecision

router = APIRouter(prefix="/v1/decisions", tags=["Decisions"])

DecisionId = Annotated[str, Path(description="A decision's `id`.", examples=[examples.DECISION_ID])]


def _reachable(trail: Trail, decision_id: str, caller: Caller) -> Record:
    record = trail.get(decision_id)
    if not caller.may_reach(record):
        raise UnknownDecision
    return record


def _viewed(caller: Reader, id: DecisionId, triager: SharedTriager) -> Record:
    return triager.trail.viewed(_reachable(triager.trail, id, caller), caller.actor)


Viewed = Annotated[Record, Depends(_viewed)]


@router.get("/{id}", responses=examples.answering(examples.DECISION))
async def get_decision(record: Viewed) -> Decision:
    """Return a decision as it was made. The view is recorded."""
    return Decision.of(record)


@router.get("/{id}/report", response_class=HTMLResponse)
def get_report(caller: Reader, id: DecisionId, triager: SharedTriager) -> str:
    """Return a decision's report as one self-contained page. The view is recorded."""
    return triager.report(_reachable(triager.trail, id, caller).id, actor=caller.actor)


@router.get("/{id}/entries")
def list_entries(caller: Reader, record: Viewed, triager: SharedTriager) -> Entries:
    """List a decision's overrides and its visit's outcomes. The view is recorded.

    An integrator's key gets only the outcomes that were posted on its own decisions.
    """
    kinds: tuple[type[Override | Visit], ...] = (Override, Visit)
    found = triager.trail.about([record.id, record.encounter], *kinds)
    return Entries(entries=[Entry.of(each) for each in found if caller.may_read(each)])


@router.post(
    "/{id}/override",
    status_code=201,
    openapi_extra=json_body(NewOverride, a_more_urgent_level=examples.OVERRIDE),
)
def add_override(
    caller: Decider, id: DecisionId, key: IdempotencyKey, body: Body, triager: SharedTriager
) -> Entry:
    """Record the level that the clinician gave, whether or not it differs. The latest stands."""
    record, sent = _reachable(triager.trail, id, caller), parsed(NewOverride, body)
    if not (pack := triager.trail.pack(record.versions.rules)).outcome(sent.level):
        raise InvalidCase([Problem(("level",), f"must be one of {pack.possible_outcomes}")])
    override = Override(outcome=sent.level, accepted=sent.level == record.verdict.outcome)
    return _added(triager.trail, Addendum(override, caller.actor, record.id, sent.reason), key)


@router.post(
    "/{id}/outcome",
    status_code=201,
    openapi_extra=json_body(NewOutcome, an_admission=examples.OUTCOME),
)
def add_outcome(
    caller: Decider, id: DecisionId, key: IdempotencyKey, body: Body, triager: SharedTriager
) -> Entry:
    """Record how the visit ended. It holds for every decision with the same `encounter_id`."""
    record, sent = _reachable(triager.trail, id, caller), parsed(NewOutcome, body)
    visit = Visit(
        ending=sent.outcome, resources=sent.resources, groups=sent.groups, caller=record.actor
    )
    return _added(triager.trail, Addendum(visit, caller.actor, record.encounter or record.id), key)


def _added(trail: Trail, addendum: Addendum[Override | Visit], key: str | None) -> Entry:
    if key:
        addendum = addendum._replace(id=trail.id_for(addendum.actor, addendum.detail.kind, key))
    [stored] = trail.add(addendum)
    if isinstance(stored.detail, Visit) and not stored.detail.caller:  # As in format 0002.
        addendum = addendum._replace(detail=addendum.detail.model_copy(update={"caller": None}))
    if stored._replace(id=addendum.id, recorded_at=addendum.recorded_at) != addendum:
        raise KeyReused
    return Entry.of(stored)
