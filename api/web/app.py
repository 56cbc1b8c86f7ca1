"""Adding the pages to the server."""

import asyncio
from functools import partial

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.staticfiles import StaticFiles
from starlette.middleware.sessions import SessionMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from clinrules.api.http.dependencies import Services
from clinrules.api.http.errors import respond
from clinrules.api.web import (
    dashboard,
    decision,
    export,
    hygiene,
    people,
    rules,
    samples,
    sign_in,
    triage_form,
    visit_import,
    work_list,
)
from clinrules.api.web.presses import Answered, Presses
from clinrules.api.web.rendering import NO_SUCH_PAGE, error_page
from clinrules.api.web.site import Site
from clinrules.api.web.visitor import visitor_at

_SECTIONS = (
    sign_in,
    triage_form,
    work_list,
    samples,
    decision,
    dashboard,
    export,
    visit_import,
    hygiene,
    rules,
    people,
)
_FOR_PROGRAMS = ("/v1/", "/cds-services", "/health", "/metrics")


class _Sessions:
    """Marks the cookie as secure wherever the browser came by HTTPS."""

    def __init__(self, app: ASGIApp, secret: str) -> None:
        self._plain, self._secure = (
            SessionMiddleware(app, secret, "clinrules_session", max_age=None, https_only=secure)
            for secure in (False, True)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        sessions = self._secure if scope.get("scheme") == "https" else self._plain
        await sessions(scope, receive, send)


async def _errors_as_pages(request: Request) -> None:
    request.state.write_problem = partial(error_page, request)


async def _not_found(request: Request, error: Exception) -> Response:
    """A browser that strays from the pages stays inside the site. A program gets its JSON."""
    is_browser = "text/html" in request.headers.get("accept", "")
    has_writer = hasattr(request.state, "write_problem")
    if is_browser and not has_writer and not request.url.path.startswith(_FOR_PROGRAMS):
        await asyncio.to_thread(visitor_at, request)
        await _errors_as_pages(request)
        error = HTTPException(404, NO_SUCH_PAGE)
    return await respond(request, error)


async def _answered(_: Request, answered: Answered) -> Response:
    return answered.response


def add_pages(app: FastAPI, shared: Services) -> None:
    site = app.state.site = Site(shared)
    pages = APIRouter(dependencies=[Depends(_errors_as_pages)], include_in_schema=False)
    for section in _SECTIONS:
        pages.include_router(section.router)
    app.include_router(pages)
    files = [("clinrules.api.web", "static"), ("clinrules.audit.report", "styles")]
    # Some installers link a package's files into place.
    app.mount("/static", StaticFiles(packages=list(files), follow_symlink=True))
    for status in (404, 405):
        app.add_exception_handler(status, _not_found)
    app.exception_handler(Answered)(_answered)
    app.add_middleware(Presses)
    app.add_middleware(_Sessions, secret=site.trail.sealer.derive("sessions"))
