"""Putting values into words."""

from collections.abc import Iterable, Sequence

from clinrules.engine.pack.schema import FactSpec, Value


def show_value(spec: FactSpec, value: Value | None) -> str:
    if value is None:
        return "unknown"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    if spec.is_probability:
        return f"{value:.1%}"
    if 0 < value < 2 and not spec.labels:
        # "10 days" reads better than "0.03 years": take the largest unit that gives two or more.
        for unit, per_unit in sorted(spec.other_units.items(), key=lambda item: item[1]):
            number = round(value * per_unit, 4)
            if number >= 2 and number.is_integer() or per_unit == max(spec.other_units.values()):
                return show_quantity(round(number, 1), unit)
    return show_quantity(value, spec.unit)


def show_fact(spec: FactSpec, value: Value) -> str:
    """Put a stated fact in the middle of a sentence: "fever", "no fever" or "pulse 90/min"."""
    label = in_sentence(spec.label)
    if isinstance(value, bool):
        return label if value else f"no {label}"
    return f"{label} {show_value(spec, value)}"


def show_quantity(number: float, unit: str) -> str:
    """Keep two decimals, or more for a number as small as a troponin.

    >>> show_quantity(38.888, "°C"), show_quantity(0.004, "ng/mL")
    ('38.89 °C', '0.004 ng/mL')
    """
    decimals = 2 if abs(number) >= 0.1 else 4
    return with_unit(f"{round(number, decimals):g}", unit)


def with_unit(figures: str, unit: str) -> str:
    return f"{figures}{unit}" if unit.startswith(("%", "/")) else f"{figures} {unit}".strip()


def show_score(score: int | tuple[int, int]) -> str:
    lowest, highest = score if isinstance(score, tuple) else (score, score)
    return str(lowest) if lowest == highest else f"{lowest} to {highest}"


def in_sentence(label: str) -> str:
    """Lower a label's capital, unless it begins with an abbreviation."""
    first_word = label.split()[0]
    return label[0].lower() + label[1:] if first_word[1:] == first_word[1:].lower() else label


def listed(items: Iterable[str]) -> str:
    *most, last = list(dict.fromkeys(items)) or ["none"]
    return f"{', '.join(most)} and {last}" if most else last


def first_few(items: Sequence[str], most: int, between: str = ", ") -> str:
    return between.join([*items[:most], "…"] if len(items) > most else items)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
