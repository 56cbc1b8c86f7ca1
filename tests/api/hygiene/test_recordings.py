"""One sensor's recording: its forms, and all that can be wrong with it or with the unit file."""

from datetime import UTC, datetime

import av
import cv2
import numpy as np
import pytest
import yaml

from clinrules.engine import ClinrulesError
from clinrules.extractors.hygiene.dispenser.network import load_network
from clinrules.extractors.hygiene.plan import Plan
from clinrules.extractors.hygiene.simulation.filming import START
from clinrules.extractors.hygiene.unit_file import load_unit
from clinrules.extractors.hygiene.watching import Watcher

NAME = "room-1"
TICKS = range(int(START * 10) + 1, int(START * 10) + 40)


def edit(folder, change):
    unit = yaml.safe_load((folder / "unit.yaml").read_text())
    change(unit)
    (folder / "unit.yaml").write_text(yaml.safe_dump(unit))


def watcher(folder):
    return Watcher(folder, Plan(load_unit(folder)), NAME)


def causes(folder):
    problems = watcher(folder).watch(TICKS, load_network()[0]).problems
    return [problem.cause for problem in problems if not problem.harmless]


def png(image):
    return cv2.imencode(".png", image)[1].tobytes()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda good: None, "missing"),
        (lambda good: good[:900], "corrupt"),
        (lambda good: good[:900] + bytes(200) + good[1100:], "corrupt"),
        (lambda good: good, "frozen"),
        (lambda good: png(np.zeros((240, 320), "u2")), "blank"),
        (lambda good: png(np.ones((240, 320), "u1")), "not 16-bit"),
        (lambda good: png(np.ones((120, 160), "u2")), "160x120"),
    ],
)
def test_a_run_of_bad_frames_is_an_outage_with_its_cause(copy, damage, cause):
    frames = sorted((copy / NAME).glob("*.png"))[10:20]
    data = damage(frames[0].read_bytes())
    for frame in frames:
        frame.unlink()
        if data:
            frame.write_bytes(data)
    [found] = causes(copy)
    assert cause in found


@pytest.mark.parametrize(("lost", "expected"), [(2, []), (12, ["dropped frames"])])
def test_dropped_frames_matter_once_the_gap_is_long(copy, lost, expected):
    lines = (copy / NAME / "timestamps.csv").read_text().splitlines()
    (copy / NAME / "timestamps.csv").write_text("\n".join(lines[:10] + lines[10 + lost :]))
    assert causes(copy) == expected


def test_a_trickle_of_frames_is_an_outage(copy):
    lines = (copy / NAME / "timestamps.csv").read_text().splitlines()
    (copy / NAME / "timestamps.csv").write_text("\n".join(lines[::5]))
    assert "dropped frames" in causes(copy)


@pytest.mark.parametrize(
    ("key", "by", "cause"),
    [("height", 0.4, "floor gives"), ("tilt", 9, "floor gives"), ("heading", -60, "walls")],
)
def test_a_wrong_pose_is_named(copy, key, by, cause):
    edit(copy, lambda unit: (it := unit["sensors"][NAME]).update({key: it[key] + by}))
    [found] = causes(copy)
    assert cause in found


def test_a_dispenser_that_is_not_there_is_not_watched(copy):
    def lower_it(unit):
        unit["dispensers"][f"{NAME}-inside"]["height"] -= 0.5

    edit(copy, lower_it)
    assert watcher(copy).watch(TICKS, load_network()[0]).absent == {f"{NAME}-inside"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda unit: unit["doors"]["door-1"].update(room="rom-1"), 'Did you mean "room-1"'),
        (lambda unit: unit["doors"]["door-1"].update(between=[[50, 0], [51, 0]]), "outline"),
        (lambda unit: unit["doors"].pop("door-1"), "has no door"),
        (lambda unit: unit["dispensers"]["room-1-inside"].update(at=[90, 0]), "off the floor plan"),
        (lambda unit: unit["sensors"][NAME].update(height=3000), "height"),
        (lambda unit: unit.update(timezone="Mars/Olympus"), "timezone"),
    ],
)
def test_an_impossible_unit_file_is_refused_with_its_line(copy, change, message):
    edit(copy, change)
    with pytest.raises(ClinrulesError, match=rf"(?s)unit.yaml:\d+.*{message}"):
        load_unit(copy)


def test_a_shift_may_be_typed_without_its_zero_and_runs_past_midnight(copy):
    edit(copy, lambda unit: unit.update(shifts={"day": "7:00", "night": "19:30"}))
    moments = [datetime(2026, 3, 2, hour, tzinfo=UTC) for hour in (3, 7, 19, 20)]
    assert list(map(load_unit(copy).shift, moments)) == ["night", "day", "day", "night"]


def test_video_and_numbered_frames_give_the_same_depths_as_timestamps(copy):
    original = [frame.read() for frame in watcher(copy).recording.frames(START, START + 2)][:15]
    start = datetime.fromtimestamp(START, UTC).isoformat()
    edit(copy, lambda unit: unit["sensors"][NAME].update(start=start))
    (copy / NAME / "timestamps.csv").unlink()
    numbered = watcher(copy).recording
    with av.open(copy / f"{NAME}.mkv", "w") as video:
        stream = video.add_stream("ffv1", rate=10, width=320, height=240, pix_fmt="gray16le")
        for depth in original:
            video.mux(stream.encode(av.VideoFrame.from_ndarray(depth, format="gray16le")))
        video.mux(stream.encode())
    for recording in (numbered, watcher(copy).recording):
        frames = list(recording.frames(START + 0.45, START + 1.45))
        assert [frame.time - START for frame in frames] == pytest.approx(np.arange(5, 15) / 10)
        assert np.array_equal([frame.read() for frame in frames], original[5:])
