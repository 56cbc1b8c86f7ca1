"""The shipped acuity model, on the real encoder."""

import pytest
from playwright.sync_api import expect

from clinrules.extractors.acuity.embedding import Embedder
from clinrules.extractors.acuity.inputs import INPUTS

WELL = {
    "heart_rate": 76,
    "respiratory_rate": 16,
    "systolic_bp": 124,
    "spo2": 98,
    "temperature_c": 36.8,
}
FRAIL = WELL | {
    "age_years": 88,
    "arrival": "ambulance",
    "systolic_bp": 92,
    "chief_complaint": "Weakness",
}


def test_every_case_with_text_gets_probabilities_that_add_up(triager):
    for case in ({"chief_complaint": "abd pain"}, {"note": "qwrtz"}, {"chief_complaint": ";"}):
        facts = triager.triage(case).facts
        assert sum(facts[f"level_{n}_probability"].value for n in range(1, 6)) == pytest.approx(
            1, abs=1e-3
        )
        assert facts["predicted_level"].source == "model"
    assert "predicted_level" not in triager.triage(WELL).facts


def test_risk_follows_the_complaint_and_the_patient(triager):
    def admission(case):
        return triager.triage(case).facts["admission_probability"].value

    young = WELL | {"age_years": 30}
    toothache = admission(young | {"chief_complaint": "toothache"})
    assert admission(young | {"chief_complaint": "vomiting blood"}) > 4 * toothache
    assert admission(FRAIL | {"facts": {"history_of_heart_failure": True}}) > admission(FRAIL) > 0.5


def test_the_complaint_is_found_inside_a_long_note(triager):
    note = "Came with a neighbour who parked outside. " * 30 + "Denies fever. Has chest pain."
    evidence = triager.triage(note).facts["predicted_level"].evidence
    assert "chest pain" in [each.text for each in evidence]
    assert sum(len(each.text) for each in evidence) < 60


def test_the_opinion_sees_the_facts_that_decided(triager):
    note = "Runny nose, sore throat, cough, earache, rash, constipation, and now chest pain. HR 160"
    risk = triager.triage(WELL | {"note": note}).facts["admission_probability"]
    assert risk.evidence[0].text == "chest pain"
    stood = triager.triage(WELL | {"note": "Cough. HR 160"}).facts["admission_probability"]
    assert (
        stood
        == triager.triage(WELL | {"note": "Cough", "heart_rate": 160}).facts[
            "admission_probability"
        ]
    )


def test_a_high_risk_raises_a_bare_complaint_and_says_why(triager):
    decision = triager.triage(FRAIL)
    assert (decision.level, decision.reasons[0].rule) == (2, "critical-in-past-visits")
    assert not triager.triage(WELL | {"age_years": 30, "chief_complaint": "toothache"}).needs_review


def test_the_report_shows_what_moved_the_opinion(triager, page):
    decision = triager.triage(FRAIL)
    assert triager.trail.view(decision.id, "test").facts == decision.facts
    page.set_content(triager.report(decision.id))
    expect(page.get_by_role("row", name="Admission").first).to_contain_text("age 88 years +")


def test_the_pack_declares_every_input(triager):
    assert set(INPUTS) <= triager.assessor.pack.facts.keys()


def risks(decision):
    return {name: fact.value for name, fact in decision.facts.items() if "probability" in name}


def test_two_wordings_of_a_finding_get_one_opinion(triager):
    notes = [f"30F, {words} since noon. HR 80" for words in ("throwing up", "emesis")]
    first, second = map(triager.triage, notes)
    assert risks(first) == risks(second) != {}
    assert first.facts["predicted_level"].evidence[0].text == "throwing up"


def test_a_remembered_phrase_is_not_embedded_again_and_gives_the_same_vector(monkeypatch):
    embedder = Embedder("sentence-transformers/all-mpnet-base-v2", "fast")
    alone = embedder.embed(["back pain"])[0]
    assert (embedder.recall(["a much longer complaint than that", "Back pain"])[1] == alone).all()
    monkeypatch.delattr(embedder, "network")
    assert (embedder.recall(["BACK PAIN"])[0] == alone).all()
