import json
import re
from pathlib import Path

import pytest

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import parse_pack
from clinrules.engine.loading.folders import read_files
from clinrules.engine.proofs import never_true, prove

RULES = read_files(BUILT_IN_RULES, "rules")
SAFETY = read_files(BUILT_IN_RULES, "safety")
PACK = parse_pack(RULES)


def edited(old, new):
    assert any(old in text for text in RULES.values())
    return parse_pack({name: text.replace(old, new) for name, text in RULES.items()})


def broken(pack, file):
    return {proof.id for proof in prove(pack, {file: SAFETY[file]}) if not proof.holds}


def test_every_property_is_proved_and_every_condition_can_hold():
    assert {proof.status for proof in prove(PACK, SAFETY)} == {"proved"}
    assert never_true(PACK) == []


def test_a_lower_oxygen_limit_keeps_the_properties():
    pack = edited("low_spo2: {value: 92", "low_spo2: {value: 88")
    assert all(proof.holds for proof in prove(pack, SAFETY))


@pytest.mark.parametrize(
    ("old", "new", "file", "expected"),
    [
        ("when: apnea", "when: {all: [apnea, spo2 < 100]}", "levels", {"apnea-is-level-1"}),
        ("resources == 0", "resources <= 1", "levels", {"one-level-by-resources"}),
        ("[readable_complaint, resources == 0]", "[resources == 0]", "levels", {"no-false-calm"}),
        (
            "resources >= 2",
            "resources == 2",
            "levels",
            {"every-complaint-gets-a-level", "one-level-by-resources"},
        ),
        (
            "heart_rate >= critical_fast_pulse]",
            "heart_rate == critical_fast_pulse]",
            "vital_signs",
            {"worse-pulse"},
        ),
        (
            "when: stroke_symptoms",
            "when: {all: [stroke_symptoms, not intoxication]}",
            "danger_findings",
            {"adding-a-risk-factor"},
        ),
    ],
)
def test_an_unsafe_edit_breaks_its_property(old, new, file, expected):
    assert broken(edited(old, new), f"safety/{file}.yaml") == expected


def test_the_docs_list_exactly_the_findings_that_can_lower_a_level():
    each_alone = [
        {"id": name, "says": name, "never_less_urgent": {"adding": [name]}} for name in PACK.implied
    ]
    proofs = prove(PACK, {"all.yaml": json.dumps({"properties": each_alone})})
    docs = (Path(__file__).parents[2] / "docs/safety.md").read_text(encoding="utf-8")
    table = docs.split("| Findings that can lower a level |")[1].split("\n\n")[0]
    assert {proof.id for proof in proofs if not proof.holds} == set(re.findall(r"`(\w+)`", table))
