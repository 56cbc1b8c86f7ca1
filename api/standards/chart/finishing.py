"""From a filled chart to a case."""

from clinrules.api.decisions.case import TEXT_FIELDS
from clinrules.api.decisions.intake import Intake
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.history import read_history
from clinrules.api.standards.chart.latest_values import current_readings, state_measures
from clinrules.api.standards.chart.readings import Reading, listed

MAX_REMARKS = 30


def finish(chart: Chart) -> Intake:
    if chart.stated_time and chart.stated_time.first.year > 1970:
        chart.fields["triaged_at"] = chart.stated_time.first
    current, standing = current_readings(chart), read_history(chart)
    mentions = [(name, each) for name, each in chart.mentions if chart.visit.covers(each.time)]
    chart.used |= dict.fromkeys(each.place for readings in current.values() for each in readings)
    chart.used |= dict.fromkeys(each.place for _, each in mentions)
    for field in TEXT_FIELDS:
        added = [each for name, each in mentions if name == field]
        _write(chart, field, current.pop(field, []), added)
    state_measures(chart, current)
    findings = [(name, True) for name, _ in mentions if name not in TEXT_FIELDS]
    _state_findings(chart, findings, standing)
    if places := listed(each.place for _, each in chart.mentions if each.place not in chart.used):
        chart.warn(f"Not used, being from outside this visit: {places}.")
    if places := listed(chart.unread):
        chart.warn(f"Not used, having codes that are not read: {places}.")
    _hand_over_remarks(chart)
    return chart.intake


def _write(chart: Chart, field: str, own: list[Reading], added: list[Reading]) -> None:
    """A message often gives one complaint in several places."""
    dated = sorted(own, key=lambda each: each.time or chart.visit.start)
    texts: dict[str, str] = {}
    for text in (str(each.value) for each in (*dated, *added)):
        texts.setdefault(text.strip().casefold(), text)
    if texts:
        chart.fields[field] = "\n\n".join(texts.values())


def _state_findings(
    chart: Chart, findings: list[tuple[str, bool]], standing: dict[str, tuple[bool, ...]]
) -> None:
    """What is sure is not put in doubt by an entry that only makes it possible."""
    stated = chart.intake.origin.values
    stated += [each for each in dict.fromkeys(findings) if each not in stated]
    for name, values in standing.items():
        if (name, True) not in stated:
            stated += [(name, value) for value in values if (name, value) not in stated]


def _hand_over_remarks(chart: Chart) -> None:
    origin = chart.intake.origin
    current = (each for each in chart.remarks if not chart.visit.follows(each.time))
    for text, asks_for_review in dict.fromkeys(
        (each.text, each.asks_for_review) for each in current
    ):
        (origin.problems if asks_for_review else origin.warnings).append(text)
    for remarks in (origin.problems, origin.warnings):
        if (more := len(remarks) - MAX_REMARKS) > 0:
            remarks[MAX_REMARKS:] = [f"There are {more} more remarks on the message."]
