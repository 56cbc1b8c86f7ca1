import numpy as np
import pytest

from clinrules.engine import ClinrulesError
from clinrules.extractors.hygiene.boxes import link_boxes, read_boxes
from clinrules.extractors.hygiene.clocks import skewed
from clinrules.extractors.hygiene.fusion import SIGHTING, fuse
from clinrules.extractors.hygiene.habits import Habits
from clinrules.extractors.hygiene.linking import Linker


def sightings(sensor, times, x, y, height=1.7, seed=0):
    rows = np.zeros(len(times), SIGHTING)
    rows["t"], rows["sensor"], rows["score"] = np.round(times, 1), sensor, 1
    rows["head"] = np.column_stack(np.broadcast_arrays(x, y, height))
    rows["head"] += np.random.default_rng(seed).normal(0, [0.03, 0.03, 0.01], (len(times), 3))
    rows["spread"] = np.diag([0.1, 0.1, 0.03]) ** 2
    return rows


def link(detections, batch_s=np.inf):
    linker, settled = Linker(0.1), []
    for start in np.arange(0, detections["t"].max() + 1, min(batch_s, 1e6)):
        batch = detections[(detections["t"] >= start) & (detections["t"] < start + batch_s)]
        settled += linker.add(batch, start + batch_s)
    settled += linker.add(detections[:0], np.inf)
    return map(np.concatenate, zip(*settled, strict=True))


@pytest.mark.parametrize("seed", range(5))
def test_people_who_cross_while_hidden_keep_their_tracks(seed):
    t = np.r_[0:2.4:0.1, 3.6:6:0.1]
    both = np.r_[sightings(0, t, t, t / 2, seed=seed), sightings(0, t, t, 3 - t / 2, seed=seed + 9)]
    rows, tracks = link(fuse(both))
    climbs = np.abs(rows["y"] - rows["t"] / 2) < 0.2
    assert len(rows) == len(both)
    assert len(set(tracks[climbs])) == len(set(tracks[~climbs])) == 1 < len(set(tracks))


@pytest.mark.parametrize("batch_s", [7, 50, np.inf])
def test_a_track_outlives_many_windows_and_a_false_alarm_is_dropped(batch_s):
    t = np.arange(0, 130, 0.1)
    walker, speck = sightings(0, t, np.cos(t / 2), np.sin(t / 2)), sightings(0, [50], [9], 9)
    rows, tracks = link(fuse(np.r_[walker, speck]), batch_s)
    assert (len(rows), set(tracks)) == (len(t), {1})


@pytest.mark.parametrize("hidden_from", [10, 37], ids=["within a window", "across two windows"])
def test_someone_who_stands_hidden_for_seven_seconds_keeps_their_track(hidden_from):
    t = np.arange(0, 55, 0.1)
    standing = sightings(0, t[(t < hidden_from) | (t > hidden_from + 7)], 0, 0)
    pacing = sightings(0, t, 3 * np.sin(t / 2), 0.9, seed=1)
    rows, tracks = link(fuse(np.r_[standing, pacing]))
    assert len(set(tracks[rows["y"] < 0.45])) == len(set(tracks[rows["y"] > 0.45])) == 1
    assert (len(rows), len(set(tracks))) == (len(standing) + len(pacing), 2)


@pytest.mark.parametrize("speed", [0, 1.2], ids=["others stand", "others walk straight on"])
def test_someone_who_turns_a_corner_unseen_is_followed_whatever_the_others_do(speed):
    t = np.arange(0, 12, 0.1)
    others = [sightings(0, t, speed * t, -2 - lane, seed=lane) for lane in range(8)]
    own = t[(t > 3) & (t < 9) & (abs(t - 6) > 0.4)]
    turning = sightings(0, own, 1.2 * own.clip(max=6), 1.2 * (own - 6).clip(0), seed=9)
    rows, tracks = link(fuse(np.concatenate([*others, turning])))
    assert tracks[rows["y"] > -1].tolist() == [tracks.max()] * len(own)


@pytest.mark.parametrize(("error", "speed", "found"), [(0.03, 1.4, 1), (0.12, 0.6, 0.7)])
def test_errors_speeds_and_misses_are_measured_without_truth(error, speed, found):
    rng, t = np.random.default_rng(0), np.arange(0, 200, 0.1)
    t = t[rng.random(len(t)) < found]
    rows = fuse(sightings(0, t, 0, 0))
    rows["x"], rows["y"] = speed * t + rng.normal(0, error, (2, len(t)))
    habits = Habits.of(rows, [np.arange(len(t))], 0.1, on_floor=True)
    assert habits.errors(rows)[:, :2] == pytest.approx(error, rel=0.15)
    assert habits.speed[:2] == pytest.approx(speed, rel=0.25)
    assert habits.found == pytest.approx(found, abs=0.03)


