"""Telling the patient from the other people in a note."""

from enum import Enum, auto

from clinrules.extractors.notes.numbers.note import REACH, Note
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.words import people

ADULT_YEARS = 18
DESCRIBED = rf"(?:{any_of(people.DESCRIPTIONS)}[ ]){{0,3}}"
PERSON = rf"{DESCRIBED}{any_of(people.FEMALE, people.MALE, people.PATIENTS)}"

_OTHER = any_of(people.OTHERS)
_ONES = r"(?:his|her|their|my|our|pt's|patient's)"
_OTHER_FIRST = verbose(_OTHER)
_OTHER_NEXT = verbose(rf"[ -]{DESCRIBED}{_OTHER}(?![ ](?:of|states|reports|says|brought)\b)")
_OTHER_BEFORE = verbose(rf"""
    (?P<informant> \b(?:by|per|with|w/|bib)[ ](?:{_ONES}[ ])? )?
    (?: {_OTHER} | \b(?:{_ONES}|a)[ ](?:baby|child|newborn|infant) )
    (?: [ ]?[,(]?[ ]?
      | (?P<verb>[ ](?:who[ ])?(?:is|was|are)[ ](?:(?:now|also|currently|only|just|an?)[ ])?) )$
""")
_OWNED = verbose(rf"\b(?:{_ONES}|(?:has|have)[ ]an?)[ ]$")
_AGENT = verbose(rf"""
    (?: {any_of(people.AGENTS)}[ ](?:(?:an?|the|two|unknown|young|older)[ ]){{1,2}}
      | \b(?:by|another)[ ] )$
""")
_INTRODUCED = verbose(rf"""
    (?: {any_of(people.INTRODUCTIONS)}[ ](?:that[ ])?(?:{_ONES}|an?)
      | ^[ "]*(?:(?:hi|hello|help),?[ ])?(?:my|our)
      | ^(?:an?[ ]|the[ ])?{_OTHER}[ ](?!.*\bs?he\b).*\b(?:{_ONES}|with[ ]an?) )
    [ ] (?: (?:[a-z]+[ ])? (?:{_OTHER}|baby|child) (?:,|[ ]is)? [ ] )? $
""")
_PRESENTED = verbose(r"\b(?:this|patient,[ ](?:an?|the))[ ]$")
_BRINGS_NEXT = verbose(rf"[ ]{_OTHER}[ ](?:brings|bringing|carries|carrying)\b")

_RELATION = rf"(?:{_ONES}[ ])? (?:newborn[ ])? {DESCRIBED} (?:(?:{_OTHER}|child),?[ ](?:is[ ])?)?"
_OPENS_THE_NOTE = verbose(rf"\W* {_RELATION} \(?")
_RELATIVE_SPEAKS = verbose(rf"""
      {_OTHER}[ ](?:[a-z]+[ ]){{0,2}}{any_of(people.TELLING)}
    | {any_of(people.TELLING)}[ ](?:the[ ])?{_OTHER}
""")
_ANOTHER_PATIENT = verbose(rf"""
    \b(?:pt|patient|woman|man)\b(?!'s) | (?<!here[ ]){any_of(people.AGENTS)}[ ](?:{_ONES}|an?)[ ]$
""")
_FAMILY_HISTORY = verbose(
    r"\b(?:fhx?|fam(?:ily)?[ ](?:history|hx))[ ]?:(?!.*\b(?:pt|patient|none)\b)"
)
# Son, Nan and Friend are names too: "Le Van Son, 40M".
_NAMED = verbose(rf"(?:[a-z]+:[ ])? (?:(?!{_ONES}\b|{_OTHER})[a-z'-]+,?[ ]){{1,3}} {_OTHER},?[ ]")
_RELATIVE_OPENS = verbose(rf"{_OTHER},[ ]")
_ANYONE = verbose(any_of(people.OTHERS, people.PATIENTS, people.TELLING, ["boy", "girl"]))
_PEER = verbose(any_of(people.PEERS))
_ILL_TOO = verbose(r"(?:,?[ ][a-z]+){0,4}?[ ](?:also|same|similar|as[ ]well|too(?![ ][a-z]))\b")


class Whose(Enum):
    PATIENT = auto()
    PERHAPS_PATIENT = auto()
    OTHER = auto()


def whose(note: Note, start: int, end: int, is_child: bool = False) -> Whose:
    """Say whom the words in the span describe.

    In "her 3-year-old son has it too" it is another person. In "mother brings her 3-year-old son"
    it is perhaps the patient, and is so if the note offers nobody else.
    """
    lead, openings = note.before(start, 80), note.opening_words(start)
    is_relative = _OTHER_FIRST.match(note.text, start) or _BRINGS_NEXT.match(note.text, end)
    is_first = {"", "a ", "an "}.intersection(openings) and not _OTHER_FIRST.search(lead)
    is_presented = is_first or _PRESENTED.search(lead)
    is_related = (
        _OTHER_NEXT.match(note.text, end)
        or _OWNED.search(lead)
        or _AGENT.search(lead)
        or _follows_a_relative(lead, note.text.startswith("age", start))
    )
    if _FAMILY_HISTORY.search(lead) and note.text.startswith(("age", "in "), start):
        return Whose.OTHER
    if not is_relative and (is_presented or not is_related):
        return Whose.PATIENT
    if note.text[end - 1] in "mf" and _NAMED.fullmatch(lead) and not _FAMILY_HISTORY.search(lead):
        return Whose.PERHAPS_PATIENT
    if is_child and _PEER.search(note.text, max(start - 12, 0), end + 12):
        return Whose.OTHER
    is_only_one = any(map(_RELATIVE_OPENS.fullmatch, openings)) and not _ANYONE.search(
        note.text, end, end + 2 * REACH
    )
    if (
        is_only_one
        or any(map(_INTRODUCED.search, openings))
        or (is_child and _is_spoken_for(note, start, end))
    ):
        return Whose.PERHAPS_PATIENT
    return Whose.OTHER


def _is_spoken_for(note: Note, start: int, end: int) -> bool:
    """Recognise the child of "Mom is worried. Her 2-year-old has a rash"."""
    story = note.text[max(start - 2 * REACH, note.opening if note.opening <= start else 0) : start]
    if _ANOTHER_PATIENT.search(story) or _ILL_TOO.match(note.text, end):
        return False
    return bool(_OPENS_THE_NOTE.fullmatch(story) or _RELATIVE_SPEAKS.search(note.around(start)))


def _follows_a_relative(lead: str, is_labelled: bool) -> bool:
    found = _OTHER_BEFORE.search(lead)
    if not found:
        return False
    # In "brought in by mum, 3 yo with fever" the age has left the mother behind.
    return not found["informant"] or bool(found["verb"]) or is_labelled or lead.endswith("(")
