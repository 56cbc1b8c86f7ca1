"""Vital signs written after their label: "HR 118", "her pulse on arrival was 118"."""

from collections.abc import Iterator

from .labels import Label
from .note import REACH, Note
from .numerals import NUMBER, NUMBER_START
from .patterns import any_of, verbose
from .values import COMA_PARTS, Measurement, Value, read_value
from .words import occasions
from .words.vitals import CHANGES, CHANGES_OF_SUBJECT, COMPARISONS, LINKS, VERBS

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
    (?: {_ASIDE} | {_PUNCTUATION} | , | (?<=:)[ ]?\n | and(?=[ ][a-z]+[ ]at[ ])
      | {any_of(LINKS, COMPARISONS)} | {_OCCASION} | today\b
    )*+
""")
_IN_ONE_CLAUSE = verbose(rf"""
    (?: [ ]+ (?: room[ ]air | {_ASIDE} | (?!{any_of(CHANGES_OF_SUBJECT)}) [a-z][a-z'/-]*+2? ) ){{1,9}}?
    (?: [ ]+{any_of(VERBS)} | [ ]?[:=] ) [ ~]* (?:(?:only|about|around|just)[ ])?
""")
_CANDIDATE = verbose(rf"{NUMBER_START}{NUMBER} | \b{COMA_PARTS}")
_CLOCK = verbose(r"(?:at|@|\()[ ]?[0-2]\d[0-5]\d\b")
_LIST_ITEM = verbose(r"\n[ ]*\d[.)](?!\d)")
_HOURS_AND_MINUTES = verbose(r"(?:(?<=\d)|(?<=\d[ ]))hr[ ]?[0-5]?\d[ ]?min")
_PARITY = verbose(r"\bg[ ]?\d{1,2}[ ,]*$")
_DECOY_VALUE = verbose(r"[ :=#(-]*+ (?:(?:is|was|of|at)[ ])? \d[\d./]*+")

_CHANGE = verbose(rf"""
    (?: (?:{any_of(CHANGES)}|{_OCCASION}) (?:[ :,]++(?:it|is|was|at|of|to|around|sits|runs)\b){{0,3}}
      | -+> | => | → | ^[ ]to | ^[ ]?> )
    [ :~]*$
""")
_OCCASION_NEXT = verbose(rf"[ (]*{_OCCASION}")
_NEW_SENTENCE = verbose(rf"(?:\.(?!\d)|\n) (?![ \n]*(?:{_OCCASION}))")


def read_labelled(note: Note, labels: list[Label]) -> Iterator[Measurement]:
    """Read the value of each label, and any further values that the label still governs."""
    # A label's reach ends at the next sure one; "SpO2 on 2 L O2 94%" passes an unsure one.
    limits, limit = [], len(note.text)
    for label in reversed(labels):
        limits.append(min(limit, label.end + REACH))
        if label.sure or label.sign is None:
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


def _first_value(note: Note, label: Label, sign: str, limit: int) -> Value | None:
    text = note.text
    adjacent = _ADJACENT.match(text, label.end, limit)
    assert adjacent  # It can match nothing.
    if _LIST_ITEM.match(text, label.end) or _HOURS_AND_MINUTES.match(text, label.start):
        return None
    value = _free_value(note, label, sign, adjacent.end())
    if value and (label.sure or value.typical) and not _CLOCK.match(text, adjacent.end() - 1):
        return value if len(label.words) > 1 or _letter_is_label(note, label, value) else None
    if len(label.words) == 1:
        return None

    # After a number "hr" may be hours, so only a typical value is taken from further on.
    sure = label.sure and not (
        label.words == "hr" and note.before(label.start).rstrip()[-1:].isdigit()
    )
    for candidate in _CANDIDATE.finditer(text, label.end, limit):
        position = candidate.start()
        value = _free_value(note, label, sign, position)
        if not value or _CLOCK.search(text, max(position - 3, 0), candidate.end()):
            continue
        if (value.typical or (sure and sign != "blood_pressure")) and _LINKED.fullmatch(
            text, label.end, position
        ):
            return value
        if sure and value.typical and _IN_ONE_CLAUSE.fullmatch(text, label.end, position):
            return value
    return None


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
        if is_contrast or _CHANGE.search(gap):
            note.claim(position, value.end)
            yield Measurement(sign, value.facts, position, value.end)
            end = value.end
