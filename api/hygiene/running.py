"""Running a folder of recordings through the pipeline."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from tqdm import tqdm

from clinrules.api.hygiene.auditor import Auditor, judged
from clinrules.api.hygiene.ledger import Ledger
from clinrules.api.hygiene.report import problem_lines, render_unit_report
from clinrules.api.hygiene.settings import HygieneSettings, limits_of
from clinrules.api.hygiene.sketch import Sketch, dwell
from clinrules.api.hygiene.summaries import Summary, keep
from clinrules.api.private_files import open_private
from clinrules.api.tables import write_table
from clinrules.audit.trail.trail import Trail
from clinrules.engine import Engine, Pack
from clinrules.extractors.hygiene.dispenser.network import SHIPPED, load_network
from clinrules.extractors.hygiene.journeys import Problem
from clinrules.extractors.hygiene.matching import Tolerance
from clinrules.extractors.hygiene.pipeline import Sensors, surveys
from clinrules.extractors.hygiene.plan import Plan
from clinrules.extractors.hygiene.surveys import Survey
from clinrules.extractors.hygiene.unit import Site
from clinrules.extractors.hygiene.unit_file import load_unit
from clinrules.extractors.hygiene.watching import TICK_S

TRACK_COLUMNS = ("track", "t", "x", "y", "action", "place")


class Run:
    def __init__(self, folder: Path, pack: Pack, model: Path | None = None) -> None:
        self.unit, self.engine = load_unit(folder), Engine(pack)
        self._plan = Plan(self.unit)
        self._sensors = Sensors(folder, self._plan)
        self._network, self._digest = load_network(model or HygieneSettings().model or SHIPPED)
        self._problems: list[Problem] = []
        self.results: Counter[str] = Counter()

    def surveys(self) -> Iterator[Survey]:
        limits = limits_of(self.engine.pack)
        tolerance = Tolerance(limits["match_time"], limits["match_distance"])
        found = surveys(self._sensors.observe(self._network), self._plan, tolerance)
        for survey in tqdm(found, "Periods", len(self._sensors.periods), disable=None):
            self._problems += survey.problems()
            yield survey

    def messages(self) -> list[str]:
        return problem_lines(self._problems, self.unit.timezone)

    def record(self, trail: Trail, actor: str, report: Path, tracks: Path) -> None:
        """Record every crossing, and write the tracks and the report."""
        unit, sketch = self.unit, Sketch.of(self.unit)
        site = Site(**{name: getattr(unit, name) for name in Site.model_fields})
        models = {"dispenser": self._digest}
        auditor = Auditor(trail, self.engine, actor, site, unit.origin, sketch, models)

        def commit(survey: Survey) -> None:
            crossings, rows = survey.crossings(), survey.rows()
            summary = Summary(
                site=site,
                source=unit.origin,
                start=survey.period.start - TICK_S / 2,
                end=survey.period.end - TICK_S / 2,
                rules=self.engine.pack.digest,
                crossings=judged(crossings, auditor.record(crossings)),
                uses=[(round(use.time, 2), use.dispenser) for use in survey.uses],
                sketch=sketch,
                dwell=dwell((x, y, TICK_S) for _, _, x, y, _, _ in rows),
                problems=survey.problems(),
            )
            keep(trail, summary, actor)
            self.results.update(each.result for each in summary.crossings)

        write_table(tracks, TRACK_COLUMNS, self._rows(commit))
        periods = self._sensors.periods
        start, end = (
            datetime.fromtimestamp((tick - 0.5) * TICK_S, UTC)
            for tick in (periods[0].start, periods[-1].stop)
        )
        page = render_unit_report(Ledger(trail, unit.name, start, end))
        with open_private(report) as file:
            file.write(page)

    def _rows(self, commit: Callable[[Survey], None]) -> Iterator[dict[str, object]]:
        for survey in self.surveys():
            commit(survey)
            yield from (dict(zip(TRACK_COLUMNS, row, strict=True)) for row in survey.rows())
