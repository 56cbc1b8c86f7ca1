"""An HL7 v2 message over HTTP."""

from asyncio import to_thread
from hashlib import sha256

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from clinrules.api.decisions.case import Case, InvalidCase
from clinrules.api.http.bodies import Decision, component
from clinrules.api.http.dependencies import Body, Queue, SharedTriager, TriagePack
from clinrules.api.http.errors import MEDIA_TYPE
from clinrules.api.standards import examples
from clinrules.api.standards.charsets import decoded
from clinrules.api.standards.hl7v2.input import read_message
from clinrules.api.standards.hl7v2.message import Message, Unsupported, accepted, refused
from clinrules.api.standards.hl7v2.senders import Sender

HL7_TYPE = "x-application/hl7-v2+er7"
_HL7_TYPES = (HL7_TYPE, "application/hl7-v2+er7", "application/hl7-v2")
_TEXT = {"schema": {"type": "string"}}
router = APIRouter()


@router.post(
    "/v1/hl7/triage",
    response_class=Response,
    openapi_extra={
        "requestBody": {
            "required": True,
            "content": {"text/plain": _TEXT | {"example": examples.HL7_MESSAGE}},
        }
    },
    responses={
        200: {
            "description": "An ACK (AA with a ZCR segment, AE or AR), or the decision as JSON.",
            "content": dict.fromkeys(_HL7_TYPES, _TEXT)
            | {"application/json": {"schema": component("Decision")}},
        },
        422: {
            "description": "The message cannot be used, and JSON is accepted.",
            "content": {MEDIA_TYPE: {"schema": component("ProblemDetails")}},
        },
    },
)
async def triage_hl7(
    caller: Sender,
    body: Body,
    queue: Queue,
    triager: SharedTriager,
    in_force: TriagePack,
    request: Request,
) -> Response:
    """Decide an HL7 v2 ADT or ORU message. One that is sent again is not recorded again."""
    wants_json, message = "json" in request.headers.get("accept", ""), None
    content_type = request.headers.get("content-type", "")
    own = content_type.partition(";")[0].strip().lower()
    ack_type = f"{own if own in _HL7_TYPES else HL7_TYPE}; charset=utf-8"
    try:
        if (text := decoded(body, content_type)) is None:
            raise Unsupported("the message is not UTF-8; name its charset in Content-Type")
        message = await to_thread(Message, text)
        case = Case.parse(await to_thread(read_message, message, text, in_force))
        # Senders reuse MSH-10, so the whole message is the key.
        record = await queue.decide(case, caller.actor, f"hl7:{sha256(text.encode()).hexdigest()}")
    except InvalidCase as error:
        if wants_json:
            raise
        ack = refused(message, str(error), can_be_mended=not isinstance(error, Unsupported))
        # HL7 over HTTP keeps other statuses for a message that never reached the application.
        return Response(ack, 200, media_type=ack_type)
    decision, location = (
        Decision.of(record),
        {"Content-Location": f"/v1/decisions/{record.id}"},
    )
    if wants_json:
        return JSONResponse(decision.model_dump(mode="json"), headers=location)
    pack = await to_thread(triager.trail.pack, record.versions.rules)
    return Response(accepted(message, decision, pack), 200, location, ack_type)
