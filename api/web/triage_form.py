"""The triage desk's pages: a new patient, and one to reassess. They serve any clinical pack."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from clinrules.api.http.dependencies import Queue
from clinrules.api.hygiene.settings import NAME as HAND_HYGIENE
from clinrules.api.web.case_fields import EXAMPLES, CaseFields
from clinrules.api.web.desk import Desk
from clinrules.api.web.forms import text
from clinrules.api.web.patients import Patient
from clinrules.api.web.rendering import go_to, page
from clinrules.api.web.visitor import Form, Triaging
from clinrules.audit.report import Explanation
from clinrules.audit.trail.record import Record, now
from clinrules.engine.pack.prose import outcome_name

router = APIRouter()


def _fields(visitor: Triaging, pack: str | None = None) -> CaseFields:
    return CaseFields(visitor.site.triager.current(pack).pack)


Fields = Annotated[CaseFields, Depends(_fields)]


@router.get("/triage")
def new_patient(visitor: Triaging, fields: Fields) -> Response:
    return _desk_page(Desk(visitor, fields))


@router.get("/triage/{decision_id}")
def earlier_patient(visitor: Triaging, decision_id: str) -> Response:
    """Any of a patient's addresses shows them as they are now, so Back shows no old level."""
    patient = Patient.with_decision(visitor, decision_id)
    return _desk_page(Desk.for_patient(visitor, _fields(visitor, patient.latest.pack), patient))


@router.post("/triage")
async def triage(visitor: Triaging, fields: Fields, form: Form, queue: Queue) -> Response:
    """Whichever button was pressed, all that is on the form is acted on."""
    desk, record = await asyncio.to_thread(Desk.as_sent, visitor, fields, form), None
    if case := await asyncio.to_thread(desk.new_case):
        record = await queue.decide(case, visitor.actor, desk.press, fields.pack.header.name)
    return await asyncio.to_thread(_finish, desk, record, text(form, "seen"))


def _finish(desk: Desk, record: Record | None, seen: str) -> Response:
    notices = []
    if record:
        desk.patient = Patient.with_decision(desk.visitor, record.id)
        desk.typed = desk.fields.typed_for(record)
        if desk.has_lapsed_corrections:
            notices.append("The text has changed and was read afresh, so check your corrections.")
    if desk.patient and not desk.problems and (desk.level or desk.reason):
        level = desk.give_level(desk.patient, seen)
        notices.append(f"{outcome_name(desk.patient.pack, level)} is recorded as yours.")
    elif seen and not record:
        notices.append("Nothing was changed, so nothing was recorded.")
    if desk.problems or not desk.patient:
        return _desk_page(desk)
    return go_to(desk.visitor.request, desk.patient.address, " ".join(notices))


def _desk_page(desk: Desk) -> Response:
    visitor, patient, pack = desk.visitor, desk.patient, desk.fields.pack
    zone, why = visitor.site.triager.settings.time_zone, None
    if patient:
        record = visitor.site.trail.viewed(patient.latest, visitor.actor)
        why = Explanation(record, patient.pack, zone)
    packs = visitor.site.triager.packs.by_name()
    return page(
        visitor,
        "triage.html",
        422 if desk.problems else 200,
        pack=pack,
        packs={name: each for name, each in packs.items() if name != HAND_HYGIENE},
        desk=desk,
        why=why,
        recent=[] if patient else Patient.recent(visitor, pack.header.name),
        examples=EXAMPLES,
        today=now().astimezone(zone).date(),
    )
