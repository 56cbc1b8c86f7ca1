"""Vital signs written after their label: "HR 118", "her pulse on arrival was 118"."""

from collections.abc import Iterator

from clinrules.extractors.notes.numbers import gaps
from clinrules.extractors.notes.numbers.labels import Label
from clinrules.extractors.notes.numbers.note import REACH, Note
from clinrules.extractors.notes.numbers.numerals import NUMBER, NUMBER_START
from clinrules.extractors.notes.numbers.patterns import verbose
from clinrules.extractors.notes.numbers.values import COMA_PARTS, Measurement, Value, read_value
from clinrules.extractors.notes.numbers.words.vitals import PLACES, SCALES

_CANDIDATE = verbose(rf"{NUMBER_START}{NUMBER} | \b{COMA_PARTS}")
_CLOCK = verbose(r"(?:at|@|\()[ ]?[0-2]\d[0-5]\d\b")
_BREAK = verbose(r"[.,|] | (?<!:)\n")
_VALUE_NEXT = verbose(r"[ :=]*+ (?:(?:is|was|now|of)[ ])? \d\d")
# "1 hr 30 min", "SBQ-R 13", and the last word before the next item of a list.
_NO_LABEL = verbose(r"hr[ ]?[0-5]?\d[ ]?min | (?<=[a-z]{2}-)r\b | [a-z ]+\n[ ]*\d[.)](?!\d)")
_CLOSED = verbose(r"[ ]*(?:$|[\n.,;|)])")
_SET_GOES_ON = verbose(r"$ | [\n.,;] | \D{0,7}\d")
# The "-9" and "score" of "PHQ-9 score 21" belong to the label.
_DECOY_VALUE = verbose(r"""
    (?:-?[279](?=[ :=]+\d\d?(?![\d/%]|[ ]?[mfy]\b)))? (?:[ ](?:score|scale|total))?
    [ :=\#(-]*+ (?:(?:is|was|of|at)[ ])? \d++(?:[./]\d++)*+
""")
_AGE_NEXT = verbose(r"[mf]\b | [ -]?(?:y/?o|y\.o|y(?:ea)?rs?\b)")
_IN_A_PLACE = verbose(r"\b(?:in|of|to|from|his|her|the|waiting|living)[ ]$")


def read_labelled(note: Note, labels: list[Label]) -> Iterator[Measurement]:
    """Read the value of each label, and any further values that the label still governs."""
    limits, limit = [], len(note.text)
    for label in reversed(labels):
        limits.append(min(limit, label.end + REACH))
        if _ends_the_previous_label(note, label):
            limit = label.start

    for label, limit in zip(labels, reversed(limits), strict=True):
        if not note.is_free(label.start, label.end):
            continue
        if label.sign is None:
            _claim_decoy(note, label)
        elif value := _first_value(note, label, label.sign, limit):
            note.claim(label.start, value.end)
            yield Measurement(label.sign, value.facts, label.start, value.end, label.words)
            yield from _further_values(note, label, label.sign, value.end, limit)


def _claim_decoy(note: Note, label: Label) -> None:
    """Take the number of "Morse 45" and "room 12F", but not of "Ann Morse 45F" or "in bed 84F"."""
    if not (found := _DECOY_VALUE.match(note.text, label.end)):
        return
    if label.words in SCALES or label.words in PLACES:
        is_address = label.words in PLACES and not _IN_A_PLACE.search(note.before(label.start, 10))
        is_sign = "/" in found[0] or note.text.startswith("%", found.end())
        if is_sign or (_AGE_NEXT.match(note.text, found.end()) and not is_address):
            return
    note.claim(label.start, found.end())


def _ends_the_previous_label(note: Note, label: Label) -> bool:
    """Stop at the "R" of "pulse regular, R 16", but not of "BP R arm 120/80"."""
    if label.sure or label.sign is None:
        return True
    return label.words not in ("rate", "pr") and bool(_VALUE_NEXT.match(note.text, label.end))


def _first_value(note: Note, label: Label, sign: str, limit: int) -> Value | None:
    text = note.text
    if _NO_LABEL.match(text, label.start):
        return None
    adjacent = gaps.ADJACENT.match(text, label.end, limit)
    position = adjacent.end() if adjacent else label.end
    value = _free_value(note, label, sign, position)
    is_value = value and (label.sure or _suits_a_hint(note, label, position, value))
    if value and is_value and not _CLOCK.match(text, position - 1):
        return value if label.words != "r" or _is_breaths(note, label, value) else None
    if len(label.words) == 1:
        return None
    return _distant_value(note, label, sign, limit)


def _distant_value(note: Note, label: Label, sign: str, limit: int) -> Value | None:
    """Find a value some words away. The less sure the label, the less may come between."""
    text, number = note.text, label.start - 2
    follows_a_number = text[number : number + 1].isdigit() and note.is_free(number, label.start)
    if (follows_a_number or label.words == "bm") and text.startswith(",", label.end):
        return None  # The value came first ("37.8 temp, 110 pulse"), or BM is a bowel movement.
    sure = label.sure and not (label.words == "hr" and follows_a_number)
    for candidate in _CANDIDATE.finditer(text, label.end, limit):
        position = candidate.start()
        value = _free_value(note, label, sign, position)
        if not value or _CLOCK.search(text, max(position - 3, 0), candidate.end()):
            continue
        if sure:
            may_be_linked = value.typical or sign != "blood_pressure"
        else:
            may_be_linked = _suits_a_hint(note, label, position, value)
        if may_be_linked and gaps.LINKED.fullmatch(text, label.end, position):
            return value
        if value.typical and (sure or label.words.startswith(("sugar", "fever"))):
            is_closed = sure and (value.has_unit or _CLOSED.match(text, value.end))
            if gaps.IN_ONE_CLAUSE.fullmatch(text, label.end, position) or (
                is_closed and gaps.FEW_WORDS.fullmatch(text, label.end, position)
            ):
                return value
    return None


def _suits_a_hint(note: Note, label: Label, position: int, value: Value) -> bool:
    """Ask more of a value that a break parts from its hint: "afebrile, 88" is a pulse."""
    is_parted = len(label.words) > 3 and _BREAK.search(note.text, label.end, position)
    is_decimal = label.sign == "temperature_c" and "." in note.text[position : value.end]
    return value.typical and (value.has_unit or is_decimal or not is_parted)


def _free_value(note: Note, label: Label, sign: str, position: int) -> Value | None:
    value = read_value(note, sign, position, label.words)
    return value if value and note.is_free(position, value.end) else None


def _is_breaths(note: Note, label: Label, value: Value) -> bool:
    """Tell "P 88 R 16" from "R 10 toes"."""
    follows_a_reading = not note.is_free(label.start - 15, label.start)
    may_be_alone = value.facts[0][1] >= 10
    return follows_a_reading or bool(may_be_alone and _SET_GOES_ON.match(note.text, value.end))


def _further_values(
    note: Note, label: Label, sign: str, end: int, limit: int
) -> Iterator[Measurement]:
    """Read the 94 of "sats 88%, improved to 94%" and the 99 of "temp 102 at home, 99 here"."""
    for candidate in _CANDIDATE.finditer(note.text, end, limit):
        position = candidate.start()
        if position < end:
            continue
        value = _free_value(note, label, sign, position)
        if not value or not value.typical:
            continue
        gap, after = note.text[end:position], note.text[value.end : value.end + REACH]
        if gaps.announces_a_further_value(gap, after):
            note.claim(position, value.end)
            yield Measurement(sign, value.facts, position, value.end)
            end = value.end
