"""Acting on each press of a button once, and answering it with a redirect.

A press is a page's token together with what was typed. Its answer is kept, so that a second press
gets it again from any worker, and so that a page in answer to a form is fetched by GET, which a
reload and Back can repeat.
"""

import asyncio
import time
from typing import Self

from fastapi import HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import select
from starlette.datastructures import FormData, Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from clinrules.api.web.forms import KEPT_SECONDS, address_of
from clinrules.api.web.sessions import person_at
from clinrules.api.web.site import site_of
from clinrules.audit.trail.tables import scrubbing
from clinrules.engine import Frozen

SHOWN = "shown"
_WAIT_SECONDS = 50  # Under a proxy's usual 60.


class Answer(Frozen):
    reader: str
    status: int
    headers: dict[str, str]
    body: str
    notice: str | None

    @classmethod
    def to(cls, request: Request, press: str) -> Self | None:
        content = site_of(request).answers.content(press)
        return cls.model_validate_json(content) if content else None

    def response(self) -> Response:
        return Response(self.body, self.status, self.headers)

    def after(self, request: Request, press: str) -> Response:
        """Return what to send to the press itself."""
        if self.notice:
            request.session["notice"] = self.notice
        is_browser = "text/html" in request.headers.get("accept", "")
        if self.status == 303 or (not is_browser and self.reader == _reader(request)):
            return self.response()
        page = request.url.include_query_params(**{SHOWN: press})
        return RedirectResponse(f"{page.path}?{page.query}", 303)


def _reader(request: Request) -> str:
    """A kept page is shown to nobody else, nor after a change of role or a redaction."""
    with site_of(request).trail.database.transaction() as connection:
        redacted = connection.scalar(select(scrubbing.c.redacted))
    return repr((person_at(request), redacted))


class Answered(Exception):
    def __init__(self, response: Response) -> None:
        self.response = response


async def claim_press(request: Request, form: FormData) -> None:
    """Return for the first press. For another, raise the first one's answer, once there is one."""
    site, deadline = site_of(request), time.monotonic() + _WAIT_SECONDS
    sent = [
        (name, value if isinstance(value, str) else (value.filename, value.size))
        for name, value in form.multi_items()
    ]
    press = site.trail.sealer.derive("press", address_of(request), sent)
    while not await asyncio.to_thread(site.answers.claim, press, time.time() + KEPT_SECONDS):
        if answer := await asyncio.to_thread(Answer.to, request, press):
            raise Answered(await asyncio.to_thread(answer.after, request, press))
        if time.monotonic() > deadline:
            raise HTTPException(409, "This form was sent already, and has not been finished yet.")
        await asyncio.sleep(0.1)
    request.state.press = press


class Presses:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope)
        if request.method == "POST":
            return await self._answer(request, receive, send)
        press = request.query_params.get(SHOWN)
        kept = await asyncio.to_thread(_kept_page, request, press) if press else None
        await (kept or self._app)(scope, receive, send)

    async def _answer(self, request: Request, receive: Receive, send: Send) -> None:
        messages: list[Message] = []
        state = request.state

        async def intercept(message: Message) -> None:
            if messages or (hasattr(state, "press") and _is_worth_keeping(message)):
                messages.append(message)
            else:
                await send(message)

        try:
            await self._app(request.scope, receive, intercept)
        finally:
            if hasattr(state, "press") and not messages:
                await asyncio.to_thread(site_of(request).answers.spend, state.press)
        if messages:
            response = await asyncio.to_thread(_keep, request, messages)
            await response(request.scope, receive, send)


def _is_worth_keeping(message: Message) -> bool:
    """A download, or a failure that may pass, can be asked for again."""
    if message["type"] != "http.response.start":
        return False
    headers, status = Headers(raw=message["headers"]), message["status"]
    is_page = headers.get("content-type", "").startswith("text/html")
    return status == 303 or (is_page and status < 429 and "content-disposition" not in headers)


def _keep(request: Request, messages: list[Message]) -> Response:
    start, *body = messages
    answer = Answer(
        reader=_reader(request),
        status=start["status"],
        headers=dict(Headers(raw=start["headers"])),
        body=b"".join(each["body"] for each in body).decode(),
        notice=request.session.get("notice"),
    )
    site_of(request).answers.fill(request.state.press, answer.model_dump_json().encode())
    return answer.after(request, request.state.press)


def _kept_page(request: Request, press: str) -> Response | None:
    person = person_at(request)
    if not (person and (answer := Answer.to(request, press)) and answer.reader == _reader(request)):
        return None
    request.state.actor = person.actor
    return answer.response()
