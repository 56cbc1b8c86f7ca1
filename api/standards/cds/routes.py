"""The CDS Hooks service: discovery, the call and feedback."""

from asyncio import to_thread
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import sha256
from typing import TYPE_CHECKING, Annotated, get_args

from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from clinrules.api.decisions.case import Case, InvalidCase, Problem
from clinrules.api.http.bodies import component, json_body, parsed
from clinrules.api.http.dependencies import (
    Body,
    Queue,
    SharedTriager,
    TriagePack,
    allowing,
    services,
)
from clinrules.api.http.errors import MEDIA_TYPE
from clinrules.api.standards import examples
from clinrules.api.standards.cds.calls import Feedback, Hook, HookCall
from clinrules.api.standards.cds.cards import card, suggestion_id
from clinrules.api.standards.fhir.output import Json
from clinrules.api.standards.naming import scale_name
from clinrules.api.standards.settings import CdsSettings
from clinrules.audit.access.api_keys import Role
from clinrules.audit.access.tokens import Tokens
from clinrules.audit.trail.addenda import Addendum
from clinrules.audit.trail.trail import UnknownDecision
from clinrules.engine import Pack

if TYPE_CHECKING:
    from clinrules.api.standards.fhir.input import FhirCase

SERVICE = "esi-triage"
_PROBLEM = {MEDIA_TYPE: {"schema": component("ProblemDetails")}}
_bearer = HTTPBearer(
    auto_error=False,
    scheme_name="CdsClient",
    description="A configured issuer's JWT, or a key from `clinrules keys add`.",
)
_key_holder = allowing(Role.INTEGRATOR, Role.ADMIN)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.cds = CdsSettings.from_environment()
    yield


async def _settings(request: Request) -> CdsSettings:
    settings: CdsSettings = request.app.state.cds
    return settings


Configured = Annotated[CdsSettings, Depends(_settings)]


async def _client(
    request: Request,
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
    settings: Configured,
    triager: SharedTriager,
) -> str:
    """Return the actor that a JWT or a key stands for."""
    if not credentials or credentials.credentials.count(".") != 2:
        return (await _key_holder(request, credentials)).actor
    from clinrules.api.standards.cds.client_tokens import issuer_of

    # Never from the Host header, which the caller chooses.
    audience = f"{settings.base}{request.scope['route'].path}"
    spent = Tokens(triager.trail.database, "jwt")
    issuer = await to_thread(
        issuer_of, credentials.credentials, audience, settings.cds_issuers, spent
    )
    request.state.issuer = issuer
    actor = request.state.actor = f"cds:{issuer}"
    await services(request).admit(actor)
    return actor


Client = Annotated[str, Depends(_client)]
router = APIRouter(lifespan=_lifespan)


@router.get("/cds-services")
async def discover_cds_services(_: Client, settings: Configured, pack: TriagePack) -> Json:
    """List the CDS Hooks service, under each hook that it answers."""
    service = {
        "id": SERVICE,
        "title": f"Suggested {scale_name(pack)} level" if pack.header.coding else "Suggested level",
        "description": f"Suggests a triage level, with its reasons. {pack.header.notice}",
        "prefetch": settings.cds_prefetch,
        "usageRequirements": "Send every prefetch key: the service makes no search of its own. It "
        "fetches a note's Binary only from a FHIR server that its operator has named.",
    }
    return {"services": [{"hook": hook, **service} for hook in get_args(Hook)]}


@router.post(
    f"/cds-services/{SERVICE}",
    openapi_extra=json_body(HookCall, a_chart_is_opened=examples.HOOK_CALL),
    responses={412: {"description": "A prefetch is missing or has failed.", "content": _PROBLEM}},
)
async def call_cds_service(
    actor: Client,
    body: Body,
    queue: Queue,
    settings: Configured,
    triager: SharedTriager,
    in_force: TriagePack,
    request: Request,
) -> Json:
    """Decide from the prefetch, and answer with one card. `hookInstance` makes a retry safe."""
    call = await to_thread(parsed, HookCall, body)
    server = settings.fhir_server(getattr(request.state, "issuer", None), call.fhirServer)
    case, key = await _read(call, server, settings, in_force)
    record = await queue.decide(Case.parse(case.intake), actor, key)
    pack = await to_thread(triager.trail.pack, record.versions.rules)
    base = settings.base or str(request.base_url).rstrip("/")
    return {"cards": [card(record, case, pack, base, creates=settings.cds_creates_observation)]}


async def _read(
    call: HookCall, server: str | None, settings: CdsSettings, pack: Pack
) -> tuple["FhirCase", str]:
    """Return the case and its idempotency key."""
    from clinrules.api.standards.cds.linked_notes import fetch_notes
    from clinrules.api.standards.cds.prefetch import Prefetch

    prefetch = await to_thread(Prefetch, call, settings.cds_prefetch, pack)
    case, key = await to_thread(prefetch.case, {}), f"cds:{call.hookInstance}"
    if not (case.linked_notes and server and (token := call.access_token)):
        return case, key
    fetched = await fetch_notes(case.linked_notes, server, token, settings.cds_fetch_seconds)
    # A retry that gets a note which the first try missed is a new decision.
    texts = [text for text in fetched.values() if isinstance(text, str)]
    key += "".join(f":{sha256(text.encode()).hexdigest()}" for text in texts)
    return await to_thread(prefetch.case, fetched), key


@router.post(
    f"/cds-services/{SERVICE}/feedback",
    openapi_extra=json_body(Feedback, an_override=examples.FEEDBACK),
    responses={404: {"description": "This client was given no such card.", "content": _PROBLEM}},
)
def send_cds_feedback(actor: Client, body: Body, triager: SharedTriager) -> Json:
    """Store what the clinician did with each card, as an override of its decision: all or none."""
    trail, addenda = triager.trail, []
    items = sorted(parsed(Feedback, body).feedback, key=lambda item: item.outcomeTimestamp)
    for item in items:
        record = trail.get(item.card)
        if record.actor != actor or not record.is_triage:
            raise UnknownDecision
        offered = [suggestion_id(record.id)] if record.verdict.outcome else []
        if any(each.id.lower() not in offered for each in item.acceptedSuggestions):
            raise InvalidCase([Problem(("feedback",), "the card had no such suggestion")])
        same_if_resent = trail.id_for(actor, "feedback", item.model_dump_json())
        override = item.override(record, trail.pack(record.versions.rules))
        addenda.append(Addendum(override, actor, record.id, item.comment(), same_if_resent))
    trail.add(*addenda)
    return {}
