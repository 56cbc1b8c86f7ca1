"""From a simulated ward to the trail and the report."""

import csv
import json
import shutil
import sys

import pytest
from typer.testing import CliRunner

from clinrules import Settings
from clinrules.api.commands.cli import app
from clinrules.api.decisions.storage import open_trail
from clinrules.api.hygiene.ledger import Ledger
from clinrules.api.hygiene.report import render_unit_report
from clinrules.api.hygiene.running import Run
from clinrules.api.hygiene.settings import BUILT_IN_PACK
from clinrules.api.hygiene.summaries import units
from clinrules.audit.trail.addenda import Addendum, Review
from clinrules.engine import ClinrulesError, load_pack
from clinrules.extractors.hygiene import pipeline
from clinrules.extractors.hygiene.dispenser.network import load_network


def clinrules(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def truth(ward):
    with (ward / "truth/crossings.csv").open() as file:
        return list(csv.DictReader(file))


def test_a_ward_is_scored_against_its_truth_across_periods(ward, monkeypatch):
    monkeypatch.setattr(pipeline, "PERIOD_S", 30)
    scores = json.loads(clinrules("hygiene", "evaluate", ward, "--json").stdout)
    assert {row["result"] for row in truth(ward)} >= {"compliant", "non_compliant"}
    assert (scores["crossings"], scores["problems"]) == (len(truth(ward)), [])
    assert min(scores[name] for name in ("accuracy", "sensitivity", "specificity")) >= 0.85


def test_a_run_is_recorded_once_explained_and_replaced_by_a_later_one(copy, tmp_path, page):
    home, expected = tmp_path / "home", truth(copy)
    shutil.rmtree(copy / "truth")
    (copy / "uses.csv").unlink()
    clinrules("hygiene", "run", copy, "--home", home)
    trail = open_trail(Settings(home=home))
    records = list(trail.decisions())
    assert sorted(r.verdict.outcome for r in records) == sorted(row["result"] for row in expected)
    assert "0 differ" in clinrules("audit", "replay", "--home", home).output
    assert "whole" in clinrules("audit", "verify", "--home", home).output
    assert "<polyline" in clinrules("report", records[0].id, "--home", home).stdout
    with (copy / "tracks.csv").open() as file:
        actions = [row["action"] for row in csv.DictReader(file)]
    assert actions.count("entry") + actions.count("exit") == len(records)
    assert {(copy / name).stat().st_mode & 0o77 for name in ("tracks.csv", "report.html")} == {0}
    page.goto((copy / "report.html").as_uri())
    compliant = sum(row["result"] == "compliant" for row in expected)
    assert f"{compliant} of {len(expected)} judged" in page.inner_text("h1")
    assert "simulated" in page.inner_text("h1")

    trail.add(Addendum(Review(outcome="compliant"), "ann", records[0].id))

    # With the visited rooms' sensors silent, no crossing may be called a failure.
    for room in {row["door"].replace("door", "room") for row in expected}:
        shutil.rmtree(copy / room)
    assert "left no recording" in clinrules("hygiene", "run", copy, "--home", home).stderr
    again = list(trail.decisions())[len(records) :]
    assert {record.verdict.outcome for record in again} == {"unknown"}
    clinrules("hygiene", "run", copy, "--home", home)
    assert len(list(trail.decisions())) == len(records) + len(again)
    page.set_content(render_unit_report(Ledger(trail, *units(trail))))
    assert "decided the crossing anew: 1." in page.inner_text("#reviews")
    assert "No rate yet" in page.inner_text("h1")
    assert page.locator("#crossings-list tbody tr").count() == len(again)


def test_a_clock_that_is_hours_off_is_named(copy):
    index = copy / "room-1" / "timestamps.csv"
    rows = [line.split(",") for line in index.read_text().splitlines()[1:]]
    index.write_text("file,time\n" + "".join(f"{f},{float(t) + 3600}\n" for f, t in rows))
    sensors = pipeline.Sensors(copy, pipeline.Plan(Run(copy, load_pack(BUILT_IN_PACK)).unit))
    assert "clock is skewed: it starts +3,600 s" in sensors.watchers[0].silence
    assert len(sensors.periods) == 1


def test_calibration_finds_each_mounting_and_draws_the_plan(copy):
    lines = clinrules("hygiene", "calibrate", copy).stdout.splitlines()
    for line, sensor in zip(
        lines, Run(copy, load_pack(BUILT_IN_PACK)).unit.sensors.values(), strict=False
    ):
        assert float(line.split("height: ")[1][:4]) == pytest.approx(sensor.height, abs=0.06)
    assert "blind spot" in (copy / "coverage.html").read_text()


def test_a_site_tunes_the_network_on_its_own_labels(copy, tmp_path):
    model = tmp_path / "model"
    for sensor in ("corridor-1", "corridor-2", "corridor-3", "room-1"):
        shutil.rmtree(copy / sensor)
    said = clinrules("train", "dispenser", copy, "-o", model, "--epochs", 1, "--simulated", 64)
    assert "New weights, on the last fifth" in said.stdout
    assert load_network(model)[1] != load_network()[1]


def test_a_missing_extra_is_named(monkeypatch, tmp_path):
    for name in [
        name for name in sys.modules if name.endswith(("hygiene.boxes", "hygiene.linking"))
    ]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "ortools.graph.python.min_cost_flow", None)
    with pytest.raises(ClinrulesError, match=r"clinrules\[hygiene\]"):
        clinrules("hygiene", "track", tmp_path / "det.txt", "--fps", 10)
