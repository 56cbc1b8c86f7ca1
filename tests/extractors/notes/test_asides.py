"""The two readings of a note, with a model whose every answer is known."""

import re

import numpy as np
import pytest
from encoders import NO_FORECAST

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import load_pack
from clinrules.extractors.notes.asides import find_asides
from clinrules.extractors.notes.impression import Impression, Mention, Span
from clinrules.extractors.notes.reader import NoteReader
from clinrules.extractors.notes.text.spelling import Speller

PACK = load_pack(BUILT_IN_RULES)


class Literal:
    """Finds a few words, denies those after "no", and sets aside whatever is in parentheses."""

    speller = Speller({"cough": 50})
    broader = {"a_newer_finding": "rash"}
    words = {"cough": "cough", "wheeze": "wheezing", "spots": "a_newer_finding"}

    def __init__(self):
        self.texts = []

    def read(self, text, phrases=()):
        self.texts.append(text)
        mentions = [
            Mention(
                Span(self.words[found[2]], *found.span(2)),
                1.0,
                {"present": float(not found[1]), "denied": float(bool(found[1]))},
            )
            for found in re.finditer(rf"(no )?({'|'.join(self.words)})", text)
        ]
        asides = [found.span() for found in re.finditer(r"\(.*?\),?", text)]
        return Impression(mentions, [], NO_FORECAST, 0, asides)


def read(note):
    model = Literal()
    claims = NoteReader(PACK, model).claims({"note": note})
    return model.texts[-1], claims


@pytest.mark.parametrize(
    "note", ["(Ana Silva), cough", "cough\n(no wheeze)", "<p>(x)</p><p>cuogh</p>", " cough "]
)
def test_the_same_words_are_judged_whatever_surrounds_them(note):
    judged, claims = read(note)
    [evidence] = dict(claims)["cough"].evidence
    assert judged == "cough"
    assert note[evidence.start : evidence.end] == evidence.text in ("cough", "cuogh")


def test_a_denial_in_an_aside_is_still_recorded():
    assert dict(read("cough (no wheeze)")[1])["wheezing"].qualifier == "denied"


def test_what_holds_a_present_finding_is_never_set_aside():
    judged, claims = read("cough (wheeze)")
    assert (judged, dict(claims)["wheezing"].value) == ("cough (wheeze)", True)


@pytest.mark.parametrize(("note", "pulse"), [("HR 80 (HR 150)", 80), ("cough (HR 150)", 150)])
def test_a_number_in_an_aside_counts_only_where_there_is_no_other(note, pulse):
    assert [fact.value for name, fact in read(note)[1] if name == "heart_rate"] == [pulse]


def test_a_note_that_is_all_aside_gives_no_finding():
    assert read("(Ana Silva)") == ("", [])


def test_a_finding_after_a_dash_is_taken_but_left_in_doubt():
    cough = dict(read("- cough")[1])["cough"]
    assert (cough.value, cough.doubtful) == (True, True)


def test_a_pack_that_lacks_a_finding_gets_the_broader_one():
    assert dict(read("spots")[1])["rash"].value is True


@pytest.mark.parametrize(
    ("text", "logits", "asides"),
    [
        pytest.param("Ana Silva, cough", [4, 4, -9], ["Ana Silva, "], id="a name"),
        pytest.param("sats 88%\nNo allergies", [-9, 0, 0, 4], ["No allergies"], id="ragged start"),
        pytest.param("NKDA. BP 70", [4, 0, -9], ["NKDA. "], id="ragged end"),
        pytest.param("Took aspirin.", [1, 1], [], id="not sure of any word"),
    ],
)
def test_an_aside_is_cut_at_a_clause_unless_its_edge_is_sure(text, logits, asides):
    starts = [word.start() for word in re.finditer(r"\S+", text)]
    assert [text[slice(*span)] for span in find_asides(text, starts, np.array(logits))] == asides
