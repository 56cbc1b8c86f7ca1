from hypothesis import given, settings
from hypothesis import strategies as st
from records import PACK, record

from clinrules.audit.report.what_ifs import WhatIfs


def changes(record, pack):
    return {(each.change, each.outcome) for each in WhatIfs(record, pack).of_what_was_stated()}


def test_the_nearest_values_and_findings_are_named():
    assert changes(record(20), PACK) == {("heat 36 °C or more", "red"), ("without “wilting”", None)}


def test_findings_that_each_suffice_are_removed_together(triager):
    facts = {"stroke_symptoms": True, "suicidal_ideation": True, "cough": True}
    decided = triager.record_one({"facts": facts, "age_years": 40}, "test")
    pack = triager.assessor.pack
    [removal] = [each for each in WhatIfs(decided, pack).of_what_was_stated() if each.size >= 1]
    assert set(removal.facts) == {"stroke_symptoms", "suicidal_ideation"}
    assert removal.outcome > 2


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.integers(0, 90), st.integers(60, 110), st.integers(0, 350))
def test_the_stated_ranges_hold_for_every_heart_rate(triager, age, rate, other):
    def decide(heart_rate):
        facts = {"abdominal_pain": True}
        return triager.record_one({"age_years": age, "heart_rate": heart_rate, "facts": facts}, "t")

    decided = decide(rate)
    promised = decided.verdict.outcome
    for words, outcome in changes(decided, triager.assessor.pack):
        if words.startswith("heart rate"):
            ends = [int(each) for each in words.replace("/min", "").split() if each.isdigit()]
            lowest = 0 if "or less" in words else ends[0]
            if lowest <= other <= (350 if "or more" in words else ends[-1]):
                promised = outcome
    assert decide(other).verdict.outcome == promised
