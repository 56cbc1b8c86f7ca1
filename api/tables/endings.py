"""How a visit ended, from the words that hospitals use for it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

from clinrules.audit.trail.addenda import Ending
from clinrules.extractors.tables import tidy

ENDINGS: tuple[Ending, ...] = get_args(Ending)
_WORDS: dict[Ending, str] = {
    "discharged": "discharged discharge home snf",
    "admitted": "admitted admit admission inpatient ward floor observation obs",
    "transferred": "transferred transfer",
    "left": "left lwbs lwot ama eloped absconded",
    "returned": "returned return readmitted revisit",
    "intensive-care": "icu itu micu sicu picu nicu ccu",
    "died": "died death dead deceased expired doa",
}
_MEANINGS = {word: ending for ending, words in _WORDS.items() for word in words.split()}
_PHRASES = {
    r"(intensive|critical) care": "icu",
    r"(left |discharged? )?(against medical advice|ama\b)": "ama",
    r"(left )?(without|before) (being seen|treatment( completed?)?|triage)": "lwbs",
    r"within \d+ ?(hours|hrs|h|days)": "",
    r"(or )?self care|on arrival|after triage": "",
    r"(skilled )?nursing facility": "snf",
    r"(another|other|acute|outside)( care)? (hospital|facility)": "transfer",
}
# Any other word, such as "not", "from" or "declined", could turn the meaning round.
_HARMLESS = re.compile(
    r"to|in|as|the|an?|and|then|this|out|with|sent|routine|early|patient|ed|er|"
    r"hospital|unit|general|medical|surgical|health|services"
)
_STAGES_OF_A_STAY: set[Ending] = {"admitted", "transferred", "intensive-care", "died"}


@lru_cache(maxsize=1024)
def ending_named(text: str) -> Ending | None:
    """Return None unless the words can mean only one thing."""
    phrase = tidy(text).replace("_", " ")
    for pattern, word in _PHRASES.items():
        phrase = re.sub(pattern, word, phrase)
    said = [word for word in phrase.split() if not _HARMLESS.fullmatch(word)]
    if "?" in text or any(word not in _MEANINGS for word in said):
        return None
    found = {_MEANINGS[word] for word in said}
    is_one_stay = found <= _STAGES_OF_A_STAY and found != {"admitted", "transferred"}
    return gravest(found) if len(found) == 1 or is_one_stay else None


def gravest(endings: Iterable[Ending | None]) -> Ending | None:
    return max(filter(None, endings), key=ENDINGS.index, default=None)
