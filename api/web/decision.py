"""A decision's live report, and its review."""

from fastapi import APIRouter, HTTPException, Response

from clinrules.api.web.corrections import Corrections
from clinrules.api.web.desk import Desk
from clinrules.api.web.rendering import go_to
from clinrules.api.web.visitor import Form, Reading, Reviewing, text
from clinrules.audit.addenda import Addendum
from clinrules.audit.report import render_report
from clinrules.audit.reviews import as_reviewed
from clinrules.engine import ClinrulesError
from clinrules.engine.authoring.case_text import case_file_name, case_text

router = APIRouter()


@router.get("/decisions/{decision_id}")
def live_report(visitor: Reading, decision_id: str) -> Response:
    desk = Desk(visitor, decision_id)
    return desk.show(desk.earlier_corrections())


@router.post("/decisions/{decision_id}")
def review(visitor: Reviewing, decision_id: str, form: Form) -> Response:
    desk = Desk(visitor, decision_id)
    # The blind form shows no fact, and must not undo what an earlier review corrected.
    corrections = (
        desk.earlier_corrections() if desk.is_blind else Corrections(desk.record, desk.pack)
    )
    chosen = {name: text(form, name) for name in ("outcome", "cause", "comment")}
    try:
        corrections.read(form)
        verdict = None if text(form, "action") == "try" else desk.review(form, corrections)
    except ClinrulesError as error:
        return desk.show(corrections, 422, chosen=chosen, error=str(error))
    if verdict is None:
        return desk.show(corrections, chosen=chosen)
    desk.trail.add(Addendum(verdict, visitor.actor, desk.record.id, chosen["comment"].strip()))
    if desk.is_blind and verdict.outcome != desk.record.verdict.outcome:
        return go_to(
            visitor.request, desk.address(), "Saved. Ours differs: see why, and add a cause."
        )
    return desk.go_on("Review saved.")


@router.get("/decisions/{decision_id}/next")
def skip(visitor: Reviewing, decision_id: str) -> Response:
    return Desk(visitor, decision_id).go_on()


@router.get("/decisions/{decision_id}/report.html")
def download_report(visitor: Reading, decision_id: str) -> Response:
    desk = Desk(visitor, decision_id)
    html = render_report(desk.trail.viewed(desk.record, visitor.actor), desk.pack)
    return _attachment(html, "text/html", f"{desk.record.id}.html")


@router.get("/decisions/{decision_id}/test-case")
def download_test_case(visitor: Reviewing, decision_id: str) -> Response:
    desk = Desk(visitor, decision_id)
    if not desk.history.review:
        raise HTTPException(422, "Review this decision first.")
    name = f"Reviewed decision {desk.record.id[:8]}"
    values, outcome = as_reviewed(desk.trail, desk.trail.viewed(desk.record, visitor.actor))
    return _attachment(
        case_text(desk.pack, name, values, outcome), "text/yaml", case_file_name(name)
    )


def _attachment(content: str, media_type: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)
