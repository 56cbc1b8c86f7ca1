"""Detection and linking on public real data. `hygiene.py` prints these rows with its own."""

import csv
import json
from configparser import ConfigParser
from pathlib import Path

import cv2
import numpy as np
from floor_boxes import SIDE_ERROR, sightings
from sort_tracker import sort
from trackeval.metrics import CLEAR, Identity

from clinrules.extractors.hygiene.arrays import groups
from clinrules.extractors.hygiene.background import Background
from clinrules.extractors.hygiene.boxes import link_boxes, overlap, read_boxes
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.detection import Detector
from clinrules.extractors.hygiene.floor import fit_floor
from clinrules.extractors.hygiene.fusion import fuse
from clinrules.extractors.hygiene.linking import Linker, filled
from clinrules.extractors.hygiene.unit import Intrinsics, Sensor

# SORT's MOTA and IDF1, and the best IDF1 of SORT, ByteTrack, OC-SORT and norfair.
PEERS = {
    "TUD-Campus": (62.7, 60.6, 68.0),
    "TUD-Stadtmitte": (71.7, 73.5, 76.0),
    "PETS09-S2L1": (60.1, 34.5, 45.1),
}
AUTHORS_IDF1 = {"CMC1": 100.0, "CMC3": 75.5}
SIDE_ERRORS = (0.11, 0.12, SIDE_ERROR, 0.14, 0.15)


def real_rows(data: Path):
    yield "Detection, GOTPD", "F1 0.98", detection(data / "depth" / "gotpd")
    for name, (mota, idf1, best) in PEERS.items():
        target = f"MOTA {mota}, IDF1 {max(best, idf1 + 5):.1f}"
        yield f"Linking, {name}", target, one_camera(data / "tracking" / "mot15" / name)
    for name, idf1 in AUTHORS_IDF1.items():
        yield f"Across cameras, {name}", f"IDF1 {idf1}", cameras(data / "tracking" / "cmc", name)


def detection(folder: Path) -> str:
    lens = Intrinsics(**json.loads((folder / "camera.json").read_text())["frames"])
    frames = [cv2.imread(path, cv2.IMREAD_UNCHANGED) for path in sorted(folder.glob("frames/*"))]
    background = Background(frames[::20])
    mounting = fit_floor(background.depth, lens)
    camera = Camera(Sensor(at=(0, 0), heading=0, intrinsics=lens, **mounting._asdict()))
    detector, hits, found, labelled = Detector(camera), 0, 0, 0
    with (folder / "heads.csv").open() as file:
        for frame, row in zip(frames, csv.DictReader(file), strict=True):
            if row["scored"] == "1":
                ray = camera.rays[round(float(row["v"])), round(float(row["u"]))]
                head = camera.origin + ray * float(row["depth_mm"]) / 1000
                people = detector.people(frame, background.foreground(frame))
                hits += (np.linalg.norm(people[:, :2] - head[:2], axis=1) < 0.25).any()
                found, labelled = found + len(people), labelled + 1
    counts = f"{hits} of {labelled} heads, {found - hits} false"
    return f"F1 {2 * hits / (found + labelled):.3f} ({counts}); floor fit {mounting}"


def sequence(folder: Path):
    """Return a MOTChallenge sequence's truth, detections and frames a second."""
    info = ConfigParser()
    info.read(folder / "seqinfo.ini")
    truth, boxes = read_boxes(folder / "gt/gt.txt"), read_boxes(folder / "det/det.txt")
    return truth, boxes, info.getfloat("Sequence", "frameRate")


def one_camera(folder: Path) -> str:
    truth, boxes, fps = sequence(folder)
    ours, theirs = (scores(truth, it, overlap) for it in (link_boxes(boxes, fps), sort(boxes)))
    return f"{worded(ours)}; SORT {worded(theirs)}"


def worded(measures) -> str:
    return ", ".join(f"{name} {value:.1f}" for name, value in measures.items())


def within_a_metre(one, other):
    return (1 - np.linalg.norm(one[:, None, 2:4] - other[:, 2:4], axis=-1) / 2).clip(0)


def scores(truth, tracks, similarity) -> dict[str, float]:
    frames = np.union1d(truth[:, 0], tracks[:, 0])
    data = {"num_timesteps": len(frames)}
    for side, rows in (("gt", truth), ("tracker", tracks)):
        names, ids = np.unique(rows[:, 1], return_inverse=True)
        data[f"{side}_ids"] = [ids[rows[:, 0] == frame] for frame in frames]
        data |= {f"num_{side}_ids": len(names), f"num_{side}_dets": len(rows)}
    data["similarity_scores"] = [
        similarity(truth[truth[:, 0] == frame], tracks[tracks[:, 0] == frame]) for frame in frames
    ]
    clear, identity = (
        metric({"PRINT_CONFIG": False}).eval_sequence(data) for metric in (CLEAR, Identity)
    )
    return {"MOTA": clear["MOTA"] * 100, "IDF1": identity["IDF1"] * 100}


def cameras(folder: Path, name: str) -> str:
    truth = np.loadtxt(folder / name / "truth.csv", delimiter=",", skiprows=1)
    # A few swaps decide a crowd's IDF1, so one figure alone would mislead.
    results = {
        error: scores(truth, floor_tracks(folder, name, error), within_a_metre)
        for error in SIDE_ERRORS
    }
    each = [result["IDF1"] for result in results.values()]
    return (
        f"{worded(results[SIDE_ERROR])}; IDF1 {min(each):.1f} to {max(each):.1f}, "
        f"mean {np.mean(each):.1f}, as a box's assumed error varies"
    )


def floor_tracks(folder: Path, name: str, side_error: float):
    setup = json.loads((folder / "cameras.json").read_text())
    boxes = np.loadtxt(folder / name / "detections.csv", delimiter=",", skiprows=1)
    step, area = 1 / setup["fps"], setup["tracked_area_m"]
    fused = fuse(sightings(boxes, setup, side_error))
    # All four cameras watch the whole room, so what only one of them sees is no person.
    fused = fused[(fused["score"] > 1.5) & within(fused["y"], area["y"], 0.1)]
    fused = fused[within(fused["x"], area["x"], 0.8)]
    linked, numbers = map(np.concatenate, zip(*Linker(step).add(fused, np.inf), strict=True))
    rows = []
    for index in groups(numbers):
        times, path = filled(linked["t"][index], np.c_[linked["x"], linked["y"]][index], step)
        track = np.c_[np.rint(times / step), np.full(len(times), numbers[index[0]]), path]
        # Truth runs from a person's first step into the area to their last.
        if len(inside := np.flatnonzero(within(path[:, 0], area["x"]))):
            rows.append(track[inside[0] : inside[-1] + 1])
    return np.concatenate(rows)


def within(values, ends, margin=0.0):
    return (values > ends[0] - margin) & (values < ends[1] + margin)
