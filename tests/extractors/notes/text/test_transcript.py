from hypothesis import given, settings
from hypothesis import strategies as st

from clinrules.extractors.notes.text.transcript import Edit, Passage, Transcript


def test_new_words_point_at_what_they_replaced():
    once = Transcript.of("<b>storke</b> now").edited([Edit(0, 3), Edit(9, 13)])
    twice = once.edited([Edit(0, 6, "a stroke")])
    assert (twice.text, twice.origin(2, 8), twice.origin(9, 12)) == (
        "a stroke now",
        (3, 9),
        (14, 17),
    )


def test_evidence_is_cut_at_the_end_of_a_field():
    passage = Passage({"chief_complaint": "sore", "note": "throat"})
    quoted = [(each.field, each.start, each.text) for each in passage.evidence([(2, 7), (6, 11)])]
    assert quoted == [("chief_complaint", 2, "re"), ("note", 0, "throat")]


@settings(derandomize=True, max_examples=200)
@given(st.text("abc ", min_size=1), st.data())
def test_a_kept_character_points_at_itself(text, data):
    transcript = Transcript.of(text)
    for _ in range(3):
        if size := len(transcript.text):
            edits = st.tuples(st.integers(0, size - 1), st.integers(1, 4), st.text("X", max_size=3))
            transcript = transcript.edited(
                Edit(start, min(start + length, size), words)
                for start, length, words in data.draw(st.lists(edits, max_size=4))
            )
    for place, character in enumerate(transcript.text):
        assert character in ("X", text[slice(*transcript.origin(place, place + 1))])
