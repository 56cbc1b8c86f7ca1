"""What the trail keeps of each period beside its decisions, and which of it still stands."""

from typing import Literal, NamedTuple, cast
from zoneinfo import ZoneInfo

from clinrules.api.hygiene.sketch import Cell, Sketch
from clinrules.audit.trail.addenda import Addendum, Context
from clinrules.audit.trail.rows import addendum_from
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError, Frozen
from clinrules.extractors.hygiene.journeys import Problem
from clinrules.extractors.hygiene.unit import Site

_DAY_S = 86_400


class UnknownUnit(ClinrulesError):
    def __init__(self, known: list[str]) -> None:
        others = f" The units are: {', '.join(known)}." if known else ""
        super().__init__(f"No hand-hygiene audit of that unit has been recorded.{others}")


class _Days(Frozen):
    """Summaries are filed by the days that they span, so that a report reads only its own."""

    start: float
    end: float


class Judged(NamedTuple):
    time: float
    decision: str
    door: str
    direction: str
    result: str


class Summary(Frozen):
    site: Site
    source: Literal["recorded", "simulated", "events"]
    start: float
    end: float
    rules: str
    crossings: list[Judged]
    uses: list[tuple[float, str]]
    sketch: Sketch | None = None
    dwell: list[Cell] = []
    problems: list[Problem] = []

    def keeping(self, spans: list[tuple[float, float]]) -> "Summary":
        """Return the part that lies in these spans. Time spent is kept in proportion."""

        def holds(time: float) -> bool:
            return any(start <= time < end for start, end in spans)

        share = sum(end - start for start, end in spans) / (self.end - self.start)
        kept = {
            "start": spans[0][0],
            "end": spans[-1][1],
            "crossings": [each for each in self.crossings if holds(each.time)],
            "uses": [each for each in self.uses if holds(each[0])],
            "dwell": [(column, row, seconds * share) for column, row, seconds in self.dwell],
            "problems": [
                each
                for each in self.problems
                if any(each.start < end and start < each.end for start, end in spans)
            ],
        }
        return self.model_copy(update=kept)


def keep(trail: Trail, summary: Summary, actor: str) -> None:
    name, content = summary.site.name, summary.model_dump(mode="json")
    # Events that are sent again are stored once. A recording that is run again must come last.
    same = trail.id_for("events", summary.model_dump_json()) if summary.source == "events" else ""
    days = _Days(start=summary.start // _DAY_S * _DAY_S, end=(summary.end // _DAY_S + 1) * _DAY_S)
    unit, shelf = _unit(trail, name), trail.id_for("hand-hygiene days", name, repr(days))
    zone, zones = Context(content={"timezone": summary.site.timezone.key}), _zones(trail, name)
    last_zone = _last(trail, zones)
    trail.add(
        *([] if last_zone and last_zone.detail == zone else [Addendum(zone, actor, zones)]),
        Addendum(Context(content={"name": name}), actor, _units(trail), id=unit),
        Addendum(Context(content=days.model_dump()), actor, unit, id=shelf),
        Addendum(Context(content=content), actor, shelf, id=same),
    )


def units(trail: Trail) -> list[str]:
    listed = trail.about([_units(trail)], Context)
    return sorted(str(each.detail.content["name"]) for each in listed)


def zone_of(trail: Trail, unit: str) -> ZoneInfo:
    """Return the time zone that the unit last gave. All its dates are cut in that one."""
    if zone := _recorded_zone(trail, unit):
        return zone
    raise UnknownUnit(units(trail))


def located(trail: Trail, site: Site, usual: ZoneInfo) -> Site:
    """A unit that leaves its time zone out keeps the one it had, or if new gets the usual one."""
    if "timezone" in site.model_fields_set:
        return site
    return site.model_copy(update={"timezone": _recorded_zone(trail, site.name) or usual})


def _recorded_zone(trail: Trail, unit: str) -> ZoneInfo | None:
    if stated := _last(trail, _zones(trail, unit)):
        return ZoneInfo(str(stated.detail.content["timezone"]))
    shelf = _last(trail, _unit(trail, unit))  # Format 0002 has the zone only in the summaries.
    summary = _last(trail, shelf.id) if shelf else None
    return Site.model_validate(summary.detail.content["site"]).timezone if summary else None


def _last(trail: Trail, subject: str) -> Addendum[Context] | None:
    with trail.database.transaction() as connection:
        row = trail.last_about(connection, subject, Context.kind)
    return cast(Addendum[Context], addendum_from(row)) if row else None


def standing(found: list[Summary], start: float, end: float) -> list[Summary]:
    """Return what stands of a period's summaries, newest first. A later run replaces an earlier."""
    kept, free = [], [(start, end)]
    for summary in reversed(found):
        open_spans = [(start, end)] if summary.source == "events" else free
        spans = [(max(a, summary.start), min(b, summary.end)) for a, b in open_spans]
        if spans := [(a, b) for a, b in spans if a < b]:
            kept.append(summary.keeping(spans))
        if summary.source != "events":
            cut = (((a, min(b, summary.start)), (max(a, summary.end), b)) for a, b in free)
            free = [(a, b) for parts in cut for a, b in parts if a < b]
    return kept


def stored(trail: Trail, unit: str, start: float, end: float) -> list[Summary]:
    """Return, oldest first, the summaries of those days that the period touches."""
    subjects = [
        each.id
        for each in trail.about([_unit(trail, unit)], Context)
        if (days := _Days.model_validate(each.detail.content)).start < end and start < days.end
    ]
    return [Summary.model_validate(each.detail.content) for each in trail.about(subjects, Context)]


def _units(trail: Trail) -> str:
    return trail.id_for("hand-hygiene units")


def _zones(trail: Trail, name: str) -> str:
    return trail.id_for("hand-hygiene time zones", name)


def _unit(trail: Trail, name: str) -> str:
    return trail.id_for("hand-hygiene unit", name)
