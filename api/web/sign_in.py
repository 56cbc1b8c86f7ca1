"""Signing in and out, and choosing a password through a one-time link."""

import re
import time

from fastapi import APIRouter, Request, Response

from clinrules.api.web.rendering import go_to, open_page, sections_for
from clinrules.api.web.visitor import Anyone, Form, OpenForm, site_of, text
from clinrules.audit.access.accounts import PASSWORD_LENGTHS, Person, Throttled
from clinrules.audit.trail.database import StorageError
from clinrules.engine import ClinrulesError

router = APIRouter()

_OWN_PAGE = re.compile(r"/[a-z][!-\[\]-~]*")


@router.get("/")
def home(visitor: Anyone) -> Response:
    return go_to(visitor.request, next(iter(sections_for(visitor.person.role))))


@router.get("/sign-in")
def sign_in_form(request: Request, then: str = "/") -> Response:
    return open_page(request, "sign_in.html", then=then, name="")


@router.post("/sign-in")
def sign_in(request: Request, form: OpenForm) -> Response:
    name, then = text(form, "name"), text(form, "then")
    address = request.client.host if request.client else ""
    status, error = 401, "That name and password do not match."
    try:
        if person := site_of(request).accounts.check_password(
            name, text(form, "password"), address
        ):
            return _enter(request, person, then if _OWN_PAGE.fullmatch(then) else "/")
    except Throttled as throttled:
        status, error = 429, str(throttled)
    return open_page(request, "sign_in.html", status, then=then, name=name, error=error)


@router.post("/sign-out")
def sign_out(visitor: Anyone, _: Form) -> Response:
    visitor.site.accounts.close_session(visitor.request.session["token"])
    visitor.request.session.clear()
    return go_to(visitor.request, "/sign-in")


@router.get("/join")
def join_form(request: Request, token: str = "") -> Response:
    return _join_page(request, token)


@router.post("/join")
def join(request: Request, form: OpenForm) -> Response:
    site, token, name = site_of(request), text(form, "token"), text(form, "name")
    if text(form, "password") != text(form, "again"):
        return _join_page(request, token, name, "The two passwords differ.")
    try:
        person = site.accounts.join(token, name, text(form, "password"))
    except StorageError:
        raise
    except ClinrulesError as error:
        return _join_page(request, token, name, str(error))
    return _enter(request, person, "/")


def _join_page(request: Request, token: str, name: str = "", error: str | None = None) -> Response:
    invited = site_of(request).accounts.invited(token)
    status = 410 if invited is None else 422 if error else 200
    shown = {"token": token, "invited": invited, "name": name, "shortest": PASSWORD_LENGTHS[0]}
    return open_page(request, "join.html", status, error=error, **shown)


def _enter(request: Request, person: Person, then: str) -> Response:
    request.session.clear()
    token = site_of(request).accounts.open_session(person)
    request.session.update(token=token, seen=int(time.time()))
    return go_to(request, then)
