"""Codes in a text, and numbers that a site declares, with a stand-in for the note model."""

import random
import re

import pytest
from encoders import NO_FORECAST

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import Engine, parse_pack, settle
from clinrules.engine.loading.folders import read_files
from clinrules.extractors.notes.codes.decoding import decoded
from clinrules.extractors.notes.impression import Impression, Mention
from clinrules.extractors.notes.reader import NoteReader
from clinrules.extractors.notes.text.spelling import Speller
from clinrules.extractors.notes.text.transcript import Transcript

LOCAL = """
facts:
  potassium: {label: Potassium, type: number, labels: [K], unit: mmol/L, range: [1, 12]}
  hematocrit: {label: Hematocrit, type: number, labels: [PCV], unit: '%'}
"""
PACK = parse_pack({**read_files(BUILT_IN_RULES, "rules"), "local.yaml": LOCAL})


class Literal:
    """Finds nothing, and judges a phrase by the words in it and before it in its sentence."""

    versions, blueprints, broader, speller = {}, (), {}, Speller({})

    def read(self, text, phrases=()):
        self.text = text
        return Impression([], [self._judged(text, each) for each in phrases], NO_FORECAST, 0)

    def _judged(self, text, span):
        words = re.split(r"[.\n]", text[: span.end])[-1].lower()
        is_denied, is_past = re.search(r"\b(no|without)\b", words), "pmh" in words
        status = "denied" if is_denied else "past" if is_past else "present"
        return Mention(span, 1.0, {"present": 0.0, status: 1.0})


MODEL = Literal()
READER = NoteReader(PACK, MODEL)


def codes(text):
    _, found = decoded(PACK, Transcript.of(text), [(0, len(text))])
    return [text[each.start : each.end] for each in found]


def facts(**fields):
    return {name: fact for name, fact in READER.claims(fields) if name != "bare_complaint"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("R07.9; cough", "R07.9"),
        ("r079", "r079"),
        ("I10", "I10"),
        ("R55", "R55"),
        ("R079, R0602 and I10.", "R079 R0602 I10"),
        ("Dx: I63.9", "I63.9"),
        ("Dx: J45, I10; R55", "J45 I10 R55"),
        ("Dx: F32", "F32"),
        ("ICD-10: T38.0", "T38.0"),
        ("PMH: I10, E11.9", "I10 E11.9"),
        ("fell, S06.0X0A", "S06.0X0A"),
        ("fell, S060X0A", "S060X0A"),
        ("took pills (T39.1X2A)", "T39.1X2A"),
        ("T38.0X5A T38.0", "T38.0X5A"),
        ("R07.9/R05.9 HR 88", "R07.9 R05.9"),
        ("Dx: I63.9, P90 R21", "I63.9"),
        ("R07.4", "R07.4"),
        ("29857009", "29857009"),
        ("SNOMED CT: 29857009, 49727002", "29857009 49727002"),
        ("on RxCUI 11289", "11289"),
    ],
)
def test_a_code_is_read(text, expected):
    assert codes(text) == expected.split()


LOOKALIKES = "T38.0 T37.5 T101.2 T380 P88 P90 R18 R20 B12 T12 L45 C56 G2P1 M45 F32 S1S2 K5.9"


@pytest.mark.parametrize("token", LOOKALIKES.split())
@pytest.mark.parametrize("frame", ["{}", "cough, {}", "Hx: {}, cough", "R05.9 {}", "Dx: R05.9, {}"])
def test_a_lookalike_is_never_a_code(frame, token):
    assert token not in codes(frame.format(token))


@pytest.mark.parametrize(
    "text",
    [
        "T37.0 P90 R21",
        "T37.0 P88.0 R20.0",
        "cough, R55",
        "bed G20",
        "Room E11.9",
        "moved to A10",
        "cough E11",
        "Dx: C56 disc",
        "Dx: T38.5, cough",
        "Hx: D50 given",
        "M45.2 days of cough",
        "W10.8 today",
        "saw R07.4 on a sign",
        "MRN 29857009",
        "SNOMED 123456789",
        "11289",
        "SNOMED 11289",
    ],
)
def test_nothing_else_is_a_code(text):
    assert codes(text) == []


