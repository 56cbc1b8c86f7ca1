import pytest
from packs import run_tests

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import Engine, load_pack
from clinrules.engine.pack.reach import Reach
from clinrules.extractors.notes.numbers import FACTS

PACK = load_pack(BUILT_IN_RULES)
ENGINE = Engine(PACK)
WELL_ADULT = {
    "age_years": 35,
    "heart_rate": 72,
    "respiratory_rate": 14,
    "systolic_bp": 120,
    "spo2": 99,
    "temperature_c": 36.8,
}


def test_every_rule_is_tested_and_every_case_passes():
    results = run_tests(BUILT_IN_RULES)
    assert (results.failures, results.untested_rules) == ([], [])
    assert [(each.owner, each.leaf.name) for each in results.conditions if each.lacking] == []


def test_the_pack_declares_what_the_number_reader_reads():
    assert PACK.read_by("numbers").keys() == FACTS


def test_every_complaint_gets_a_level_from_facts_alone():
    complaints = PACK.implying["complaint"]
    assert [name for name in complaints if not ENGINE.outcome(WELL_ADULT | {name: True})] == []


@pytest.mark.parametrize("danger", [{"apnea": True}, {"cardiac_arrest": True}, {"heart_rate": 0}])
def test_no_other_finding_softens_level_one(danger):
    assert {ENGINE.outcome({name: True} | danger) for name in PACK.implied} == {1}


def test_a_default_is_never_cited_as_esi():
    for rule in PACK.rules.values():
        assert rule.source.startswith("Project default") == (rule.basis == "default"), rule.id


def test_no_estimate_can_hold_back_a_high_risk_that_version_5_names():
    estimates = {*PACK.read_by("acuity"), "bare_complaint"}
    named = [r for r in PACK.rules.values() if r.basis == "v5" and r.then.outcome in (1, 2)]
    assert named
    assert [r.id for r in named if estimates & Reach(PACK).facts(r.when)] == []
