"""What one observation states, whichever standard carried it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clinrules.api.decisions.units import converter, is_unit, nearest_within
from clinrules.api.standards.codes import GCS_PARTS, PREGNANCY, SCORES
from clinrules.engine import Value
from clinrules.extractors.tables.spellings import FIGURES, number_of

COMPARATORS = ("<", "<=", ">=", ">")
_AMOUNT = re.compile(rf"([<>]=?)? ?({FIGURES})(?: ?([-/]) ?({FIGURES}))? ?([^\d]*)")
_MEASURED_AS = {**dict.fromkeys((*GCS_PARTS, "nurse_level"), "gcs"), "inspired_oxygen": "spo2"}


class Answer(NamedTuple):
    """An observation's value. A coded one has codes, and perhaps a score or a text as well."""

    number: float | None = None
    unit: str = ""
    comparator: str = ""
    text: str = ""
    codes: tuple[str, ...] = ()


class Unusable(ValueError):
    """Says why, and quotes nothing."""


def values_of(meaning: str, answer: Answer) -> Iterator[tuple[str, Value, str]]:
    """Yield each fact and value, with the bound that it stands for, if any: "<40"."""
    if meaning == "pregnant":
        known = [PREGNANCY[code] for code in answer.codes if code in PREGNANCY]
        if not known:
            raise Unusable("its answer is no code of a pregnancy status")
        yield from ((meaning, value, "") for value in known[0])
        return
    for fact, amount in _amounts(meaning, answer):
        if amount.number is None or not abs(amount.number) < 1e9:
            raise Unusable("its value is not a number")
        convert = (
            float
            if fact == "oxygen_flow_l_min"
            else converter(_MEASURED_AS.get(fact, fact), amount.unit)
        )
        if not convert:
            raise Unusable("its unit is missing or not known")
        value = convert(amount.number)
        if fact == "inspired_oxygen" and value <= 1:  # It is as often written 0.4 as 40%.
            value = round(100 * value, 6)
        if comparator := amount.comparator:
            yield fact, nearest_within(fact, comparator, value), f"{comparator}{value:g}"
        else:
            yield fact, value, ""


def has_more_words(meaning: str, answer: Answer) -> bool:
    """Words after a number, such as "on oxygen", can change what it means."""
    found = (
        answer.number is None and not answer.codes and _AMOUNT.fullmatch(answer.text.strip()[:200])
    )
    words = found[5].lower().lstrip("% ").rstrip(". ") if found else ""
    fact = "systolic_bp" if meaning == "blood_pressure" else _MEASURED_AS.get(meaning, meaning)
    return words not in ("", "ra", "room air", "on room air") and not is_unit(fact, words)


def _amounts(meaning: str, answer: Answer) -> list[tuple[str, Answer]]:
    """Read a coded score, or a text such as "<40", "120/80", "7/10" or "7-8", as numbers."""
    fact = "systolic_bp" if meaning == "blood_pressure" else meaning
    scores = [SCORES[code] for code in answer.codes if code in SCORES]
    if answer.number is not None or scores:
        return [(fact, answer._replace(number=scores[0]) if scores else answer)]
    if not (found := _AMOUNT.fullmatch(answer.text.strip()[:200])):
        return [(fact, answer)]
    comparator, first, sign, second, rest = found.groups("")
    unit = answer.unit or ("" if answer.codes else rest)  # A coded score has its name after it.
    one, other = (Answer(number_of(each or "0"), unit, comparator) for each in (first, second))
    if sign == "/" and fact == "systolic_bp":
        return [(fact, one), ("diastolic_bp", other)]
    if sign == "/" and (fact, second) not in (("pain", "10"), ("gcs", "15")):
        return [(fact, answer)]
    return [(fact, one), (fact, other)] if sign == "-" else [(fact, one)]
