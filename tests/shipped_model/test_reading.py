"""The shipped model, on the kinds of text that break clinical text tools."""

import pytest

WELL = " HR 78, RR 15, BP 124/78, SpO2 98%, T 36.7"
FILLER = "A porter brought the forms over from the desk and the daughter signed for the bag. "


def kind(name, note, present="", absent=""):
    return pytest.param(note, present.split(), absent.split(), id=name)


@pytest.mark.parametrize(
    ("note", "present", "absent"),
    [
        kind(
            "denial after a verb",
            "Sore throat. The screen is negative for cough/rash.",
            "sore_throat",
            "cough rash",
        ),
        kind(
            "denial after a heading",
            "CC: Toothache\nRESP: No cough\nGI: No diarrhea",
            "dental_pain",
            "cough diarrhea",
        ),
        kind(
            "answer after the finding",
            "Dizziness: Yes\nRash: No\nVomiting: yes\nPalpitations: no",
            "dizziness vomiting",
            "rash palpitations",
        ),
        kind(
            "false denial",
            "No improvement in the headache with Tylenol, can't stop coughing.",
            "headache cough",
        ),
        kind(
            "true denial of change", "Headache. No change in vision.", "headache", "vision_change"
        ),
        kind(
            "present history",
            "HPI:\nDiarrhea since Monday\nPMH:\nSeizure as a toddler\nFHx:\nStroke in father",
            "diarrhea",
            "seizure stroke_symptoms",
        ),
        kind(
            "later history cue",
            "Wheezing and short of breath in a woman with a history of eczema.",
            "wheezing shortness_of_breath",
        ),
        kind(
            "no spaces",
            "No rash.Back pain since lunch.Denies   numbness.Vomited once.",
            "back_pain vomiting",
            "rash numbness",
        ),
        kind(
            "list marker",
            "1.Earache\n2.No dizziness\n3.No headache",
            "ear_pain",
            "dizziness headache",
        ),
        kind(
            "long denied list",
            "Cut finger. He denies fever, chills, cough, rash, numbness, weakness, or chest pain.",
            "laceration",
            "fever chills cough rash numbness weakness chest_pain",
        ),
        kind(
            "contraction",
            "She isn't dizzy and didn't faint. Though she won't lie down, her neck hurts.",
            "neck_pain",
            "dizziness syncope",
        ),
        kind(
            "contrast",
            "Denies fever but reports chest pain. No rash, however he is wheezing.",
            "chest_pain wheezing",
            "fever rash",
        ),
        kind(
            "relative",
            "His wife has diarrhea and his son has a fever; he has come about a nosebleed.",
            "nosebleed",
            "diarrhea fever",
        ),
        kind(
            "hypothetical",
            "Ankle sprain. Told to come back if she develops shortness of breath.",
            "sprain",
            "shortness_of_breath",
        ),
        kind(
            "empty section",
            "Allergies:\nPast history:\nComplaint:\nSlurred speech and facial droop",
            "stroke_symptoms",
        ),
        kind(
            "past section",
            "MEDICAL HISTORY\nOverdose in 2014\n\nTODAY\nAppendix out in 2009. Has a sore throat.",
            "sore_throat",
            "toxic_ingestion",
        ),
        kind(
            "cue inside a word",
            "Nosebleed since November. Nothing helps the noticeable headache.",
            "nosebleed headache",
        ),
    ],
)
def test_findings_are_told_from_mentions(triager, note, present, absent):
    facts = triager.triage(note).facts
    reported = {name for name, fact in facts.items() if fact.value is True}
    assert (set(present) - reported, set(absent) & reported) == (set(), set())


@pytest.mark.parametrize(
    ("note", "level"),
    [
        pytest.param(
            "61M slumped at the bus stop, crew cannot feel a pulse and are pressing on his chest",
            1,
            id="arrest without the word",
        ),
        pytest.param(
            "29F off her bike, end of the shin bone is poking through the skin." + WELL,
            2,
            id="open fracture",
        ),
        pytest.param(
            "44F ulcerative colitis flaring, bloody diarrhea, rigors. HR 126 RR 24 BP 96/58 T 39.3",
            2,
            id="flare with sepsis",
        ),
        pytest.param(
            "22M chest wall sore only when pressed, since bench pressing." + WELL,
            (3, 4, 5),
            id="benign chest pain",
        ),
        pytest.param(
            "33M rolled his ankle, 10/10, chatting and comfortable." + WELL,
            4,
            id="severe score, stable",
        ),
        pytest.param(
            "26M RLQ pain and vomiting since last night, 5/10." + WELL,
            3,
            id="resources it will need",
        ),
        pytest.param("41M excruciating pain in the right flank." + WELL, 2, id="severe in words"),
        pytest.param(
            "50F dying to get her stitches out, wound has healed." + WELL,
            5,
            id="alarm word, harmless visit",
        ),
    ],
)
def test_levels_of_hard_kinds(triager, note, level):
    assert triager.triage(note).level in (level if isinstance(level, tuple) else (level,))


@pytest.mark.parametrize(
    ("change", "levels"),
    [
        ("but now unresponsive", {1}),
        ("and today much more drowsy", {2}),
        ("with a cut hand", {3, 4}),
    ],
)
def test_a_baseline_does_not_excuse_a_new_change(triager, change, levels):
    assert (
        triager.triage(f"85F with dementia, confused at baseline, {change}." + WELL).level in levels
    )


def test_a_denied_finding_is_false_with_its_words(triager):
    fever = triager.triage("Cough. Denies fever.").facts["fever"]
    assert (fever.value, fever.qualifier, fever.evidence[0].text) == (False, "denied", "fever")


def test_evidence_points_into_each_field_as_it_was_sent(triager):
    case = {
        "chief_complaint": " Rash",
        "note": "😷 Rene\u0301e\u00a0\u00a0İ…\r\n\tHeadache. SpO₂ 96%",
    }
    facts = triager.triage(case).facts
    quoted = {
        name: [(each.field, each.text) for each in fact.evidence] for name, fact in facts.items()
    }
    assert quoted["rash"] == [("chief_complaint", "Rash")]
    assert quoted["headache"] == [("note", "Headache")]
    assert quoted["spo2"] == [("note", "SpO₂ 96%")]
    for evidence in (each for fact in facts.values() for each in fact.evidence):
        assert case[evidence.field][evidence.start : evidence.end] == evidence.text


@pytest.mark.parametrize(("before", "after"), [(0, 60), (12, 30), (13, 30), (60, 0)])
def test_danger_is_found_anywhere_in_a_long_note(triager, before, after):
    note = (
        "Wants a sick note. "
        + FILLER * before
        + "Now her face is drooping on one side. "
        + FILLER * after
    )
    decision = triager.triage(note)
    assert decision.level == 2
    assert "drooping" in decision.facts["stroke_symptoms"].evidence[0].text


def test_an_estimate_of_pain_is_not_a_stated_score(triager):
    facts = triager.triage("Brought by ambulance in agony with belly pain").facts
    assert "pain" not in facts
    assert (facts["estimated_pain"].value >= 7, facts["arrival"].value) == (True, "ambulance")


def test_a_weak_mention_is_not_shown_beside_a_sure_one(triager):
    facts = triager.triage("58M, chest tightness on the stairs, sweaty. Denies cough.").facts
    assert [each.text for each in facts["diaphoresis"].evidence] == ["sweaty"]
