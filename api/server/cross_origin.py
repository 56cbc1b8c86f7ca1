"""CORS, for the browser-based clients whose origins the operator has named."""

import re
from typing import Annotated

from pydantic import field_validator
from pydantic_settings import NoDecode
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from clinrules.api.decisions.settings import FromEnvironment

# The pages are left out: they go by a cookie, where these go by a key or a JWT.
_PATHS = ("/cds-services", "/v1/")
_ORIGIN = re.compile(r"https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?")


class CorsSettings(FromEnvironment):
    cors_origins: Annotated[tuple[str, ...], NoDecode] = ()

    @field_validator("cors_origins", mode="before")
    @classmethod
    def _as_browsers_write_them(cls, written: object) -> object:
        if not isinstance(written, str):
            return written
        origins = [each.lower().rstrip("/") for each in re.findall(r"[^\s,]+", written)]
        if not all(map(_ORIGIN.fullmatch, origins)):
            raise ValueError("name each origin in full, with no path: https://ehr.example.org")
        return [re.sub(r"^(https:.*):443$|^(http:.*):80$", r"\1\2", each) for each in origins]


class CrossOrigin:
    def __init__(self, app: ASGIApp, origins: tuple[str, ...]) -> None:
        self._app = app
        self._shared = CORSMiddleware(
            app,
            allow_origins=origins,
            allow_methods=("GET", "POST"),
            allow_headers=("Authorization", "Idempotency-Key", "X-Request-Id"),
            expose_headers=("Content-Location", "Retry-After", "X-Request-Id"),
            allow_private_network=True,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        await (self._shared if path.startswith(_PATHS) else self._app)(scope, receive, send)
