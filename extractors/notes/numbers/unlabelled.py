"""Vital signs known by their unit or their shape: "97% RA", "38.5 C", "120/80", "E3V4M5"."""

from collections.abc import Iterator

from clinrules.extractors.notes.numbers.gaps import is_about_no_other_thing
from clinrules.extractors.notes.numbers.labels import LABEL
from clinrules.extractors.notes.numbers.lookalikes import is_strength
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.values import COMA_PARTS, Measurement, Value, read_value
from clinrules.extractors.notes.numbers.words import occasions, vitals

_START = verbose(rf"(?<![a-z\d])(?<!\d[.:/]) (?:\d\d|{COMA_PARTS})")

# What must follow the digits, in the order in which the signs are tried.
_MARKS = {
    "gcs": verbose(r"e"),
    "blood_pressure": verbose(r"\d++ (?:[ ]?/[ ]?(?:\d|p)|[ ]over[ ]|[ ]systolic)"),
    "spo2": verbose(
        rf"""
        [\d-]++ [ ]? (?: % | percent | (?:on[ ])?(?:ra|room[ ]air)\b | on[ ]\d\d?[ ]?l(?:pm|nc)?\b
                       | {any_of(vitals.NAMES["spo2"])} )
        """
    ),
    "heart_rate": verbose(r"[\d-]++ [ ]? (?:bpm|beats(?:,|[ /](?:per|a|min))|pulse|heart[ ]rate)"),
    "respiratory_rate": verbose(
        r"[\d-]++ [ ]? (?:breaths(?:,|[ /](?:per|a|each|min))|resps?\b|respirations|rr\b)"
    ),
    "glucose_mg_dl": verbose(r"\d++ [ ] (?:blood[ ])? (?:glucose|sugar)"),
    "temperature_c": verbose(r"\d++ (?:[.,]\d|[ ]?(?:°|deg|[cf]\b|cels|fahr|fever|temp))"),
}
_OXYGEN_NEXT = verbose(rf"""
    [ (]* (?: (?:on|in|with|via|@)[ ]? )?
    (?: \d{{1,2}}[ ]?(?:l|lpm|lnc|lit(?:re|er)s?)\b | (?!o2|oxygen){any_of(vitals.OXYGEN)}
      | (?<=on[ ])(?:o2|oxygen) | {any_of(vitals.NAMES["spo2"])} | sat\b )
""")
_OXYGEN_GIVEN = verbose(r"\b(?:on|given|giving|via|with|oxygen[ ]at|o2[ ]at)[ ]$")
# The share of oxygen among a machine's settings: "BiPAP 12/5 40%", "HFNC 40 L, 60%".
_SETTING = verbose(rf"{any_of(vitals.HIGH_FLOW)} [ at]+\d[\d/ lpmin]* [ ,/at]+(?:[3-6][05]|100)%$")
_ROOM_AIR_NEXT = verbose(r"[ (]*(?:on[ ])?(?:ra|room[ ]air)\b")
_SATURATION = verbose(any_of(vitals.NAMES["spo2"], vitals.HINTS["spo2"], ["reads", "says"]))
_OTHER_MEASURE = verbose(r"burn|bsa|\b(?:lv)?ef\b|fio2|steno|effac|dilat|batter")
_CLOSED = verbose(rf"""
    [ ]* (?: $ | [\n.,;|)] | {LABEL} | {any_of(occasions.TRIAGE, occasions.NOW, occasions.EARLIER)}
           | (?:at|on|in|with|when|while|after|despite|and|but|for|per|[a-z]+ing)\b )
""")
_TEMPERATURE_NEXT = verbose(rf"""
    [ (]* (?: {any_of(vitals.ROUTES, occasions.EARLIER, occasions.TRIAGE)} | fever | temp )
""")
_TEMPERATURE_BEFORE = verbose(rf"""
    (?: {any_of(vitals.ROUTES)}
      | \b(?:s?he(?:[ ]was|[ ]is|'?s)|ran|measured|warm|hot|fever:[ ]yes) )[ :,]+$
""")
_OTHER_MEASURE_NEXT = verbose(rf"[ ]+{any_of(vitals.OTHER_MEASURES)}(?![ :]*\d)")
# What may part a number from the reading before it: the " on 2 L NC, " of "96% on 2 L NC, 98.6".
_GAP = verbose(rf"""
    (?: [ ,;|/()-] | \b(?:on|and)\b | \b\d\d?[ ]?l(?:pm|nc)?\b
      | {any_of(vitals.OXYGEN, vitals.ROUTES)} )*+$
""")


def read_unlabelled(note: Note) -> Iterator[Measurement]:
    """Read typical values among the numbers that no label has claimed."""
    for found in _START.finditer(note.text):
        start = found.start()
        if not note.is_free(start, start + 1):
            continue
        for sign, mark in _MARKS.items():
            value = mark.match(note.text, start) and read_value(note, sign, start)
            if value and value.typical and _is_vital_sign(note, sign, start, value):
                note.claim(start, value.end)
                yield Measurement(sign, value.facts, start, value.end)
                break


def _is_vital_sign(note: Note, sign: str, start: int, value: Value) -> bool:
    text, end = note.text, value.end
    if not note.is_free(start, end):
        return False
    if sign == "blood_pressure":
        is_too_wide = len(value.facts) == 2 and value.facts[1][1] <= 25 < value.facts[0][1] / 3
        return not is_strength(note, start, end) and (
            not is_too_wide or _is_in_a_set(note, start, end)
        )
    if sign == "spo2":
        return _is_saturation(note, start, value)
    if sign == "temperature_c":
        written = text[start:end]
        has_decimal = "." in written[:4] or "," in written[:4]
        if _TEMPERATURE_NEXT.match(text, end):
            return True
        if has_decimal and _TEMPERATURE_BEFORE.search(note.before(start, 15)):
            return True
        if value.has_unit:  # But "45 degrees" is an angle, and "30F" a catheter.
            return has_decimal or (written[-1] in "cft" and value.facts[0][1] > 25)
        return _is_in_a_set(note, start, end)
    if sign == "gcs":
        return note.is_free(start - 4, start) or "gcs" not in text[max(start - 14, 0) : start]
    return note.is_free(end, end + 2)  # The label in "88 Resp: 18" has its own value.


def _is_saturation(note: Note, start: int, value: Value) -> bool:
    """Take a percentage for the saturation unless something else explains it."""
    text, end, lead = note.text, value.end, note.before(start)
    if _SETTING.search(text, max(start - 40, 0), end) or _OXYGEN_GIVEN.search(lead):
        return bool(_ROOM_AIR_NEXT.match(text, end))
    if _OXYGEN_NEXT.match(text, end) or _is_in_a_set(note, start, end):
        return True
    has_subject = not is_about_no_other_thing(lead) and not _SATURATION.search(lead[-60:])
    is_explained = has_subject or _OTHER_MEASURE.search(text, max(start - 20, 0), start)
    return value.facts[0][1] > 60 and not is_explained and bool(_CLOSED.match(text, end))


def _is_in_a_set(note: Note, start: int, end: int) -> bool:
    """Say whether the number stands next to another reading."""
    gap = _GAP.search(note.text, max(start - 20, 0), start)
    is_next = not note.is_free(gap.start() - 1 if gap else start, end + 4)
    return is_next and not _OTHER_MEASURE_NEXT.match(note.text, end)
