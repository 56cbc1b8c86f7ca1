"""FHIR's data types as the chart's."""

from datetime import date, datetime
from typing import Any

from clinrules.api.standards.chart.concepts import Concept
from clinrules.api.standards.chart.spans import Span


def span_of(time: datetime | date | str | None) -> Span | None:
    """The library gives a year or a month as text."""
    if time is None:
        return None
    if isinstance(time, datetime):
        return Span.of(time, 14)
    text = str(time)
    try:
        start = datetime.fromisoformat(f"{text}-01-01"[:10])
    except ValueError:
        return None
    return Span.of(start, len(text.replace("-", "")))


def start_of(period: Any) -> Span | None:
    return span_of(period and period.start)


def end_of(period: Any) -> Span | None:
    return span_of(period and period.end)


def concept_of(*concepts: Any) -> Concept:
    """Join CodeableConcepts, any of which may be missing."""
    codings = [coding for each in concepts if each for coding in each.coding or () if coding]
    return Concept.of(
        ((str(each.system or "local"), each.code or "") for each in codings),
        [*(each.text for each in concepts if each), *(each.display for each in codings)],
    )


def notes_of(resource: Any) -> tuple[str, ...]:
    return tuple(each.text for each in resource.note or () if each and each.text)


def extension_of(element: Any, name: str) -> Any:
    extensions = (element and element.extension) or ()
    return next((each for each in extensions if str(each.url).endswith(name)), None)
