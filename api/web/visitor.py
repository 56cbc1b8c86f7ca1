"""Who is at the browser, what their role allows, and the forms that they send."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Depends, HTTPException, Request
from starlette.datastructures import FormData

from clinrules.api.http.dependencies import services
from clinrules.api.web import forms
from clinrules.api.web.forms import HELD, MAX_FORM_BYTES, HeldForm
from clinrules.api.web.presses import claim_press
from clinrules.api.web.sessions import person_at
from clinrules.api.web.site import Site, site_of
from clinrules.audit.access.accounts import Person
from clinrules.audit.access.api_keys import Role

MAX_UPLOAD_BYTES = 200_000_000
MAX_SIGN_IN_BYTES = 10_000

TRIAGING = (Role.NURSE, Role.INTEGRATOR, Role.ADMIN)
REVIEWING = (Role.REVIEWER, Role.ADMIN)

_OUT_OF_DATE = "This form is out of date. Open its page again."


@dataclass(frozen=True)
class Visitor:
    request: Request
    site: Site
    person: Person

    @property
    def actor(self) -> str:
        return self.person.actor


def visitor_at(request: Request) -> Visitor | None:
    if person := person_at(request):
        request.state.visitor = visitor = Visitor(request, site_of(request), person)
        request.state.actor = person.actor
        return visitor
    return None


def _sent_to(address: str) -> HTTPException:
    return HTTPException(303, "Go on at another page.", {"Location": address})


async def _signed_in(request: Request) -> Visitor:
    form = None
    if forms.is_small_post(request):  # Read first, so that no later failure can lose it.
        request.state.typed = form = await forms.read_form(request, MAX_FORM_BYTES)
    if visitor := await asyncio.to_thread(visitor_at, request):
        return visitor
    query = {"then": forms.address_of(request)}
    if request.method == "POST":
        key = await asyncio.to_thread(HeldForm.hold, request, form) if form else None
        query = {"then": f"/forms/{key}"} if key else {"then": "/", "unsent": "1"}
    raise _sent_to(f"/sign-in?{urlencode(query)}")


def allowing(*roles: Role) -> Callable[..., object]:
    async def visitor(found: Annotated[Visitor, Depends(_signed_in)]) -> Visitor:
        if found.person.role not in roles:
            named = " or ".join(role for role in roles if role is not Role.INTEGRATOR)
            raise HTTPException(403, f"This page is for the role {named}.")
        await services(found.request).admit(found.actor)
        return found

    return visitor


def _form_of_at_most(limit: int) -> Callable[..., object]:
    async def form(visitor: Annotated[Visitor, Depends(_signed_in)]) -> AsyncIterator[FormData]:
        sent = await forms.read_form(visitor.request, limit)
        try:
            own = await asyncio.to_thread(_as_own, visitor, sent)
            await claim_press(visitor.request, own)
            yield own
        finally:
            await sent.close()

    return form


def _as_own(visitor: Visitor, form: FormData) -> FormData:
    """Return the form that is meant. One made for someone else is held, to ask whose it is."""
    request = visitor.request
    if forms.made_for(request, form) != visitor.actor:
        if forms.is_small_post(request) and (key := HeldForm.hold(request, form)):
            raise _sent_to(f"/forms/{key}")
        raise HTTPException(403, _OUT_OF_DATE)
    if HELD not in form:
        return form
    held = HeldForm.find(request, forms.text(form, HELD))
    if not held or held.address != forms.address_of(request):
        raise HTTPException(403, _OUT_OF_DATE)
    return held.form()


async def _open_form(request: Request) -> FormData:
    form = await forms.read_form(request, MAX_SIGN_IN_BYTES)
    if forms.made_for(request, form) != forms.browser_of(request):
        raise HTTPException(403, _OUT_OF_DATE)
    return form


Anyone = Annotated[Visitor, Depends(allowing(*Role))]
Triaging = Annotated[Visitor, Depends(allowing(*TRIAGING))]
Reviewing = Annotated[Visitor, Depends(allowing(*REVIEWING))]
ViewingReports = Annotated[Visitor, Depends(allowing(*dict.fromkeys(TRIAGING + REVIEWING)))]
Administering = Annotated[Visitor, Depends(allowing(Role.ADMIN))]
# Name a form after the visitor, so that the role is checked first.
Form = Annotated[FormData, Depends(_form_of_at_most(MAX_FORM_BYTES))]
Upload = Annotated[FormData, Depends(_form_of_at_most(MAX_UPLOAD_BYTES))]
OpenForm = Annotated[FormData, Depends(_open_form)]
