"""How people and their systems write a missing value, a number, a yes, a sex or an arrival."""

import re
from collections.abc import Iterable

from clinrules.engine import Value

MISSING = re.compile(
    r"[-–—?.]*|#?n/?a|nan|nat|<na>|#?null!?|(?-i:None)|\\n|unk(nown)?|missing|not (recorded|done)",
    re.IGNORECASE,
)
FIGURES = r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)"
"""A number with a decimal point or comma."""
SEX_LETTERS = {"f": "female", "m": "male", "o": "other", "x": "other"}

_WORDS: dict[str, dict[Value | None, str]] = {
    "yes/no": {True: "1 y yes t true x positive", False: "0 n no f false negative"},
    "sex": {"female": "woman girl", "male": "man boy", "other": "nonbinary", None: "u"},
    "arrival": {
        "ambulance": "ems amb byambulance biba",
        "helicopter": "air airambulance hems",
        "walk-in": "walk walked walking self ambulatory car privatevehicle privatecar pov taxi",
        None: "other police publictransport",
    },
}


def number_of(figures: str) -> float:
    return float(figures.replace(",", "."))


def plain(word: str) -> str:
    return re.sub(r"[\W_]", "", word.lower())


def meanings(kind: str, choices: Iterable[str] = ()) -> dict[str, Value | None]:
    """Return what each plain word means for "yes/no" or a fact. None is a value not known."""
    found: dict[str, Value | None] = {plain(choice): choice for choice in choices}
    for meaning, words in _WORDS.get(kind, {}).items():
        found |= dict.fromkeys(words.split(), meaning)
    return found | dict(SEX_LETTERS) if kind == "sex" else found
