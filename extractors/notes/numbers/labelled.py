"""Vital signs written after their label: "HR 118", "her pulse on arrival was 118"."""

from collections.abc import Iterator

from clinrules.extractors.notes.numbers.labels import Label
from clinrules.extractors.notes.numbers.note import REACH, Note
from clinrules.extractors.notes.numbers.numerals import NUMBER, NUMBER_START
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.values import COMA_PARTS, Measurement, Value, read_value
from clinrules.extractors.notes.numbers.words import occasions
from clinrules.extractors.notes.numbers.words.vitals import (
    CHANGES,
    CHANGES_OF_SUBJECT,
    COMPARISONS,
    LINKS,
    VERBS,
)

_OCCASION = any_of(
    occasions.TRIAGE,
    occasions.NOW,
    occasions.REPEAT,
    occasions.CREW,
    occasions.PREHOSPITAL,
    occasions.EARLIER,
    occasions.BASELINE,
)
# Numbers and remarks that come between a label and its value without being the value.
_ASIDE = r"""(?:
      \d{1,2}(?:\.\d)? [ ]? (?:l|lpm|lit(?:re|er)s?) (?:/min)? \b       # oxygen flow
    | (?:on|via)[ ]\d{2,3}%                                             # oxygen fraction
    | \d{1,2}:\d\d (?:[ ]?[ap]m)? | \d{1,2}[ ]?[ap]m\b | (?:at|@)[ ]?[0-2]\d[0-5]\d\b
    | (?:x|for[ ])?[ ]?\d{1,2}[ ]?(?:min(?:ute)?s?|h(?:ou)?rs?|days?)\b
    | \( [^()\n]{1,30} \) | \[ [^][\n]{1,30} \]
)"""
_PUNCTUATION = r"""[ :=~@#*"<>|(\[_°%?→-]"""

_ADJACENT = verbose(rf"""
    (?:\.(?![ ]*\n))? {_PUNCTUATION}*+ (?: \.{{2,}}+[ ]*+ | \n{_PUNCTUATION}*+ )?
""")
_LINKED = verbose(rf"""
    (?: {_ASIDE} | {_PUNCTUATION} | , | 's\b | (?<=:)[ ]?\n | and(?=[ ][a-z]+[ ]at[ ])
      | {any_of(LINKS, COMPARISONS)} | {_OCCASION}
    )*+
""")
_IN_ONE_CLAUSE = verbose(rf"""
    (?: [ ]+ (?: room[ ]air | {_ASIDE} | (?!{any_of(CHANGES_OF_SUBJECT)}) [a-z][a-z'/-]*+2? ) ){{1,9}}?
    (?: [ ]+{any_of(VERBS)} | [ ]?[:=] ) [ ~]* (?:(?:only|about|around|just)[ ])?
""")
_CANDIDATE = verbose(rf"{NUMBER_START}{NUMBER} | \b{COMA_PARTS}")
_CLOCK = verbose(r"(?:at|@|\()[ ]?[0-2]\d[0-5]\d\b")
_BREAK = verbose(r"[.,|] | (?<!:)\n")
_VALUE_NEXT = verbose(r"[ :=]*+ (?:(?:is|was|now|of)[ ])? \d\d")
_LIST_ITEM_NEXT = verbose(r"\n[ ]*\d[.)](?!\d)")
_HOURS_AND_MINUTES = verbose(r"(?:(?<=\d)|(?<=\d[ ]))hr[ ]?[0-5]?\d[ ]?min")
_PARITY = verbose(r"\bg[ ]?\d{1,2}[ ,]*$")
_DECOY_VALUE = verbose(r"[ :=#(-]*+ (?:(?:is|was|of|at)[ ])? \d[\d./]*+")

