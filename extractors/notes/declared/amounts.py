"""A written number with its unit, as the value of one fact."""

import re
from typing import NamedTuple

from clinrules.engine import FactSpec
from clinrules.engine.pack.schema import LARGEST_NUMBER
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.numerals import NUMBER, parse
from clinrules.extractors.notes.numbers.patterns import verbose
from clinrules.extractors.notes.numbers.values import FOREIGN_UNIT

# Results have more decimals than vital signs do: "0,045", ".04".
_THOUSANDS = r"[1-9]\d{0,2}(?:,\d{3}){1,3}(?!\d)"
NUMERAL = verbose(rf"""
    (?<!\d)(?<!\d\.) (?: (?P<thousands>{_THOUSANDS}) | (?P<digits>\d{{1,12}}+(?:[.,]\d{{1,9}}+)?+) )
    | (?<![\w.]) (?P<fraction>\.\d{{1,9}}+)
    | (?<!\w)(?=[a-z]) {NUMBER}
""")
_QUANTITY = r"(?:(?:[munpfkμ]|mc)?(?:g|mol|eq|iu|u|osm|kat)|units?|cells)"
_OTHER_UNIT = rf"""
      (?:{_QUANTITY}|k)? [ ]?(?:/|per[ ])[ ]? (?:[dmuμ]?l|mcl|mm3|lit(?:re|er))
    | x[ ]?10[*^e]?\d\d?(?:/[a-zμ]+)? | (?:m?g)?% | mm[ ]?hg | kpa | °[ ]?[cf]
"""
_NO_RESULT = verbose(rf"""
    [/:.,]?\d | (?:(?:-|[ ]to[ ])\d+)? (?:{FOREIGN_UNIT} | [ ]?{_QUANTITY}(?![a-z]|/s\b))
""")
_MINUS = verbose(r"(?<=-)(?<!\d-)")
_GIVING = r"(?:given|administered|po|iv|orally|daily|nightly|od|qd|[bt]id|[bt]ds?|prn)"
_GIVEN = verbose(rf"(?:[ ]{_GIVING})+ [ ]* (?:$ | [\n.,;|)] | (?:at|by|in|and)\b)")
# After a whole number these make an age, a time of day, or "20k".
_NO_WHOLE_RESULT = verbose(r"[a-z] | [ ](?:[ap]m|[mf]|(?:fe)?male)\b(?!/)")


class Amount(NamedTuple):
    value: float | str
    """A unit that the fact lacks stands in place of the number, and the engine asks for review."""
    end: int


class Amounts:
    def __init__(self, spec: FactSpec) -> None:
        self._may_be_negative = -LARGEST_NUMBER < spec.range[0] < 0
        units = {**spec.other_units, spec.unit: 1.0}
        self._per_unit = {_key(Note(unit).text): per for unit, per in units.items() if unit.strip()}
        known = map(_spellings, sorted(self._per_unit, key=len, reverse=True))
        self.unit = verbose(rf"""[ ]?(?P<bracket>[(\[])?
            (?: (?P<known>{"|".join([*known, "(?!)"])}) | (?P<other>{_OTHER_UNIT}) )
            (?![a-z]|/[a-z]{{1,3}}\b(?![ ]?\d)) (?(bracket)[)\]]?)
        """)
        # "K 6.8 mmol" is a result, where "K 20 mmol" is a dose.
        self._shortened = {unit.partition("/")[0]: per for unit, per in self._per_unit.items()}

    def read(
        self, numeral: re.Match[str], unit_before: re.Match[str] | None, side: int
    ) -> Amount | None:
        """Return None for a number that is a dose, a duration or part of something else.

        `side` is 1 after ">" and -1 after "<". The value then lies one further decimal to that
        side, so that a rule's limit at the same number counts as passed.
        """
        text, end, number = numeral.string, numeral.end(), _value(numeral)
        if self._may_be_negative and _MINUS.match(text, numeral.start()):
            number = -number
        if side:
            number = round(number + side / 10 ** (_decimals(numeral) + 1), 10)
        if unit := self.unit.match(text, end):
            return self._converted(number, unit, unit.end())
        is_whole = numeral[0].isalnum()
        if other := _NO_RESULT.match(text, end):
            per = self._shortened.get(_key(other[0]))
            if not per or is_whole or _GIVEN.match(text, other.end()):
                return None
            return Amount(round(number / per, 9), other.end())
        if is_whole and (_NO_WHOLE_RESULT.match(text, end) or _GIVEN.match(text, end)):
            return None
        return self._converted(number, unit_before, end) if unit_before else Amount(number, end)

    def _converted(self, number: float, unit: re.Match[str], end: int) -> Amount:
        per = self._per_unit.get(_key(unit["known"] or ""))
        return Amount(round(number / per, 9) if per else unit[0].strip(), end)


def _value(numeral: re.Match[str]) -> float:
    if numeral.lastgroup is None:
        return parse(numeral[0])
    return float(numeral[0].replace(",", "" if numeral["thousands"] else "."))


def _decimals(numeral: re.Match[str]) -> int:
    return len(f"{_value(numeral):.9f}".rstrip("0").partition(".")[2])


def _key(unit: str) -> str:
    return re.sub(r"μ|mc(?=[gm])", "u", re.sub(r"\bper\b", "/", unit)).replace(" ", "")


def _spellings(key: str) -> str:
    special = {"u": "(?:u|μ|mc(?=[gm]))", "/": r"(?:/|\bper\b)"}
    return "[ ]?".join(special.get(each) or re.escape(each) for each in key)
