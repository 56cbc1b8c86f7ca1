"""Events from a site's own sensors, such as badges, door counters and dispensers that report."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, Strict

from clinrules.api.hygiene.auditor import Auditor, judged
from clinrules.api.hygiene.summaries import Summary, keep
from clinrules.audit.record import Record
from clinrules.audit.trail import Trail
from clinrules.engine import Engine, Frozen
from clinrules.extractors.hygiene.journeys import Event, Journey
from clinrules.extractors.hygiene.unit import Label, Site

MAX_EVENTS = 20_000
Moment = Annotated[
    AwareDatetime, Field(ge=datetime(1971, 1, 1, tzinfo=UTC), le=datetime(2100, 1, 1, tzinfo=UTC))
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
    sent: HygieneEvents, trail: Trail, engine: Engine, actor: str
) -> list[tuple[str, Record]]:
    """Decide and record every crossing, and return each with its track, in order of time."""
    journeys = list(sent.journeys())
    crossings = [crossing for journey in journeys for crossing in journey.crossings()]
    crossings.sort(key=lambda crossing: crossing.event.time)
    records = Auditor(trail, engine, actor, sent.unit, "events", None, {}).record(crossings)
    events = (event for journey in journeys for event in journey.events)
    summary = Summary(
        site=sent.unit,
        source="events",
        start=min(journey.start for journey in journeys),
        end=max(journey.end for journey in journeys) + 0.001,
        rules=engine.pack.digest,
        crossings=judged(crossings, records),
        uses=sorted((event.time, event.place) for event in events if event.action == "use"),
    )
    keep(trail, summary, actor)
    return [(each.journey.track, record) for each, record in zip(crossings, records, strict=True)]
