import csv
import re

import numpy as np
import pytest
from command import clinrules
from encoders import save_small_encoder
from playwright.sync_api import expect
from visits import HEADER, invented_visits

from clinrules import ClinrulesError, Settings, Triager
from clinrules.extractors.acuity.network import WEIGHTS
from clinrules.extractors.acuity.training.metrics import Reliability


def test_a_hospital_trains_reads_the_report_and_uses_its_model(tmp_path, page):
    with (tmp_path / "visits.csv").open("w") as file:
        csv.writer(file).writerows([HEADER, *invented_visits(800)])
    encoder = save_small_encoder(tmp_path / "encoder")
    command = [
        "train",
        "acuity",
        tmp_path / "visits.csv",
        "--encoder",
        encoder,
        "--members",
        1,
        "--epochs",
        4,
    ]
    first = clinrules(tmp_path, *command, "-o", tmp_path / "first")
    second = clinrules(tmp_path, *command, "-o", tmp_path / "second")
    assert float(re.search(r"Accuracy +(\S+)", first.stdout)[1]) > 0.9
    assert "embedding" in first.stderr and "embedding" not in second.stderr
    assert (tmp_path / "first" / WEIGHTS).read_bytes() == (
        tmp_path / "second" / WEIGHTS
    ).read_bytes()

    page.goto((tmp_path / "first" / "report.html").as_uri())
    expect(page.locator("figure svg")).to_have_count(4)
    text_only = page.get_by_role("row", name="text only").locator("td").nth(1)
    assert float(text_only.inner_text()) < 0.85  # It cannot see the pulse.

    settings = Settings(home=tmp_path, acuity_model=tmp_path / "first")
    facts = Triager(settings).triage({"chief_complaint": "sore ankle", "heart_rate": 160}).facts
    assert facts["predicted_level"].value == 1
    assert "admission_probability" in facts and "critical_care_probability" not in facts

    save_small_encoder(encoder, seed=1)
    with pytest.raises(ClinrulesError, match="not the encoder"):
        Triager(settings).triage("sore ankle")


def test_calibration_error_weighs_each_bin_by_its_visits():
    happened = np.array([0, 0, 0, 1, np.nan])
    predicted = np.array([0.05, 0.05, 0.05, 0.55, 0.9])
    assert Reliability.of(happened, predicted).error == pytest.approx((3 * 0.05 + 0.45) / 4)
