"""The hand-hygiene audit against its targets.

    python benchmarks/hygiene.py [DATA] [--full] [--only=real,unseen,wards,viewpoints,speed]

DATA (or --data=DATA) holds depth/gotpd, tracking/mot15, tracking/cmc and tracking/walks; without
it the rows on real data are left out. --full scores ten simulated wards in place of one, and adds
linking on unseen scenes and the comparison of networks on unseen viewpoints.
"""

import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from clinrules import Settings
from clinrules.api.decisions.storage import open_trail
from clinrules.api.hygiene.running import Run
from clinrules.api.hygiene.scoring import Score
from clinrules.api.hygiene.settings import BUILT_IN_PACK, limits_of
from clinrules.engine import load_pack
from clinrules.extractors.hygiene.dispenser.network import Network
from clinrules.extractors.hygiene.dispenser.training import Examples, fit
from clinrules.extractors.hygiene.simulation.filming import Simulation
from clinrules.extractors.hygiene.simulation.snapshots import snapshots

TEST_SEEDS = range(1001, 1011)  # Nothing was trained or tuned on these wards.
TARGETS = {"accuracy": "90%", "sensitivity": "92%", "specificity": "98%"}


def rows() -> Iterator[tuple[str, str, str]]:
    options = dict(each.partition("=")[::2] for each in sys.argv[1:])
    full = "--full" in options
    parts = options.get(
        "--only", "real,wards,speed" + (",unseen,viewpoints" if full else "")
    ).split(",")
    folders = (Path(each) for each in (options.get("--data", ""), *sys.argv[1:]) if each)
    data = next((each for each in folders if (each / "tracking").is_dir()), None)
    if data and "real" in parts:
        from hygiene_real import real_rows

        yield from real_rows(data)
    if data and "unseen" in parts:
        from hygiene_unseen import unseen_rows

        yield from unseen_rows(data / "tracking")
    if "wards" in parts:
        yield from wards(TEST_SEEDS if full else TEST_SEEDS[:1])
    if "viewpoints" in parts:
        yield from viewpoints()
    if "speed" in parts:
        yield speed(minutes=2 if full else 0.5)


def wards(seeds: range) -> Iterator[tuple[str, str, str]]:
    pack, score = load_pack(BUILT_IN_PACK), Score()
    for seed in seeds:
        with TemporaryDirectory() as name:
            Simulation(seed, minutes=2.5).write(Path(name), limits_of(pack))
            run = Run(Path(name), pack)
            score.add(Path(name), run.surveys(), run.engine, run.unit.timezone)
        print(seed, score.measures()["accuracy"], *run.messages(), file=sys.stderr)
    for name, value in (score.counts() | score.measures()).items():
        yield (
            f"Hand hygiene, simulated: {name.replace('_', ' ')}",
            TARGETS.get(name, ""),
            str(value),
        )


def viewpoints() -> Iterator[tuple[str, str, str]]:
    """Train on sensors that look down at the dispenser by under 35 degrees; test on over 50."""
    drawn = list(islice(snapshots(np.random.default_rng(7)), 16_000))
    low = [(patch, is_use) for patch, is_use, elevation in drawn if elevation < 35]
    tests = {
        "seen": Examples.of(low[-1200:]),
        "unseen": Examples.of((patch, use) for patch, use, elevation in drawn if elevation > 50),
    }
    for transformer in (True, False):
        accuracies = {name: [] for name in tests}
        for seed in range(3):
            torch.manual_seed(seed)
            network = Network(transformer=transformer)
            list(fit(network, Examples.of(low[:-1230]), 6, seed))
            for name, test in tests.items():
                right = (network.probabilities(test.patches) > 0.5) == test.uses
                accuracies[name].append((right[test.uses].mean() + right[~test.uses].mean()) / 2)
        for name, each in accuracies.items():
            yield (
                (
                    f"Dispenser frames, simulated, {name} viewpoints, "
                    f"{'with' if transformer else 'without'} the transformer"
                ),
                "",
                f"balanced accuracy {np.mean(each):.1%} ({min(each):.1%} to {max(each):.1%})",
            )


def speed(minutes: float) -> tuple[str, str, str]:
    """Time a whole run, from reading PNG files to the committed trail and the report."""
    pack, simulation = load_pack(BUILT_IN_PACK), Simulation(TEST_SEEDS[0], minutes, bays=3)
    with TemporaryDirectory() as name:
        folder = Path(name)
        simulation.write(folder, limits_of(pack))
        trail = open_trail(Settings(home=folder / "home"))
        wall, processor = time.perf_counter(), time.process_time()
        Run(folder, pack).record(trail, "benchmark", folder / "report.html", folder / "tracks.csv")
        wall, processor = time.perf_counter() - wall, time.process_time() - processor
    return (
        f"Hand hygiene, {len(simulation.unit.sensors)} sensors of 320x240 at 10 frames/s",
        "16 sensors in real time",
        (
            f"{minutes * 60 / wall:.1f} times real time; "
            f"{processor / simulation.frame_count * 1000:.1f} ms of processor a frame"
        ),
    )


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ", flush=True)
