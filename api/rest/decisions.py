"""Asking for decisions, and reading them again."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from clinrules.api.decision import Decision
from clinrules.api.files import parse_json
from clinrules.api.rest import examples
from clinrules.api.rest.contract import component, json_body
from clinrules.api.rest.dependencies import (
    Body,
    Decider,
    IdempotencyKey,
    Queue,
    Reader,
    SharedTriager,
)

router = APIRouter(prefix="/v1", tags=["Decisions"])


@router.post(
    "/triage",
    openapi_extra=json_body(
        component("Case"), a_note=examples.NOTE, facts_alone=examples.FACTS_ALONE
    ),
)
async def triage(caller: Decider, key: IdempotencyKey, body: Body, queue: Queue) -> Decision:
    """Decide a case. The answer comes after its record is committed."""
    return Decision.of(await queue.decide(parse_json(body), caller.actor, key))


@router.get("/decisions/{id}")
def get_decision(id: str, caller: Reader, triager: SharedTriager) -> Decision:
    """Return a decision as it was made. The view is recorded."""
    return Decision.of(triager.trail.view(id, caller.actor))


@router.get("/decisions/{id}/report", response_class=HTMLResponse)
def get_report(id: str, caller: Reader, triager: SharedTriager) -> str:
    """Return a decision's report as one self-contained page. The view is recorded."""
    return triager.report(id, actor=caller.actor)
