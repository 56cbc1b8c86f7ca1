import pytest

from clinrules.api.decisions.models import SHIPPED_NOTE_MODEL
from clinrules.extractors.hub import load_tokenizer
from clinrules.extractors.notes.windows import WINDOW_TOKENS, Windower

WINDOWER = Windower(load_tokenizer(SHIPPED_NOTE_MODEL))


@pytest.mark.parametrize("words", [0, 1, 64, 65, 253, 254, 255, 444, 445, 2000])
def test_every_token_belongs_to_exactly_one_window(words):
    windows = WINDOWER.cut("a " * words)
    owned = [start for window in windows for start, _ in window.offsets[window.own]]
    assert owned == list(range(0, 2 * words, 2))
    assert max(len(window.ids) for window in windows) <= WINDOW_TOKENS


def test_every_line_ending_is_the_same_token():
    unix, windows, mac = (WINDOWER.cut(f"a{end}b")[0].ids for end in ("\n", "\r\n", "\r"))
    assert unix == windows == mac != WINDOWER.cut("a b")[0].ids


def test_line_endings_may_be_mixed():
    assert WINDOWER.cut("a\nb\rc")[0].ids == WINDOWER.cut("a\nb\nc")[0].ids


def test_ligatures_and_invisible_spaces_hide_no_word():
    [pasted], [typed] = (
        WINDOWER.cut("di\ufb03culty\u200bbreathing"),
        WINDOWER.cut("difficulty breathing"),
    )
    assert (pasted.ids, pasted.offsets[1:-1]) == (typed.ids, [(0, 8), (9, 18)])


def test_a_special_token_in_a_note_is_only_text():
    *words, separator = WINDOWER.cut("a [SEP] b")[0].ids
    assert separator not in words
