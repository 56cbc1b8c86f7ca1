"""A decision's live report, and its review."""

from fastapi import APIRouter, HTTPException, Response

from clinrules.api.decisions.reports import render_report
from clinrules.api.web.corrections import Corrections
from clinrules.api.web.open_decision import OpenDecision
from clinrules.api.web.rendering import go_to
from clinrules.api.web.visitor import Form, Reading, Reviewing, text
from clinrules.audit.review.corrections import as_reviewed
from clinrules.audit.trail.addenda import Addendum
from clinrules.engine import ClinrulesError
from clinrules.engine.authoring.case_text import case_file_name, case_text

router = APIRouter()


@router.get("/decisions/{decision_id}")
def live_report(visitor: Reading, decision_id: str) -> Response:
    opened = OpenDecision(visitor, decision_id)
    return opened.show(opened.earlier_corrections())


@router.post("/decisions/{decision_id}")
def review(visitor: Reviewing, decision_id: str, form: Form) -> Response:
    opened = OpenDecision(visitor, decision_id)
    # The blind form shows no fact, and must not undo what an earlier review corrected.
    corrections = (
        opened.earlier_corrections() if opened.is_blind else Corrections(opened.record, opened.pack)
    )
    chosen = {name: text(form, name) for name in ("outcome", "cause", "comment")}
    try:
        corrections.read(form)
        verdict = None if text(form, "action") == "try" else opened.review(form, corrections)
    except ClinrulesError as error:
        return opened.show(corrections, 422, chosen=chosen, error=str(error))
    if verdict is None:
        return opened.show(corrections, chosen=chosen)
    opened.trail.add(Addendum(verdict, visitor.actor, opened.record.id, chosen["comment"].strip()))
    if opened.is_blind and verdict.outcome != opened.record.verdict.outcome:
        return go_to(
            visitor.request, opened.address(), "Saved. Ours differs: see why, and add a cause."
        )
    return opened.go_on("Review saved.")


@router.get("/decisions/{decision_id}/next")
def skip(visitor: Reviewing, decision_id: str) -> Response:
    return OpenDecision(visitor, decision_id).go_on()


@router.get("/decisions/{decision_id}/report.html")
def download_report(visitor: Reading, decision_id: str) -> Response:
    opened = OpenDecision(visitor, decision_id)
    html = render_report(opened.trail.viewed(opened.record, visitor.actor), opened.pack)
    return _attachment(html, "text/html", f"{opened.record.id}.html")


@router.get("/decisions/{decision_id}/test-case")
def download_test_case(visitor: Reviewing, decision_id: str) -> Response:
    opened = OpenDecision(visitor, decision_id)
    if not opened.history.review:
        raise HTTPException(422, "Review this decision first.")
    name = f"Reviewed decision {opened.record.id[:8]}"
    values, outcome = as_reviewed(opened.trail, opened.trail.viewed(opened.record, visitor.actor))
    return _attachment(
        case_text(opened.pack, name, values, outcome), "text/yaml", case_file_name(name)
    )


def _attachment(content: str, media_type: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)
