"""Telling the patient from the other people in a note."""

from enum import Enum, auto

from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.words.people import (
    AGENTS,
    DESCRIPTIONS,
    FEMALE,
    INTRODUCTIONS,
    MALE,
    OTHERS,
    PATIENTS,
)

DESCRIBED = rf"(?:{any_of(DESCRIPTIONS)}[ ]){{0,3}}"
PERSON = rf"{DESCRIBED}{any_of(FEMALE, MALE, PATIENTS)}"

_OTHER = any_of(OTHERS)
_ONES = r"(?:his|her|their|my|our|pt's|patient's)"
_OTHER_FIRST = verbose(_OTHER)
_OTHER_NEXT = verbose(rf"[ -]{DESCRIBED}{_OTHER}(?![ ](?:of|states|reports|says|brought)\b)")
_OTHER_BEFORE = verbose(rf"""
    (?P<informant> \b(?:by|per|with|w/|bib)[ ](?:{_ONES}[ ])? )?
    (?: {_OTHER} | \b(?:{_ONES}|a)[ ](?:baby|child|newborn|infant) )
    (?: [ ]?[,(]?[ ]?
      | (?P<verb>[ ](?:who[ ])?(?:is|was|are)[ ](?:(?:now|also|currently|an?)[ ])?) )$
""")
_OWNED = verbose(rf"\b(?:{_ONES}|(?:has|have)[ ]an?)[ ]$")
_AGENT = verbose(rf"""
    (?: {any_of(AGENTS)}[ ](?:(?:an?|the|two|unknown|young|older)[ ]){{1,2}}
      | \b(?:by|another)[ ] )$
""")
_INTRODUCED = verbose(rf"""
    (?: {any_of(INTRODUCTIONS)}[ ](?:{_ONES}|an?) | ^[ "]*(?:my|our)
      | ^(?:an?[ ]|the[ ])?{_OTHER}[ ].*\b(?:{_ONES}|with[ ]an?) )
    [ ] (?: (?:[a-z]+[ ])? (?:{_OTHER}|baby|child) (?:,|[ ]is)? [ ] )? $
""")


class Whose(Enum):
    PATIENT = auto()
    PERHAPS_PATIENT = auto()
    OTHER = auto()


def whose(note: Note, start: int, end: int) -> Whose:
    """Say whom the words in the span describe.

    In "her 3-year-old son has it too" it is another person. In "mother brings her 3-year-old son"
    it is perhaps the patient, and is so if the note offers nobody else.
    """
    if start == 0:
        return Whose.OTHER if _OTHER_FIRST.match(note.text) else Whose.PATIENT
    lead = note.before(start, 80)
    if lead.endswith("this "):
        return Whose.PATIENT  # "This 58-year-old grandmother".
    is_other = (
        _OTHER_FIRST.match(note.text, start)
        or _OTHER_NEXT.match(note.text, end)
        or _OWNED.search(lead)
        or _AGENT.search(lead)
        or _follows_a_relative(lead, note.text.startswith("age", start))
    )
    if not is_other:
        return Whose.PATIENT
    in_first_sentence = len(note.before(start)) == start
    return Whose.PERHAPS_PATIENT if in_first_sentence and _INTRODUCED.search(lead) else Whose.OTHER


def _follows_a_relative(lead: str, is_labelled: bool) -> bool:
    found = _OTHER_BEFORE.search(lead)
    if not found:
        return False
    # In "brought in by mum, 3 yo with fever" the age has left the mother behind.
    return not found["informant"] or bool(found["verb"]) or is_labelled or lead.endswith("(")
