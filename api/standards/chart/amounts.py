"""An answer as the values of facts."""

import re
from collections.abc import Callable, Iterator

from clinrules.api.decisions.units import converter, is_unit, nearest_within
from clinrules.api.standards.chart.answers import Answer
from clinrules.api.standards.chart.meanings import GCS_PARTS, MEANINGS
from clinrules.engine import FactSpec, Value
from clinrules.extractors.tables.spellings import FIGURES, number_of

_AMOUNT = re.compile(rf"([<>]=?)? ?({FIGURES})(?: ?([-/]) ?({FIGURES}))? ?([^\d]*)")
_MEASURED_AS = {
    **dict.fromkeys((*GCS_PARTS, "nurse_level"), "gcs"),
    **dict.fromkeys(("blood_pressure", "mean_pressure"), "systolic_bp"),
    "inspired_oxygen": "spo2",
}
_BUILT_IN = set(MEANINGS.values())
_DAYS_A_WEEK = {"wk": 1, "wks": 1, "week": 1, "weeks": 1, "d": 7, "days": 7}
_MDC_UNITS = {
    spelling: unit
    for unit, spellings in {
        "/min": "264864 BEAT_PER_MIN 264896 PULS_PER_MIN 264928 RESP_PER_MIN 264672 PER_MIN",
        "%": "262688 PERCENT",
        "mm[Hg]": "266016 MMHG",
        "Cel": "268192 DEGC",
        "[degF]": "266560 FAHR",
        "mg/dL": "264274 MILLI_G_PER_DL",
        "mmol/L": "266866 MILLI_MOLE_PER_L",
        "": "262656 DIMLESS",
    }.items()
    for spelling in spellings.split()
}
_GCS_ANSWERS = (
    "LA6553-7 LA6554-5 LA6555-2 LA6556-0",
    "LA6557-8 LA6558-6 LA6559-4 LA6560-2 LA6561-0",
    "LA6562-8 LA6563-6 LA6564-4 LA6565-1 LA6566-9 LA6567-7",
)
_SCORES = {
    code: score for answers in _GCS_ANSWERS for score, code in enumerate(answers.split(), start=1)
}
# SNOMED CT, LOINC and words. What is possible is stated both ways, so that the more urgent stands.
_TRUTHS: dict[str, tuple[bool, ...]] = {
    answer: values
    for values, answers in {
        (True,): "77386006,10828004,260373001,373066001,la15173-0,la6576-8,la33-6,y,yes,pos,"
        "positive,detected,pregnant",
        (False,): "60001007,260385009,260415000,373067005,la26683-5,la6577-6,la32-8,n,no,neg,"
        "negative,not detected,not pregnant",
        (True, False): "102874004,42425007,82334004,equivocal,indeterminate,possible",
        (): "261665006,la4489-6,unk,unknown",
    }.items()
    for answer in answers.split(",")
}


class Unusable(ValueError):
    """Says why, and quotes nothing."""


def truths_of(answer: Answer) -> tuple[bool, ...] | None:
    written = (each.strip().lower() for each in (*answer.codes, answer.text))
    return next((_TRUTHS[each] for each in written if each in _TRUTHS), None)


def number_in(answer: Answer) -> float | None:
    found = _written(answer)
    return number_of(found[2]) if found else answer.number


def values_of(
    meaning: str, answer: Answer, spec: FactSpec | None
) -> Iterator[tuple[str, Value, str]]:
    """Yield each fact and value, with the bound that it stands for, if any: "<40"."""
    if meaning == "pregnant" or (spec and spec.type == "yes/no"):
        if (truths := truths_of(answer)) is None:
            raise Unusable("its answer is no known way to say yes or no")
        yield from ((meaning, value, "") for value in truths)
        return
    for fact, amount in _amounts(meaning, answer):
        if amount.number is None or not abs(amount.number) < 1e9:
            raise Unusable("its value is not a number")
        if not (convert := _converter(fact, amount.unit, spec)):
            raise Unusable("its unit is missing or not known")
        value = convert(amount.number)
        if fact == "inspired_oxygen" and value <= 1:  # It is as often written 0.4 as 40%.
            value = round(100 * value, 6)
        comparator = amount.comparator
        # A pack's own number has no known step, so the bound itself stands for it, as in a note.
        within = nearest_within(fact, comparator, value) if fact in _BUILT_IN else value
        yield (fact, within, f"{comparator}{value:g}") if comparator else (fact, value, "")


def has_more_words(meaning: str, answer: Answer, spec: FactSpec | None) -> bool:
    """Words after a number, such as "on oxygen", can change what it means."""
    found = _written(answer)
    words = found[5].lower().lstrip("% ").rstrip(". ") if found else ""
    if words in ("", "ra", "room air", "on room air"):
        return False
    if meaning in _BUILT_IN:
        return not is_unit(_MEASURED_AS.get(meaning, meaning), words)
    return not converter(meaning, words, spec)


def _written(answer: Answer) -> re.Match[str] | None:
    is_text = answer.number is None and not answer.codes
    return _AMOUNT.fullmatch(answer.text.strip()[:200]) if is_text else None


def _converter(fact: str, unit: str, spec: FactSpec | None) -> Callable[[float], float] | None:
    unit = _MDC_UNITS.get(unit.removeprefix("MDC_DIM_"), unit)
    if fact == "oxygen_flow_l_min":
        return float
    if fact == "gestation_weeks":
        per_week = _DAYS_A_WEEK.get(unit.strip().lower())
        return (lambda each: round(each / per_week, 1)) if per_week else None
    return converter(_MEASURED_AS.get(fact, fact), unit, spec)


def _amounts(meaning: str, answer: Answer) -> list[tuple[str, Answer]]:
    """Read a coded score, or a text such as "<40", "120/80", "7/10" or "7-8", as numbers."""
    fact = "systolic_bp" if meaning == "blood_pressure" else meaning
    scores = [_SCORES[code] for code in answer.codes if code in _SCORES]
    if answer.number is not None or scores:
        return [(fact, answer._replace(number=scores[0]) if scores else answer)]
    if not (found := _AMOUNT.fullmatch(answer.text.strip()[:200])):
        return [(fact, answer)]
    comparator, first, sign, second, rest = found.groups("")
    unit = answer.unit or ("" if answer.codes else rest)  # A coded score has its name after it.
    comparator = comparator or answer.comparator
    one, other = (Answer(number_of(each or "0"), unit, comparator) for each in (first, second))
    if sign == "/" and fact == "systolic_bp":
        return [(fact, one), ("diastolic_bp", other)]
    if sign == "/" and (fact, second) not in (("pain", "10"), ("gcs", "15")):
        return [(fact, answer)]
    return [(fact, one), (fact, other)] if sign == "-" else [(fact, one)]
