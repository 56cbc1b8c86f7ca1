import pytest

from clinrules.api.authoring.codes import has_verhoeff_digit
from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import load_pack
from clinrules.extractors.notes.codes import icd

PACK = load_pack(BUILT_IN_RULES)
LISTED = [(name, *pair) for name, spec in PACK.facts.items() for pair in spec.codes.pairs()]
ICD = {(name, code): icd.description(code) for name, system, code in LISTED if system == "icd10cm"}


def test_every_icd_code_is_in_the_official_list():
    assert [each for each, description in ICD.items() if not description] == []


def test_every_snomed_id_is_a_concept_with_a_right_check_digit():
    ids = [code for _, system, code in LISTED if system == "snomed"]
    assert [code for code in ids if not (has_verhoeff_digit(code) and code[-3:-1] == "00")] == []


def test_a_code_of_history_or_status_is_no_complaint():
    complaints = [code for name, code in ICD if code >= "Z77" and PACK.is_grouped(name)]
    assert complaints == ["Z91.15"]  # To miss dialysis is a reason for a visit.


@pytest.mark.parametrize(
    ("system", "code", "facts"),
    [
        ("icd10cm", "R07.89", "chest_pain"),
        ("icd10cm", "R07.0", "sore_throat"),
        ("icd10cm", "E11.10", "diabetes dka_signs"),
        ("icd10cm", "T39.1X2A", "suicidal_ideation toxic_ingestion"),
        pytest.param("icd10cm", "T39.1X5A", "", id="an adverse effect is no overdose"),
        pytest.param("icd10cm", "G40.909", "seizure_disorder", id="without status epilepticus"),
        pytest.param("icd10cm", "S06.0X0S", "", id="a sequela"),
        # These three are in HL7's own examples of FHIR resources.
        ("snomed", "422504002", "stroke_symptoms"),
        ("snomed", "77386006", "pregnant"),
        ("snomed", "39065001", "burn"),
        ("rxnorm", "11289", "anticoagulated"),
    ],
)
def test_a_code_names_its_findings(system, code, facts):
    assert PACK.coded(system, code) == tuple(facts.split())
