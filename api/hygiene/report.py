"""The unit report, made from the trail alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime, tzinfo

from clinrules.api.hygiene.figures import heat, timeline
from clinrules.api.hygiene.ledger import FACETS, RESULTS, Ledger, Listed, Tally
from clinrules.api.hygiene.sketch import CELL_M
from clinrules.audit.report import Pages
from clinrules.extractors.hygiene.journeys import Problem

SMALLEST_GROUP = 5
MOST_DRAWN = 200
_pages = Pages("clinrules.api.hygiene")


def report_context(ledger: Ledger) -> dict[str, object]:
    """Return what `unit_body.html` shows, in a file and on a served page alike."""
    if not (summaries := ledger.summaries):
        return {"ledger": ledger}
    # A recording begins half a frame early, and a period's end is not part of it.
    start = round(min(each.start for each in summaries))
    end = max(each.end for each in summaries) - 0.001
    first, last = ledger.local(start), ledger.local(max(start, end))
    digests = dict.fromkeys(each.rules for each in summaries)
    return {
        "ledger": ledger,
        "first": first,
        "last": last,
        "monthly_target": summaries[0].site.monthly_target,
        "simulated": any(each.source == "simulated" for each in summaries),
        "rule_packs": [ledger.trail.pack(digest) for digest in digests],
        "whole": Tally.of(ledger.crossings),
        "unreviewed": Tally(Counter(each.decided for each in ledger.crossings)),
        "reviews": Counter(each.review for each in ledger.crossings),
        "problems": problem_lines([each for it in summaries for each in it.problems], ledger.zone),
        "timeline": timeline(summaries, first, last),
        "sketch": next((each.sketch for each in summaries if each.sketch), None),
        "heat": heat(summaries),
        "cell": CELL_M,
    }


def render_unit_report(ledger: Ledger) -> str:
    """Return the report as one file, which lists every crossing and withholds small groups."""
    return _pages.render(
        "unit.html",
        **report_context(ledger),
        smallest=SMALLEST_GROUP,
        link=_Anchors(),
        RESULTS=RESULTS,
        most_drawn=MOST_DRAWN,
    )


class _Anchors:
    """Links within a file. Each row has a class for each of its groups, and CSS hides the rest."""

    # With its day and door, a crossing's hour could tell a file's readers who it was.
    _FACETS = tuple(facet for facet in FACETS if facet != "hour")

    def __init__(self) -> None:
        self.targets: dict[str, dict[str, str]] = {}
        self._classes: dict[tuple[str, str], str] = {}

    def __call__(self, facets: dict[str, str]) -> str | None:
        if not facets.keys() <= set(self._FACETS):
            return None
        target = "-".join(["crossings", *self.classes(facets)])
        self.targets[target] = facets
        return f"#{target}"

    def classes(self, facets: dict[str, str]) -> list[str]:
        return [self._classes.setdefault(each, f"g{len(self._classes)}") for each in facets.items()]

    def classes_of(self, crossing: Listed) -> list[str]:
        return self.classes({facet: getattr(crossing, facet) for facet in self._FACETS})


def problem_lines(problems: Iterable[Problem], zone: tzinfo) -> list[str]:
    """Say each fault once, with when it began and ended and how long it lasted in all."""
    spans = defaultdict(list)
    for problem in problems:
        spans[problem.sensor, problem.cause].append((problem.start, problem.end))
    lines = []
    for (sensor, cause), times in sorted(spans.items()):
        first, last = (
            datetime.fromtimestamp(time, zone) for time in (min(times)[0], max(times)[1])
        )
        seconds = sum(end - start for start, end in times)
        what = f'Sensor "{sensor}": {cause}' if sensor else cause[0].upper() + cause[1:]
        until = f"{last:%H:%M:%S}" if last.date() == first.date() else f"{last:%Y-%m-%d %H:%M:%S}"
        lasting = f"{seconds:,.0f} s, " if seconds >= 0.5 else ""
        lines.append(f"{what} ({lasting}{first:%Y-%m-%d %H:%M:%S} to {until}).")
    return lines
