"""Pages as responses, under a policy that lets a browser load only this server's own files."""

from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import FormData

from clinrules.api.decisions.reports import PACK_SECTIONS
from clinrules.api.http.errors import ProblemDetails
from clinrules.api.web import forms
from clinrules.api.web.visitor import REVIEWING, TRIAGING, Visitor
from clinrules.audit.access.api_keys import Role
from clinrules.audit.report import Pages

SECTIONS = {
    "/decisions": ("Work list", REVIEWING),
    "/dashboard": ("Dashboard", REVIEWING),
    "/triage": ("Triage", TRIAGING),
    "/import": ("Import", REVIEWING),
    "/hygiene": ("Hand hygiene", REVIEWING),
    "/rules": ("Rules", tuple(Role)),
    "/people": ("People", (Role.ADMIN,)),
}

NO_SUCH_PAGE = "There is no page at this address."

_CLOSED = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; form-action 'self'"
_pages = Pages("clinrules.api.web", *PACK_SECTIONS)


def _headers(allowed: str) -> dict[str, str]:
    return {"Content-Security-Policy": f"{_CLOSED}; {allowed}", "Referrer-Policy": "no-referrer"}


def _render(template: str, status: int, context: dict[str, object]) -> HTMLResponse:
    html = _pages.render(template, **{"visitor": None, "error": None, **context})
    own_files = "style-src 'self'; script-src 'self'; img-src 'self'"
    return HTMLResponse(html.encode(errors="replace"), status, _headers(own_files))


def sections_for(role: Role) -> dict[str, str]:
    return {path: title for path, (title, roles) in SECTIONS.items() if role in roles}


def page(visitor: Visitor, template: str, status: int = 200, **context: object) -> HTMLResponse:
    around = {
        "visitor": visitor,
        "csrf": forms.form_token(visitor.request, visitor.actor),
        "time_zone": visitor.site.triager.settings.time_zone,
        "sections": sections_for(visitor.person.role),
        "pack": visitor.site.triager.assessor.pack,
        "packs": visitor.site.triager.packs.by_name(),
        "notice": visitor.request.session.pop("notice", None),
    }
    return _render(template, status, around | context)


def open_page(request: Request, template: str, status: int = 200, **more: object) -> HTMLResponse:
    """A page for someone who is not signed in."""
    token = forms.form_token(request, forms.browser_of(request))
    return _render(template, status, {"csrf": token, **more})


def document(html: str) -> HTMLResponse:
    """A self-contained page, which carries its own styles and no script."""
    return HTMLResponse(html, headers=_headers("style-src 'unsafe-inline'; img-src data:"))


def attachment(content: str, media_type: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)


def error_page(request: Request, problem: ProblemDetails) -> HTMLResponse:
    """It asks nothing of the database, and hands back what was typed."""
    form = getattr(request.state, "typed", FormData())
    typed = [(name, value) for name, value in form.multi_items() if name != forms.TOKEN]
    is_plain_text = all(isinstance(value, str) for _, value in typed)
    if not (is_plain_text and forms.made_for(request, form)) or forms.has_password(form):
        typed = []
    is_of_address = problem.status == 405 or any(each.parameter for each in problem.errors or ())
    shown: dict[str, Any] = {
        "problem": problem,
        "detail": NO_SUCH_PAGE if is_of_address else problem.detail,
        "address": forms.address_of(request),
        "typed": typed,
        "written": [value for _, value in typed if " " in str(value)],
    }
    if visitor := getattr(request.state, "visitor", None):
        return page(visitor, "error.html", problem.status, **shown)
    return _render("error.html", problem.status, shown | {"csrf": forms.text(form, forms.TOKEN)})


def go_to(request: Request, address: str, notice: str | None = None) -> RedirectResponse:
    if notice:
        request.session["notice"] = notice
    return RedirectResponse(address, 303)
