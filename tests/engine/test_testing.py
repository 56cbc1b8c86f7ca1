import pytest
from packs import FILES, write_pack

from clinrules.engine.testing import run_tests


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
        ("{planted: maybe}", "{alarm: none}", "Planted must be yes or no"),
    ],
)
def test_a_wrong_case_fails_with_its_line(tmp_path, facts, expect, problem):
    [failure] = results(tmp_path, facts, expect).failures
    assert str(failure).startswith("tests/cases.yaml:3:")
    assert problem in failure.cause + failure.hint
