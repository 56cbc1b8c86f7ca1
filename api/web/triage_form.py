"""The form that triages one patient."""

import asyncio
from typing import get_args

from fastapi import APIRouter, Response

from clinrules.api.decisions.case import Arrival, InvalidCase, Sex
from clinrules.api.http.dependencies import Queue
from clinrules.api.web.rendering import page
from clinrules.api.web.visitor import Form, Triaging, Visitor, text
from clinrules.audit.report import Explanation
from clinrules.audit.trail.record import Record, new_id
from clinrules.engine.pack.pack import digest_of

router = APIRouter()

_MEASUREMENTS = {
    "age_years": "Age, years",
    "heart_rate": "Heart rate, /min",
    "respiratory_rate": "Respiratory rate, /min",
    "systolic_bp": "Systolic, mmHg",
    "diastolic_bp": "Diastolic, mmHg",
    "spo2": "SpO2, %",
    "pain": "Pain, 0 to 10",
}
_FIELDS = (
    *("chief_complaint", "note", *_MEASUREMENTS, "temperature"),
    *("sex", "arrival", "encounter_id", "nurse_level"),
)


@router.get("/triage")
def empty_form(visitor: Triaging) -> Response:
    return _form_page(visitor, {})


@router.post("/triage")
async def triage(visitor: Triaging, form: Form, queue: Queue) -> Response:
    typed = {name: text(form, name) for name in _FIELDS}
    case = {name: value for name, value in typed.items() if value.strip()}
    unit = typed["unit"] = "f" if text(form, "unit") == "f" else "c"
    if "temperature" in case:
        case[f"temperature_{unit}"] = case.pop("temperature")
    if not case:
        return _form_page(visitor, typed, problems={"note": "Write a note or a complaint."})
    # A reload or a second click sends the same form again, and must not record it twice.
    key = "form:" + digest_of({**case, "form": text(form, "form")})
    try:
        record = await queue.decide(case, visitor.actor, key)
    except InvalidCase as invalid:
        problems = {
            "".join(path[:1]).removesuffix(f"_{unit}"): cause for path, cause in invalid.problems
        }
        return _form_page(visitor, typed, problems=problems)
    return await asyncio.to_thread(_form_page, visitor, typed, record)


def _form_page(
    visitor: Visitor,
    typed: dict[str, str],
    record: Record | None = None,
    problems: dict[str, str] | None = None,
) -> Response:
    why = record and Explanation(record, visitor.site.trail.pack(record.versions.rules))
    return page(
        visitor,
        "triage.html",
        422 if problems else 200,
        typed=typed,
        problems=problems or {},
        why=why,
        form_id=new_id(),
        measurements=_MEASUREMENTS,
        choices={"sex": get_args(Sex), "arrival": get_args(Arrival)},
    )
