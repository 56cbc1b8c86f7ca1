"""The flow of oxygen that the patient is on now."""

import re

from clinrules.extractors.notes.numbers.labels import LABEL
from clinrules.extractors.notes.numbers.limits import is_limit
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.numerals import NUMBER, NUMBER_START, parse
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.reading import Reading
from clinrules.extractors.notes.numbers.words import occasions
from clinrules.extractors.notes.numbers.words.vitals import DEVICES, FLUIDS, HOME_OXYGEN, NAMES

_DEVICE = any_of(DEVICES)
_FLOW = verbose(rf"""
    (?: {NUMBER_START} | (?<=\d\d/)(?=\d\d?l) | (?<=[ ])(?=\.\d) | (?<=\bo2)(?=\d) | (?<=nc) )
    (?: 1/(?P<share>[248]|16) | (?P<count>{NUMBER}|\.\d\d?) ) [ -]?
    (?P<unit> (?P<rate>lpm|l[ ]?/[ ]?m(?:in)?|l(?:nc|np|nrb|o2)) | lit(?:re|er)s? | ltrs? | l )
    (?![a-z]|/(?:kg|d|h))
""")
_FIELD = verbose(r"""
    \b(?: (?:o2|oxygen)[ _]flow(?:[ _]rate)? (?:[ ]?\((?:l/min|lpm|l)\))? [ :=|.]++
        | (?:nc|nrb|cannula)[ ](?:at|@)[ ]?(?![\d.]+[ ]?l) )
    (?P<count>\d\d?(?:\.\d\d?)?) (?=[ ]*(?:$|[\n,;|]|l|\.(?!\d)))
""")
_DEVICE_NEXT = verbose(rf"""
    (?:[ /(]|\b(?:of|via|by|per|on|an?|the|through|min|minute|his|her|home)\b){{0,10}}+
    (?:(?<=via[ ])[a-z]+[ ])? {_DEVICE}
    (?![ ]?sat|[ :]*\d\d)
""")
_DEVICE_BEFORE = verbose(rf"{_DEVICE} (?:[ :@]|at|to)+$")
_OXYGEN_BEFORE = verbose(rf"""
    (?: (?:{_DEVICE}|{any_of(NAMES["spo2"], ["sat"])}) [^;]{{0,30}} | \d[ ]?% [^;\d]{{0,20}}
      | \b(?:on|needs|needing|requir[a-z]+|baseline|home|usual[a-z]*|up[ ]from[ ]\d[ ]to)[ ]
        (?:\d[ ]?-[ ]?)? )$
""")
_SATURATION_NEXT = verbose(rf"[ ,]+(?:\d\d%|{any_of(NAMES['spo2'], ['sat'])})")
_FLUID_NEXT = verbose(rf"[ ](?:of[ ])?(?:[a-z]+[ ])??{any_of(FLUIDS)} | [ ]in(?![ ]?[a-z])")
_FLUID_BEFORE = verbose(rf"{any_of(FLUIDS)} (?:(?!\bon\b)[^,;%]){{0,12}}$ | \bafter[ ]$")
# After a lone "L", any other word makes it "left": "on 2 L toes".
_NOT_LEFT = verbose(rf"""
    (?![ ][a-z]) | [ ](?: {LABEL} | {any_of(occasions.NOW, occasions.EARLIER, HOME_OXYGEN)}
      | (?:and|but|at|in|on|to|by|per|for|from|with|w|since|here|today|s?he|still)\b )
""")
_CLAUSE_BREAK = verbose(r"[,;(]|\b(?:and|but)\b|\d[ ]?l\b")
_CHANGED = verbose(r"\bto[ ]$ | \d[ ]?l?[ ]?(?:-*>|→)[ ]?$")
_NOW = verbose(any_of(occasions.NOW, occasions.TRIAGE, ["today", "tonight", "placed", "put"]))
_USUAL = verbose(rf"(?<!from[ ])(?<!nursing[ ])(?<!care[ ]){any_of(HOME_OXYGEN)}")
_USUAL_NEXT = verbose(rf"""
    (?:[ (]|{_DEVICE}|\b(?:of|via|by|at|is|his|her)\b)*+ {any_of(HOME_OXYGEN)}
    (?![ ](?:is[ ])?\d|[ ]?:)
""")
_MEASURED_ON = verbose(r"\d[ ]?%?[ ]on[ ](?:his[ ]|her[ ])?[a-z]+[ ](?:o2[ ])?$")
_FORMER = verbose(rf"{any_of(occasions.CREW, occasions.PREHOSPITAL, occasions.EARLIER)}|\bwas[ ]on")
_TAKEN_OFF = verbose(r"\b(?:now|currently|weaned[ ]to)[ ](?:\d+%[ ])?(?:on[ ])?(?:ra|room[ ]air)\b")
_PUMP = verbose(r"vad\b|ecmo|impella|cardiac[ ]output|peak[ ]flow")
_HIGHEST_FLOW = 80


def read_oxygen_flow(note: Note) -> Reading | None:
    """Return the last flow said to be the present one, or else the last flow of this illness."""
    flows = [
        (True, Reading("oxygen_flow_l_min", parse(field["count"]), *field.span()))
        for field in _FIELD.finditer(note.text)
        if not is_limit(note, *field.span(), is_setting=True)
        and not _USUAL.search(note.before(field.start(), 20))
    ]
    follows_a_flow = False
    for found in _FLOW.finditer(note.text):
        start, end = found.span()
        clause = _CLAUSE_BREAK.split(note.before(start, 50))[-1]
        is_now = _NOW.search(clause) or _NOW.match(note.text, end + 1)
        is_new = bool(is_now or _CHANGED.search(note.before(start, 10)))
        litres = 1 / int(found["share"]) if found["share"] else parse(found["count"])
        if litres > _HIGHEST_FLOW or not _is_oxygen(note, found, follows_a_flow and is_new):
            continue
        follows_a_flow = True
        is_usual = _USUAL_NEXT.match(note.text, end) or (
            _USUAL.search(clause) and not _MEASURED_ON.search(clause)
        )
        if (is_usual and not is_new) or is_limit(note, start, end, is_setting=True):
            continue
        is_former = clause.endswith("from ") or (not is_new and _FORMER.search(clause))
        flows.append((not is_former, Reading("oxygen_flow_l_min", litres, start, end)))
    if not flows:
        return None
    _, flow = max(flows, key=lambda each: (each[0], each[1].end))
    return None if _TAKEN_OFF.search(note.text, flow.end) else flow


def _is_oxygen(note: Note, found: re.Match[str], is_a_change: bool) -> bool:
    """Tell "on 4L" from "2 L of saline" and from the left side in "RR 24 L base dull"."""
    text, (start, end) = note.text, found.span()
    if not note.is_free(start, start + 1) and note.is_free(end - 1, end):
        return False  # The number is the value of another label.
    lead = note.before(start, 50)
    if _DEVICE_NEXT.match(text, end) or _DEVICE_BEFORE.search(lead):
        return True
    if found["rate"]:
        return bool(_OXYGEN_BEFORE.search(lead) or not _PUMP.search(note.around(start)))
    if _FLUID_NEXT.match(text, end) or _FLUID_BEFORE.search(lead):
        return False
    if found[0].endswith(" l") and not _NOT_LEFT.match(text, end):
        return False
    return bool(is_a_change or _OXYGEN_BEFORE.search(lead) or _SATURATION_NEXT.match(text, end))
