from hypothesis import given, settings
from hypothesis import strategies as st

from clinrules.extractors.notes.marked import Piece, parse_marked, plain_text, write_marked

WORDS = st.text(st.characters(exclude_characters="{}["), min_size=1, max_size=12)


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


def test_overlapping_mentions_are_written_so_that_they_read_back():
    mentions = [
        (4, 13, "fever", "denied"),
        (15, 28, "open_fracture", "present"),
        (20, 28, "fracture", "present"),
        (20, 28, "sprain", "denied"),
    ]
    assert parse_marked(write_marked("No {high temp, open fracture}", mentions)) == [
        Piece("No ("),
        Piece("high temp", ("fever",), "denied"),
        Piece(", "),
        Piece("open ", ("open_fracture",)),
        Piece("fracture", ("open_fracture", "fracture")),
        Piece(")"),
    ]


def test_an_aside_may_hold_marks_and_brackets():
    pieces = parse_marked("[[{SI|no:suicidal_ideation} [ ]]] {cough|cough}")
    assert [(piece.words, piece.aside) for piece in pieces] == [
        ("SI", True),
        (" [ ]", True),
        (" ", False),
        ("cough", False),
    ]
