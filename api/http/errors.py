"""Errors as RFC 9457 problem details. None of them repeats what a caller sent as a value."""

import logging
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from http import HTTPStatus
from typing import TypeAlias
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from clinrules.api.decisions.case import InvalidCase
from clinrules.api.decisions.in_force import UnknownPack
from clinrules.api.decisions.triager import KeyReused
from clinrules.audit.trail.database import StorageError
from clinrules.audit.trail.trail import UnknownDecision
from clinrules.engine import ClinrulesError

MEDIA_TYPE = "application/problem+json"
_log = logging.getLogger(__name__)


class Kind(Enum):
    """A problem's stable type, with its status and title. Clients branch on `uri`."""

    UNAUTHENTICATED = 401, "No valid credential"
    FORBIDDEN = 403, "The key's role does not allow this"
    NOT_FOUND = 404, "Not found"
    METHOD_NOT_ALLOWED = 405, "Method not allowed"
    BODY_TOO_SLOW = 408, "The body did not arrive in time"
    PREFETCH_MISSING = 412, "Data that the hook needs was not sent"
    TOO_LARGE = 413, "The request is too large"
    INVALID_REQUEST = 422, "The request is not valid"
    IDEMPOTENCY_KEY_REUSED = 422, "The idempotency key was used for another request"
    RATE_LIMITED = 429, "Too many requests"
    INTERNAL_ERROR = 500, "The request failed"
    OVERLOADED = 503, "The server is busy"
    TRAIL_UNAVAILABLE = 503, "The audit trail is unavailable"

    def __init__(self, status: int, title: str) -> None:
        self.status, self.title = status, title

    @property
    def uri(self) -> str:
        return f"/problems/{self.name.lower().replace('_', '-')}"


_KIND_OF_STATUS = {kind.status: kind for kind in reversed(Kind)}


class FieldError(BaseModel):
    """One bad field of the body, or one bad parameter."""

    pointer: str | None = Field(default=None, description="A JSON pointer into the body.")
    parameter: str | None = Field(default=None, description="A query parameter or a header.")
    detail: str


class ProblemDetails(BaseModel):
    """An error, as RFC 9457 describes it."""

    type: str = Field(description="Stable: branch on it.")
    title: str
    status: int
    detail: str = Field(description="For people. Its wording can change.")
    errors: list[FieldError] | None = None


class Refusal(ClinrulesError):
    def __init__(
        self,
        kind: Kind,
        detail: str,
        *,
        errors: list[FieldError] | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.problem = ProblemDetails(
            type=kind.uri, title=kind.title, status=kind.status, detail=detail, errors=errors
        )
        self.headers = {"Retry-After": str(retry_after)} if retry_after else {}
        if kind is Kind.UNAUTHENTICATED:
            self.headers["WWW-Authenticate"] = "Bearer"


ProblemWriter: TypeAlias = Callable[[ProblemDetails], Response]


def explain(error: Exception) -> tuple[ProblemDetails, Mapping[str, str]]:
    """Return what to tell the caller, with its headers, and log what only an operator may see."""
    if isinstance(error, HTTPException) and error.status_code not in _KIND_OF_STATUS:
        status, title = error.status_code, HTTPStatus(error.status_code).phrase
        problem = ProblemDetails(
            type="about:blank", title=title, status=status, detail=error.detail
        )
        return problem, error.headers or {}
    refusal = _as_refusal(error)
    return refusal.problem, refusal.headers


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case HTTPException():
            refusal = Refusal(_KIND_OF_STATUS[error.status_code], error.detail)
            refusal.headers |= error.headers or {}
            return refusal
        case KeyReused():
            return Refusal(Kind.IDEMPOTENCY_KEY_REUSED, "Send a new request with a new key.")
        case InvalidCase():
            errors = [FieldError(pointer=pointer(path), detail=why) for path, why in error.problems]
            return Refusal(Kind.INVALID_REQUEST, str(error), errors=errors)
        case RequestValidationError():
            errors = [
                FieldError(parameter=str(each["loc"][:2][-1])[:100], detail=each["msg"])
                for each in error.errors()
            ]
            detail = "; ".join(f"{each.parameter}: {each.detail}" for each in errors)
            return Refusal(Kind.INVALID_REQUEST, detail, errors=errors)
        case UnknownDecision() | UnknownPack():
            return Refusal(Kind.NOT_FOUND, str(error))
        case StorageError():
            _log.error("%s", error)
            detail = "The audit trail is unavailable or damaged; the server's log has the cause."
            return Refusal(Kind.TRAIL_UNAVAILABLE, detail, retry_after=5)
        case ClinrulesError():
            return Refusal(Kind.INVALID_REQUEST, str(error))
    _log.error("A request failed.", exc_info=error)
    return Refusal(Kind.INTERNAL_ERROR, "The server's log has the cause.")


def pointer(path: Iterable[str]) -> str:
    return "#" + "".join("/" + quote(key.replace("~", "~0").replace("/", "~1")) for key in path)


def as_problem_json(problem: ProblemDetails) -> Response:
    return Response(problem.model_dump_json(exclude_none=True), problem.status, None, MEDIA_TYPE)


async def respond(request: Request, error: Exception) -> Response:
    problem, headers = explain(error)
    request.state.problem = problem.type
    write: ProblemWriter = getattr(request.state, "write_problem", as_problem_json)
    response = write(problem)
    response.headers.update(headers)
    return response


def add_problem_handlers(app: FastAPI) -> None:
    for foreseen in (ClinrulesError, HTTPException, RequestValidationError):
        app.add_exception_handler(foreseen, respond)
