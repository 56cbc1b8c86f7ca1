"""From a fact's several readings to its values."""

from math import inf
from typing import cast

from clinrules.api.decisions.case import state
from clinrules.api.decisions.units import age_years
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.meanings import GCS_PARTS, MEANINGS
from clinrules.api.standards.chart.readings import Reading, by_time, latest_of, listed, paired_with
from clinrules.engine import OutcomeValue

_OXYGEN = ("oxygen_flow_l_min", "inspired_oxygen")


def current_readings(chart: Chart) -> dict[str, list[Reading]]:
    _add_up_coma_scale(chart)
    chosen = {fact: _of_this_visit(chart, fact, each) for fact, each in chart.readings.items()}
    return {fact: readings for fact, readings in chosen.items() if readings}


def state_measures(chart: Chart, current: dict[str, list[Reading]]) -> None:
    latest = {fact: latest_of(_own(chart, fact, readings)) for fact, readings in current.items()}
    systolic = latest.get("systolic_bp", [])
    latest["diastolic_bp"] = paired_with(systolic, latest.get("diastolic_bp", []))
    if (mean := latest.pop("mean_pressure", [])) and not paired_with(mean, systolic):
        chart.doubt(f"{mean[0].place} is a mean pressure, with no systolic one as new.")
    _state_age(chart, latest.pop("age_years", []))
    for fact in (fact for fact in current if fact in latest):
        _state(chart, fact, latest[fact], current[fact])


def _own(chart: Chart, fact: str, readings: list[Reading]) -> list[Reading]:
    """A vital sign from another encounter is weighed as an ambulance's is."""
    if f"earlier_{fact}" not in chart.pack.facts:
        return readings
    for each in readings:
        is_before = each.time and chart.arrived and each.time.last < chart.arrived.first
        if each.is_elsewhere and not is_before:  # That may be this visit, under another id.
            chart.doubt(f"{each.place} ({fact}) is of another encounter, and was taken as earlier.")
    return [each for each in readings if not each.is_elsewhere]


def _add_up_coma_scale(chart: Chart) -> None:
    parts = by_time({name: chart.readings.pop(name, []) for name in GCS_PARTS})
    totalled = {each.time for each in chart.readings.get("gcs", [])}
    for readings in (parts[time] for time in parts if time not in totalled):
        first = readings[0]
        if len(readings) == len(GCS_PARTS):
            total = sum(float(each.value) for each in readings)
            chart.readings["gcs"].append(first._replace(value=total))
        else:
            cause = "a part of the score is missing"
            chart.doubt(f"{first.place} (gcs) was not used: {cause}.", first.time)


def _of_this_visit(chart: Chart, fact: str, readings: list[Reading]) -> list[Reading]:
    visit, lasting = chart.visit, chart.pack.header.messages.lasting_days
    old = [each for each in readings if visit.follows(each.time)]
    recent = [each for each in readings if visit.covers(each.time)]
    if later := [each for each in readings if visit.precedes(each.time)]:
        places = listed(each.place for each in later)
        chart.doubt(f"Not used, being from after the visit ended: {places} ({fact}).")
    if old and not recent:
        last = latest_of(old)
        may_last = visit.days_since(last[0].time) < lasting.get(fact, inf)
        if last[0].value is True and may_last:
            return [last[0], last[0]._replace(value=False)]
        is_outside_a_visit = chart.is_live and "encounter_id" not in chart.fields
        is_wanted = may_last and (fact in lasting or not (chart.arrived or is_outside_a_visit))
        if is_wanted and not isinstance(last[0].value, bool):
            chart.doubt(f"{last[0].place} ({fact}) was used, but is from well before the visit.")
            return last
    if places := listed(each.place for each in old):
        chart.warn(f"Not used, being from outside this visit: {places} ({fact}).")
    return recent


def _state(chart: Chart, fact: str, latest: list[Reading], readings: list[Reading]) -> None:
    pack, further = chart.pack, chart.intake.origin.values
    if fact not in MEANINGS.values():  # Only the pack knows which way is worse for its own facts.
        latest = list(dict.fromkeys((*latest, *readings)))
    values = list(dict.fromkeys(each.value for each in latest))
    if fact == "nurse_level":
        chart.fields[fact] = min(cast(list[OutcomeValue], values), key=pack.rank)
        return
    if fact in _OXYGEN and fact not in pack.facts:
        chart.doubt(f"{latest[0].place} is about oxygen, which the rules do not weigh.")
        return
    for value in values[:1]:
        state(chart.intake, fact, value)
    further += [(fact, value) for value in values[1:]]
    for each in (each for each in latest if each.bound):
        took = f"the rules took {each.value:g}"
        chart.doubt(f"{each.place} ({fact}) is only a bound, {each.bound}; {took}.")
    # Only the pack knows which values are possible and which way is worse, so it gets all.
    earlier = [
        each for each in dict.fromkeys(each.value for each in readings) if each not in values
    ]
    if f"earlier_{fact}" in pack.facts:
        further += [(f"earlier_{fact}", value) for value in earlier]
    elif fact == "pain" and earlier and float(max(earlier)) > float(max(values)):
        chart.warn(f"An earlier pain score was {max(earlier):g}; the latest was used.")


def _state_age(chart: Chart, stated: list[Reading]) -> None:
    day = chart.visit.start.first.date()
    ages = [
        age_years(min(born.date(), day), day)
        for birth in chart.births
        if birth.first.date() <= day
        for born in birth
    ]
    if chart.births and not ages:
        chart.doubt("The birth date was not used: it is after the visit.")
    in_whole_years = {int(age) for age in ages}
    ages += [float(each.value) for each in stated if each.value not in in_whole_years]
    for age in (min(ages), max(ages)) if ages else ():
        state(chart.intake, "age_years", age)
