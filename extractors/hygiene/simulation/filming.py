"""Writing a simulated ward as a site would hand it over, with its truth beside it."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

import cv2
import numpy as np
import yaml
from tqdm import tqdm

from clinrules.extractors.hygiene.arrays import Depth
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.dispenser.labels import USES
from clinrules.extractors.hygiene.recordings import TIMESTAMPS
from clinrules.extractors.hygiene.simulation.crowd import populate, scene
from clinrules.extractors.hygiene.simulation.noise import KINDS, Noise
from clinrules.extractors.hygiene.simulation.render import Renderer
from clinrules.extractors.hygiene.simulation.truth import (
    Approach,
    TrueCrossing,
    approaches,
    true_crossings,
)
from clinrules.extractors.hygiene.simulation.ward import Ward
from clinrules.extractors.hygiene.unit import UNIT_FILE
from clinrules.extractors.inference.cores import in_parallel

START = datetime(2026, 3, 2, 18, 58, tzinfo=UTC).timestamp()
CROSSINGS, APPROACHES = "truth/crossings.csv", "truth/approaches.csv"
BYTES_PER_FRAME = 65_000


class Simulation:
    def __init__(self, seed: int, minutes: float, bays: int = 1) -> None:
        rng = np.random.default_rng(seed)
        self._seed, self._seconds = seed, minutes * 60
        self.ward = Ward(f"Simulated ward {seed}", rng, bays)
        self.unit = self.ward.as_surveyed()
        self.lives = populate(self.ward, self._seconds, rng)
        self.frame_count = round(sum(it.fps for it in self.unit.sensors.values()) * self._seconds)

    def frames(self, name: str) -> Iterator[tuple[float, Depth]]:
        """Each sensor runs at its own phase, with a little jitter and its clock a little off."""
        sensor = self.ward.unit.sensors[name]
        rng = np.random.default_rng([self._seed, 2, list(self.unit.sensors).index(name)])
        renderer = Renderer(Camera(sensor), self.ward.boxes)
        noise = Noise(sensor, KINDS[rng.integers(2)], renderer.empty, rng)
        clock = START + rng.normal(0, 0.01)
        for time in np.arange(rng.uniform(0.01, 0.1), self._seconds, 1 / sensor.fps):
            depth = noise(renderer.render(*scene(self.lives, time)))
            yield clock + time + rng.normal(0, 0.003), depth

    def crossings(self, limits: Mapping[str, float]) -> list[TrueCrossing]:
        return [
            crossing._replace(time=round(START + crossing.time, 2))
            for number, life in enumerate(self.lives, start=1)
            for crossing in true_crossings(number, life, self.ward, limits)
        ]

    def approaches(self) -> list[Approach]:
        return [
            each._replace(start=round(START + each.start, 2), end=round(START + each.end, 2))
            for number, life in enumerate(self.lives, start=1)
            for each in approaches(number, life, self.ward)
        ]

    def write(self, folder: Path, limits: Mapping[str, float]) -> None:
        (folder / CROSSINGS).parent.mkdir(parents=True, exist_ok=True)
        described = self.unit.model_dump(mode="json", exclude_none=True)
        text = yaml.safe_dump(described, sort_keys=False, default_flow_style=None)
        (folder / UNIT_FILE).write_text(text, encoding="utf-8")
        _write_csv(folder / CROSSINGS, TrueCrossing._fields, self.crossings(limits))
        _write_csv(folder / APPROACHES, Approach._fields, near := self.approaches())
        uses = [(each.dispenser, each.start, each.end) for each in near if each.act == "use"]
        _write_csv(folder / USES, ("dispenser", "start", "end"), uses)

        def film(name: str) -> None:
            (folder / name).mkdir(exist_ok=True)
            rows = []
            for number, (time, depth) in enumerate(self.frames(name), start=1):
                rows.append((f"{number:06}.png", f"{time:.3f}"))
                (folder / name / rows[-1][0]).write_bytes(cv2.imencode(".png", depth)[1].tobytes())
                progress.update()
            _write_csv(folder / name / TIMESTAMPS, ("file", "time"), rows)

        with tqdm(desc="Rendering", total=self.frame_count, disable=None) as progress:
            in_parallel(film, list(self.unit.sensors))


def _write_csv(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([columns, *rows])
