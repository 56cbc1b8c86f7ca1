"""Who sends a message. HL7 over HTTP uses Basic authentication, so a key may be the password."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import (
    HTTPAuthorizationCredentials,
    HTTPBasic,
    HTTPBasicCredentials,
    HTTPBearer,
)

from clinrules.api.http.dependencies import allowing
from clinrules.api.http.errors import Kind, Refusal
from clinrules.audit.access.api_keys import Caller, Role

_REALM = "clinrules"
_basic = HTTPBasic(
    auto_error=False, realm=_REALM, description="Any user name, with a key as the password."
)
_bearer = HTTPBearer(auto_error=False, description="A key from `clinrules keys add`.")
_key_holder = allowing(Role.INTEGRATOR, Role.ADMIN)


async def _sender(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
    basic: Annotated[HTTPBasicCredentials | None, Depends(_basic)],
) -> Caller:
    if basic:
        bearer = HTTPAuthorizationCredentials(scheme="Bearer", credentials=basic.password)
    try:
        return await _key_holder(request, bearer)
    except Refusal as refusal:
        if refusal.problem.type != Kind.UNAUTHENTICATED.uri:
            raise
    detail = 'Send a key from "clinrules keys add" as a Basic password, or as a Bearer token.'
    challenge = Refusal(Kind.UNAUTHENTICATED, detail)
    # Many engines send their password only once they are asked for it.
    challenge.headers["WWW-Authenticate"] = f'Basic realm="{_REALM}", Bearer'
    raise challenge


Sender = Annotated[Caller, Depends(_sender)]
