"""Reading a form, knowing whom it was made for, and holding it while its sender signs in."""

import secrets
from base64 import b64decode, b64encode
from io import BytesIO
from typing import Self

from fastapi import HTTPException, Request
from itsdangerous import BadData, URLSafeSerializer
from starlette.datastructures import FormData, UploadFile

from clinrules.api.web.site import site_of
from clinrules.audit.access.tokens import digest
from clinrules.engine import Frozen

MAX_FORM_BYTES = 5_000_000
MAX_HELD_FORMS = 50
KEPT_SECONDS = 12 * 3600
TOKEN, HELD = "csrf", "held_form"


def text(form: FormData, name: str) -> str:
    value = form.get(name, "")
    return value.replace("\r\n", "\n") if isinstance(value, str) else ""


def address_of(request: Request) -> str:
    return f"{request.url.path}?{request.url.query}".rstrip("?")


def browser_of(request: Request) -> str:
    """It outlasts signing in and out, and ends when the browser closes."""
    browser: str = request.session.setdefault("browser", secrets.token_urlsafe(16))
    return browser


def form_token(request: Request, made_for: str) -> str:
    """Every page gets a new one, which tells a second press from a second form."""
    return _signer(request).dumps([made_for, secrets.token_urlsafe(16)])


def made_for(request: Request, form: FormData) -> str | None:
    """Return the actor or browser that this site made the form for."""
    if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        return None
    try:
        return str(_signer(request).loads(text(form, TOKEN).encode(errors="replace"))[0])
    except BadData:
        return None


def _signer(request: Request) -> URLSafeSerializer:
    return URLSafeSerializer(site_of(request).trail.sealer.derive("forms"))


async def read_form(request: Request, limit: int) -> FormData:
    if "content-length" not in request.headers:
        raise HTTPException(411, "A form must state its length.")
    if int(request.headers["content-length"]) > limit:
        raise HTTPException(413, f"This form can have at most {limit:,} bytes.")
    return await request.form(max_files=1, max_part_size=MAX_FORM_BYTES)


def is_small_post(request: Request) -> bool:
    length = request.headers.get("content-length")
    return request.method == "POST" and length is not None and int(length) <= MAX_FORM_BYTES


def has_password(form: FormData) -> bool:
    return any("password" in name for name in form)


class HeldForm(Frozen):
    """Only the browser that sent it can finish it."""

    address: str
    made_for: str
    browser: str
    fields: list[tuple[str, str, str | None]]
    """A name, a value and, where the value is a file in Base64, the file's name."""

    @classmethod
    def hold(cls, request: Request, form: FormData) -> str | None:
        """Return the key to the form, unless it is a stranger's or has a password."""
        site, sender = site_of(request), made_for(request, form)
        if HELD in form:
            return text(form, HELD) if cls.find(request, text(form, HELD)) else None
        actors = {each.actor for each in site.accounts.people()} if sender else set()
        if not sender or sender not in actors or has_password(form):
            return None
        if site.held_forms.count(holder := digest(sender)) >= MAX_HELD_FORMS:
            raise HTTPException(429, "Too many forms are waiting. Sign in, in another tab.")
        fields = [
            (name, value, None)
            if isinstance(value, str)
            else (name, b64encode(value.file.read()).decode(), value.filename or "")
            for name, value in form.multi_items()
        ]
        held = cls(
            address=address_of(request), made_for=sender, browser=browser_of(request), fields=fields
        )
        key = site.held_forms.issue(holder, KEPT_SECONDS)
        site.held_forms.fill(key, held.model_dump_json().encode())
        return key

    @classmethod
    def find(cls, request: Request, key: str) -> Self | None:
        content = site_of(request).held_forms.content(key)
        held = cls.model_validate_json(content) if content else None
        return held if held and held.browser == browser_of(request) else None

    def form(self) -> FormData:
        return FormData(
            [
                (name, value if file is None else _upload(file, b64decode(value)))
                for name, value, file in self.fields
            ]
        )


def _upload(name: str, content: bytes) -> UploadFile:
    return UploadFile(BytesIO(content), size=len(content), filename=name)
