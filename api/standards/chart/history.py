"""Conditions, procedures and medicines, as today's complaints or as standing findings."""

from collections import defaultdict
from collections.abc import Iterator

from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.complaints import is_complaint, may_be_complaint, tell
from clinrules.api.standards.chart.entries import Entry, Status
from clinrules.api.standards.chart.named_findings import is_standing, named_findings

# A possible finding is stated both ways: the more urgent stands, and asks for review if it matters.
_SURE, _LIKELY, _UNLIKELY = (True,), (True, False), (False, True)


def read_history(chart: Chart) -> dict[str, tuple[bool, ...]]:
    """Mention whatever is of today, and return the values of each standing finding."""
    found: defaultdict[str, set[tuple[bool, ...]]] = defaultdict(set)
    for entry in chart.entries:
        if chart.visit.precedes(entry.began or entry.noted) and entry.link != "this visit":
            continue
        standing = list(_standing_findings(chart, entry))
        for name, status in standing:
            if values := _values(chart, entry, name, status):
                found[name].add(values)
                chart.used[entry.place] = None
        if not _told_as_of_today(chart, entry):
            _doubt_as_history(chart, entry, is_explained=bool(standing))
    return {
        name: next(each for each in (_SURE, _LIKELY, _UNLIKELY) if each in values)
        for name, values in found.items()
    }


def _told_as_of_today(chart: Chart, entry: Entry) -> bool:
    place, concept, time = entry.place, entry.concept, entry.last_known
    is_placed = time is not None or entry.link == "this visit"
    if is_complaint(entry, chart.visit):
        tell(chart, "chief_complaint", concept, place)
    elif entry.is_treatment and is_placed and chart.visit.covers(time):
        verb = "Given" if entry.kind == "medicine" else "Done:"
        words = tuple(f"{verb} {text}" for text in concept.texts[:1])
        tell(chart, "note", concept._replace(texts=words), place)
    else:
        return False
    chart.comment(entry.notes, place)
    return bool(concept)


def _doubt_as_history(chart: Chart, entry: Entry, is_explained: bool) -> None:
    """`is_explained` says that it names a standing finding."""
    place, concept, pack = entry.place, entry.concept, chart.pack
    is_coded_complaint = any(not is_standing(pack, name) for name in concept.findings(pack))
    is_tied = bool(entry.link or entry.last_known or entry.is_treatment)
    is_unexplained = is_tied and not (is_explained or concept.is_history)
    if entry.status != "ended" and not (concept.texts or concept.icd_codes or is_explained):
        chart.doubt(f"{place} was not read: it has no words, and no code that is known.")
    elif (is_coded_complaint or is_unexplained) and may_be_complaint(entry, chart.visit):
        chart.doubt(f"{place} was taken as history, but may be part of this visit.")


def _standing_findings(chart: Chart, entry: Entry) -> Iterator[tuple[str, Status]]:
    pack, is_done = chart.pack, entry.status == "done"
    for name in entry.concept.findings(pack):
        if is_standing(pack, name):
            yield name, "done" if is_done else "active"
    if entry.kind != "reason":  # The note model reads those words, and knows whose they are.
        for text in entry.concept.texts:
            yield from named_findings(pack, f"History of {text}" if is_done else text)


def _values(chart: Chart, entry: Entry, name: str, worded: Status) -> tuple[bool, ...]:
    """`worded` is what the entry's own words say, as in "history of" or "suspected"."""
    limits, statuses = chart.pack.header.messages, {entry.status, worded}
    lasts, lingers = limits.lasting_days.get(name), limits.lingering_days.get(name)
    days = chart.visit.days_since(entry.last_known)
    is_over = "ended" in statuses or (worded == "done" and bool(lasts or lingers))
    if is_over and not chart.pack.facts[name].lasting:
        is_known = entry.ended or entry.status != "ended"
        if not (lingers and is_known and days <= lingers):
            return ()
        if lasts and entry.status == "ended":  # A pregnancy that has ended is no pregnancy.
            chart.doubt(f"{entry.place} ({name}) has ended, but lately enough to matter.")
            return ()
        return _UNLIKELY
    if lasts and days > lasts:
        chart.warn(f"{entry.place} ({name}) was not used: it is too old to hold still.")
        return ()
    # Nobody closes the diagnoses of an old visit, as they may a problem list's.
    may_have_passed = lasts or (entry.kind == "diagnosis" and not chart.pack.facts[name].lasting)
    is_dated = may_have_passed and days > limits.within_days and entry.link != "this visit"
    return _LIKELY if is_dated or "unsure" in statuses else _SURE
