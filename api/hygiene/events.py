"""Events from a site's own sensors, such as badges, door counters and dispensers that report."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import AwareDatetime, BeforeValidator, Field, Strict

from clinrules.api.hygiene.auditor import Auditor, judged
from clinrules.api.hygiene.summaries import Summary, keep, located
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError, Engine, Frozen
from clinrules.extractors.hygiene.journeys import Event, Journey
from clinrules.extractors.hygiene.unit import Label, Site

MAX_EVENTS, MOST_PER_MINUTE = 20_000, 120
_WHEN = r"^20\d\d-"


def _as_written(moment: object) -> object:
    """A bare number such as 202603011430 would be read as a Unix time."""
    if not (isinstance(moment, str) and re.match(_WHEN, moment)):
        raise ValueError("must be a date and time such as 2026-03-01T14:30:00Z")
    return moment


Moment = Annotated[
    AwareDatetime, BeforeValidator(_as_written), Field(json_schema_extra={"pattern": _WHEN})
]
Track = Annotated[str, Strict(), Field(min_length=1, max_length=100)]


class _OfTrack(Frozen):
    time: Moment
    track: Track = Field(description="Any name for one unbroken track. It is not stored.")


class DoorEvent(_OfTrack):
    action: Literal["entry", "exit"]
    door: Label


class DispenserEvent(_OfTrack):
    action: Literal["use", "possible_use"]
    dispenser: Label


class TrackEvent(_OfTrack):
    """`arrive` and `leave` are at the unit's entrance. `seen` only extends the track."""

    action: Literal["arrive", "leave", "seen", "fault"]


class HygieneEvents(Frozen):
    """Whole tracks. Each counts as followed from its first event to its last, and no longer."""

    unit: Site
    events: list[
        Annotated[DoorEvent | DispenserEvent | TrackEvent, Field(discriminator="action")]
    ] = Field(min_length=1, max_length=MAX_EVENTS)

    def journeys(self) -> Iterator[Journey]:
        tracks = defaultdict(list)
        for each in sorted(dict.fromkeys(self.events), key=lambda each: each.time):
            tracks[each.track].append(each)
        for track, own in tracks.items():
            events = [
                Event(each.time.timestamp(), each.action, _place(each))
                for each in own
                if each.action != "seen"
            ]
            yield Journey(track, own[0].time.timestamp(), own[-1].time.timestamp(), events, [])


def _place(event: _OfTrack) -> str:
    return getattr(event, "door", "") or getattr(event, "dispenser", "")


def record_events(
    sent: HygieneEvents, trail: Trail, engine: Engine, actor: str, zone: ZoneInfo
) -> list[tuple[str, Record]]:
    """Decide and record every crossing, and return each with its track, in order of time."""
    journeys = list(sent.journeys())
    crossings = [crossing for journey in journeys for crossing in journey.crossings()]
    for journey in journeys:
        times = [event.time for event in journey.events]
        if any(b - a < 60 for a, b in zip(times, times[MOST_PER_MINUTE:], strict=False)):
            raise ClinrulesError(f"A track has at most {MOST_PER_MINUTE} events in a minute.")
    crossings.sort(key=lambda crossing: crossing.event.time)
    site = located(trail, sent.unit, zone)
    records = Auditor(trail, engine, actor, site, "events", None, {}).record(crossings)
    events = (event for journey in journeys for event in journey.events)
    summary = Summary(
        site=site,
        source="events",
        start=min(journey.start for journey in journeys),
        end=max(journey.end for journey in journeys) + 0.001,
        rules=engine.pack.digest,
        crossings=judged(crossings, records),
        uses=sorted((event.time, event.place) for event in events if event.action == "use"),
    )
    keep(trail, summary, actor)
    return [(each.journey.track, record) for each, record in zip(crossings, records, strict=True)]
