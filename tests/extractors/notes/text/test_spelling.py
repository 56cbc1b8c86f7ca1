import pytest

from clinrules.extractors.notes.text.spelling import Speller
from clinrules.extractors.notes.text.transcript import Transcript

LEXICON = {"stroke": 90, "store": 20, "back": 90, "ache": 60, "pyrexial": 50, "palpitations": 40}
SPELLER = Speller(LEXICON | {"dysphagia": 40, "dysphasia": 0})


def mended(text):
    return Transcript.of(text).edited(SPELLER.corrections(text)).text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        pytest.param("STORKE", "stroke", id="swapped, and the likelier of two"),
        pytest.param("tsroke", "stroke", id="first letters swapped"),
        pytest.param("palpatatons", "palpitations", id="two slips in a long word"),
        pytest.param("strokeback", "stroke back", id="run together"),
        pytest.param("palpit", "palpitations", id="cut short"),
        pytest.param("rback", "back", id="a letter left over"),
        pytest.param("strke2", "stroke2", id="beside a digit"),
    ],
)
def test_a_slip_is_mended(typed, meant):
    assert mended(typed) == meant


@pytest.mark.parametrize(
    "word",
    [
        pytest.param("strike", id="an English word"),
        pytest.param("dysphasia", id="a rare medical word"),
        pytest.param("apyrexial", id="an opposite"),
        pytest.param("bak", id="too short to tell"),
        pytest.param("stróke", id="not English letters"),
    ],
)
def test_a_word_is_left_alone(word):
    assert mended(word) == word
