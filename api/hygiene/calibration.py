"""Checking each sensor's mounting against the floor, and drawing what the sensors cover."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from clinrules.api.hygiene.sketch import CELL_M, Sketch
from clinrules.audit.report import Pages
from clinrules.extractors.hygiene.arrays import Array
from clinrules.extractors.hygiene.background import Background
from clinrules.extractors.hygiene.floor import Mounting, fit_floor
from clinrules.extractors.hygiene.misfits import pose_misfit, shows_dispenser
from clinrules.extractors.hygiene.pipeline import PERIOD_S
from clinrules.extractors.hygiene.plan import Plan
from clinrules.extractors.hygiene.recordings import BadFrame, sample
from clinrules.extractors.hygiene.unit_file import load_unit
from clinrules.extractors.hygiene.watching import Watcher


@dataclass(frozen=True)
class Finding:
    stated: Mounting
    fitted: Mounting | None
    fault: str | None
    dispensers: list[str]
    covered: Array


class Calibration:
    """A sensor with no recording yet is drawn as the unit file states it."""

    def __init__(self, folder: Path) -> None:
        self.unit = load_unit(folder)
        self._plan = Plan(self.unit)
        self._cells = self._plan.cells(CELL_M)
        self.findings = {
            name: self._examine(Watcher(folder, self._plan, name)) for name in self.unit.sensors
        }
        self._blind = ~np.any([each.covered for each in self.findings.values()], axis=0)
        seen = {name for each in self.findings.values() for name in each.dispensers}
        self.unseen = [name for name in self.unit.dispensers if name not in seen]

    def _examine(self, watcher: Watcher) -> Finding:
        camera, recording, views = watcher.camera, watcher.recording, watcher.views
        stated = Mounting(camera.sensor.height, camera.sensor.tilt, camera.sensor.roll)
        covered = self._plan.covers(camera, self._cells)
        if not recording:
            return Finding(stated, None, None, list(views), covered)
        span = recording.first, min(recording.last + 0.01, recording.first + PERIOD_S)
        if not (frames := sample(recording, *span)):
            try:
                next(recording.frames(*span)).read()
                return Finding(stated, None, "blank frames", [], covered)
            except BadFrame as error:
                return Finding(stated, None, str(error), [], covered)
        empty = Background(frames).depth
        seen = [name for name, view in views.items() if shows_dispenser(empty, view)]
        fault = pose_misfit(empty, camera, self._plan)
        return Finding(stated, fit_floor(empty, camera.lens), fault, seen, covered)

    @property
    def blind_share(self) -> float:
        return float(self._blind.mean())

    def page(self) -> str:
        corners = self._cells - CELL_M / 2
        sketch = Sketch.of(self.unit)
        sensors = [sensor.at for sensor in self.unit.sensors.values()]
        return Pages("clinrules.api.hygiene").render(
            "coverage.html",
            calibration=self,
            sketch=sketch.around([*sensors, *(at for _, area in sketch.areas for at in area)]),
            cell=CELL_M,
            covered={name: corners[each.covered].tolist() for name, each in self.findings.items()},
            blind=corners[self._blind].tolist(),
        )