def test_the_model_reads_the_description_of_an_unlisted_code():
    assert facts(note="K35.80; cough") == {}
    assert MODEL.text == "Unspecified acute appendicitis; cough"


@pytest.mark.parametrize(
    ("note", "finding", "expected"),
    [
        ("R07.9; cough", "chest_pain", None),
        ("no R07.9", "chest_pain", "denied"),
        ("PMH: I63.9", "stroke_symptoms", "past"),
        ("I63.9 ruled out.", "stroke_symptoms", "denied"),
        ("PMH: E11.9", "diabetes", None),
        pytest.param("Z86.74", "cardiac_arrest", "past", id="personal history of cardiac arrest"),
        ("fell, S06.0X0A", "head_injury", None),
        ("cough, E11.9, R07.9", "chest_pain", None),
        ("<p>Dx: <b>I63.9</b></p>", "stroke_symptoms", None),
        ("SCT 87317003, blue", "apnea", None),
    ],
)
def test_a_listed_code_is_judged_as_a_phrase_is(note, finding, expected):
    fact = facts(note=note)[finding]
    assert (fact.value, fact.qualifier) == (expected is None, expected)
    assert fact.evidence[0].text == codes(note)[-1]


def test_each_field_is_judged_apart():
    found = facts(note="no fever, R20", chief_complaint=" r079 ")
    [evidence] = found["chest_pain"].evidence
    assert (evidence.field, evidence.start, evidence.text) == ("chief_complaint", 1, "r079")
    assert "numbness" not in found


@pytest.mark.parametrize("code", ["T38.0X5A", "R40.2431", "Z00.110", "C50.911", "P07.35"])
def test_no_number_comes_from_a_code_or_its_description(code):
    assert facts(note=code).keys().isdisjoint(PACK.read_by("numbers"))


def test_codes_are_told_from_vital_signs_in_any_order():
    chance = random.Random(13)
    listed = [code for spec in PACK.facts.values() for code in spec.codes.icd10cm]
    listed = [code for code in listed if "." in code and code[0] not in "PTVWXY" and code[4] != "0"]
    for _ in range(300):
        code, number = chance.choice(listed), chance.randrange
        parts = [
            *(f"T{number(350, 420) / 10}", f"P{number(40, 180)}", f"R{number(10, 60)}"),
            *(f"{chance.choice('MF')}{number(18, 99)}", f"bed E{number(10, 14)}", code),
        ]
        chance.shuffle(parts)
        assert codes(chance.choice([" ", ", ", "; ", "\n"]).join(parts)) == [code]


def test_every_declared_reading_is_claimed_in_its_field():
    claims = READER.claims({"chief_complaint": "K 6.8", "note": "<p>HR 44, K&nbsp;5.2</p>"})
    found = [(name, fact.value, fact.evidence[0].text) for name, fact in claims]
    assert found == [
        ("heart_rate", 44, "HR 44"),
        ("potassium_result", 6.8, "K 6.8"),
        ("potassium", 6.8, "K 6.8"),
        ("potassium_result", 5.2, "K&nbsp;5.2"),
        ("potassium", 5.2, "K&nbsp;5.2"),
    ]


def test_a_declared_number_is_no_vital_sign_as_well():
    assert facts(note="HR 80 RR 16 PCV 92%").keys() == {
        "heart_rate",
        "respiratory_rate",
        "hematocrit",
    }


def test_another_unit_asks_for_review():
    ruling = settle(Engine(PACK), READER.claims({"note": "R07.9, K 5 mg/dL"}))
    assert "potassium" not in ruling.facts
    assert any("Potassium was not used" in each for each in ruling.verdict.review_reasons)
