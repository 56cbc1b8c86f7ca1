import pytest
from packs import FILES, greenhouse

from clinrules.engine import Engine, Trace, parse_pack

ENGINE = Engine(greenhouse())
CALM = {"planted": True, "heat": 20, "age": 10}


@pytest.mark.parametrize(
    ("values", "outcome", "step"),
    [
        pytest.param(CALM, "green", "routine", id="nothing wrong"),
        pytest.param(CALM | {"heat": 35}, "green", "routine", id="at the limit"),
        pytest.param(CALM | {"heat": 35.1}, "red", "danger", id="over the limit"),
        pytest.param({"heat": 30, "age": 20 / 7}, "red", "danger", id="last day of a row"),
        pytest.param({"heat": 30, "age": 3}, None, None, id="the next row takes the edge"),
        pytest.param({"heat": 36}, "red", "danger", id="an assumption keeps the rule on"),
        pytest.param(
            CALM | {"collapsed": True}, "amber", "routine", id="implication is transitive"
        ),
    ],
)
def test_the_most_urgent_rule_decides(values, outcome, step):
    verdict = ENGINE.decide(values)
    assert (verdict.outcome, verdict.step) == (outcome, step)


def test_a_reason_quotes_values_and_names_its_facts():
    [reason] = ENGINE.decide({"heat": 30, "age": 1}).reasons
    assert (reason.text, reason.facts) == ("30 °C is over 28.", ("heat", "age"))


def test_a_group_is_quoted_by_its_most_specific_fact():
    [reason] = ENGINE.decide({"collapsed": True, "wilting": True}).reasons
    assert reason.text == "Seen: collapsed."


def test_no_outcome_asks_for_review():
    assert ENGINE.decide({"heat": 20}).review_reasons == ("Nothing is planted.",)


def test_a_missing_expected_fact_makes_the_outcome_provisional():
    verdict = ENGINE.decide({"planted": True, "wilting": True})
    assert (verdict.missing, verdict.most_urgent_possible) == (("heat",), "red")
    assert verdict.review_reasons == ("The alarm is provisional without heat.",)


def test_an_excused_or_unexpected_fact_is_not_missing():
    verdict = ENGINE.decide({"wilting": True, "checked": True})
    assert (verdict.missing, verdict.most_urgent_possible) == ((), "amber")


def test_not_of_unknown_does_not_fire():
    assert not ENGINE.decide(CALM).needs_review
    assert ENGINE.decide(CALM | {"vent_open": False}).review_reasons == ("Check the vent.",)


def test_a_final_outcome_ends_the_walk():
    verdict = ENGINE.decide(CALM | {"heat": 50, "crop": "fig", "vent_open": False})
    assert (verdict.warnings, verdict.review_reasons) == ((), ())


def test_warnings_name_rules_habits_and_assumptions():
    verdict = ENGINE.decide({"wilting": True, "heat": 20, "crop": "fig"})
    assert verdict.warnings == ("Figs drop fruit.", "Only habit says so.", "Taken to be grown.")


@pytest.mark.parametrize(
    "values", [{"heat": "9"}, {"heat": True}, {"planted": 1}, {"sun": 1}, {"heat": float("nan")}]
)
def test_a_value_of_the_wrong_kind_is_an_error_and_not_a_silent_no(values):
    with pytest.raises(ValueError, match=next(iter(values))):
        ENGINE.decide(values)


def test_file_names_change_no_verdict():
    renamed = {f"{9 - n}.yaml": text for n, text in enumerate(FILES.values())}
    assert Engine(parse_pack(renamed)).decide(CALM) == ENGINE.decide(CALM)


def test_a_stored_trace_gives_the_walk_with_no_engine():
    def walked(values):
        walk = Trace(ENGINE.pack, {}, ENGINE.decide(values).trace).walk
        return [[rule.id for rule in rules] for rules in walk.fired], walk.outcome

    assert walked(CALM | {"wilting": True}) == ([[], ["planted", "trouble"]], "amber")
    assert walked(CALM | {"heat": 50}) == ([["hot"]], "red")
