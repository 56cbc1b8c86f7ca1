import re

import pytest
from records import PACK, record

from clinrules.api.decisions.reports import render_report
from clinrules.audit.report import Explanation
from clinrules.audit.report.highlights import highlight
from clinrules.audit.report.what_ifs import engine_for
from clinrules.engine import Evidence, Fact
from clinrules.engine.matching.matcher import Matcher

VITALS = {"heart_rate": 76, "respiratory_rate": 14, "spo2": 99, "systolic_bp": 122}


def explained(triager, **case):
    return Explanation(triager.record_one(VITALS | case, "test"), triager.assessor.pack)


def misses(why):
    return " ".join(each for view in why.steps for _, of in why.near_misses(view) for each in of)


def test_the_nearest_value_is_named():
    assert Explanation(record(20), PACK).what_ifs == [(("heat",), [("over 35 °C", "red")])]


def test_findings_that_each_suffice_are_removed_together(triager):
    facts = {"stroke_symptoms": True, "suicidal_ideation": True, "cough": True}
    removal, *_ = explained(triager, facts=facts, age_years=40).what_ifs
    assert set(removal.facts) == {"stroke_symptoms", "suicidal_ideation"}
    assert removal.turns[0].outcome > 2


@pytest.mark.parametrize("age", [2, 9, 40])
def test_the_level_turns_at_the_heart_rates_named_and_no_sooner(triager, age):
    case = {"age_years": age, "facts": {"abdominal_pain": True}, "respiratory_rate": 20}
    why = explained(triager, **case, heart_rate=90)
    [turns] = [each.turns for each in why.what_ifs if each.facts == ("heart_rate",)]
    for words, outcome in turns:
        limit = float(re.search(r"[\d.]+", words)[0])
        step = 0.5 if limit > 90 else -0.5
        first = limit if " or " in words else limit + step
        assert explained(triager, **case, heart_rate=first).verdict.outcome == outcome
        before = explained(triager, **case, heart_rate=first - step)
        assert before.verdict.outcome == why.verdict.outcome
    assert len(turns) == 2


def test_a_sprain_has_a_short_report_with_no_dead_link(triager, monkeypatch):
    why = explained(triager, note="45M twisted his ankle", temperature_c=36.8)
    runs, codes = [], Matcher.codes
    monkeypatch.setattr(Matcher, "codes", lambda *given: runs.append(1) or codes(*given))
    html = render_report(why.record, why.pack)
    assert len(runs) < 50 and len(why.what_ifs) < 10
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(re.findall(r'id="([^"]+)"', html))
    assert "shortness of breath" not in misses(why)


def test_a_missing_reading_is_a_near_miss_but_a_recheck_is_not(triager):
    found = misses(explained(triager, facts={"altered_mental_status": True}, age_years=78))
    assert "blood glucose: under" in found and not re.search("earlier|repeat", found)


def test_each_patients_trace_has_their_own_values(triager):
    for rate in (71, 72):
        why = explained(triager, facts={"sprain": True}, age_years=45, heart_rate=rate)
        trace = render_report(why.record, why.pack).partition('id="trace"')[2]
        assert set(re.findall(r": (7\d)/min", trace)) == {str(rate)}


def test_a_count_is_said_once(triager):
    [(_, grounds), *_] = explained(triager, facts={"sprain": True}, age_years=45).applied
    assert ("Types of resource", "1") in [(each.words, each.seen) for each in grounds]


@pytest.mark.parametrize(
    ("sex", "age", "offered"), [("female", 30, True), ("male", 45, False), ("female", 80, False)]
)
def test_pregnancy_is_a_near_miss_only_where_it_could_be(triager, sex, age, offered):
    found = misses(explained(triager, facts={"headache": True}, sex=sex, age_years=age))
    assert ("pregnant" in found) == ("postpartum" in found) == offered


def test_past_visits_are_named_where_they_hold_a_rule_back(triager):
    estimates = {"critical_care_probability": 0.001, "high_acuity_probability": 0.17}
    values = VITALS | estimates | {"age_years": 24, "chest_pain": True, "bare_complaint": True}
    stated = {name: Fact(value=value, source="given") for name, value in values.items()}
    verdict = engine_for(pack := triager.assessor.pack).decide(values)
    html = render_report(record(stated=stated, verdict=verdict, text_fields=()), pack)
    held = re.sub(r"<[^>]+>", "", re.search(r'class="rule held">.*?</section>', html, re.DOTALL)[0])
    assert "Chest pain that may be cardiac" in held
    assert "Critical care or death: 0.1% (under 3%)" in held


def test_words_that_deny_something_unnamed_say_what():
    quote = Evidence(field="log", start=0, end=9, text="stands up")
    facts = {"wilting": Fact(value=False, source="model", qualifier="denied", evidence=(quote,))}
    [first, *_] = highlight("log", "stands up", facts, (), PACK)
    assert first.tag == "wilting: denied"
