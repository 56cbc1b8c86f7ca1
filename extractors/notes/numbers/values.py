"""The value of each vital sign: its shape, its units and its conversion."""

import re
from typing import NamedTuple

from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.numerals import NUMBER, parse, within_decade
from clinrules.extractors.notes.numbers.patterns import any_of, key, verbose
from clinrules.extractors.notes.numbers.units import (
    GLUCOSE_MG_DL_PER_MMOL_L,
    fahrenheit_to_celsius,
    scale_of,
)
from clinrules.extractors.notes.numbers.words.measures import FOREIGN_UNITS, SHORT_UNITS
from clinrules.extractors.notes.numbers.words.vitals import BRITISH_GLUCOSE, PER_MINUTE


class Value(NamedTuple):
    """What one written value states: two facts for "120/80", one fact twice for "110-120"."""

    facts: tuple[tuple[str, float], ...]
    end: int
    typical: bool
    has_unit: bool


class Measurement(NamedTuple):
    """A value in its place in the note, before anything is known of when it was taken."""

    sign: str
    facts: tuple[tuple[str, float], ...]
    start: int
    end: int
    label: str = ""


# What a number must look like to be taken for a sign without a sure label, as written. These
# tell "T 38" from the vertebra "T12". They reject nothing that stands under a sure label.
_TYPICAL = {
    "heart_rate": [(20, 300)],
    "respiratory_rate": [(4, 90)],
    "blood_pressure": [(50, 300)],
    "diastolic_bp": [(20, 200)],
    "spo2": [(40, 100)],
    "temperature_c": [(25, 45), (80, 113)],
    "gcs": [(3, 15)],
    "glucose_mg_dl": [(20, 2000)],
    "pain": [(0, 10)],
}
_SMALLEST_MG_DL = 35

_PER_MINUTE = rf"(?:/[ ]?min(?:ute)?\b|/m\b|{any_of(PER_MINUTE)})"
_DEGREES = r"(?:°|\*(?=[ ]?[cf]\b)|o(?=[cf]\b)|deg(?:rees?)?\b\.?)"
_SCALE = r"(?:celsius|centigrade|fahrenheit|[cf](?![a-z]|/[a-z]\b))"
_MM_HG = r"mm[ ]?hg"
_UNITS = {
    "heart_rate": rf"bpm|b/min|(?:beats|times)[ ]?{_PER_MINUTE}|beats|{_PER_MINUTE}",
    "respiratory_rate": rf"br?pm|rpm|(?:breaths|times|br)[ ]?{_PER_MINUTE}|breaths|{_PER_MINUTE}",
    "blood_pressure": _MM_HG,
    "diastolic_bp": _MM_HG,
    "spo2": r"%|per[ ]?cent",
    "temperature_c": rf"{_DEGREES}[ ]?{_SCALE}|{_SCALE}|{_DEGREES}",
    "gcs": r"(?:/|out[ ]of|of)[ ]?15(?!\d)|(?<=\d)t(?![a-z\d])",
    "glucose_mg_dl": r"mg[ ]?(?:/|per)?[ ]?(?:dl|deciliter|%)|mmol(?:s|[ ]?/[ ]?l)?",
    "pain": r"/[ ]?10(?!\d)",
}
_SINGLE = {
    sign: verbose(rf"(?P<number>{NUMBER}) (?P<decade>(?<=0)'?s\b)? (?:[ ]?(?P<unit>{unit}))?")
    for sign, unit in _UNITS.items()
}
_RANGE_MARK = verbose(r"[ ]?-[ ]? | [ ]to[ ]")
_PRESSURE = verbose(rf"""
    (?P<systolic>{NUMBER}) (?:'?s | -(?P<systolic_top>\d{{2,3}}))? (?:[ ]?{_MM_HG})?
    (?: [ ]{{0,2}}[/\\][ ]{{0,2}} | [ ](?:over|on(?=[ ]\d\d+\b))[ ] | [ ](?:by[ ])?(?=palp) )
    (?: (?P<diastolic>{NUMBER}) (?:'?s\b)? | palp[a-z]* | p\b | dop[a-z]* | [-?]{{1,3}} )
    (?(systolic_top) (?:-(?P<diastolic_top>\d{{2,3}}))? )
    (?! \d | /\d\d(?:\d\d)?\b(?!/) )
    (?P<unit>[ ]?{_MM_HG})?
""")
# The same temperature again in the other unit: "101.2 F (38.4 C)".
_TWIN = verbose(r"[ ]?[(/=][ ]?")
COMA_PARTS = r"""
    e(?:yes?(?:[ ]opening)?)? [ :=-]{0,2} (?P<eyes>[1-4])c? [ ,/+\n]{0,3}
    v(?:erbal|oice)? [ :=-]{0,2} (?P<voice>[1-5]|[1n]?t|ett) [ ,/+\n]{0,3}
    m(?:otor)? [ :=-]{0,2} (?P<motor>[1-6]) (?!\d)
"""
_COMA_PARTS = verbose(COMA_PARTS)
_COMA_SUM = verbose(r"(?P<eyes>[1-4]) [-/+] (?P<voice>[1-5]) [-/+] (?P<motor>[1-6]) (?![\d/])")

FOREIGN_UNIT = rf"""
    [ -]? (?: {any_of(FOREIGN_UNITS)} | hr\b(?![ :=-]{{0,3}}(?:\d|is\b|was\b|of\b|in\b)) )
    (?![ ]?:)   # With a colon it is the next label of a form.
"""
SOMETHING_ELSE = verbose(rf"[/:.]?\d | [ ]?% | [ ]and[ ]a[ ]half | {FOREIGN_UNIT}")
_SEX_NEXT = verbose(r"[ ]?(?:[mf]|(?:fe)?male)\b(?!/)")
_PERHAPS_SOMETHING_ELSE = verbose(rf"\+ | [ ]?{any_of(SHORT_UNITS)}(?!/) | f\b")


