"""Which Encounter is the visit, and what belongs to it."""

import re
from typing import Any, NamedTuple

from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.entries import Link
from clinrules.api.standards.chart.spans import Span
from clinrules.api.standards.codes import ARRIVALS
from clinrules.api.standards.fhir.bundle import Resources, Sent
from clinrules.api.standards.fhir.elements import (
    concept_of,
    end_of,
    extension_of,
    span_of,
    start_of,
)
from clinrules.api.standards.fhir.identifiers import id_in, id_of

_NEVER_HELD = ("cancelled", "entered-in-error")
_UNDER_WAY = ("arrived", "triaged", "in-progress", "onleave")


class ThisVisit(NamedTuple):
    resources: Resources
    reference: str | None
    sent: Sent | None = None

    def link_of(self, *references: Any) -> Link:
        targets = set(filter(None, map(self.resources.target, references)))
        if not (self.reference and targets):
            return None
        return "this visit" if self.reference in targets else "another visit"

    def time_elsewhere(self, holder: Sent, *references: Any) -> Span | None:
        """What has no time of its own, in another encounter, is as old as that one's end."""
        found = (self.resources.find(each, holder) for each in references)
        others = (each for each in found if each and each.kind == "Encounter")
        ends = (_last_time(each.resource) for each in others if each is not self.sent)
        return max(filter(None, ends), default=None)


def read_encounter(
    chart: Chart, resources: Resources, named: str | None, server: str | None
) -> ThisVisit:
    """Take the named encounter, or else the one under way."""
    visits = [
        each
        for each in resources.of("Encounter")
        if each.resource.status not in _NEVER_HELD and named in (None, each.reference)
    ]
    if not visits:
        if resources.of("Encounter"):
            chart.doubt("The Encounter was not used: it is cancelled, or is not the one named.")
        if named:
            chart.fields["encounter_id"] = id_in(named, server)
        return ThisVisit(resources, named)
    chosen = _choose(chart, resources, visits)
    visit = chosen.resource
    chart.arrived, chart.left = start_of(visit.period), end_of(visit.period)
    mode = extension_of(visit, "/encounter-modeOfArrival")
    if arrival := ARRIVALS.get(mode and mode.valueCoding and mode.valueCoding.code):
        chart.fields["arrival"] = arrival
    if number := id_of(chosen, server) or chosen.full_url:
        chart.fields["encounter_id"] = number
    return ThisVisit(resources, chosen.reference or chosen.place, chosen)


def _choose(chart: Chart, resources: Resources, visits: list[Sent]) -> Sent:
    """Systems leave old visits open, so one that is under way must also be among the newest."""
    visits = [each for each in visits if each.resource.status != "planned"] or visits
    last = {each.place: _last_time(each.resource) for each in visits}
    for each in resources.of("Observation"):
        visit = resources.find(each.resource.encounter, each)
        if visit and visit.place in last and (time := span_of(each.resource.effectiveDateTime)):
            last[visit.place] = max(time, last[visit.place] or time)
    newest = max(filter(None, last.values()), default=None)

    def is_recent(visit: Sent) -> bool:
        if not (newest and (time := last[visit.place])):
            return _is_under_way(visit.resource)
        return time.days_before(newest) <= chart.pack.header.messages.within_days

    def preference(each: Sent) -> tuple[Any, ...]:
        visit = each.resource
        return (
            is_recent(each),
            _is_under_way(visit),
            _is_emergency(visit),
            start_of(visit.period) or (),
        )

    chosen = max(visits, key=preference)
    if others := [
        each for each in visits if (each.reference or each) != (chosen.reference or chosen)
    ]:
        is_open = _is_under_way(chosen.resource)
        rivals = (e for e in others if _is_under_way(e.resource) and (is_recent(e) or not is_open))
        if rival := next(rivals, None):
            chart.doubt(f"{chosen.place} was taken as this visit, but {rival.place} is under way.")
        else:
            chart.warn(f"Of several encounters, {chosen.place} was taken as this visit.")
    return chosen


def _last_time(visit: Any) -> Span | None:
    return end_of(visit.period) or start_of(visit.period)


def _is_under_way(visit: Any) -> bool:
    return visit.status in _UNDER_WAY or (visit.status == "unknown" and not end_of(visit.period))


def _is_emergency(visit: Any) -> bool:
    """Some systems have class codes of their own."""
    classes = [visit.class_fhir, *(each.class_fhir for each in visit.classHistory or ())]
    names = [
        *(f"{each.code} {each.display}" for each in classes if each),
        *concept_of(*visit.type or ()).texts,
    ]
    return any(re.search(r"\bemer(gency)?\b", name, re.IGNORECASE) for name in names)
