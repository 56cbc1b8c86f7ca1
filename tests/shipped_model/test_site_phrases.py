"""A site's own finding, which the note model was never trained on."""

import shutil

import pytest

from clinrules import Case
from clinrules.api.decisions.assessor import Assessor
from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import load_pack

FACTS = """
facts:
  bends:
    label: Bends
    phrases: [decompression sickness, diver's palsy, caisson ache, dive trouble]
    implies: [complaint, usual_xray, usual_consult]
  heart_pump: {label: Heart pump, phrases: [LVAD, HeartMate], lasting: true}
"""


@pytest.fixture(scope="module")
def decide(triager, tmp_path_factory):
    rules = shutil.copytree(BUILT_IN_RULES, tmp_path_factory.mktemp("site") / "rules")
    (rules / "local.yaml").write_text(FACTS)
    site = Assessor(triager.settings, load_pack(rules), triager.assessor.models)
    return lambda note: site.assess(Case(note=note), "test")


def test_only_a_lasting_finding_counts_as_history(decide):
    facts = decide("Earache. PMH: LVAD, decompression sickness in 2019.").facts
    assert (facts["heart_pump"].value, facts["bends"].qualifier) == (True, "past")
    assert decide("Earache. No history of LVAD.").facts["heart_pump"].value is False


@pytest.mark.parametrize(
    "note",
    [
        "58M denies LVAD alarms, med refill",
        "58M no problems with his LVAD, med refill",
        "No issues with the LVAD. Earache.",
        "Earache, no redness at LVAD site",
        "Earache. Has an L-VAD.",
        "Earache. Has a HeartMate3.",
    ],
)
def test_a_lasting_finding_is_present_when_only_trouble_with_it_is_denied(decide, note):
    assert decide(note).facts["heart_pump"].value is True


def test_it_reaches_the_rules(decide):
    record = decide("30M with Dive  Trouble. HR 72 RR 14 SpO2 99%")
    assert record.facts["bends"].evidence[0].text == "Dive  Trouble"
    assert record.verdict.outcome == 3


@pytest.mark.parametrize(
    "note",
    [
        "decompression-sickness",
        "Has divers palsy.",
        "Has diver\u2019s palsy.",
        "No fever, but has decompression sickness.",
        "Decompression sickness, denies SOB.",
        "Decompression sickness: yes",
        "Cannot rule out decompression sickness.",
        "Decompression sickness not ruled out.",
        "Sent here to have decompression sickness ruled out.",
        "Sent here to have\ndecompression sickness ruled out.",
        "Needs decompression sickness excluded",
    ],
)
def test_it_is_found(decide, note):
    assert decide(note).facts["bends"].value is True


def test_a_denial_that_the_sentence_takes_back_does_not_settle_it(decide):
    fact = decide("Decompression sickness ruled out yesterday but is worse now.").facts["bends"]
    assert fact.value or fact.doubtful


@pytest.mark.parametrize(
    "note",
    [
        "Earache. No signs of decompression sickness.",
        "Earache. Denies fever, chills or decompression sickness.",
        "Earache. Decompression sickness: no",
        "Earache. Decompression sickness denied.",
        "Earache. Decompression sickness absent.",
        "Earache\nDecompression sickness not present\nHR 70",
        "Earache. Decompression sickness ruled out.",
        "Decompression sickness has been excluded by the dive doctor. Earache.",
    ],
)
def test_it_is_denied_before_or_after(decide, note):
    fact = decide(note).facts["bends"]
    assert (fact.value, fact.qualifier) == (False, "denied")
