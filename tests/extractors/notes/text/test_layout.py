import pytest

from clinrules.extractors.notes.text import layout
from clinrules.extractors.notes.text.transcript import Transcript


@pytest.mark.parametrize(
    ("sent", "shown", "in_doubt"),
    [
        pytest.param("- pale\n –dizzy", "• pale\n •dizzy", "pd", id="bullet or minus"),
        pytest.param("- 70F\n- pale", "• 70F\n• pale", "", id="no minus stands before a number"),
        pytest.param("-no rash\n-pale", "•no rash\n•pale", "", id="nor before a denial"),
        pytest.param("+ cough\n- rash", "+ cough\n- rash", "", id="lines of signs"),
        pytest.param("-rash +cough", "-rash +cough", "", id="signs on one line"),
        pytest.param("- pale, +cough", "• pale, +cough", "p", id="a bullet beside a sign"),
        pytest.param("cough, -rash\n-ve swab\n---", "cough, -rash\n-ve swab\n---", "", id="others"),
    ],
)
def test_a_dash_that_may_be_a_bullet_is_shown_as_one(sent, shown, in_doubt):
    edits, unsure = layout.bullets(sent)
    assert Transcript.of(sent).edited(edits).text == shown
    assert "".join(sent[start] for start, _ in unsure) == in_doubt


@pytest.mark.parametrize("leader", ["." * 40, "_" * 9, ". . . . . .", "……"])
def test_a_leader_is_cut_short(leader):
    sent = f"Rash {leader} NO"
    assert Transcript.of(sent).edited(layout.leaders(sent)).text == "Rash ... NO"
