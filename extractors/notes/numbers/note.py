"""A note made ready for matching, and a record of which of its numbers are accounted for."""

import re
import unicodedata
from functools import lru_cache

# How far a rule may look to either side. Bounding it keeps the time linear in the note.
REACH = 100

# A full stop ends a sentence unless it is a decimal point or closes a common abbreviation.
# A line ends one unless it is a heading.
SENTENCE_BREAK = re.compile(
    r"""
    [.!?\n] (?! (?<=\.) (?:\d|[a-z]\.) )
    (?<!approx\.) (?<!\b[a-z]\.[a-z]\.) (?<!\b[dm]r\.) (?<!\bpt\.) (?<!:\n) (?<!:[ ]\n)
    """,
    re.VERBOSE,
)

# What a desk puts before the story: lines about the record or the language, then a name.
_DESK_LINES = re.compile(
    r"""(?: (?:[a-z]+[ ]){0,3}
            (?: name[ ]?: | (?:language|interpreter|speaks|speaking|mrn|dob|insurance)\b )
            [^.\n]{0,80}+ [.\n]++ [ ]*+ ){0,6}+""",
    re.VERBOSE,
)
_WORD = r"[^\W\d][^\s\d,.:]*+"
_NAME = re.compile(rf"{_WORD}(?:,? {_WORD}){{1,3}}(?:[,.] |\n)(?![\d/]+ ?[a-z]*(?:\.|$))")

_UNUSUAL = re.compile(r"[^ -~\n]")
_LOOKALIKES = {
    **dict.fromkeys("°º˚", "°"),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("‘’′", "'"),
    **dict.fromkeys("“”″", '"'),
    **dict.fromkeys("⁄∕", "/"),
    **dict.fromkeys("\r\u200b\u200c\u200d\u2060\ufeff", " "),
    **dict.fromkeys("\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\t•·", "|"),
    **dict(zip("℃℉×≈≥≤", "cfx~><", strict=True)),
}


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    """Return the one character that the patterns know this one by."""
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    plain = unicodedata.normalize("NFKC", character).lower()
    if len(plain) == 1:
        return plain
    return character if len(character.lower()) == 1 else "_"


class Note:
    """`text` is `sent` in plain lower case, character for character, so offsets fit both.

    `opening` is where the story begins, so that a name before it changes nothing.
    """

    def __init__(self, sent: str) -> None:
        self.sent = sent
        self.text = _UNUSUAL.sub(lambda found: _plain(found[0]), sent).lower()
        opening = desk.end() if (desk := _DESK_LINES.match(self.text)) else 0
        if name := _NAME.match(self.text, opening):
            written = sent[name.start() : name.end()]
            opening = name.end() if written.istitle() or written.isupper() else opening
        self.opening = opening
        self._claimed = bytearray(len(sent))

    def claim(self, start: int, end: int) -> None:
        """Mark a span as read, so that no weaker rule reads it as something else."""
        self._claimed[start:end] = b"\1" * (end - start)

    def is_free(self, start: int, end: int) -> bool:
        return self._claimed.find(1, max(start, 0), end) < 0

    def before(self, position: int, reach: int = REACH) -> str:
        """Return the part of the sentence that leads up to the position."""
        start = max(position - reach, 0)
        for found in SENTENCE_BREAK.finditer(self.text, start, position):
            start = found.end()
        return self.text[start:position]

    def opening_words(self, position: int) -> list[str]:
        """Return what leads to a position in the first sentence, with and without a name."""
        lead = self.before(position)
        starts = [start for start in {0, self.opening} if 0 <= position - start <= len(lead)]
        return [self.text[start:position] for start in starts]

    def around(self, position: int) -> str:
        """Return the few sentences on either side of the position."""
        return self.text[max(position - 2 * REACH, 0) : position + 2 * REACH]
