"""The OpenAPI document: what FastAPI infers, with the bodies and errors that it cannot see."""

from collections import defaultdict
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from clinrules.api.http.bodies import COMPONENT, Schema, component
from clinrules.api.http.errors import MEDIA_TYPE, Kind, ProblemDetails
from clinrules.api.rest.listing import filter_values
from clinrules.api.server.case_schema import case_schemas
from clinrules.engine import Pack

_RETRY_AFTER = {
    "description": "Seconds to wait before sending the same request again.",
    "schema": {"type": "integer"},
}
_INTRODUCTION = """\
Send a key from `clinrules keys add` as `Authorization: Bearer KEY`. A decision is answered only \
after its record is committed. A `level` of null means that a nurse must decide: never show it as \
non-urgent. Errors are RFC 9457 problem details with a stable `type`."""


def describe(app: FastAPI, *packs: Pack) -> Schema:
    """The first pack is the triage scale."""
    document = get_openapi(
        title=app.title,
        version=app.version,
        description=f"{packs[0].header.notice}\n\n{_INTRODUCTION}",
        routes=app.routes,
    )
    schemas = document["components"]["schemas"]
    for path, operations in document["paths"].items():
        for operation in operations.values():
            for body in operation.get("requestBody", {}).get("content", {}).values():
                body["schema"] = _named(body.get("schema", {}), schemas)
            _add_problems(operation, path)
    for unused in ("HTTPValidationError", "ValidationError"):
        schemas.pop(unused, None)
    _named(ProblemDetails.model_json_schema(ref_template=COMPONENT), schemas)
    schemas.update(case_schemas(packs[0]))
    choices = filter_values(packs)
    for parameter in document["paths"]["/v1/decisions"]["get"]["parameters"]:
        if parameter["name"] in choices:
            parameter["schema"]["items"]["enum"] = choices[parameter["name"]]
    return document


def _named(schema: Schema, schemas: dict[str, Schema]) -> Schema:
    """Move a model's schema among the components, where client generators find its name."""
    for name, part in schema.pop("$defs", {}).items():
        schemas.setdefault(name, part)
    if "title" not in schema:
        return schema
    schemas[schema["title"]] = schema
    return component(schema["title"])


def _add_problems(operation: Schema, path: str) -> None:
    responses = operation["responses"]
    if responses.get("422", {}).get("description") == "Validation Error":  # FastAPI's own.
        del responses["422"]
    if "4XX" in responses:  # The route's own standard has another error body.
        return
    by_status = defaultdict(list)
    for kind in _possible_problems(operation, path):
        by_status[kind.status].append(kind)
    for status, kinds in sorted(by_status.items()):
        responses.setdefault(str(status), _response(status, kinds))


def _possible_problems(operation: Schema, path: str) -> list[Kind]:
    places = {parameter["in"] for parameter in operation.get("parameters", ())}
    names = {parameter["name"] for parameter in operation.get("parameters", ())}
    has_body, guarded = "requestBody" in operation, "security" in operation
    possible = {
        Kind.UNAUTHENTICATED: guarded,
        Kind.FORBIDDEN: guarded,
        Kind.NOT_FOUND: "path" in places or "pack" in names,
        Kind.BODY_TOO_SLOW: has_body,
        Kind.TOO_LARGE: has_body,
        Kind.INVALID_REQUEST: has_body or "query" in places,
        Kind.IDEMPOTENCY_KEY_REUSED: has_body and "header" in places,
        Kind.RATE_LIMITED: guarded,
        Kind.INTERNAL_ERROR: True,
        Kind.OVERLOADED: guarded,
        Kind.TRAIL_UNAVAILABLE: path != "/health/live",
    }
    return [kind for kind, can_happen in possible.items() if can_happen]


def _response(status: int, kinds: list[Kind]) -> Schema:
    example = {"type": kinds[0].uri, "title": kinds[0].title, "status": status, "detail": "…"}
    response: dict[str, Any] = {
        "description": " ".join(f"`{kind.uri}`: {kind.title}." for kind in kinds),
        "content": {MEDIA_TYPE: {"schema": component("ProblemDetails"), "example": example}},
    }
    if status in (429, 503):
        response["headers"] = {"Retry-After": _RETRY_AFTER}
    return response
