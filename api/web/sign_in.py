"""Signing in and out, joining through a one-time link, and finishing a form that was held."""

import asyncio
import logging
import re
from urllib.parse import urlencode

from fastapi import APIRouter, HTTPException, Request, Response

from clinrules.api.web.forms import HeldForm, made_for, read_form, text
from clinrules.api.web.provider import CALLBACK, Provider
from clinrules.api.web.rendering import SECTIONS, go_to, open_page, page, sections_for
from clinrules.api.web.sessions import begin_session, end_session, person_at
from clinrules.api.web.site import site_of
from clinrules.api.web.visitor import MAX_SIGN_IN_BYTES, Anyone, OpenForm
from clinrules.audit.access.accounts import LinkSpent, Person, join_path
from clinrules.audit.access.passwords import PASSWORD_LENGTHS, Throttled, check_length
from clinrules.audit.trail.database import StorageError
from clinrules.engine import ClinrulesError

router = APIRouter()

_OWN_PAGE = re.compile(r"/[a-z][!-\[\]-~]*")
_LONGEST_IN_COOKIE = 1000
_log = logging.getLogger(__name__)


@router.get("/")
def home(visitor: Anyone) -> Response:
    return go_to(visitor.request, next(iter(sections_for(visitor.person.role))))


@router.get("/sign-in")
def sign_in_form(request: Request, then: str = "/", unsent: str = "") -> Response:
    return _open_form(
        request,
        "sign_in.html",
        then=then,
        unsent=unsent,
        signed_in=person_at(request),
        is_holding=then.startswith("/forms/"),
        has_provider=bool(site_of(request).provider),
    )


@router.post("/sign-in")
def sign_in(request: Request, form: OpenForm) -> Response:
    name, then = text(form, "name"), text(form, "then")
    accounts, cause = site_of(request).accounts, "That name and password do not match."
    try:
        if person := accounts.check_password(name, text(form, "password"), client_of(request)):
            return _enter(request, person, then)
    except Throttled as throttled:
        cause = str(throttled)
    return _refuse(request, _sign_in_path(then), name, password=cause)


@router.get("/sign-in/provider")
async def go_to_provider(request: Request, then: str = "/") -> Response:
    provider = _provider(request)
    request.session["then"] = then if len(then) < _LONGEST_IN_COOKIE else "/"
    try:
        # At a shared desk, the provider must not let the next person in as the last.
        return await provider.send_there(request, asks_again="seen" in request.session)
    except Exception as error:  # noqa: BLE001
        return _provider_failed(request, error)


@router.get(CALLBACK)
async def return_from_provider(request: Request) -> Response:
    provider, then = _provider(request), request.session.get("then", "/")
    try:
        vouched = await provider.vouch(request)
    except Exception as error:  # noqa: BLE001
        return _provider_failed(request, error)
    if person := await asyncio.to_thread(site_of(request).accounts.vouched_for, *vouched):
        return await asyncio.to_thread(_enter, request, person, then)
    request.session.setdefault("seen", 0)
    cause = "You have no role in clinrules. Ask whoever manages your hospital's accounts."
    return _refuse(request, _sign_in_path(then), provider=cause)


def _provider(request: Request) -> Provider:
    if provider := site_of(request).provider:
        return provider
    raise HTTPException(404, "This site has no single sign-on.")


def _provider_failed(request: Request, error: Exception) -> Response:
    """Its answers can fail in any of three libraries, and the person must be able to go on."""
    _log.warning("Single sign-on failed: %s: %.200s", type(error).__name__, error)
    cause = "Single sign-on did not succeed. Try again; the server's log has the cause."
    return _refuse(request, _sign_in_path(request.session.get("then", "/")), provider=cause)


@router.post("/sign-out")
async def sign_out(request: Request) -> Response:
    if not made_for(request, await read_form(request, MAX_SIGN_IN_BYTES)):
        raise HTTPException(403, "Open any page again, and sign out there.")
    await asyncio.to_thread(end_session, request)
    return go_to(request, "/sign-in")


@router.get("/forms/{key}")
def finish_form(visitor: Anyone, key: str) -> Response:
    if not (held := HeldForm.find(visitor.request, key)):
        return go_to(visitor.request, "/")
    titles = (title for path, (title, _) in SECTIONS.items() if held.address.startswith(path))
    return page(visitor, "held_form.html", key=key, held=held, section=next(titles, None))


@router.get("/join")
def join_form(request: Request, token: str = "") -> Response:
    invited = site_of(request).accounts.invited(token)
    shown = {"token": token, "invited": invited, "shortest": PASSWORD_LENGTHS[0]}
    return _open_form(request, "join.html", 410 if invited is None else 200, **shown)


@router.post("/join")
def join(request: Request, form: OpenForm) -> Response:
    accounts, token = site_of(request).accounts, text(form, "token")
    name, password = text(form, "name"), text(form, "password")
    if not (problems := new_password_problems(password, text(form, "again"))):
        try:
            return _enter(request, accounts.join(token, name, password), "/")
        except LinkSpent:  # The first press of a double click may have spent it.
            if person := accounts.check_password(name, password, client_of(request)):
                return _enter(request, person, "/")
        except StorageError:
            raise
        except ClinrulesError as error:
            problems = {"name": str(error)}
    return _refuse(request, join_path(token), name, **problems)


def new_password_problems(password: str, again: str) -> dict[str, str]:
    try:
        check_length(password)
    except ClinrulesError as error:
        return {"password": str(error)}
    return {} if password == again else {"again": "The two passwords differ."}


def client_of(request: Request) -> str:
    return request.client.host if request.client else ""


def _sign_in_path(then: str) -> str:
    return f"/sign-in?{urlencode({'then': then})}"


def _refuse(request: Request, address: str, typed_name: str = "", **problems: str) -> Response:
    """A stranger's answer waits in the cookie, and takes no room in the database."""
    request.session["refused"] = typed_name[:100], problems
    return go_to(request, address)


def _open_form(request: Request, template: str, status: int = 200, **more: object) -> Response:
    name, problems = request.session.pop("refused", ("", {}))
    status = 422 if problems and status == 200 else status
    return open_page(request, template, status, name=name, problems=problems, **more)


def _enter(request: Request, person: Person, then: str) -> Response:
    begin_session(request, person)
    return go_to(request, then if _OWN_PAGE.fullmatch(then) else "/")
