"""Who is at the browser, what their role allows, and the forms that they send."""

import secrets
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Depends, HTTPException, Request
from starlette.datastructures import FormData

from clinrules.api.http.dependencies import Services, services
from clinrules.audit.access.accounts import Accounts, Person
from clinrules.audit.access.api_keys import Role

IDLE_SECONDS = 30 * 60
MAX_FORM_BYTES = 5_000_000
MAX_UPLOAD_BYTES = 200_000_000
MAX_SIGN_IN_BYTES = 10_000

TRIAGING = (Role.INTEGRATOR, Role.ADMIN)
REVIEWING = (Role.REVIEWER, Role.ADMIN)


class Site:
    """What the pages of one worker share."""

    def __init__(self, shared: Services) -> None:
        self.triager, self.trail, self.index = shared.triager, shared.triager.trail, shared.index
        self.accounts = Accounts(self.trail)


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


@dataclass(frozen=True)
class Visitor:
    request: Request
    site: Site
    person: Person

    @property
    def actor(self) -> str:
        return self.person.actor


def csrf_token(request: Request) -> str:
    token: str = request.session.setdefault("csrf", secrets.token_urlsafe(32))
    return token


def _signed_in(request: Request) -> Visitor:
    session, site = request.session, site_of(request)
    is_awake = time.time() - session.get("seen", 0) < IDLE_SECONDS
    person = site.accounts.in_session(session.get("token", "")) if is_awake else None
    if person is None:
        back = f"{request.url.path}?{request.url.query}" if request.method == "GET" else "/"
        location = f"/sign-in?{urlencode({'then': back.rstrip('?')})}"
        raise HTTPException(303, "Sign in first.", {"Location": location})
    session["seen"], request.state.actor = int(time.time()), person.actor
    return Visitor(request, site, person)


def allowing(*roles: Role) -> Callable[..., object]:
    async def visitor(found: Annotated[Visitor, Depends(_signed_in)]) -> Visitor:
        if found.person.role not in roles:
            raise HTTPException(403, f"This page is for the role {' or '.join(roles)}.")
        await services(found.request).admit(found.actor)
        return found

    return visitor


def _form_of_at_most(limit: int) -> Callable[..., object]:
    async def form(request: Request) -> AsyncIterator[FormData]:
        if "content-length" not in request.headers:
            raise HTTPException(411, "A form must state its length.")
        if int(request.headers["content-length"]) > limit:
            raise HTTPException(413, f"This form can have at most {limit:,} bytes.")
        async with request.form(max_files=1, max_part_size=MAX_FORM_BYTES) as sent:
            token = text(sent, "csrf").encode(errors="replace")
            if not secrets.compare_digest(token, csrf_token(request).encode()):
                raise HTTPException(
                    403, "This form is out of date. Go back, reload, and send again."
                )
            yield sent

    return form


def text(form: FormData, name: str) -> str:
    value = form.get(name, "")
    return value.replace("\r\n", "\n") if isinstance(value, str) else ""


def whole_number(form: FormData, name: str) -> int:
    digits = text(form, name).strip()
    if not (digits.isdecimal() and len(digits) < 16):
        raise HTTPException(422, f"The {name} must be a whole number.")
    return int(digits)


Anyone = Annotated[Visitor, Depends(allowing(*Role))]
Triaging = Annotated[Visitor, Depends(allowing(*TRIAGING))]
Reviewing = Annotated[Visitor, Depends(allowing(*REVIEWING))]
Reading = Annotated[Visitor, Depends(allowing(Role.INTEGRATOR, *REVIEWING))]
Administering = Annotated[Visitor, Depends(allowing(Role.ADMIN))]
# Name a form after the visitor, so that a stranger's is never read.
Form = Annotated[FormData, Depends(_form_of_at_most(MAX_FORM_BYTES))]
Upload = Annotated[FormData, Depends(_form_of_at_most(MAX_UPLOAD_BYTES))]
OpenForm = Annotated[FormData, Depends(_form_of_at_most(MAX_SIGN_IN_BYTES))]
