"""Denials that are about a finding's course, and not about the finding."""

import pytest

from clinrules import Case


def facts(triager, note):
    return triager.assessor.assess(Case(note=note), "test").facts


@pytest.mark.parametrize(
    ("note", "finding"),
    [
        ("58M denies improvement in his chest pain, wants nitro refill", "chest_pain"),
        ("58M wants nitro refill, denies any relief of chest pain", "chest_pain"),
        ("30M refill, no let-up in vomiting blood", "major_gi_bleed"),
        ("45M sore throat, no improvement in his shortness of breath", "shortness_of_breath"),
        ("Refill. Denies any change in her crushing CP", "chest_pain"),
        ("Refill. No relief at all from the headache or the chest pressure", "chest_pain"),
        ("Refill. Denies chest pain relief with nitro", "chest_pain"),
        ("Refill. Denies that his chest pain has improved", "chest_pain"),
        ("Refill. Denies anything helps the abdominal pain", "abdominal_pain"),
        ("Refill. Has not had good control of the vomiting", "vomiting"),
        ("Refill. Denies missing his warfarin", "anticoagulated"),
    ],
)
def test_the_finding_stands(triager, note, finding):
    assert facts(triager, note)[finding].value is True


@pytest.mark.parametrize(
    ("note", "finding"),
    [
        ("Earache. Denies chest pain.", "chest_pain"),
        ("Earache, no relief from tylenol, no chest pain", "chest_pain"),
        ("No improvement in cough and no chest pain", "chest_pain"),
        ("No improvement in cough but denies chest pain", "chest_pain"),
        ("Headache. No change in vision.", "vision_change"),
        ("Headache. Denies any changes in her mental status.", "altered_mental_status"),
        ("Cough. No problems with his breathing.", "shortness_of_breath"),
        ("Bumped shin. No break in the skin.", "wound"),
        ("2yo with earache. Her shots are current.", "immunizations_incomplete"),
        ("Fell. Not on warfarin.", "anticoagulated"),
    ],
)
def test_a_true_denial_stands(triager, note, finding):
    fact = facts(triager, note).get(finding)
    assert fact is None or fact.value is False
