"""Asking for decisions."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response
from fastapi.concurrency import run_in_threadpool

from clinrules.api.decisions.case import parse_json
from clinrules.api.decisions.triager import Submission
from clinrules.api.http.bodies import (
    MAX_JSON_VALUES,
    Decision,
    component,
    json_body,
    json_in,
    validated,
)
from clinrules.api.http.dependencies import (
    Body,
    Decider,
    IdempotencyKey,
    LargeBody,
    Queue,
    services,
)
from clinrules.api.http.errors import Kind, Refusal, explain
from clinrules.api.http.json_size import has_more_values
from clinrules.api.http.limits import Limits
from clinrules.api.http.queue import Result
from clinrules.api.rest import examples
from clinrules.api.rest.bodies import Batch, BatchResult, BatchResults
from clinrules.audit.trail.database import StorageError
from clinrules.audit.trail.record import Record

router = APIRouter(prefix="/v1", tags=["Decisions"])

_VALUES_FOR_A_CASE = 500
_NOT_A_CASE = {"title": "RefusedCase", "type": "object"}
_BATCH = {
    "title": "Batch",
    "type": "object",
    "required": ["cases"],
    "additionalProperties": False,
    "properties": {
        "cases": {
            "description": "An object that is no valid case gets a `problem`, and stops no other.",
            "type": "array",
            "items": {"anyOf": [component("Case"), _NOT_A_CASE]},
        }
    },
}


@router.post(
    "/triage",
    openapi_extra=json_body(
        component("Case"), a_note=examples.NOTE, facts_alone=examples.FACTS_ALONE
    ),
    responses=examples.answering(examples.DECISION),
)
async def triage(
    caller: Decider, key: IdempotencyKey, body: Body, queue: Queue, response: Response
) -> Decision:
    """Decide a case. The answer comes after its record is committed.

    A case with an `encounter_id` that came before is a reassessment: `follows` says what changed.
    """
    record = await queue.decide(json_in(body), caller.actor, key and f"triage:{key}")
    return _answer(record, response)


@router.post(
    "/packs/{name}/decisions",
    openapi_extra=json_body(component("AnyCase"), an_early_warning_score=examples.OBSERVATIONS),
)
async def decide(
    caller: Decider,
    name: Annotated[str, Path(description="From `GET /v1/packs`.", examples=["news2"])],
    key: IdempotencyKey,
    body: Body,
    queue: Queue,
    response: Response,
) -> Decision:
    """Decide a case by any pack in force. The answer comes after its record is committed."""
    record = await queue.decide(json_in(body), caller.actor, key and f"triage:{key}", name)
    return _answer(record, response)


def _answer(record: Record, response: Response) -> Decision:
    response.headers["Content-Location"] = f"/v1/decisions/{record.id}"
    return Decision.of(record)


@router.post(
    "/triage/batch",
    openapi_extra=json_body(_BATCH, two_cases={"cases": [examples.NOTE, examples.FACTS_ALONE]}),
    response_model=BatchResults,
)
async def triage_batch(
    caller: Decider, key: IdempotencyKey, body: LargeBody, queue: Queue, request: Request
) -> Response:
    """Decide many cases, in order. They give way to single cases, for which a nurse is waiting."""
    cases = await run_in_threadpool(_cases_in, body, services(request).limits)
    results = await queue.decide_batch(
        [
            Submission(case, caller.actor, key and f"batch:{key}:{index}")
            for index, case in enumerate(cases)
        ]
    )
    failures = [each for each in results if isinstance(each, StorageError)]
    if failures and len(failures) == len(results):
        raise failures[0]
    return Response(await run_in_threadpool(_written, results), media_type="application/json")


def _cases_in(body: bytes, limits: Limits) -> list[dict[str, Any]]:
    most = limits.max_batch_cases
    values = max(MAX_JSON_VALUES, most * _VALUES_FOR_A_CASE)
    if not has_more_values(body, values):
        cases = validated(Batch, parse_json(body, limits.max_body_bytes)).cases
        if len(cases) <= most:
            return cases
    detail = f"A batch can have at most {most:,} cases, with {values:,} values in all."
    raise Refusal(Kind.TOO_LARGE, detail)


def _written(results: list[Result]) -> str:
    errors = {each for each in results if isinstance(each, Exception)}
    problems = {error: explain(error)[0] for error in errors}  # Each is logged once.
    return BatchResults(
        results=[
            BatchResult(problem=problems[each])
            if isinstance(each, Exception)
            else BatchResult(decision=Decision.of(each))
            for each in results
        ]
    ).model_dump_json()
