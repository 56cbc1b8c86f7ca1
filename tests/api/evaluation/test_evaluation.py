import json

import pytest
from command import clinrules
from playwright.sync_api import expect

from clinrules import ClinrulesError
from clinrules.api.evaluation.evaluation import Evaluation


def labelled(folder, *rows):
    path = folder / "labelled.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def test_levels_are_scored_with_cautioned_cases_apart_and_nothing_recorded(tmp_path, page):
    path = labelled(
        tmp_path,
        {"facts": {"apnea": True}, "level": 1, "comment": "unused"},
        {"id": "over", "case": {"facts": {"stroke_symptoms": True}}, "level": 3},
        {"id": "under", "facts": {"uri": True}, "level": 2},
        {"facts": {"uri": True}, "level": 5, "v5_caution": True},
    )
    result = clinrules(tmp_path / "home", "evaluate", path, "--json", "-o", tmp_path / "page.html")
    scores = json.loads(result.stdout)
    assert (scores["main"]["measures"]["exact"]["count"], scores["main"]["cases"]) == (1, 3)
    assert scores["v5_caution"]["measures"]["exact"]["value"] == 1
    assert "not used: 'comment'" in result.stderr
    assert not (tmp_path / "home").exists()
    page.goto((tmp_path / "page.html").as_uri())
    expect(page.locator(".rule h3")).to_contain_text(
        ["under: level 5, labelled 2", "over: level 2"]
    )


def test_findings_and_numbers_are_scored(triager, tmp_path):
    path = labelled(
        tmp_path,
        {
            "marked": "{Cough|cough}, rash, no {fever|no:fever}. HR 90",
            "values": {"heart_rate": 90, "pain": 3},
        },
        {
            "note": "Headache",
            "present": ["cough"],
            "absent": ["headache"],
            "values": {"spo2": None},
        },
    )
    scores = Evaluation(triager.assessor, path).scores["main"]
    assert {name: (each.count, each.total) for name, each in scores.measures.items()} == {
        "values_right": (2, 3),
        "findings_found": (1, 2),
        "findings_right": (1, 3),
        "absent_reported": (1, 2),
    }
    assert (scores.findings["cough"].recall.value, scores.findings["rash"].precision.value) == (
        0.5,
        0,
    )


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"note": "Cough"}, "nothing to score"),
        ({"story": "Cough", "level": 5}, "there is no case"),
        ({"note": "Cough", "hr": 150, "level": 5}, 'Did you mean "heart_rate"'),
        ({"note": "Cough", "level": 6}, "no level 6"),
        ({"note": "Cough", "level": "low"}, "no level low"),
        ({"marked": "{Cough|coff"}, "a brace"),
        ({"note": "Cough", "present": ["coughs"]}, 'Did you mean "cough"'),
    ],
)
def test_a_bad_label_names_its_line(triager, tmp_path, row, cause):
    with pytest.raises(ClinrulesError, match=f"labelled.jsonl:1: .*{cause}"):
        Evaluation(triager.assessor, labelled(tmp_path, row))
