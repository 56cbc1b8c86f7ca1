"""Errors as RFC 9457 problem details. None of them repeats what a caller sent as a value."""

import logging
import traceback
from collections.abc import Mapping
from http import HTTPStatus
from urllib.parse import quote

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from clinrules.api.case import InvalidCase
from clinrules.audit.database import StorageError
from clinrules.audit.trail import UnknownDecision

MEDIA_TYPE = "application/problem+json"
_log = logging.getLogger("uvicorn.error")


class FieldError(BaseModel):
    pointer: str
    detail: str


class ProblemDetails(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    errors: list[FieldError] | None = None


def _respond(
    status: int,
    detail: str,
    errors: list[FieldError] | None = None,
    headers: Mapping[str, str] | None = None,
) -> JSONResponse:
    body = ProblemDetails(
        title=HTTPStatus(status).phrase, status=status, detail=detail, errors=errors
    )
    return JSONResponse(body.model_dump(exclude_none=True), status, headers, MEDIA_TYPE)


def _pointer(path: tuple[str, ...]) -> str:
    return "#" + "".join("/" + quote(key.replace("~", "~0").replace("/", "~1")) for key in path)


def add_problem_handlers(app: FastAPI) -> None:
    @app.exception_handler(InvalidCase)
    def invalid(_: Request, error: InvalidCase) -> JSONResponse:
        errors = [
            FieldError(pointer=_pointer(path), detail=cause) for path, cause in error.problems
        ]
        return _respond(422, str(error), errors)

    @app.exception_handler(UnknownDecision)
    def unknown(_: Request, error: UnknownDecision) -> JSONResponse:
        return _respond(404, str(error))

    @app.exception_handler(StorageError)
    def unavailable(_: Request, error: StorageError) -> JSONResponse:
        _log.error("%s", error)
        detail = "The audit trail is unavailable or damaged; the server's log has the cause."
        return _respond(503, detail, headers={"Retry-After": "5"})

    @app.exception_handler(HTTPException)
    def refused(_: Request, error: HTTPException) -> JSONResponse:
        return _respond(error.status_code, error.detail, headers=error.headers)

    app.add_middleware(_Unexpected)


class _Unexpected:
    """Logs where an unforeseen error arose, but not its message, which could quote a note."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except Exception as error:  # noqa: BLE001
            frames = "".join(traceback.format_tb(error.__traceback__))
            _log.error("%s\n%s", type(error).__name__, frames)
            await _respond(500, "The request failed; see the server's log.")(scope, receive, send)
