"""Vital signs known by their shapes and their customary order: "98.6-88-16-120/80"."""

import re
from collections.abc import Iterator

from clinrules.extractors.notes.numbers.labels import LABEL
from clinrules.extractors.notes.numbers.lookalikes import is_strength
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.values import FOREIGN_UNIT, Measurement, read_cell
from clinrules.extractors.notes.numbers.words.vitals import VENTILATED, VITALS

_MARK = r"""
    (?:[ ]?(?:%|°?[cf]\b))?
    (?: [ ]?(?:on[ ])?ra\b | [ ](?:ir)?reg(?:ular)?\b | (?<=\.\d)r\b )?   # "98.8R" is rectal
"""
_SINGLE = rf"\d{{2,3}}+ (?:\.\d)? {_MARK}"
# A single digit is the breaths, if a saturation follows it.
_ITEM = rf"(?: \d{{2,3}}+ (?: /\d{{2,3}}+ | \.\d )? {_MARK} | \d(?=[ ,]+\d{{2,3}}%) )"
_RUN = verbose(rf"""
    (?=\d) (?<![a-z\d/])(?<!\d[.:-])
    (?: (?P<slashed> {_SINGLE} (?:/{_SINGLE}){{2,6}} )
      | {_ITEM} (?: \.[ ] {_ITEM} ){{3,5}}
      | {_ITEM} (?: (?:[ ,;|-]{{1,4}}+|[ ]/[ ]) {_ITEM} ){{1,5}} )
    (?![\d/])
""")
_SLASHED_ITEM = verbose(_SINGLE)
_RUN_ITEM = verbose(_ITEM)
_HEADING = verbose(rf"{any_of(VITALS)} [a-z ]{{0,12}} [ :=\n-]*$")
_CLOSED = verbose(rf"""
    [ ]* (?: $ | [\n.,;|)] | \d\d?/10 | pain\b | {LABEL}[ :=]*\d | {any_of(VENTILATED)} )
""")
_PAIR = verbose(r"(?<![\d/.:-]) (?P<pulse>\d{2,3})/(?P<breaths>\d\d) (?![\d/])")
_PRESSURE_NEXT = verbose(r"[ ,;]+ (?:b/?p[ :]*)? \d{2,3}/\d{2,3} (?![\d/])")
_PRESSURE_BEFORE = verbose(r"\d{2,3}/\d{2,3}[ ,;]+$")
_UNIT_NEXT = verbose(FOREIGN_UNIT)
_ORDER = ("heart_rate", "respiratory_rate", "spo2", "temperature_c")
_LOWEST_DIASTOLIC = 50
_MOST_BREATHS = 39


def read_runs(note: Note, labelled: list[Measurement]) -> Iterator[Measurement]:
    """Read a run that has a heading, a label or a telling shape in it, whole or not at all."""
    yield from _pulses_with_breaths(note)
    sign_ending_at = {measurement.end: measurement.sign for measurement in labelled}
    for run in _RUN.finditer(note.text):
        written = _slashed(run) if run["slashed"] else _spaced(run)
        items = [item for item in written if note.is_free(*item.span())]
        if items and is_strength(note, *items[0].span()):
            del items[0]
        if not items:
            continue
        first_sign = sign_ending_at.get(written[0].end())
        signs = _signs(items, first_sign)
        if first_sign in _ORDER[:2]:  # "HR 98, 16, 100%" and "RR 30 94".
            is_anchored = len(items) >= 2 or (signs == ["spo2"] and items[0][0].isdigit())
        else:
            is_anchored = len(items) >= 2 and _is_anchored(note, run, signs)
        cells = [read_cell(sign, item) for sign, item in zip(signs, items, strict=False)]
        if is_anchored and len(cells) == len(items) and all(cells):
            note.claim(items[0].start(), items[-1].end())
            yield from filter(None, cells)


def _pulses_with_breaths(note: Note) -> Iterator[Measurement]:
    """Read the "84/16" of "84/16 118/74": beside a pressure, and too wide to be another."""
    for pair in _PAIR.finditer(note.text):
        start, end = pair.span()
        is_beside = _PRESSURE_NEXT.match(note.text, end) or _PRESSURE_BEFORE.search(
            note.before(start, 12)
        )
        is_wide = int(pair["breaths"]) <= min(int(pair["pulse"]) / 3, _MOST_BREATHS)
        if is_beside and is_wide and note.is_free(start, end) and not is_strength(note, start, end):
            items = _SLASHED_ITEM.finditer(note.text, start, end)
            cells = list(map(read_cell, _ORDER[:2], items))
            if all(cells):
                note.claim(start, end)
                yield from filter(None, cells)


def _spaced(run: re.Match[str]) -> list[re.Match[str]]:
    """Leave out a last number that belongs to the next words: "120/80, 30 minutes later"."""
    items = list(_RUN_ITEM.finditer(run.string, *run.span()))
    is_open = items[-1][0].isdigit() and not _CLOSED.match(run.string, run.end())
    return items[:-1] if is_open or _UNIT_NEXT.match(run.string, run.end()) else items


def _slashed(run: re.Match[str]) -> list[re.Match[str]]:
    """Split "98.6/88/16/120/80", joining the two numbers that make the pressure.

    The smallest whole number is the breaths. The pressure follows it, or else comes first.
    """
    items = list(_SLASHED_ITEM.finditer(run.string, *run.span()))
    whole = [index for index, item in enumerate(items) if item[0].isdigit()]
    if len(whole) < 2:
        return items
    breaths = min(whole, key=lambda index: int(items[index][0]))
    is_diastolic = breaths == 1 and len(whole) <= 3 and int(items[1][0]) >= _LOWEST_DIASTOLIC
    systolic = whole[0] if is_diastolic or whole.index(breaths) >= 3 else breaths + 1
    if systolic in whole and systolic + 1 in whole:
        start, end = items[systolic].start(), items[systolic + 1].end()
        items[systolic : systolic + 2] = _RUN_ITEM.finditer(run.string, start, end)
    return items


def _is_anchored(note: Note, run: re.Match[str], signs: list[str]) -> bool:
    lead = note.before(run.start(), 30)
    is_marked = "." in run[0] or "%" in run[0] or _HEADING.search(lead)
    opens_with_a_temperature = signs[0] == "temperature_c" and "." in run[0][:4]  # "37.0 78"
    return bool(
        "blood_pressure" in signs
        or (len(signs) >= 3 and is_marked)
        or (opens_with_a_temperature and not lead.strip())
    )


def _signs(items: list[re.Match[str]], after: str | None) -> list[str]:
    """Name the items by shape, and the plain numbers in the order that goes on from `after`."""
    shapes = [_sign_by_shape(item[0]) for item in items]
    order = list(_ORDER)
    plain = [int(item[0]) for item in items if item[0].isdigit()]
    if after in _ORDER[:2]:
        order = order[order.index(after) + 1 :]
    elif len(plain) >= 3 and plain[2] < plain[1] and "temperature_c" not in shapes:
        order.insert(0, order.pop())  # "99-88-16" is temperature, pulse, respirations.
    unused = (sign for sign in order if sign not in shapes)
    return [sign for shape in shapes if (sign := shape or next(unused, None))]


def _sign_by_shape(item: str) -> str | None:
    if "/" in item:
        return "blood_pressure"
    if "%" in item or item.endswith("ra"):
        return "spo2"
    return None if item.partition(" ")[0].isdigit() and item[-1] not in "cf" else "temperature_c"