_CHANGE = verbose(rf"""
    (?: (?:{any_of(CHANGES)}|{_OCCASION}) (?:[ :,]++(?:it|is|was|at|of|to|around|sits|runs)\b){{0,3}}
      | -+> | => | → | ^[ ]to | ^[ ]?> )
    [ :~]*$
""")
_CLAUSE_BREAK = verbose(r"[,;(\n] | \.(?!\d) | \b(?:and|but)\b")
# "Now 96" goes on about the pulse; "sodium now 128" does not.
_SAME_SUBJECT = verbose(rf"""
    (?: {_ASIDE} | {_PUNCTUATION} | \) | (?:after|post)[ ][a-z\d]++ | {any_of(CHANGES, LINKS)} | {_OCCASION} )*+
""")
_OCCASION_NEXT = verbose(rf"[ (]*{_OCCASION}")
_NEW_SENTENCE = verbose(rf"(?:\.(?!\d)|\n) (?![ \n]*(?:{_OCCASION}))")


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
            if decoy := _DECOY_VALUE.match(note.text, label.end):
                note.claim(label.start, decoy.end())
        elif value := _first_value(note, label, label.sign, limit):
            note.claim(label.start, value.end)
            yield Measurement(label.sign, value.facts, label.start, value.end, label.words)
            yield from _further_values(note, label, label.sign, value.end, limit)


def _ends_the_previous_label(note: Note, label: Label) -> bool:
    """Stop at the "R" of "pulse regular, R 16", but not of "BP R arm 120/80"."""
    if label.sure or label.sign is None:
        return True
    return label.words not in ("rate", "pr") and bool(_VALUE_NEXT.match(note.text, label.end))


def _first_value(note: Note, label: Label, sign: str, limit: int) -> Value | None:
    text = note.text
    if _LIST_ITEM_NEXT.match(text, label.end) or _HOURS_AND_MINUTES.match(text, label.start):
        return None
    adjacent = _ADJACENT.match(text, label.end, limit)
    position = adjacent.end() if adjacent else label.end
    value = _free_value(note, label, sign, position)
    is_value = value and (label.sure or _suits_a_hint(note, label, position, value))
    if value and is_value and not _CLOCK.match(text, position - 1):
        return value if len(label.words) > 1 or _letter_is_label(note, label, value) else None
    if len(label.words) == 1:
        return None
    return _distant_value(note, label, sign, limit)


def _distant_value(note: Note, label: Label, sign: str, limit: int) -> Value | None:
    """Find a value some words away. The less sure the label, the less may come between."""
    text, number = note.text, label.start - 2
    follows_a_number = text[number : number + 1].isdigit() and note.is_free(number, label.start)
    if follows_a_number and text.startswith(",", label.end):
        return None  # The value came first: "37.8 temp, 110 pulse".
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
        if may_be_linked and _LINKED.fullmatch(text, label.end, position):
            return value
        if sure and value.typical and _IN_ONE_CLAUSE.fullmatch(text, label.end, position):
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


def _letter_is_label(note: Note, label: Label, value: Value) -> bool:
    """Tell "P 88 R 16" from "G12 P10" and "R 10 toes"."""
    if label.words == "r":
        follows_a_reading = not note.is_free(label.start - 15, label.start)
        return (
            follows_a_reading
            or note.after(value.end)[:1] in ("", ",", ";")
            or any(character.isdigit() for character in note.after(value.end)[:8])
        )
    return label.words != "p" or not _PARITY.search(note.before(label.start))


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
        gap = note.text[end:position]
        if _NEW_SENTENCE.search(gap):
            return
        is_contrast = _OCCASION_NEXT.match(note.text, value.end) and gap.endswith(
            (", ", "; ", "(", "and ", "but ")
        )
        clause = _CLAUSE_BREAK.split(gap)[-1]
        if is_contrast or (_CHANGE.search(gap) and _SAME_SUBJECT.fullmatch(clause)):
            note.claim(position, value.end)
            yield Measurement(sign, value.facts, position, value.end)
            end = value.end
