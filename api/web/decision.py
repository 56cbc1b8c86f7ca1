"""A decision's live report, and its review."""

from fastapi import APIRouter, HTTPException, Response

from clinrules.api.decisions.reports import render_report
from clinrules.api.web.forms import text
from clinrules.api.web.open_decision import OpenDecision
from clinrules.api.web.rendering import attachment, go_to
from clinrules.api.web.visitor import Form, Reviewing, ViewingReports, Visitor
from clinrules.audit.review.corrections import corrected
from clinrules.engine.authoring.case_text import case_file_name, case_text

router = APIRouter()


@router.get("/decisions/{decision_id}")
def live_report(visitor: ViewingReports, decision_id: str) -> Response:
    opened = OpenDecision(visitor, decision_id)
    return opened.show(opened.form())


@router.post("/decisions/{decision_id}")
def review(visitor: Reviewing, decision_id: str, form: Form) -> Response:
    opened = OpenDecision(visitor, decision_id)
    sent = opened.form().sent(form)
    if text(form, "action") == "settle" and not opened.may_settle:
        sent.errors["outcome"] = "The reviewers no longer differ, so there is nothing to settle."
    if text(form, "action") == "try" or not (said := sent.review()):
        return opened.show(sent)
    opened.save(said, sent)
    if sent.is_blind and said.outcome != opened.record.verdict.outcome:
        notice = "Saved. The suggestion differs: see why, and add a cause."
        return go_to(visitor.request, opened.address(), notice)
    if said.settles:  # The list that it came from shows the other differences.
        return go_to(visitor.request, opened.way_back, "Difference settled.")
    return opened.go_on("Review saved.")


@router.get("/decisions/{decision_id}/next")
def skip(visitor: Reviewing, decision_id: str) -> Response:
    return OpenDecision(visitor, decision_id).go_on()


@router.get("/decisions/{decision_id}/report.html")
def download_report(visitor: ViewingReports, decision_id: str) -> Response:
    opened = _in_sight(visitor, decision_id)
    html = render_report(opened.record, opened.pack, visitor.site.triager.settings.time_zone)
    return attachment(html, "text/html", f"{opened.record.id}.html")


@router.get("/decisions/{decision_id}/test-case")
def download_test_case(visitor: Reviewing, decision_id: str, review: str = "") -> Response:
    """It is of the review that is named, or else of the one that stands."""
    opened = _in_sight(visitor, decision_id)
    said = next((it for it in opened.reviews.all if it.id == review), opened.reviews.standing)
    if not said:
        raise HTTPException(422, "Review this decision first.")
    name = f"Reviewed decision {opened.record.id[:8]}"
    facts = corrected(opened.record, said.detail.corrections, opened.pack)
    values = {name: fact.value for name, fact in facts.items()}
    content = case_text(opened.pack, name, values, said.detail.outcome)
    return attachment(content, "text/yaml", case_file_name(name))


def _in_sight(visitor: Visitor, decision_id: str) -> OpenDecision:
    opened = OpenDecision(visitor, decision_id)
    if opened.is_blind:
        raise HTTPException(303, "Give your own first.", {"Location": opened.address()})
    opened.trail.viewed(opened.record, visitor.actor)
    return opened
