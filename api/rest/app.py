"""The routes, and who may call them."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from clinrules.api.assessor import SOFTWARE_VERSION
from clinrules.api.case import Case
from clinrules.api.decision import Decision
from clinrules.api.files import MAX_CASE_BYTES, parse_json
from clinrules.api.rest.problems import MEDIA_TYPE, ProblemDetails, add_problem_handlers
from clinrules.api.service import Triager
from clinrules.audit.keys import Caller, Keys, Role

DECIDERS = (Role.INTEGRATOR, Role.ADMIN)
READERS = (Role.INTEGRATOR, Role.REVIEWER, Role.ADMIN)
_PRIVATE = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_PROBLEM: dict[str, Any] = {
    "description": "Problem details (RFC 9457)",
    "model": ProblemDetails,
    "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/ProblemDetails"}}},
}
_CASE_BODY = {
    "required": True,
    "content": {"application/json": {"schema": Case.model_json_schema()}},
}

Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def create_app() -> FastAPI:
    triager = Triager()
    triager.assessor.models()  # The server must not report ready before it is.
    keys = Keys(triager.trail.database)
    # The interactive documentation pages would load scripts from another host.
    app = FastAPI(
        title="clinrules",
        version=SOFTWARE_VERSION,
        description=triager.assessor.pack.header.notice,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": _PROBLEM, "5XX": _PROBLEM},
    )
    add_problem_handlers(app)
    decider, reader = Depends(_guard(keys, DECIDERS)), Depends(_guard(keys, READERS))

    @app.post("/v1/triage", operation_id="triage", openapi_extra={"requestBody": _CASE_BODY})
    def triage(
        caller: Annotated[Caller, decider],
        body: Annotated[bytes, Depends(_body)],
        response: Response,
    ) -> Decision:
        """Decide a case. The answer comes after its record is committed."""
        record = triager.record_one(parse_json(body), caller.actor)
        response.headers.update({**_PRIVATE, "Content-Location": f"/v1/decisions/{record.id}"})
        return Decision.of(record)

    @app.get("/v1/decisions/{id}", operation_id="get_decision")
    def decision(id: str, caller: Annotated[Caller, reader], response: Response) -> Decision:
        """Return a decision as it was made. The view is recorded."""
        response.headers.update(_PRIVATE)
        return Decision.of(triager.trail.view(id, caller.actor))

    @app.get("/v1/decisions/{id}/report", operation_id="get_report", response_class=HTMLResponse)
    def report(id: str, caller: Annotated[Caller, reader]) -> HTMLResponse:
        """Return a decision's report as one self-contained page. The view is recorded."""
        return HTMLResponse(triager.report(id, actor=caller.actor), headers=_PRIVATE)

    @app.get("/health", operation_id="health")
    def health() -> dict[str, str]:
        """Answer 200 when the models are loaded and the trail can be continued. Needs no key."""
        triager.trail.check_head(triager.trail.head())
        return {"status": "ok"}

    return app


def _guard(keys: Keys, roles: tuple[Role, ...]) -> Callable[..., Caller]:
    def caller(credentials: Credentials) -> Caller:
        holder = keys.holder(credentials.credentials) if credentials else None
        if holder is None:
            detail = 'Send a key from "clinrules keys add" as "Authorization: Bearer KEY".'
            raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
        if holder.role not in roles:
            raise HTTPException(403, f"This needs a key with the role {' or '.join(roles)}.")
        return holder

    return caller


async def _body(request: Request) -> bytes:
    """Read the body only after the key is checked, and only up to the limit."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_CASE_BYTES:
            raise HTTPException(413, f"A case has at most {MAX_CASE_BYTES:,} bytes.")
    return bytes(body)
