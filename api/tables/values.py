"""Reading one cell as the value of a fact."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from clinrules.api.decisions.case import ID_FIELDS, TEXT_FIELDS
from clinrules.api.decisions.identifiers import MAX_ID_LENGTH
from clinrules.api.decisions.units import converter, measure_of, nearest_within
from clinrules.api.tables.cells import as_text
from clinrules.api.tables.columns import Column
from clinrules.api.tables.dates import looks_like_date, score_behind_date
from clinrules.engine import FactSpec, Value
from clinrules.extractors.notes.numbers import read_numbers
from clinrules.extractors.notes.numbers.units import scale_of
from clinrules.extractors.tables.spellings import FIGURES, MISSING, meanings, number_of, plain

_LONGEST_VALUE = 200
_AMOUNT = re.compile(rf"([<>]=?|[≤≥])?\s*({FIGURES}(?:[eE][-+]?\d\d?)?)\s*(.*)")
_LABELS = {
    "age_years": "Age",
    "heart_rate": "HR",
    "respiratory_rate": "RR",
    "systolic_bp": "BP",
    "diastolic_bp": "DBP",
    "spo2": "SpO2",
    "temperature_c": "Temp",
    "pain": "Pain",
    "gcs": "GCS",
}


class Doubt(NamedTuple):
    """Why a nurse should look at the cell."""

    cause: str


def text_of(column: Column, cell: object) -> str | None:
    """Return the cell as text, after the user's codes. None is a value that was left out."""
    if column.target in ID_FIELDS:
        return id_in(cell)
    text = as_text(cell).strip() if column.target in TEXT_FIELDS else tidied(cell)
    if column.codes and text:
        others = text if MISSING.fullmatch(text) else column.codes.get("*", text)
        text = column.codes.get(code_of(text), others)
    return None if MISSING.fullmatch(text) else text


def code_of(text: str) -> str:
    """A comma parts one code from the next, so a value that has one is named without it."""
    return re.sub(r"\s*,(?!\d)\s*", " ", text.lower()).strip()


def value_in(cell: object) -> str | None:
    """Return a short cell as text, or None if it stands for a value that was left out."""
    return None if MISSING.fullmatch(text := tidied(cell)) else text


def id_in(cell: object) -> str | None:
    """Return an id whole, also one that looks like a missing value: "nat" may be real."""
    return tidied(cell, MAX_ID_LENGTH) or None


def tidied(cell: object, longest: int = _LONGEST_VALUE) -> str:
    text = as_text(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()
    return re.sub(r"^(\d+)[.,]0$", r"\1", normalize("NFKC", text[: longest + 1]))


def number_in(text: str) -> float | None:
    found = _AMOUNT.fullmatch(text)
    return number_of(found[2]) if found and not (found[1] or found[3]) else None


def read_cell(
    column: Column, text: str, spec: FactSpec, unit: str
) -> Iterator[tuple[str, Value] | Doubt]:
    """Yield each fact that the cell states, and each doubt about it."""
    if spec.type != "number":
        yield from _word(column, text, spec)
    elif column.fact == "pain" and (score := score_behind_date(text)) is not None:
        yield "pain", score
        yield Doubt(f'holds a date, and was read as the "{score}/10" that a spreadsheet changed')
    elif looks_like_date(text):
        yield Doubt("was not used: it holds a date, as a spreadsheet makes of some numbers")
    elif (
        (found := _AMOUNT.fullmatch(text))
        and converter(column.fact, found[3] or unit, spec)
        and not found[3][:1].isdigit()
    ):
        yield from _amount(column, found[1], found[2], found[3] or unit, spec)
    else:
        yield from _as_in_a_note(column, text, unit)


def _word(column: Column, text: str, spec: FactSpec) -> Iterator[tuple[str, Value] | Doubt]:
    known = meanings(spec.type if spec.type == "yes/no" else column.fact, spec.choices)
    if plain(text) not in known or re.search(r"[-?]\d|\?", text):
        yield Doubt(f"was not used: it must be {spec.possible_values}")
    elif (meaning := known[plain(text)]) is not None:
        yield column.fact, meaning


def _amount(
    column: Column, comparator: str | None, figures: str, unit: str, spec: FactSpec
) -> Iterator[tuple[str, Value] | Doubt]:
    convert = converter(column.fact, unit, spec) or float
    number = number_of(figures)
    value = convert(round(number * 100, 6) if column.is_fraction and number <= 1 else number)
    if re.fullmatch(r"[1-9]\d?[.,]\d{3}", figures) and spec.admits(large := convert(number * 1000)):
        yield column.fact, round(large, 6)
        yield Doubt("can be read with a decimal or a thousands separator")
    if column.usual_scale and not unit and scale_of(number) != column.usual_scale:
        yield Doubt(f"was read as °{scale_of(number)}, though the rest is in °{column.usual_scale}")
    if column.doubts_zero and number == 0:
        yield Doubt('holds 0, which this table also writes for "not taken"')
    if comparator:
        value = nearest_within(column.fact, comparator, value)
        yield Doubt(f"is only a bound, {comparator}{figures}; the rules took {value:g}")
    yield column.fact, value


def _as_in_a_note(column: Column, text: str, unit: str) -> Iterator[tuple[str, Value] | Doubt]:
    """Read "120/80", "88% on 4L" or "2y 3m" as a note's number reader would."""
    measure = measure_of(column.fact)
    label, prefix = _LABELS.get(measure), column.fact.removesuffix(measure)
    can_read = label and len(text) <= 100 and (measure != "age_years" or unit == "years")
    phrase = f"{label} {text}"
    wanted = (measure, "diastolic_bp") if measure == "systolic_bp" else (measure,)
    readings = [each for each in read_numbers(phrase) if each.fact in wanted] if can_read else []
    for reading in readings:
        yield prefix + reading.fact, reading.value
    if not readings:
        yield Doubt("was not used: it is not a number in a known unit")
    elif phrase[max(each.end for each in readings) :].strip(" .").lower() not in ("", "ra"):
        yield Doubt("holds more than the number that was read from it")
