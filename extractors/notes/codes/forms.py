"""Telling a code from the vital signs, ages, vertebrae and bed numbers that look like one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clinrules.engine.pack.codes import ICD_CATEGORY, System, dotted
from clinrules.extractors.notes.codes import icd
from clinrules.extractors.notes.numbers.values import FOREIGN_UNIT


class Written(NamedTuple):
    """Something that is a code if a list knows it."""

    system: System
    code: str
    start: int
    end: int
    announced: bool
    """A label, or a field with nothing but codes, says that it is one."""
    alone: bool


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


_REACH = 40
_CODE = rf"(?a:{ICD_CATEGORY}(?:\.?[0-9A-Z]{{1,4}})?)"
_BETWEEN = r"(?:[\s,;|/&]|\band\b)++"
_ICD = _words(rf"(?<![\w\#@]) (?<!\d[.-]) {_CODE} (?![\w%°] | [./-]\d)")
_ONLY_CODES = _words(rf"\s* {_CODE} (?:{_BETWEEN}{_CODE})*+ [\s.,;|]*")
_NEXT_ITEM = _words(r"[ ]*+ (?:[,;/&]|and[ ])? [ ]*+")
_AFTER_A_LABEL = r"(?:[ ](?:codes?|id))? [ \t:=\#|(\[-]*+"
_LABEL = _words(rf"""\b
    (?: (?P<icd> icd (?:[ -]?10)? (?:[ -]?cm)? ) | (?P<dx> dx | diagnos[ie]s ) | pmhx? | hx | h/o )
    {_AFTER_A_LABEL} \Z""")

_UNMISTAKABLE = _words(r"... \. \w+ | [s-y] \w{5} [a-z]")
_MEASURE = _words(r"""
      t (?:2[5-9]|3\d|4[0-5]|9\d|10\d) (?:\.?\d\d?)?    # a temperature
    | p \d{2,3}                                         # a pulse
    | [ctl] (?:1[0-2]|23|34|45|51|56|67) | b12          # vertebrae, and the vitamin
""")
_SEX_AND_AGE = _words(r"[mf] (?:[1-9]\d|10[0-5])")
_BREATHS = _words(r"r [1-9]\d")
_WEIGHT_OR_COUNT = _words(r"[v-y] \d\d \. \d+")
_EXPORTED_RATE = _words(r"[pr] [1-9]\d \.0")
_SIGN_BEFORE = _words(r"\b (?:t|temp|p|pulse|hr|bp|spo2) [ :=]* \d[\d./]*+ [ ]?[cf%]? [ ,;|]* \Z")
_PLACE_BEFORE = _words(r"""\b
    (?:bed|room|rm|bay|ward|unit|cubicle|chair|pod|zone|suite|apt|flat|lot|mrn|ref|version)
    \.? (?:[ ](?:no\.?|number))? [ :=-]* \Z""")
_UNIT_NEXT = _words(FOREIGN_UNIT)
_WORD_NEXT = _words(r"[ -] (?!and\b) [a-z]{2}")

_IDS = _words(rf"""\b (?: (?P<snomed> snomed(?:[ -]?ct)? | sct(?:id)? ) | rx[ ]?(?:norm|cui) )
    {_AFTER_A_LABEL} (?P<ids> [0-9]++ (?:[ ]?[,;][ ]?[0-9]{{4,}}+)*+ ) (?!\w|\.\d)""")
_ONLY_IDS = _words(rf"\s* (?P<ids> [0-9]{{6,}}+ (?:{_BETWEEN}[0-9]{{6,}}+)*+ ) [\s.,;|]*")


def written_codes(field: str) -> list[Written]:
    """Return what may be codes in one field, in order."""
    return sorted([*_icd_codes(field), *_ids(field)], key=lambda each: each.start)


def _icd_codes(field: str) -> Iterator[Written]:
    candidates = list(_ICD.finditer(field))
    alone = bool(_ONLY_CODES.fullmatch(field)) and all(_suits_a_list(c[0]) for c in candidates)
    list_end = None
    for found in candidates:
        start, end = found.span()
        label = _LABEL.search(field, max(start - _REACH, 0), start)
        goes_on = list_end is not None and _NEXT_ITEM.fullmatch(field, list_end, start)
        announced = alone or (bool(label or goes_on) and _suits_its_label(found, label))
        if announced or _stands_by_itself(found):
            yield Written("icd10cm", dotted(found[0]), start, end, announced, alone)
        list_end = end if announced else None


def _suits_a_list(token: str) -> bool:
    if _BREATHS.fullmatch(token):
        return icd.is_complete(token.upper())  # R55 is syncope, but no coder would stop at R20.
    return not (_MEASURE.fullmatch(token) or _SEX_AND_AGE.fullmatch(token))


def _suits_its_label(found: re.Match[str], label: re.Match[str] | None) -> bool:
    token = found[0]
    if label and label["icd"]:
        return True
    if len(token) == 3 and _WORD_NEXT.match(found.string, found.end()):
        return False  # "Dx: D50 given", "Hx: M45 with cough".
    return not _MEASURE.fullmatch(token) if label and label["dx"] else _suits_a_list(token)


def _stands_by_itself(found: re.Match[str]) -> bool:
    token, field, start = found[0], found.string, found.start()
    reach = max(start - _REACH, 0)
    return bool(_UNMISTAKABLE.fullmatch(token)) and not (
        _MEASURE.fullmatch(token)
        or _WEIGHT_OR_COUNT.fullmatch(token)
        or _PLACE_BEFORE.search(field, reach, start)
        or (_EXPORTED_RATE.fullmatch(token) and _SIGN_BEFORE.search(field, reach, start))
        or _UNIT_NEXT.match(field, found.end())  # "M45.2 days of cough" has lost a space.
    )


def _ids(field: str) -> Iterator[Written]:
    alone = _ONLY_IDS.fullmatch(field)
    for found in [alone] if alone else _IDS.finditer(field):
        system: System = "snomed" if alone or found["snomed"] else "rxnorm"
        for each in re.compile("[0-9]+").finditer(field, *found.span("ids")):
            yield Written(system, each[0], *each.span(), announced=True, alone=bool(alone))
