"""Numbers in digits or in words."""

import re

from clinrules.extractors.notes.numbers.patterns import any_of
from clinrules.extractors.notes.numbers.words.measures import ONES, TEENS, TENS

_VALUES = {
    **{word: value for value, word in enumerate(ONES + TEENS)},
    **{word: 10 * value for value, word in enumerate(TENS, start=2)},
}
_WORD = re.compile("|".join(sorted([*_VALUES, "hundred", "point"], key=len, reverse=True)))

_ONE = any_of(ONES)
_UNDER_100 = rf"(?:{any_of(TENS)}(?:[ -]{_ONE})?|{any_of(ONES, TEENS)})"
_SPOKEN = rf"""(?:
    (?=[efnostz][ehilnow])                                             # turns most words away early
    (?:
        \b(?:one|two)[ -]hundred\b (?:[ -](?:and[ -])?{_UNDER_100})?
      | \b(?:one|two)[ ](?={any_of(TEENS, TENS)}){_UNDER_100}         # "one twenty" is 120
      | {_UNDER_100}
    )
    (?:[ ]point[ ]{_ONE})?
)"""

# A comma is a decimal mark only before one last digit: "38,5", but not the list "88,16".
DIGITS = r"(?:\d,\d{3}(?![\d/,.])|\d{1,6}+(?:\.\d{1,3}+|,\d(?![\d/l])|[ ]point[ ]\d)?+)"
NUMBER = rf"(?:{DIGITS}|{_SPOKEN})"
# Keeps a pattern from starting in the middle of a word, a decimal, a time or a fraction.
NUMBER_START = r"(?<![a-z\d])(?=[\daefnostz])(?<!\d[.:/])"

_PLACE_IN_DECADE = {"early": 2, "low": 2, "late": 8, "high": 8, "upper": 8}


def parse(number: str) -> float:
    """Return the value of a match of NUMBER.

    >>> parse("38,5"), parse("1,200"), parse("one hundred and one point two")
    (38.5, 1200.0, 101.2)
    """
    if not number[0].isalpha():
        number = number.replace(" point ", ".")
        return float(number.replace(",", "" if number[-4:-3] == "," else "."))
    whole, _, tenths = number.partition("point")
    total = 0
    for word in _WORD.findall(whole):
        if word == "hundred":
            total *= 100
        elif total in (1, 2):
            total = total * 100 + _VALUES[word]
        else:
            total += _VALUES[word]
    return float(f"{total}.{_VALUES.get(tenths.strip(), 0)}")


def within_decade(decade: float, lead: str) -> float:
    """Return the number that stands for "the 80s": 85, or less or more after "low" or "late"."""
    last_word = lead.rstrip(" -").rpartition(" ")[2]
    return decade + _PLACE_IN_DECADE.get(last_word, 5)
