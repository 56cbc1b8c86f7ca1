"""Vital signs known by their unit or their shape: "97% RA", "38.5 C", "120/80", "E3V4M5"."""

from collections.abc import Iterator

from clinrules.extractors.notes.numbers.lookalikes import is_strength
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.values import COMA_PARTS, Measurement, Value, read_value
from clinrules.extractors.notes.numbers.words import occasions
from clinrules.extractors.notes.numbers.words.people import WEATHER
from clinrules.extractors.notes.numbers.words.vitals import (
    BREATHING,
    DEVICES,
    HIGH_FLOW,
    NAMES,
    OTHER_MEASURES,
    OXYGEN,
    ROUTES,
)

_START = verbose(rf"(?<![a-z\d])(?<!\d[.:/]) (?:\d\d|{COMA_PARTS})")

# What must follow the digits, in the order in which the signs are tried.
_MARKS = {
    "gcs": verbose(r"e"),
    "blood_pressure": verbose(r"\d++ (?:[ ]?/[ ]?(?:\d|p)|[ ]over[ ]|[ ]systolic)"),
    "spo2": verbose(
        rf"""
        [\d-]++ [ ]? (?: % | percent | (?:on[ ])?(?:ra|room[ ]air)\b | on[ ]\d\d?[ ]?l(?:pm|nc)?\b
                       | {any_of(NAMES["spo2"])} )
        """
    ),
    "heart_rate": verbose(r"[\d-]++ [ ]? (?:bpm|beats(?:,|[ /](?:per|a|min))|pulse|heart[ ]rate)"),
    "respiratory_rate": verbose(
        r"[\d-]++ [ ]? (?:breaths(?:,|[ /](?:per|a|min))|resps?\b|respirations|rr\b)"
    ),
    "glucose_mg_dl": verbose(r"\d++ [ ] (?:blood[ ])? (?:glucose|sugar)"),
    "temperature_c": verbose(r"\d++ (?:[.,]\d|[ ]?(?:°|deg|[cf]\b|cels|fahr|fever|temp))"),
}
_OXYGEN_NEXT = verbose(rf"""
    [ (]* (?: (?:on|in|with|via|@)[ ]? )?
    (?: \d{{1,2}}[ ]?(?:l|lpm|lnc|lit(?:re|er)s?)\b | (?!o2|oxygen){any_of(OXYGEN)}
      | (?<=on[ ])(?:o2|oxygen) | {any_of(NAMES["spo2"])} | sat\b )
""")
_OXYGEN_GIVEN = verbose(r"\b(?:on|given|giving|via|with|oxygen[ ]at|o2[ ]at)[ ]$")
# The share of oxygen among a machine's settings: "BiPAP 12/5 40%", "HFNC 40 L, 60%".
_SETTING = verbose(rf"{any_of(HIGH_FLOW)} [ at]+ \d[\d/ ]*(?:l|lpm)? [ ,/]+ (?:[3-6][05]|100)%$")
_BREATHED_BEFORE = verbose(
    r"\b(?:ra|room[ ]air|\d\d?[ ]?l[ ]?nc)[ :,]+(?:(?:s?he[ ])?(?:is|was)[ ])?$"
)
_BREATHING = verbose(any_of(BREATHING, DEVICES))
_READS = verbose(r"(?: ^ | , | \b(?:reads|says|now|only|s?he[ ](?:is|was)) | \d[ ]?l )[ ]*$")
_CLOSED = verbose(r"[ ]*(?:$|[\n.,;]|(?:at|when|and|but)\b)")
_ROOM_AIR = verbose(r"\b(?:ra|air)\b")
_TEMPERATURE_NEXT = verbose(rf"""
    [ (]* (?: {any_of(ROUTES, occasions.EARLIER, occasions.TRIAGE)} | fever | temp )
""")
_TEMPERATURE_BEFORE = verbose(rf"""
    (?: {any_of(ROUTES)}
      | \b(?:s?he(?:[ ]was|[ ]is|'?s)|ran|measured|warm|hot|fever:[ ]yes) )[ :,]+$
""")
_WEATHER = verbose(any_of(WEATHER))
_WORDS_NEXT = verbose(r"[ ]+[a-z]{4}")
_OTHER_MEASURE_NEXT = verbose(rf"[ ]+{any_of(OTHER_MEASURES)}(?![ :]*\d)")
# What may part a number from the reading before it: the " on 2 L NC, " of "96% on 2 L NC, 98.6".
_GAP = verbose(rf"""
    (?: [ ,;|/()-] | \b(?:on|and)\b | \b\d\d?[ ]?l(?:pm|nc)?\b | {any_of(OXYGEN, ROUTES)} )*+$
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
        if _SETTING.search(text, max(start - 30, 0), end):
            return False
        if oxygen := _OXYGEN_NEXT.match(text, end):  # But "on 100% NRB" is the oxygen given.
            return bool(_ROOM_AIR.search(oxygen[0]) or not _OXYGEN_GIVEN.search(note.before(start)))
        if _BREATHED_BEFORE.search(note.before(start, 30)) and note.text[end - 1] == "%":
            return not _OTHER_MEASURE_NEXT.match(text, end)
        is_alone = value.facts[0][1] > 60 and _READS.search(note.before(start, 15))
        if is_alone and _CLOSED.match(text, end) and _BREATHING.search(note.around(start)):
            return True
        return _is_in_a_set(note, start, end) and not _OXYGEN_GIVEN.search(note.before(start))
    if sign == "temperature_c":
        written = text[start:end]
        has_decimal = "." in written[:4] or "," in written[:4]
        if _TEMPERATURE_NEXT.match(text, end):
            return True
        if has_decimal and _TEMPERATURE_BEFORE.search(note.before(start, 15)):
            return True
        if not has_decimal and _WEATHER.search(text, max(start - 20, 0), end + 12):
            return False
        if value.has_unit:  # But "45 degrees" is an angle, and "30F" a catheter.
            return has_decimal or (written[-1] in "cft" and value.facts[0][1] > 25)
        return _is_in_a_set(note, start, end)
    if sign == "gcs":
        return note.is_free(start - 4, start) or "gcs" not in text[max(start - 14, 0) : start]
    return True


def _is_in_a_set(note: Note, start: int, end: int) -> bool:
    """Say whether the number follows another reading, or is close to one with no word after it."""
    gap = _GAP.search(note.text, max(start - 20, 0), start)
    if gap and not note.is_free(gap.start() - 1, start):
        return not _OTHER_MEASURE_NEXT.match(note.text, end)
    return not (note.is_free(start - 4, end + 4) or _WORDS_NEXT.match(note.text, end))
