"""How far along the patient's pregnancy is, or how long ago she gave birth."""

import re
from collections.abc import Iterator

from clinrules.extractors.notes.numbers.lookalikes import is_strength
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.numerals import NUMBER, NUMBER_START, parse
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.people import Whose, whose
from clinrules.extractors.notes.numbers.reading import Reading
from clinrules.extractors.notes.numbers.units import UNIT_OF_DENOMINATOR, in_weeks
from clinrules.extractors.notes.numbers.words import measures, people

_PREGNANT, _POSTPARTUM = any_of(people.PREGNANT), any_of(people.POSTPARTUM)
_DELIVERIES = any_of(people.DELIVERIES)
_PARITY = r"\bg[ ]?\d{1,2}(?:[ ,]?p[ ]?\d{1,4}(?:[ ]?[a+]\d)?|\b)"
_ABOUT = (
    r"(?:(?:is|at|now|currently|about|approx\.?|approximately|around|of|by[ ]dates)[ ]|[ ,:=(@~-])"
)
_UNIT = any_of(measures.HOURS, measures.DAYS, measures.WEEKS, measures.MONTHS, ["w", "d"])
_MENTION = verbose(rf"""
    (?<![a-z])
    (?: {any_of(people.PREGNANT, people.POSTPARTUM, people.DELIVERIES)} | g[ ]?\d | /40 | ppd
      | w(?:e*ks?)?(?![a-z]) )
""")
# "32 weeks", "32+4", "32w4d", "32 4/7 weeks", "32/40", "3/52"
_TIME = verbose(rf"""
    {NUMBER_START} (?P<count>{NUMBER}|an?(?=[ ](?:week|month|day)))
    (?: [ ]?\+[ ]?(?P<plus>[0-6])(?!\d) | [ ](?P<sevenths>[0-6])/7 )?
    (?: /(?P<denominator>40|52|12|7)(?![\d/]) (?:\+(?P<over>[0-6]))?
      | [ -]?(?P<unit>{_UNIT})
        (?:[ ,]{{0,2}}(?:and[ ]|\+[ ]?)?(?P<days>[0-6])[ ]?(?:days?|d)\b(?![ ]of))? )?
""")
_PREGNANT_NEXT = verbose(
    rf"'?[ -]?(?:of[ ]|into[ ]her[ ])?(?:{_PREGNANT}|along\b|by[ ](?:dates|lmp)|{_PARITY})"
)
_PREGNANT_BEFORE = verbose(
    rf"(?:(?P<word>{_PREGNANT})|{_PARITY}) (?:[ ](?:female|woman|patient|f))? {_ABOUT}*$"
)
_SHE_IS = verbose(
    r"(?:\b(?:she[ ]is|she's|i[ ]am|i'm|currently)|\d[ ]?f,?)[ ](?:about[ ]|now[ ])?$"
)
_CLOSED = verbose(
    r"$ | [,.:;\n] | (?<=\dw)[ ](?!of) | [ ](?:and|with|w/|today|c/o|bib|biba)(?![a-z])"
)
_DURATION_NEXT = verbose(r"[ ](?:ago|of|history|hx|post|old|out|s/p|since|after|late|from)\b")
_ENDED = verbose(rf"{any_of(people.ENDED_PREGNANCY)} [^,;]{{0,25}}$")
_NOT_PREGNANT = verbose(r"\b(?:not|denies|no|negative)[ ][a-z ]{0,12}$")

