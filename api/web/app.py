"""Adding the pages to the server."""

from fastapi import APIRouter, FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.middleware.sessions import SessionMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from clinrules.api.http.dependencies import Services, errors_as
from clinrules.api.web import (
    dashboard,
    decision,
    hygiene,
    people,
    rules,
    sign_in,
    transfer,
    triage_form,
    work_list,
)
from clinrules.api.web.rendering import error_page
from clinrules.api.web.visitor import Site

_SECTIONS = (sign_in, triage_form, work_list, decision, dashboard, transfer, hygiene, rules, people)


class _Sessions:
    """Marks the cookie as secure wherever the browser came by HTTPS."""

    def __init__(self, app: ASGIApp, secret: str) -> None:
        self._plain, self._secure = (
            SessionMiddleware(app, secret, "clinrules_session", max_age=None, https_only=secure)
            for secure in (False, True)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._secure if scope.get("scheme") == "https" else self._plain)(
            scope, receive, send
        )


def add_pages(app: FastAPI, shared: Services) -> None:
    site = app.state.site = Site(shared)
    pages = APIRouter(dependencies=[errors_as(error_page)], include_in_schema=False)
    for section in _SECTIONS:
        pages.include_router(section.router)
    app.include_router(pages)
    files = [("clinrules.api.web", "static"), ("clinrules.audit.report", "styles")]
    # Some installers link a package's files into place.
    app.mount("/static", StaticFiles(packages=list(files), follow_symlink=True))
    app.add_middleware(_Sessions, secret=site.trail.sealer.derive("sessions"))
