"""Who is signed in at a browser."""

import time

from fastapi import Request

from clinrules.api.web.site import site_of
from clinrules.audit.access.accounts import Person

IDLE_SECONDS = 30 * 60


def person_at(request: Request) -> Person | None:
    session = request.session
    if time.time() - session.get("seen", 0) >= IDLE_SECONDS:
        return None
    if person := site_of(request).accounts.in_session(session.get("token", "")):
        session["seen"] = int(time.time())
    return person


def begin_session(request: Request, person: Person) -> None:
    end_session(request)
    token = site_of(request).accounts.open_session(person)
    request.session.update(token=token, seen=int(time.time()))


def end_session(request: Request) -> None:
    request.session.pop("notice", None)
    if token := request.session.pop("token", None):
        site_of(request).accounts.close_session(token)
