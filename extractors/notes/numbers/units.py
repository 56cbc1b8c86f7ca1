"""Conversions into the units that the facts are named for."""

DAYS_PER_WEEK = 7
DAYS_PER_YEAR = 365.25
GLUCOSE_MG_DL_PER_MMOL_L = 18.016
METRES_PER_FOOT = 0.3048
METRES_PER_STOREY = 3

# British shorthand gives a time as a fraction of the next larger unit: 3/7 is three days.
UNIT_OF_DENOMINATOR = {"7": "days", "52": "weeks", "12": "months"}
_SMALLEST_STEPS = {"temperature_c": 0.1, "glucose_mg_dl": 0.1}


def next_value(fact: str, value: float, written: float, direction: int) -> float:
    """Go one step up (1) or down (-1), on the scale in which the value was written."""
    step = next((step for name, step in _SMALLEST_STEPS.items() if fact.endswith(name)), 1)
    if fact.endswith("glucose_mg_dl") and written != value:
        step = round(step * GLUCOSE_MG_DL_PER_MMOL_L, 1)
    return round(value + direction * step, 3)


def scale_of(temperature: float) -> str:
    """No living body is as warm as 50 °C, or as cold as 50 °F."""
    return "F" if temperature >= 50 else "C"


def fahrenheit_to_celsius(f: float) -> float:
    """Convert, rounding to two decimals so that a limit is met exactly in either unit.

    >>> fahrenheit_to_celsius(100.4)
    38.0
    """
    return round((f - 32) * 5 / 9, 2)


def in_years(count: float, unit: str) -> float:
    """Convert hours, days, weeks, months or years, in any spelling: the first letter decides."""
    match unit[0]:
        case "h":
            return count / 24 / DAYS_PER_YEAR
        case "d":
            return count / DAYS_PER_YEAR
        case "w":
            return count * DAYS_PER_WEEK / DAYS_PER_YEAR
        case "m":
            return count / 12
        case _:
            return count


def in_weeks(count: float, unit: str) -> float:
    """Convert as `in_years` does, rounding so that whole weeks stay whole."""
    return round(in_years(count, unit) * DAYS_PER_YEAR / DAYS_PER_WEEK, 2)
