import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinrules.extractors.notes.text import markup
from clinrules.extractors.notes.text.transcript import Transcript


def shown(text):
    transcript = Transcript.of(text).edited(markup.tags(text))
    return transcript.edited(markup.entities(transcript.text)).text.strip()


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ('<P STYLE="font-size:12pt">No rash</P>\r\n<p>Cough</p>', "No rash\nCough"),
        ("no fever<br/>wheeze<br><br>HR 90", "no fever\nwheeze\n\nHR 90"),
        ("<table><tr><th>RR</th>\n<td>30</td></tr><tr><td>T</td></tr></table>", "RR \t30\nT"),
        ("<ul><li>dizzy<li>pale</ul>", "• dizzy\n• pale"),
        ("O<sub>2</sub>&nbsp;&lt;85&#37;", "O2\xa0<85%"),
        ("<style>p {margin: 40px}</style><!-- 58M -->Rash<o:p></o:p>", "Rash"),
        ("<!DOCTYPE html><html><body>Rash</body></html>", "Rash"),
        ('<input type="checkbox" checked>SOB <input type=checkbox>CP', "[x] SOB [ ] CP"),
        ('HR <input name="hr" value="140">', "HR 140"),
        ("&lt;b&gt;", "<b>"),
    ],
)
def test_html_reads_as_a_browser_shows_it(sent, expected):
    assert shown(sent) == expected


@pytest.mark.parametrize(
    "words",
    [
        "sick <a week, now limp, temp >40",
        "SBP <80 and HR >140",
        "<unresponsive>",
        "N&V, A&Ox2, see &notes; above",
        "<!-- never closed, not breathing",
    ],
)
def test_what_is_no_markup_stays(words):
    assert shown(words) == words
    assert shown(f"<p>{words}</p>") == words


def test_a_style_sheet_that_is_never_closed_swallows_nothing():
    assert "not breathing" in shown("<style>p {} <p>not breathing</p>")


PARTS = [
    "<p>",
    "</p>",
    "<br>",
    "<td>",
    "<",
    ">",
    "&",
    "<![",
    "<a ",
    '"',
    "\n",
    "\r",
    "<title>",
    " ",
]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from([*PARTS, "apnea"]), max_size=12))
def test_no_word_is_lost_in_broken_markup(parts):
    assert shown("".join(parts)).count("apnea") == parts.count("apnea")
