"""A site's own labelled frames, as patches to train on."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from clinrules.engine import ClinrulesError, suggestion
from clinrules.extractors.hygiene.arrays import Array
from clinrules.extractors.hygiene.columns import read_columns
from clinrules.extractors.hygiene.pipeline import Sensors
from clinrules.extractors.hygiene.plan import Plan
from clinrules.extractors.hygiene.unit import Unit
from clinrules.extractors.hygiene.unit_file import load_unit
from clinrules.extractors.hygiene.watching import TICK_S

USES = "uses.csv"
_UNSURE_S = 0.4


def labelled_patches(folder: Path) -> list[tuple[Array, bool]]:
    """Return, in order of time, each patch with a body in it, and whether it shows a use."""
    unit = load_unit(folder)
    uses = _read_uses(folder / USES, unit)
    found = []
    for time, name, patch in _patches(Sensors(folder, Plan(unit))):
        apart = np.maximum(uses[name][:, 0] - time, time - uses[name][:, 1]).min(initial=np.inf)
        if not 0 < apart < _UNSURE_S:  # Just outside a use, the hand is on its way.
            found.append((time, patch, bool(apart <= 0)))
    if {is_use for *_, is_use in found} != {True, False}:
        raise ClinrulesError(
            f"{folder} must show people near a dispenser both during the uses in {USES} and "
            "outside them. Check that its times are those of the frames."
        )
    return [(patch, is_use) for _, patch, is_use in sorted(found, key=lambda each: each[0])]


def _read_uses(path: Path, unit: Unit) -> dict[str, Array]:
    if not path.is_file():
        raise ClinrulesError(f"There is no {path}; it lists every use as dispenser, start, end.")
    spans: dict[str, list[tuple[float, float]]] = {name: [] for name in unit.dispensers}
    for name, start, end in read_columns(path, ("dispenser", "start", "end"), unit.timezone):
        if name not in spans:
            hint = suggestion(name, spans)
            raise ClinrulesError(f'{path}: the unit has no dispenser "{name[:80]}"{hint}')
        if end < start:
            raise ClinrulesError(f'{path}: a use of "{name}" ends before it starts.')
        spans[name].append((start, end))
    return {name: np.reshape(each, (-1, 2)) for name, each in spans.items()}


def _patches(sensors: Sensors) -> Iterator[tuple[float, str, Array]]:
    for watcher in (each for each in sensors.watchers if each.views):
        for ticks in sensors.periods:
            background = watcher.background(ticks)
            for row, depth in watcher.depths(ticks, background):
                if isinstance(depth, str):
                    continue
                foreground = background.foreground(depth)
                for name, view in watcher.views.items():
                    if (patch := view.patch(depth, foreground)) is not None:
                        yield ticks[row] * TICK_S, name, patch
