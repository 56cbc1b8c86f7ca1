"""A decision as a CDS Hooks card."""

import re
from collections.abc import Iterator
from textwrap import shorten
from typing import TYPE_CHECKING

from clinrules.api.decisions.decision import Decision
from clinrules.api.standards.codes import OVERRIDE_REASONS
from clinrules.api.standards.fhir.output import Json, derived_id, level_observation, without_empty
from clinrules.api.standards.naming import scale_name
from clinrules.audit.trail.record import Record
from clinrules.engine import Pack

if TYPE_CHECKING:
    from clinrules.api.standards.fhir.input import FhirCase

MAX_SUMMARY_LENGTH = 139
_MAX_QUOTES = 5
_MARKDOWN = re.compile(r"[\\`*_{}\[\]()<>#!|~&@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)


def suggestion_id(decision_id: str) -> str:
    return derived_id(decision_id, "suggestion")


def card(record: Record, case: "FhirCase", pack: Pack, base_url: str, *, creates: bool) -> Json:
    """Unless it `creates` the Observation, the suggestion only lets the clinician agree."""
    decision = Decision.of(record)
    level, scale = decision.level, scale_name(pack)
    headline = f"Suggested {scale} {level}"
    if level is None:
        headline = f"No {scale} level" if pack.header.coding else "No level"
    elif decision.needs_review:
        headline += ", needs review"
    shown = {
        "uuid": decision.id,
        "summary": shorten(f"{headline}: {decision.summary}", MAX_SUMMARY_LENGTH, placeholder="…"),
        "indicator": _indicator(decision, pack),
        "detail": "\n\n".join(_paragraphs(decision, pack)),
        "source": {"label": "clinrules"},
        "links": [
            {
                "label": "Open the report",
                "url": f"{base_url}/decisions/{decision.id}",
                "type": "absolute",
            }
        ],
        "overrideReasons": [
            {
                "system": OVERRIDE_REASONS,
                "code": f"level-{other}",
                "display": f"I gave {scale} {other}",
            }
            for other in (each.value for each in pack.header.outcomes)
            if other != level
        ],
    }
    if level is None:
        return shown
    action = {
        "type": "create",
        "description": f"Add {scale} {level} to the visit, as a preliminary Observation",
        "resource": level_observation(record, case, pack),
    }
    suggestion = without_empty(
        uuid=suggestion_id(decision.id),
        label=f"{'Record' if creates else 'Agree with'} {scale} {level}",
        actions=[action] if creates else None,
    )
    return shown | {"selectionBehavior": "at-most-one", "suggestions": [suggestion]}


def _indicator(decision: Decision, pack: Pack) -> str:
    if pack.rank(decision.level) == 0:
        return "critical"
    return "warning" if decision.alerts or decision.level in (None, *pack.high_risk) else "info"


def _paragraphs(decision: Decision, pack: Pack) -> Iterator[str]:
    used = (decision.facts.get(name) for reason in decision.reasons for name in reason.facts)
    quotes = dict.fromkeys(each.text[:200] for fact in used if fact for each in fact.evidence)
    sections = {
        "Alerts": [alert.label for alert in decision.alerts],
        "Why": [reason.text for reason in decision.reasons],
        "In the note": [f"“{quote}”" for quote in quotes if quote][:_MAX_QUOTES],
        "Needs review": list(decision.review_reasons),
        "Not known": [pack.label(name) for name in decision.missing],
        "Remarks": [each for each in decision.warnings if each not in decision.review_reasons],
    }
    for title, lines in sections.items():
        if lines:
            yield f"**{title}**\n\n" + "\n".join(f"- {_escaped(line)}" for line in lines)
    yield _escaped(pack.header.notice)


def _escaped(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))
