"""Notes as nurses chart them: signs, boxes, screens, clutter, slips and dangers with no name."""

import pytest

from clinrules import Case

WELL = "\nHR 78, RR 15, BP 124/78, SpO2 98%, T 36.7"


@pytest.fixture
def assess(triager):
    return lambda note: triager.assessor.assess(Case(note=note + WELL), "test")


@pytest.mark.parametrize(
    ("note", "present", "absent"),
    [
        ("27M earache. +HI", "homicidal", ""),
        ("63F dizzy, -HA +SOB -fever", "shortness_of_breath", "headache fever"),
        ("77M tripped. +HS -LOC +thinners", "head_injury anticoagulated", "loss_of_consciousness"),
        ("15M wrist injury, +PMS", "", "neurovascular_compromise"),
        ("40F cough. Chest pain -ve. Fever +ve", "fever", "chest_pain"),
        ("33F anxious, -SI -HI -AVH", "anxiety", "suicidal_ideation homicidal psychotic"),
        ("Fever .......... YES\nSeizure ........ NO", "fever", "seizure"),
        ("☐ Chest pain ☒ Cough ☐ Syncope", "cough", "chest_pain syncope"),
        ("[ ] Rash\n[x] Facial droop\n[ ] Fever", "stroke_symptoms", "rash fever"),
        ("44M toothache. Suicide screen: positive", "suicide_screen_positive", ""),
        ("70F cough. FAST screen +", "stroke_screen_positive", ""),
        ("51M cough. Sepsis screen: criteria not met", "cough", "sepsis_signs"),
        (
            "20F rash. Allergies: sulfa (anaphylaxis). Meds: Yasmin",
            "rash",
            "anaphylaxis beta_blocker",
        ),
        ("25F earache. LMP 10 days ago. Fall risk: low", "", "late_period hypoglycemia fall"),
        ("He is not without palpitations.", "palpitations", ""),
        ("55F seziure at home", "seizure", ""),
        ("<p>48M</p><p>No cough<br>Abdominal&nbsp;pain</p>", "abdominal_pain", "cough"),
    ],
)
def test_it_is_read_as_the_nurse_meant(assess, note, present, absent):
    reported = {name for name, fact in assess(note).facts.items() if fact.value is True}
    assert (set(present.split()) - reported, set(absent.split()) & reported) == (set(), set())


def test_a_dash_that_may_be_a_denial_takes_the_finding_and_asks(assess):
    verdict = assess("72F with a sore toe\n- slurred speech").verdict
    assert (verdict.outcome, verdict.needs_review) == (2, True)


@pytest.mark.parametrize(
    ("note", "rule"),
    [
        ("59M, his heart pump keeps alarming low flow", "cardiac-device"),
        ("34F with Addison's, vomiting and cannot keep her steroids down", "adrenal-crisis"),
        ("41M, grease gun went off into his fingertip, tiny hole", "high-pressure-injection"),
        ("29F 37 weeks, waters broke and the cord is hanging out", "cord-prolapse"),
        ("31F, partner choked her until she blacked out", "strangulation"),
        ("66F called back, CT this morning shows a subdural", "critical-result"),
        ("71M cough, on 8 L of oxygen", "high-oxygen-need"),
        ("64M, scrotal skin turning black and crackling, foul smell", "necrotizing-infection"),
    ],
)
def test_a_rare_danger_is_named_for_what_it_is(assess, note, rule):
    rules = [reason.rule for reason in assess(note).verdict.reasons]
    assert rule in rules and "testicular-pain" not in rules


def test_green_vomit_in_a_newborn_is_high_risk(triager):
    assert triager.triage("9-day-old with green vomit").reasons[0].rule == "bilious-vomiting"


@pytest.mark.parametrize(
    "note", ["19F stye", "6M head lice", "30M sunburn", "58M ascites", "44F hair falling out"]
)
def test_an_ordinary_visit_gets_a_calm_level(assess, note):
    assert assess(note).verdict.outcome in (3, 4, 5)
