from random import Random

import pytest
from packs import FILES, claim, greenhouse, rule
from reference import as_files, random_pack, random_values
from sites import BASE, SITE

from clinrules.engine import Engine, PackError, parse_pack, settle

CALM = {"planted": True, "heat": 20, "age": 1}
ALERTS = "alerts: {blight: Possible blight}\n"


def engine(*rules, more=ALERTS):
    return Engine(greenhouse(more + "rules:\n" + "".join(rules)))


def test_an_alert_is_raised_though_an_earlier_step_ended_the_walk():
    verdict = engine(rule("spots", "wilting", "{alert: blight}")).decide(
        CALM | {"heat": 50, "wilting": True}
    )
    assert (verdict.outcome, verdict.step) == ("red", "danger")
    assert [tuple(dict(each).values()) for each in verdict.alerts] == [
        ("blight", "Possible blight", ("spots",))
    ]
    assert not verdict.needs_review


def test_a_calmer_number_does_not_cancel_an_alert_at_the_same_outcome():
    claims = [claim("heat", 50), claim("damp", 20, "text"), claim("damp", 99, "text")]
    ruling = settle(engine(rule("mould", "damp > 90", "{alert: blight}")), claims)
    assert (ruling.facts["damp"].value, len(ruling.verdict.alerts)) == (99, 1)


def test_an_unticked_box_does_not_cancel_an_alert_at_the_same_outcome():
    claims = [claim("heat", 50), claim("wilting", False), claim("wilting", True, "model")]
    verdict = settle(engine(rule("spots", "wilting", "{alert: blight}")), claims).verdict
    assert [each.name for each in verdict.alerts] == ["blight"]


def test_a_rule_that_tests_the_outcome_speaks_even_at_a_final_one():
    told = rule("told", "alarm == red", "{warn: yes}", because="The alarm is {alarm}.")
    assert "The alarm is red." in engine(told).decide(CALM | {"heat": 50}).warnings
    assert not engine(told).decide(CALM).warnings


@pytest.mark.parametrize("seed", range(8))
def test_a_test_of_the_outcome_agrees_with_the_walk(seed):
    random = Random(seed)
    source = random_pack(random, 10)
    plain = parse_pack(as_files(source))
    word, step = plain.header.outcome, plain.header.steps[0].id
    names = {each.value: f"is_{at}" for at, each in enumerate(plain.header.outcomes)}
    basis = next(iter(plain.header.bases))
    rules = "".join(
        rule(name, f"{word} == {value}", f"{{alert: {name}}}", step, basis=basis)
        for value, name in names.items()
    )
    alerts = "".join(f"  {name}: An alert\n" for name in names.values())
    tested = Engine(parse_pack({**plain.files, "more.yaml": f"alerts:\n{alerts}rules:\n{rules}"}))
    for _ in range(40):
        verdict = tested.decide(random_values(random, source))
        expected = [] if verdict.outcome is None else [names[verdict.outcome]]
        assert [each.name for each in verdict.alerts] == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (rule("r", "alarm == red", "{alarm: amber}"), "only a rule that sets no alarm"),
        (rule("r", "alarm == blue", "{warn: yes}"), 'no alarm "blue"'),
        (rule("r", "alarm > red", "{warn: yes}"), "has no size"),
        (rule("r", "wilting", "{alert: rust}"), '"rust" is not declared'),
        (rule("r", "wilting", "{review: urgent}"), "one of: clinical, reading"),
    ],
)
def test_a_slip_is_named(text, cause):
    with pytest.raises(PackError, match=cause):
        engine(text)


def test_concerns_come_most_pressing_first_with_their_facts():
    rules = rule("again", "planted", "{review: recheck}"), rule("ill", "wilting", "{review: yes}")
    claims = [claim("planted", True), claim("wilting", True), claim("damp", 900)]
    verdict = settle(engine(*rules), claims).verdict
    assert [(each.kind, each.code, each.facts) for each in verdict.concerns] == [
        ("clinical", "ill", ("wilting",)),
        ("recheck", "again", ("planted",)),
        ("recheck", "impossible-value", ("damp",)),
        ("incomplete", "missing-fact", verdict.missing),
    ]
    assert verdict.review_reasons == tuple(each.text for each in verdict.concerns)


def test_a_score_is_a_range_while_a_member_is_unknown():
    more = """derived: {warm: {label: Warm, when: heat > 25}}
counts: {stress: {label: Stress, shown: yes, of: {warm: 2, wilting: 1}}}"""
    scored = Engine(greenhouse(more))
    assert scored.decide({"wilting": True}).scores == {"stress": (1, 3)}
    assert scored.decide({"wilting": True, "heat": 20}).scores == {"stress": 1}


def test_a_site_that_changes_what_a_rule_gives_keeps_its_alert():
    raising = FILES["rules.yaml"] + rule("spots", "wilting", "{alarm: amber, alert: blight}")
    base = BASE | {"(built-in)/rules.yaml": ALERTS + raising}
    change = "change: {rules: {spots: {then: {alarm: red}, reason: Worse here}}}"
    verdict = Engine(parse_pack(base | {"site.yaml": SITE + change})).decide({"wilting": True})
    assert (verdict.outcome, verdict.alerts[0].name) == ("red", "blight")