_POSTPARTUM_NEXT = verbose(rf"""
    [ -]?{_POSTPARTUM}
  | [ ](?:s/p|post|after|since|following|out[ ]from|status[ ]post)[ -]
    (?:[a-z]+[ ]){{0,3}}{_DELIVERIES}
""")
_POSTPARTUM_BEFORE = verbose(rf"{_POSTPARTUM} (?:[ ]x)? {_ABOUT}*$")
_DELIVERED_BEFORE = verbose(rf"{_DELIVERIES} [^,;]{{0,40}}$")
_AGO = verbose(r"[ ](?:ago|prior|earlier)\b")
_NUMBERED_DAY = verbose(rf"""
      (?:{_POSTPARTUM}[ ](?P<unit>day|week)[ ]?\#?|\bppd[ ]?\#)[ ]?(?P<after>\d{{1,2}})\b
    | \bday[ ](?P<before>\d{{1,2}})[ ](?:{_POSTPARTUM}|post[ -]{_DELIVERIES})
""")


def read_pregnancy(note: Note) -> Iterator[Reading]:
    """Read the weeks of the patient's own present pregnancy, and the weeks since her delivery."""
    if not _MENTION.search(note.text):
        return
    for found in _NUMBERED_DAY.finditer(note.text):
        weeks = in_weeks(int(found["after"] or found["before"]), found["unit"] or "day")
        yield Reading("postpartum_weeks", weeks, *found.span())
    for found in _TIME.finditer(note.text):
        if note.is_free(*found.span()):
            reading = _postpartum(note, found) or _gestation(note, found)
            if reading and whose(note, reading.start, reading.end) is not Whose.OTHER:
                yield reading


def _weeks(found: re.Match[str]) -> float:
    count = 1 if found["count"] in ("a", "an") else parse(found["count"])
    unit = found["unit"] or UNIT_OF_DENOMINATOR.get(found["denominator"], "weeks")
    days = found["plus"] or found["sevenths"] or found["over"] or found["days"] or 0
    return round(in_weeks(count, unit) + in_weeks(int(days), "days"), 2)


def _postpartum(note: Note, found: re.Match[str]) -> Reading | None:
    if not found["unit"] and found["denominator"] not in UNIT_OF_DENOMINATOR:
        return None
    start, end = found.span()
    lead, ago = note.before(start), _AGO.match(note.text, end)
    if label := _POSTPARTUM_NEXT.match(note.text, end):
        end = label.end()
    elif ago and (label := _DELIVERED_BEFORE.search(lead)):
        start, end = start - len(label[0]), ago.end()
    elif not _DURATION_NEXT.match(note.text, end) and (label := _POSTPARTUM_BEFORE.search(lead)):
        start -= len(label[0])
    else:
        return None
    return Reading("postpartum_weeks", _weeks(found), start, end)


def _gestation(note: Note, found: re.Match[str]) -> Reading | None:
    start, end = found.span()
    unit = found["unit"] or UNIT_OF_DENOMINATOR.get(found["denominator"], "")
    has_days = found["plus"] or found["sevenths"] or found["days"]
    in_weeks_or_months = unit[:1] in ("w", "m") or found["denominator"] == "40" or found["plus"]
    lead = note.before(start)
    if _ENDED.search(lead):
        return None
    if in_weeks_or_months and (label := _PREGNANT_NEXT.match(note.text, end)):
        end = label.end()
    elif _DURATION_NEXT.match(note.text, end):
        return None
    elif label := _PREGNANT_BEFORE.search(lead):
        is_bare_number = not unit and (label["word"] or "").startswith(("ga", "ega", "gest"))
        if not (in_weeks_or_months or is_bare_number) or _NOT_PREGNANT.search(
            lead[: label.start()]
        ):
            return None
        start -= len(label[0])
    elif found["denominator"] == "40":
        if found[0] == "20/40" or is_strength(note, start, end):  # 20/40 is eyesight.
            return None
    else:
        # With no word of pregnancy, only "she is 30 weeks,", an opening "30 weeks," and
        # "30w4d" are taken for one.
        is_hers = (start in (0, note.opening) or _SHE_IS.search(lead)) and _CLOSED.match(
            note.text, end
        )
        if unit[:1] != "w" or not (is_hers or has_days) or parse(found["count"]) < 12:
            return None
    return Reading("gestation_weeks", _weeks(found), start, end)
