"""The one way from crossings to recorded decisions, for recordings and events alike."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from clinrules.api.decisions.recording import record_of
from clinrules.api.hygiene.settings import limits_of
from clinrules.api.hygiene.sketch import Sketch
from clinrules.api.hygiene.summaries import Judged
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.trail import Trail
from clinrules.engine import Engine
from clinrules.extractors.hygiene.journeys import Crossing
from clinrules.extractors.hygiene.unit import Site

_PATH_STEP_S = 0.5


@dataclass(frozen=True)
class Auditor:
    trail: Trail
    engine: Engine
    actor: str
    site: Site
    source: str
    sketch: Sketch | None
    models: Mapping[str, str]

    def record(self, crossings: Sequence[Crossing]) -> list[Record]:
        """Decide and commit. A crossing that the trail already holds is returned as it is there."""
        records = [self._decide(crossing) for crossing in crossings]
        return self.trail.append(records, self.engine.pack) if records else []

    def _decide(self, crossing: Crossing) -> Record:
        event, is_given = crossing.event, self.source == "events"
        moment = datetime.fromtimestamp(event.time, UTC)
        record = record_of(
            self.engine,
            crossing.claims("given" if is_given else "model"),
            self.models,
            actor=self.actor,
            occurred_at=moment,
            request={
                "unit": self.site.name,
                "source": self.source,
                "local_time": f"{moment.astimezone(self.site.timezone):%Y-%m-%d %H:%M:%S %Z}",
                "door": event.place,
                "direction": event.action,
                "shift": self.site.shift(moment),
                "drawing": self._drawing(crossing),
            },
        )
        identity = [self.site.name, crossing.journey.track, f"{event.time:.3f}", *event[1:]]
        if not is_given:  # A recording may be judged anew, under other rules or a mended unit file.
            identity += [record.versions.rules, *self.models.values(), repr(record.facts)]
        return record.model_copy(update={"id": self.trail.id_for("crossing", *identity)})

    def _drawing(self, crossing: Crossing) -> dict[str, Any]:
        """The person's path and deeds within the windows, in seconds from the crossing."""
        now, journey, limits = crossing.event.time, crossing.journey, limits_of(self.engine.pack)
        before, after = (limits[f"{side}_{crossing.event.action}"] for side in ("before", "after"))
        first, last = (bisect_left(journey.path, (time,)) for time in (now - before, now + after))
        path = {
            round((time - now) / _PATH_STEP_S): (round(time - now, 1), round(x, 2), round(y, 2))
            for time, x, y in journey.path[first:last]
        }
        events: dict[object, tuple[float, str, str]] = {}
        for time, action, place in journey.between(now - before, now + after):
            # Of a doubt that lasts, the moment nearest to the crossing says enough.
            key = (action, place, time > now if action in ("fault", "possible_use") else time)
            if time <= now or key not in events:
                events[key] = round(time - now, 1), action, place
        points = [(x, y) for _, x, y in path.values()]
        plan = self.sketch.around(points).model_dump(mode="json") if self.sketch and path else None
        return {
            "plan": plan,
            "path": [list(point) for point in path.values()],
            "events": [list(each) for each in sorted(events.values())],
        }


def judged(crossings: Sequence[Crossing], records: Sequence[Record]) -> list[Judged]:
    return [
        Judged(event.time, record.id, event.place, event.action, result_of(record.verdict.outcome))
        for event, record in zip((each.event for each in crossings), records, strict=True)
    ]


def result_of(outcome: object) -> str:
    return str(outcome or "unknown")
