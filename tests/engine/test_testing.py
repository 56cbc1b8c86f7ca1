import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import FILES, greenhouse, run_tests, write_pack
from sites import TESTS, site

from clinrules.engine import Engine
from clinrules.engine.authoring.accepting import accepted_text, broken_by_site
from clinrules.engine.authoring.case_text import case_text
from clinrules.engine.authoring.cases import ACCEPTED_FILE, read_suite
from clinrules.engine.authoring.testing import run_suite


def results(folder, facts, expect):
    cases = f"defaults: {{heat: 20}}\ncases:\n  - {{name: It, facts: {facts}, expect: {expect}}}"
    return run_tests(write_pack(folder, FILES | {"tests/cases.yaml": cases}))


def test_a_right_case_passes_and_untested_rules_are_named(tmp_path):
    outcome = results(
        tmp_path, "{heat: 30, age: 20 days}", "{alarm: red, fires: [hot], review: no}"
    )
    assert (outcome.cases, outcome.failures) == (1, [])
    assert "hot" in outcome.untested_rules


@pytest.mark.parametrize(
    ("facts", "expect", "problem"),
    [
        ("{planted: yes}", "{alarm: red}", "expected alarm red, got green"),
        ("{}", "{alarm: none, fires: [hot]}", "hot did not fire"),
        ("{heat: 40}", "{alarm: red, silent: [hot]}", "hot fired"),
        ("{heat: unknown}", "{alarm: none, missing: []}", "expected missing [], got ['heat']"),
        ("{}", "{alarm: none, silent: [hott]}", 'Did you mean "hot"?'),
        ("{}", "{alarm: none, reveiw: no}", "reveiw"),
        ("{}", "{alarm: none, facts: {planted: yes}}", "expected planted yes, got no"),
        ("{}", "{alarm: none, facts: {heat: unknown}}", "expected heat unknown, got 20"),
        ("{}", "{alarm: none, review: no}", "expected review no, got yes"),
        ("{planted: maybe}", "{alarm: none}", "Planted must be yes or no"),
    ],
)
def test_a_wrong_case_fails_with_its_line(tmp_path, facts, expect, problem):
    [failure] = results(tmp_path, facts, expect).failures
    assert str(failure).startswith("tests/cases.yaml:3:")
    assert problem in failure.cause + failure.hint


def run(pack, files):
    return run_suite(Engine(pack), read_suite(pack, files))


def names(runs):
    return [each.case.example.name for each in runs]


def test_a_condition_is_covered_only_where_it_matters():
    def truths(*cases):
        lines = (f"  - {{name: It, facts: {facts}, expect: {{alarm: none}}}}\n" for facts in cases)
        tried = run(greenhouse(), {"tests/t.yaml": "cases:\n" + "".join(lines)}).conditions
        [damp] = [each for each in tried if each.leaf.name == "damp"]
        return {truth.name for truth in damp.truths}

    assert truths("{damp: 91}", "{damp: 90}") == set()
    assert truths("{wilting: yes, damp: 91}", "{wilting: yes}") == {"TRUE", "UNKNOWN"}
    assert truths("{wilting: yes, damp: 90}") == {"FALSE"}


def test_accepted_results_are_pinned_and_keep_their_reasons():
    first = run(site(), TESTS)
    assert names(broken_by_site(first)) == ["Figs", "Damp 85"]
    files = TESTS | {ACCEPTED_FILE: accepted_text(first, "Minute 1")}
    second = run(site(), files)
    assert second.failures == []
    assert accepted_text(second, "Minute 2") == files[ACCEPTED_FILE]

    undone = run(site("disable: {figs: None grown}"), files | {"tests/own.yaml": ""})
    assert names(broken_by_site(undone)) == ["Damp 85"]
    assert "Damp 85" not in accepted_text(undone, "Minute 2")


def test_a_sites_own_failing_case_cannot_be_accepted():
    files = TESTS | {"tests/own.yaml": TESTS["tests/own.yaml"].replace("red", "green")}
    files[ACCEPTED_FILE] = accepted_text(run(site(), files), "All of it")
    assert [fault.file for fault in run(site(), files).failures] == ["tests/own.yaml"]


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.text(min_size=1), st.floats(0, 500), st.booleans(), st.sampled_from(["bean", "fig"]))
def test_a_saved_case_reads_back_exactly(name, age, planted, crop):
    pack, values = site(), {"age": age, "planted": planted, "crop": crop}
    text = case_text(pack, name, values | {"retired_fact": True}, None)
    [case] = read_suite(pack, {"tests/saved.yaml": text}).cases
    assert (case.values, case.expect.outcomes) == (values, {"alarm": "none"})
