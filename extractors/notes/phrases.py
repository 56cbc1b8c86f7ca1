"""Findings that a pack names by their words, so that a new one is read with no retraining."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from clinrules.extractors.notes.impression import Mention, Span

_APOSTROPHES = "['\u2019]"
_BETWEEN_WORDS = re.compile(r"\s+|\b-\b")

# The model hardly knows these denials, which follow the finding. They count only where the finding
# opens its sentence, since "sent to have sepsis ruled out" says the opposite.
_OPENING = re.compile(r"(?:\A|[.;!|])\s*\Z")
_DENIAL_AFTER = re.compile(
    r"""[ \t]+ (?:(?:is|are|was|were|has[ ]been|have[ ]been)[ ])?
    (?: (?:ruled[ -]out|excluded) (?:[ ](?:by|on|at|in|yesterday|today|earlier)\b[^.;?\n]{0,40})?
      | absent | not[ ]present )
    [ \t]* (?:[.;|\r\n]|\Z)""",
    re.IGNORECASE | re.VERBOSE,
)
_TURNS = re.compile(r"\b(?:but|however|though|although|now|until)\b", re.IGNORECASE)
_WANTED = re.compile(r"\b(?:needs?|wants?|to\s+have|to\s+get)\s+\Z", re.IGNORECASE)
_RULING_OUT = re.compile(
    r"\s+(?P<pending>(?:not|not yet|to be|cannot be)\s+)?(?:ruled[ -]out|excluded)", re.IGNORECASE
)
_LOOK_BACK = 20


class PhraseFinder:
    def __init__(self, phrases: Mapping[str, Sequence[str]]) -> None:
        self._patterns = {name: _pattern(each) for name, each in phrases.items()}
        self._clues = [(_clue(phrase), name) for name, each in phrases.items() for phrase in each]

    def find(self, text: str) -> Iterator[Span]:
        # Looking for a plain word first spares nearly all the patterns, which are slow.
        folded = text.casefold()
        for name in dict.fromkeys(name for clue, name in self._clues if clue in folded):
            yield from (Span(name, *found.span()) for found in self._patterns[name].finditer(text))


def _clue(phrase: str) -> str:
    return max(re.findall(r"\w+", phrase.casefold()), key=len, default="")


def _pattern(phrases: Sequence[str]) -> re.Pattern[str]:
    """Match in any letter case, with a space or a hyphen, and with either kind of apostrophe."""
    longest_first = sorted(phrases, key=len, reverse=True)
    words = (map(re.escape, _BETWEEN_WORDS.split(phrase.strip())) for phrase in longest_first)
    either = "|".join(r"(?:\s+|-)".join(each) for each in words)
    return re.compile(
        rf"(?<!\w)(?:{re.sub(_APOSTROPHES, _APOSTROPHES, either)})(?!\w)", re.IGNORECASE
    )


def with_later_cue(phrase: Mention, text: str) -> Mention:
    """A finding that "was ruled out" is denied. One that is yet "to be ruled out" is suspected."""
    _, start, end = phrase.span
    before = text[max(start - _LOOK_BACK, 0) : start]
    # A line can also break in the middle of a sentence.
    opens = _OPENING.search(before) or (before.endswith("\n") and text[start].isupper())
    denial = _DENIAL_AFTER.match(text, end)
    if opens and denial and not _TURNS.search(denial[0]):
        return replace(phrase, statuses={"present": 0.0, "denied": 1.0})
    if (cue := _RULING_OUT.match(text, end)) and (cue["pending"] or _WANTED.search(before)):
        return replace(phrase, statuses={"present": 1.0})
    return phrase
