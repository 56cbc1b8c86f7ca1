"""Telling the patient from the other people in a note."""

from .note import Note
from .patterns import any_of, verbose
from .words.people import AGENTS, DESCRIPTIONS, FEMALE, INTRODUCTIONS, MALE, OTHERS, PATIENTS

DESCRIBED = rf"(?:{any_of(DESCRIPTIONS)}[ ]){{0,3}}"
PERSON = rf"{DESCRIBED}{any_of(FEMALE, MALE, PATIENTS)}"

_OTHER = any_of(OTHERS)
_OTHER_NEXT = verbose(rf"[ -]{DESCRIBED}{_OTHER}(?![ ](?:of|states|reports|says|brought)\b)")
_OTHER_BEFORE = verbose(rf"""
    (?P<informant>\b(?:by|per|with|w/|bib)[ ](?:(?:his|her|the)[ ])?)?
    (?:{_OTHER}|\b(?:her|their|a)[ ](?:baby|child|newborn|infant))
    (?P<link> [ ]?[,(]?[ ]? | [ ](?:who[ ])?(?:is|was|died|are)[ ](?:(?:now|also|currently|an?)[ ])? )$
""")
_OWNED = verbose(r"\b(?:his|her|their|pt's|patient's|(?:has|have)[ ]an?)[ ]$")
_AGENT = verbose(
    rf"{any_of(AGENTS)}[ ](?:(?:an?|the|two|unknown|young|older)[ ]){{1,2}}$|\b(?:by|another)[ ]$"
)
_INTRODUCED = verbose(rf"""
    (?: {any_of(INTRODUCTIONS)}[ ](?:his|her|their|a) | ^[ "]*(?:my|our)
      | ^{_OTHER}[ ](?:is[ ])?(?:here[ ]|presents[ ]|in[ ])?with[ ](?:his|her|their|a)
    )[ ](?:{_OTHER}(?:,|[ ]is)?[ ])?$
""")


def is_someone_else(note: Note, start: int, end: int) -> bool:
    """Say whether the words in the span describe a person other than the patient.

    "Her 3-year-old son has it too" does; "mother brings her 3-year-old son" does not.
    """
    lead = note.before(start)[-60:]
    if not lead:
        return False
    if _INTRODUCED.search(lead):
        return False
    if _OTHER_NEXT.match(note.text, end) or _OWNED.search(lead) or _AGENT.search(lead):
        return True
    other = _OTHER_BEFORE.search(lead)
    if not other:
        return False
    # In "brought in by mum, 3 yo with fever" the comma leaves the mother behind.
    return not (
        other["informant"]
        and other["link"].strip() in ("", ",")
        and not note.text.startswith("age", start)
    )