def read_value(note: Note, sign: str, position: int, label: str = "") -> Value | None:
    """Return the sign's value at the position, or None if what stands there is something else."""
    text = note.text
    if sign == "blood_pressure" and (pair := _PRESSURE.match(text, position)):
        return _pressure(pair)
    if sign == "gcs" and (
        parts := _COMA_PARTS.match(text, position) or _COMA_SUM.match(text, position)
    ):
        return _coma_score(parts)
    first = _SINGLE[sign].match(text, position)
    if not first:
        return None

    written = [first]
    if top := _top_of_range(sign, first):
        written.append(top)
    last = written[-1]
    unit, end = last["unit"] or "", last.end()
    if sign == "temperature_c":
        end = _end_of_twin(last)
    typical = _looks_typical(sign, first, unit, label)
    if not unit and SOMETHING_ELSE.match(text, end):
        return None
    if not unit and not typical and _PERHAPS_SOMETHING_ELSE.match(text, end):
        return None
    fact = "systolic_bp" if sign == "blood_pressure" else sign
    facts = tuple((fact, _convert(sign, found, unit, label)) for found in written)
    return Value(facts, end, typical, bool(unit))


def read_cell(sign: str, found: re.Match[str]) -> Measurement | None:
    """Read a typical value from the match alone, so that "88/16" or "88-16" can be two values."""
    value = read_value(Note(found[0]), sign, 0)
    if not value or not (value.typical or (sign == "respiratory_rate" and len(found[0]) == 1)):
        return None
    return Measurement(sign, value.facts, found.start(), found.start() + value.end)


def _is_typical(sign: str, number: float) -> bool:
    return any(low <= number <= high for low, high in _TYPICAL[sign])


def _looks_typical(sign: str, found: re.Match[str], unit: str, label: str) -> bool:
    number = parse(found["number"])
    if not unit and _SEX_NEXT.match(found.string, found.end()):
        return False  # "Chest pressure 55 M" is an age.
    if sign == "temperature_c" and "f" in unit and scale_of(number) == "C":
        return False  # So is "fever, 42F".
    if sign == "glucose_mg_dl" and _is_mmol(found["number"], unit, label):
        return True
    return _is_typical(sign, number)


def _is_mmol(number: str, unit: str, label: str) -> bool:
    if unit:
        return unit.startswith("mmol")
    return parse(number) < _SMALLEST_MG_DL and (
        "." in number or "," in number or key(label) in BRITISH_GLUCOSE
    )


def _convert(sign: str, found: re.Match[str], unit: str, label: str) -> float:
    number = parse(found["number"])
    if found["decade"] and sign != "temperature_c":
        number = within_decade(number, found.string[max(found.start() - 8, 0) : found.start()])
    if sign == "temperature_c":
        is_fahrenheit = "f" in unit or ("c" not in unit and scale_of(number) == "F")
        return fahrenheit_to_celsius(number) if is_fahrenheit else number
    if sign == "glucose_mg_dl" and _is_mmol(found["number"], unit, label):
        return round(number * GLUCOSE_MG_DL_PER_MMOL_L, 1)
    return number


def _top_of_range(sign: str, first: re.Match[str]) -> re.Match[str] | None:
    """Find the 120 of "110-120", but not the 16 of "88-16" nor the 98 of "HR 88 - 98%"."""
    mark = _RANGE_MARK.match(first.string, first.end())
    top = mark and _SINGLE[sign].match(first.string, mark.end())
    if not top:
        return None
    low, high = parse(first["number"]), parse(top["number"])
    if not _is_typical(sign, low):
        return top if low < high <= 2 * low + 1 else None  # "2-3 days" falls with its unit.
    is_other = not top["unit"] and SOMETHING_ELSE.match(top.string, top.end())
    return top if low < high <= 2 * low and not is_other else None


def _end_of_twin(first: re.Match[str]) -> int:
    mark = _TWIN.match(first.string, first.end())
    twin = mark and _SINGLE["temperature_c"].match(first.string, mark.end())
    if not twin:
        return first.end()
    celsius, fahrenheit = sorted(parse(found["number"]) for found in (first, twin))
    if abs(fahrenheit_to_celsius(fahrenheit) - celsius) > 0.6:
        return first.end()
    return twin.end() + first.string.startswith(")", twin.end())


def _pressure(pair: re.Match[str]) -> Value | None:
    systolic = parse(pair["systolic"])
    facts = [("systolic_bp", systolic)]
    typical = _is_typical("blood_pressure", systolic)
    if pair["diastolic"]:
        diastolic = parse(pair["diastolic"])
        facts.append(("diastolic_bp", diastolic))
        typical = typical and 10 < diastolic < systolic
        if 0 < systolic <= 31 and diastolic <= 52 and not pair["unit"]:
            return None  # A date, a duration or a score: "chest pressure 8/10", "high BP 3/52".
    if pair["systolic_top"]:
        top = parse(pair["systolic_top"])
        if not systolic < top < 1.3 * systolic:
            return None
        facts.append(("systolic_bp", top))
    if pair["diastolic_top"]:
        facts.append(("diastolic_bp", parse(pair["diastolic_top"])))
    if not pair["unit"] and SOMETHING_ELSE.match(pair.string, pair.end()):
        return None
    return Value(tuple(facts), pair.end(), typical, bool(pair["unit"]))


def _coma_score(parts: re.Match[str]) -> Value:
    # An intubated patient's voice is written "T" and scores one.
    total = sum(int(part) if part.isdigit() else 1 for part in parts.groups())
    return Value((("gcs", float(total)),), parts.end(), typical=True, has_unit=True)
