"""The form that decides one case, by the triage scale or any other pack."""

import asyncio
import json
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from clinrules.api.decisions.case import InvalidCase
from clinrules.api.http.dependencies import Queue
from clinrules.api.web.case_fields import CaseFields
from clinrules.api.web.rendering import page
from clinrules.api.web.visitor import Form, Triaging, Visitor, text
from clinrules.audit.report import Explanation
from clinrules.audit.trail.record import Record, new_id
from clinrules.engine import Pack
from clinrules.engine.pack.pack import digest_of

router = APIRouter()


def _named(visitor: Triaging, pack: str | None = None) -> Pack:
    return visitor.site.triager.current(pack).pack


Named = Annotated[Pack, Depends(_named)]


@router.get("/triage")
def empty_form(visitor: Triaging, in_force: Named) -> Response:
    return _form_page(visitor, in_force, {})


@router.post("/triage")
async def triage(visitor: Triaging, in_force: Named, form: Form, queue: Queue) -> Response:
    fields = CaseFields(in_force)
    typed = {name: text(form, name) for name in fields.names}
    record, problems = None, {}
    if case := fields.case(typed):
        # A reload or a second click sends the same form again, and must not record it twice.
        key = "form:" + digest_of({"case": json.dumps(case), "form": text(form, "form")})
        try:
            record = await queue.decide(case, visitor.actor, key, in_force.header.name)
        except InvalidCase as invalid:
            problems = {fields.input_at(path): cause for path, cause in invalid.problems}
    elif fields.has_text and in_force.can_triage:
        problems = {"note": "Write a note or a complaint."}
    else:
        problems = {"": "Fill in what you know."}
    return await asyncio.to_thread(_form_page, visitor, in_force, typed, record, problems)


def _form_page(
    visitor: Visitor,
    pack: Pack,
    typed: dict[str, str],
    record: Record | None = None,
    problems: dict[str, str] | None = None,
) -> Response:
    return page(
        visitor,
        "triage.html",
        422 if problems else 200,
        pack=pack,
        fields=CaseFields(pack),
        typed=typed,
        problems=problems or {},
        why=record and Explanation(record, visitor.site.trail.pack(record.versions.rules)),
        form_id=new_id(),
    )
