"""The REST route for a site's own sensors. It needs none of the hygiene extra."""

from datetime import datetime

from fastapi import APIRouter

from clinrules.api.http.bodies import json_body, parsed, report_url
from clinrules.api.http.dependencies import Body, Decider, SharedTriager
from clinrules.api.hygiene.auditor import result_of
from clinrules.api.hygiene.events import HygieneEvents, record_events
from clinrules.api.hygiene.settings import NAME, fit_for_hygiene
from clinrules.engine import Frozen, Reason

router = APIRouter(prefix="/v1/hygiene", tags=["Hand hygiene"])

_EXAMPLE = {
    "unit": {"name": "Ward 7", "timezone": "Europe/London"},
    "events": [
        {"time": "2026-03-02T08:00:00Z", "track": "a", "action": "arrive"},
        {"time": "2026-03-02T08:00:10Z", "track": "a", "action": "use", "dispenser": "7-outside"},
        {"time": "2026-03-02T08:00:14Z", "track": "a", "action": "entry", "door": "7"},
        {"time": "2026-03-02T08:03:00Z", "track": "a", "action": "exit", "door": "7"},
        {"time": "2026-03-02T08:03:20Z", "track": "a", "action": "leave"},
    ],
}


class JudgedCrossing(Frozen):
    id: str
    track: str
    time: datetime
    direction: str
    result: str
    reasons: tuple[Reason, ...]
    report_url: str


class JudgedCrossings(Frozen):
    crossings: list[JudgedCrossing]


@router.post("/events", openapi_extra=json_body(HygieneEvents, one_visit=_EXAMPLE))
def hygiene_events(caller: Decider, body: Body, triager: SharedTriager) -> JudgedCrossings:
    """Decide and record each entry and exit. A crossing that is sent again keeps its decision."""
    sent = parsed(HygieneEvents, body)
    engine = triager.packs.refresh().at(NAME).engine
    fit_for_hygiene(engine.pack)
    recorded = record_events(sent, triager.trail, engine, caller.actor, triager.settings.time_zone)
    crossings = [
        JudgedCrossing(
            id=record.id,
            track=track,
            time=record.occurred_at,
            direction=str(record.values["direction"]),
            result=result_of(record.verdict.outcome),
            reasons=record.verdict.reasons,
            report_url=report_url(record.id),
        )
        for track, record in recorded
    ]
    return JudgedCrossings(crossings=crossings)