@pytest.mark.parametrize("seed", range(3))
def test_a_slow_crowd_is_followed_through_missed_and_false_boxes(seed):
    rng, frames = np.random.default_rng(seed), np.arange(1, 151)
    real = np.array(
        [[f, -1, 90 * n + f * (n % 2) / 5, 100, 40, 110, 0.95] for f in frames for n in range(6)]
    )
    false = [
        [first + f, -1, left, 100, 40, 110, 0.6]
        for first, left in rng.integers(1, [145, 480], (25, 2))
        for f in range(4)
    ]
    boxes = np.r_[real[rng.random(len(real)) > 0.3], false]
    boxes[:, 2:6] += rng.normal(0, 2, (len(boxes), 4))
    tracks = link_boxes(boxes, fps=15)
    off = abs(tracks[:, 2] - real[:, 2].reshape(-1, 6)[tracks[:, 0].astype(int) - 1].T)
    kept = sum(np.bincount(tracks[each < 10, 1].astype(int)).max() for each in off)
    assert 2 * kept / (len(real) + len(tracks)) > 0.92  # This is IDF1.


def test_a_second_box_on_one_person_makes_no_second_track():
    best = np.array([[frame, -1, 100 + frame, 50, 40, 110, 0.9] for frame in range(1, 60)])
    tracks = link_boxes(np.r_[best, best + [0, 0, 3, 2, 0, 0, -0.2]], fps=15)
    assert tracks[:, 2] == pytest.approx(best[:, 2])


@pytest.mark.parametrize("fps", [0.5, 1000])
@pytest.mark.parametrize("count", [0, 1, 2])
def test_too_few_boxes_to_learn_from_are_no_error(count, fps):
    boxes = np.reshape([[frame, -1, 10, 20, 30, 40, 1.0] for frame in range(count)], (-1, 7))
    assert len(link_boxes(boxes, fps)) <= count


def test_two_sensors_views_of_two_people_fuse_into_two():
    views = [sightings(sensor, [0, 0], [1, 1.5], 0, seed=sensor) for sensor in (0, 1)]
    fused = fuse(np.concatenate(views))
    assert sorted(fused["x"]) == pytest.approx([1, 1.5], abs=0.06)
    assert fused["score"].tolist() == [2, 2]


def test_the_nearest_two_sightings_can_be_of_different_people():
    # The second sensor places both people 0.3 m too far, which is nearer to the wrong one.
    views = np.r_[sightings(0, [0, 0], [1, 1.5], 0), sightings(1, [0, 0], [1.3, 1.8], 0, seed=1)]
    fused = fuse(views)
    assert sorted(fused["x"]) == pytest.approx([1.15, 1.65], abs=0.06)
    assert fused["score"].tolist() == [2, 2]


@pytest.mark.parametrize("lead", [0, 0.8, -3, 45])
def test_the_sensor_whose_clock_is_off_is_named(lead):
    t = np.arange(0, 6, 0.1)
    seen = {
        name: sightings(index, t + (lead if name == "b" else 0), t, 0, seed=index)
        for index, name in enumerate("abc")
    }
    assert skewed(seen) == ({"b": pytest.approx(lead, abs=0.15)} if lead else {})


def test_boxes_are_linked_in_any_order_and_gaps_are_filled():
    frames = np.r_[1:20, 25:40]
    boxes = np.array([[f, -1, 100 + 4 * f, top, 40, 110, 0.9] for f in frames for top in (0, 200)])
    tracks = link_boxes(np.random.default_rng(0).permutation(boxes), fps=25)
    assert len(tracks) == 2 * 39
    assert {(track, round(top)) for _, track, _, top, *_ in tracks} == {(1, 0), (2, 200)}
    assert tracks[:, 2] == pytest.approx(100 + 4 * tracks[:, 0])


@pytest.mark.parametrize(
    "text",
    [
        "1,-1,10,20,30,40,0.5,-1,-1,-1\n",
        "\ufeffframe,id,left,top,width,height,score\r\n\r\n1, -1, 10, 20, 30, 40, 0.5\r\n",
        "1\t-1\t10\t20\t30\t40\t0.5",
        "1;-1;10,0;20;30;40;0,5",
    ],
)
def test_detections_read_the_same_however_they_were_saved(tmp_path, text):
    (tmp_path / "det.txt").write_text(text, encoding="utf-8")
    assert read_boxes(tmp_path / "det.txt").tolist() == [[1, -1, 10, 20, 30, 40, 0.5]]


@pytest.mark.parametrize("line", ["2,-1,10,20", "2,-1,10,20,0,40,1", "2,-1,nan,20,30,40,1", "x"])
def test_a_bad_detection_is_refused_with_its_line(tmp_path, line):
    (tmp_path / "det.txt").write_text(f"1,-1,10,20,30,40,1\n{line}\n")
    with pytest.raises(ClinrulesError, match="det.txt:2: expected frame"):
        read_boxes(tmp_path / "det.txt")
