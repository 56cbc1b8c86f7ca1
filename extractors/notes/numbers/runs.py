"""Vital signs known by their shapes and their customary order: "98.6-88-16-120/80"."""

import re
from collections.abc import Iterator

from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.values import Measurement, read_cell
from clinrules.extractors.notes.numbers.words.vitals import VITALS

_ITEM = r"""
    \d{2,3}+ (?: /\d{2,3}+ | \.\d )? (?:[ ]?(?:%|°?[cf]\b))?
    (?: [ ]?(?:on[ ])?ra\b | [ ](?:ir)?reg(?:ular)?\b | (?<=\.\d)r\b )?   # "98.8R" is rectal
"""
_RUN = verbose(rf"""
    (?=\d) (?<![a-z\d/])(?<!\d[.:-])
    (?: (?P<slashed> \d{{2,3}}\.\d/\d{{2,3}}/\d\d | \d{{2,3}}/\d\d/\d{{2,3}}\.\d )   # "36.7/74/16"
      | {_ITEM} (?: (?:[ ,;|-]{{1,4}}+|[ ]/[ ]) {_ITEM} ){{1,5}} )
    (?![\d/])
""")
_NUMBER = verbose(r"[\d.]+")
_RUN_ITEM = verbose(_ITEM)
_HEADING = verbose(rf"{any_of(VITALS)} [a-z ]{{0,12}} [ :=\n-]*$")
_CLOSED = verbose(r"[ ]* (?: $ | [\n.,;|)] | \d\d?/10 | pain\b )")


def read_runs(note: Note) -> Iterator[Measurement]:
    """Read a run that has a heading or a telling shape in it, whole or not at all."""
    for run in _RUN.finditer(note.text):
        pattern = _NUMBER if run["slashed"] else _RUN_ITEM
        items = [
            item for item in pattern.finditer(note.text, *run.span()) if note.is_free(*item.span())
        ]
        if items and items[-1][0].isdigit() and not _CLOSED.match(note.text, run.end()):
            items.pop()  # It belongs to the words that follow: "120/80, 30 minutes later".
        signs = _signs(items)
        is_anchored = "blood_pressure" in signs or (
            len(items) >= 3
            and ("." in run[0] or "%" in run[0] or _HEADING.search(note.before(run.start(), 30)))
        )
        if len(items) < 2 or not (is_anchored or _is_temperature_and_pulse(note, run)):
            continue
        cells = [read_cell(sign, item) for sign, item in zip(signs, items, strict=False)]
        if len(cells) == len(items) and all(cells):
            note.claim(items[0].start(), items[-1].end())
            yield from filter(None, cells)


def _is_temperature_and_pulse(note: Note, run: re.Match[str]) -> bool:
    """Accept the short run "37.0 78" where it opens a sentence."""
    return run[0].find(".") in (2, 3) and not note.before(run.start()).strip()


def _signs(items: list[re.Match[str]]) -> list[str]:
    """Name the items by shape, and the plain numbers in order: pulse, breaths, saturation."""
    shapes = [_sign_by_shape(item[0]) for item in items]
    order = ["heart_rate", "respiratory_rate", "spo2", "temperature_c"]
    plain = [int(item[0]) for item in items if item[0].isdigit()]
    if len(plain) >= 3 and plain[2] < plain[1] and "temperature_c" not in shapes:
        order.insert(0, order.pop())  # "99-88-16" is temperature, pulse, respirations.
    unused = (sign for sign in order if sign not in shapes)
    return [sign for shape in shapes if (sign := shape or next(unused, None))]


def _sign_by_shape(item: str) -> str | None:
    if "/" in item:
        return "blood_pressure"
    if "%" in item or item.endswith("ra"):
        return "spo2"
    return None if item.partition(" ")[0].isdigit() and item[-1] not in "cf" else "temperature_c"
