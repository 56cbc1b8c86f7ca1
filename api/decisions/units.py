"""Numbers with units, and birth dates, as the values of facts. Tables and messages share them."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from dateutil.relativedelta import relativedelta

from clinrules.engine import FactSpec
from clinrules.extractors.notes.numbers.units import (
    GLUCOSE_MG_DL_PER_MMOL_L,
    fahrenheit_to_celsius,
    in_years,
    next_value,
    scale_of,
)

_AGE_UNITS = {
    "years": "a y yr yrs year years",
    "months": "mo mos mth mths month months",
    "weeks": "w wk wks week weeks",
    "days": "d day days",
    "hours": "h hr hrs hour hours",
}


def _same(
    spellings: str, convert: Callable[[float], float] = float
) -> dict[str, Callable[[float], float]]:
    return dict.fromkeys(spellings.split(","), convert)


# Spellings are UCUM's and people's, without punctuation. An empty one is no unit at all.
_RATE = _same(
    ",min,1min,min1,permin,perminute,bpm,rpm,beatsmin,beatsminute,breathsmin,breathsminute"
)
_PRESSURE = _same(",mmhg")
_SCORE = _same(",1,score,points,010,10,315")
_UNITS: dict[str, Mapping[str, Callable[[float], float]]] = {
    "heart_rate": _RATE,
    "respiratory_rate": _RATE,
    "systolic_bp": _PRESSURE,
    "diastolic_bp": _PRESSURE,
    "spo2": _same(",%,pct,percent"),
    "pain": _SCORE,
    "gcs": _SCORE,
    "temperature_c": _same("c,cel,degc,degreesc,celsius")
    | _same("f,degf,degreesf,fahrenheit", fahrenheit_to_celsius)
    | _same("", lambda each: fahrenheit_to_celsius(each) if scale_of(each) == "F" else each),
    "glucose_mg_dl": _same("mgdl")
    | _same("mmol,mmoll", lambda each: round(each * GLUCOSE_MG_DL_PER_MMOL_L, 1)),
    "age_years": {
        spelling: partial(in_years, unit=unit)
        for unit, spellings in _AGE_UNITS.items()
        for spelling in spellings.split()
    },
}


def measure_of(fact: str) -> str:
    """An earlier or repeated reading has the units of the reading at triage."""
    return re.sub("^(earlier|repeat|baseline)_", "", fact)


def converter(
    fact: str, unit: str, spec: FactSpec | None = None
) -> Callable[[float], float] | None:
    """Return what brings a number in this unit to the fact's own, or None if nothing does."""
    if known := _UNITS.get(measure_of(fact)):
        return known.get(_spelling(unit))
    declared = ["", spec.unit, *spec.other_units] if spec else [""]
    own = next((each for each in declared if _spelling(each) == _spelling(unit)), None)
    return None if own is None else partial(spec.in_own_unit, unit=own) if spec else float


def is_unit(fact: str, text: str) -> bool:
    return bool(_spelling(text) and converter(fact, text))


def _spelling(unit: str) -> str:
    return re.sub(r"\{[^{}]*\}|[^\w%]|[_º]", "", unit[:100].lower())


def nearest_within(fact: str, comparator: str, bound: float) -> float:
    """Return the value next to a bound such as "<40", so that a limit of 40 counts as passed."""
    return next_value(fact, bound, bound, {"<": -1, ">": 1}.get(comparator, 0))


def age_years(born: date, visit: date) -> float:
    """Count an infant's age in days and anyone else's in months, so that birthdays are exact."""
    age = relativedelta(visit, born)
    if age.years < 1:
        return in_years((visit - born).days, "days")
    return round(float(age.years + age.months / 12), 2)
