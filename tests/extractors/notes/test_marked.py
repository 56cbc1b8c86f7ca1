from hypothesis import given, settings
from hypothesis import strategies as st

from clinrules.extractors.notes.marked import Piece, parse_marked, plain_text

WORDS = st.text(st.characters(exclude_characters="{}"), min_size=1, max_size=12)


def test_a_mark_has_words_labels_and_a_status():
    assert parse_marked("CC | no {N/V|no:nausea_vomiting,vomiting}") == [
        Piece("CC | no "),
        Piece("N/V", ("nausea_vomiting", "vomiting"), "denied"),
    ]


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(WORDS, st.sampled_from(["", "cough", "past:fever"]))))
def test_marks_come_off_without_changing_the_text(parts):
    marked = "".join(f"{{{words}|{label}}}" if label else words for words, label in parts)
    assert plain_text(parse_marked(marked)) == "".join(words for words, _ in parts)
