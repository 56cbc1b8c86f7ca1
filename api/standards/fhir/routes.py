"""A FHIR Bundle over HTTP."""

from asyncio import to_thread
from typing import TYPE_CHECKING

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from clinrules.api.decisions.case import Case, InvalidCase
from clinrules.api.http.bodies import json_in
from clinrules.api.http.dependencies import (
    Body,
    Decider,
    IdempotencyKey,
    Queue,
    SharedTriager,
    TriagePack,
    errors_as,
)
from clinrules.api.http.errors import ProblemDetails
from clinrules.api.standards import examples
from clinrules.api.standards.fhir.output import Json, decision_bundle, operation_outcome
from clinrules.engine import Pack

if TYPE_CHECKING:
    from clinrules.api.standards.fhir.input import FhirCase


class FhirResponse(JSONResponse):
    media_type = "application/fhir+json"


def _resource(kind: str, **more: object) -> Json:
    properties = {"resourceType": {"type": "string", "enum": [kind]}}
    schema = {"type": "object", "required": ["resourceType"], "properties": properties}
    return {FhirResponse.media_type: {"schema": schema, **more}}


def _as_outcome(problem: ProblemDetails) -> Response:
    return FhirResponse(operation_outcome(problem.status, [(None, problem.detail)]), problem.status)


_FAILURE = {"description": "An OperationOutcome.", "content": _resource("OperationOutcome")}
router = APIRouter(dependencies=[errors_as(_as_outcome)])


@router.post(
    "/v1/fhir/triage",
    response_class=FhirResponse,
    openapi_extra={
        "requestBody": {"required": True, "content": _resource("Bundle", example=examples.BUNDLE)}
    },
    responses={
        200: {
            "description": "The level's Observation, its Provenance and the Device.",
            "content": _resource("Bundle"),
        },
        "4XX": _FAILURE,
        "5XX": _FAILURE,
    },
)
async def triage_fhir(
    caller: Decider,
    key: IdempotencyKey,
    body: Body,
    queue: Queue,
    triager: SharedTriager,
    in_force: TriagePack,
) -> Response:
    """Decide one patient's visit from a FHIR R4 Bundle. The Observation's id is the decision's."""
    try:
        case = await to_thread(_read, body, in_force)
    except InvalidCase as error:
        issues = [(".".join(path) or None, cause) for path, cause in error.problems]
        return FhirResponse(operation_outcome(422, issues), 422)
    record = await queue.decide(Case.parse(case.intake), caller.actor, key and f"fhir:{key}")
    pack = await to_thread(triager.trail.pack, record.versions.rules)
    location = {"Content-Location": f"/v1/decisions/{record.id}"}
    return FhirResponse(decision_bundle(record, case, pack), headers=location)


def _read(body: bytes, pack: Pack) -> "FhirCase":
    from clinrules.api.standards.fhir.input import read_bundle

    return read_bundle(json_in(body), pack)
