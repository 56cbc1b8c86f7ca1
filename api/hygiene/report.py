"""The unit report, made from the trail alone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import inf, log1p

from clinrules.api.hygiene.sketch import CELL_M
from clinrules.api.hygiene.summaries import Judged, Summary, standing, units
from clinrules.audit.report import Explanation, Pages
from clinrules.audit.review.agreement import Estimate
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError
from clinrules.extractors.hygiene.journeys import Problem
from clinrules.extractors.hygiene.unit import Site

SMALLEST_GROUP = 5
MOST_LISTED = 200
_MOST_BINS = 96
_pages = Pages("clinrules.api.hygiene")
_BINS = {10: "10 seconds", 60: "minute", 900: "15 minutes", 3600: "hour", 86_400: "day"}


@dataclass(frozen=True)
class Tally:
    results: Counter[str]

    @property
    def rate(self) -> Estimate:
        judged = (each for each in self.results.elements() if each.endswith("compliant"))
        return Estimate.share([each == "compliant" for each in judged])

    @property
    def opportunities(self) -> int:
        return self.results.total() - self.results["not_counted"]

    @property
    def unknown_share(self) -> float:
        return self.results["unknown"] / max(self.opportunities, 1)


def render_unit_report(
    trail: Trail,
    unit: str,
    *,
    start: datetime | None = None,
    end: datetime | None = None,
    link: Callable[[str], str] | None = None,
) -> str:
    """Return one page on the time from `start` up to `end`. `link` gives a decision's address."""
    if unit not in units(trail):
        raise ClinrulesError("No hand-hygiene audit of that unit has been recorded.")
    span = start.timestamp() if start else -inf, end.timestamp() if end else inf
    summaries = standing(trail, unit, *span)
    if not summaries:
        return _pages.render("unit.html", unit=unit, site=None)
    site = summaries[0].site
    crossings = sorted({each.decision: each for it in summaries for each in it.crossings}.values())
    first, last = min(each.start for each in summaries), max(each.end for each in summaries)
    records = trail.find([each.decision for each in crossings[-MOST_LISTED:]])

    def local(time: float) -> datetime:
        return datetime.fromtimestamp(time, site.timezone)

    def by(key: Callable[[Judged], str]) -> dict[str, Tally]:
        results: dict[str, Counter[str]] = defaultdict(Counter)
        for crossing in crossings:
            results[key(crossing)][crossing.result] += 1
        return {name: Tally(results[name]) for name in sorted(results)}

    return _pages.render(
        "unit.html",
        unit=unit,
        site=site,
        first=local(round(first)),
        last=local(last),
        simulated=any(each.source == "simulated" for each in summaries),
        packs=[trail.pack(digest) for digest in dict.fromkeys(each.rules for each in summaries)],
        whole=Tally(Counter(each.result for each in crossings)),
        groups={
            "Direction": by(lambda each: each.direction),
            "Door": by(lambda each: each.door),
            "Shift": by(lambda each: site.shift(local(each.time))),
        },
        months=by(lambda each: f"{local(each.time):%Y-%m}"),
        smallest=SMALLEST_GROUP,
        problems=problem_lines([each for it in summaries for each in it.problems], site),
        timeline=_timeline(summaries, first, last),
        sketch=next((each.sketch for each in summaries if each.sketch), None),
        heat=_heat(summaries),
        cell=CELL_M,
        listed=[
            (each, local(each.time), Explanation(record, trail.pack(record.versions.rules)))
            for each in crossings[-MOST_LISTED:]
            if (record := records.get(each.decision))
        ],
        link=link,
    )


def problem_lines(problems: Iterable[Problem], site: Site) -> list[str]:
    """Say each fault once, with when it began and ended and how long it lasted in all."""
    spans = defaultdict(list)
    for problem in problems:
        spans[problem.sensor, problem.cause].append((problem.start, problem.end))
    lines = []
    for (sensor, cause), times in sorted(spans.items()):
        first, last = (
            datetime.fromtimestamp(time, site.timezone) for time in (min(times)[0], max(times)[1])
        )
        seconds = sum(end - start for start, end in times)
        what = f'Sensor "{sensor}": {cause}' if sensor else cause[0].upper() + cause[1:]
        until = f"{last:%H:%M:%S}" if last.date() == first.date() else f"{last:%Y-%m-%d %H:%M:%S}"
        lasting = f"{seconds:,.0f} s, " if seconds >= 0.5 else ""
        lines.append(f"{what} ({lasting}{first:%Y-%m-%d %H:%M:%S} to {until}).")
    return lines


def _timeline(summaries: Sequence[Summary], first: float, last: float) -> dict[str, object]:
    width = next((size for size in _BINS if (last - first) / size <= _MOST_BINS), max(_BINS))
    rows: dict[str, Counter[int]] = defaultdict(Counter)
    for name in (name for each in summaries if each.sketch for name in each.sketch.dispensers):
        rows[name] = Counter()
    for time, dispenser in {use for each in summaries for use in each.uses}:
        rows[dispenser][int((time - first) // width)] += 1
    return {
        "rows": dict(sorted(rows.items())),
        "bins": int((last - first) // width) + 1,
        "bin": _BINS[width],
        "most": max((count for row in rows.values() for count in row.values()), default=0),
    }


def _heat(summaries: Sequence[Summary]) -> list[tuple[float, float, float]]:
    """Return each square's corner, and its heat from 0 to 1 on a logarithmic scale."""
    seconds: dict[tuple[int, int], float] = defaultdict(float)
    for column, row, stay in (cell for each in summaries for cell in each.dwell):
        seconds[column, row] += stay
    most = max(seconds.values(), default=0) or 1
    return [
        (column * CELL_M, row * CELL_M, round(log1p(200 * stay / most) / log1p(200), 2))
        for (column, row), stay in seconds.items()
    ]
