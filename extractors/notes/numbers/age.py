"""The patient's age."""

import re
from collections.abc import Callable

from .note import Note
from .numerals import NUMBER, NUMBER_START, parse, within_decade
from .patterns import any_of, verbose
from .people import PERSON, is_someone_else
from .reading import Reading
from .units import UNIT_OF_DENOMINATOR, in_years
from .values import FOREIGN_UNIT
from .words import measures
from .words.people import FEMALE, MALE, PAST_EVENTS, PATIENTS, PRESENTATIONS, THINGS, TUBES

_UNIT = any_of(
    measures.YEARS,
    measures.MONTHS,
    measures.WEEKS,
    measures.DAYS,
    measures.HOURS,
    ["y", "m", "w", "d", "h", "hr"],
)
_SMALLER_UNIT = any_of(measures.MONTHS, measures.WEEKS, measures.DAYS, ["m", "w", "d"])
_HALF = r"(?P<half>[ -]and[ -]a[ -]half|[ ]1/2|[ ]?½)"
# "18 months", "2 y 3 m", "two and a half years", "6/52"
_TIME = rf"""
    (?P<count>{NUMBER}) {_HALF}?
    (?: /(?P<denominator>7|12|52)(?![\d/])
      | [ -]{{0,2}} (?P<unit>{_UNIT}|[ymwd](?=o[mf]?\b|old)|(?:year|yr|month|week|wk|day)s?(?=old))
        (?: \.?,?[ -]?(?:and[ ])? (?P<extra>\d\d?|{any_of(measures.ONES, measures.TEENS)}) [ -]?
            (?P<extra_unit>{_SMALLER_UNIT})(?!/[^o]) (?![ ](?:of(?![ ]age)|hist|hx|ago|preg|post|gest)) )?
    )?
"""
_SEX_LETTER = r"[mf](?![a-z\d]|/[a-z]\b)"
_NOT_A_MEASURE = rf"(?![/:.]?\d|[ ]?%|[ ]?°|{FOREIGN_UNIT})"

_COUNT_FIRST = verbose(rf"""
    {NUMBER_START} {_TIME}
    (?: (?P<old> \.?[ -]{{0,2}}(?:old(?![a-z])|of[ ]age) | (?<=[ymwdr])[/.]?o(?:\b\.?|(?=[mf]\b))
                 | (?<=[yr])[ -]o\b | (?<=mo)(?=[mf]\b) )
      | (?= \.?[ ,/-]{{0,3}} (?: (?P<person>{PERSON}) | (?P<letter>{_SEX_LETTER}) ) )
    )?
""")
_LABEL_FIRST = verbose(rf"""
    (?: (?P<label> \baged? (?:[ ]?/[ ]?(?:sex|gender))? (?:[ ]?\((?:years|yrs|y)\))? )
            [ :=|*"\n-]{{0,12}}+ (?:(?:is|of|about|approx\.?|approximately)[ ]|~)?
      | (?P<person>{any_of(FEMALE, MALE, PATIENTS)}) (?:[ ]?[,(/:|-][ ]?|[ ](?:of[ ]|is[ ])?)
      | (?<![a-z\d/.'°])(?<!\d[ ]) (?P<letter>[mf]) [ ]?[/,|]?[ ]?
      | (?P<subject> \b(?:she|he|i|who)(?:[ ]is|[ ]am|'s|'m|[ ](?:just[ ])?turned)[ ] )
    )
    {_TIME}
""")
_DECADE = verbose(rf"""
    \b(?:in[ ](?:his|her|their|my)|aged?:?)[ ](?P<part>(?:early|mid|late)[ -]?)?
    (?: (?P<digits>[1-9]0)'?s\b | (?P<word>{any_of(measures.DECADES)}) )
""")
_DAY_OF_LIFE = verbose(r"""
    \b(?: (?:dol|day[ ]of[ ]life)[ :#]*(?P<after>\d{1,3})\b | day[ ](?P<within>\d{1,3})[ ]of[ ]life )
""")
# "John Smith, 67, presents" and "Mrs Okafor (81)", matched in the text as sent.
_AFTER_A_NAME = verbose(
    r"\b[A-Z][a-z]*+\.?[ ][A-Z][a-z'-]*+\.? (?:,[ ]|[ ]\() (\d{1,3}) (?=,[ ]|\))"
)

_ENDS_THERE = verbose(rf"""
    [ ]*(?: $ | [\n,;|)(:-] | \.(?!\d) | (?:and|y)\b | {_SEX_LETTER} | {any_of(PRESENTATIONS)} )
""")
_IS_NO_MEASURE = verbose(_NOT_A_MEASURE)
_OPENING = verbose(rf"""
    (?: ^\W* | [:|,;(-][ ]* | \b(?:an?|this|is|pt|patient|biba|bib)[ ]+ | \d\d:?\d\d[ ]+ )$
""")
_PAST = verbose(rf"""
    (?: {any_of(PAST_EVENTS)} (?:[ ](?:the|about|around|(?:s?he|i)[ ]was))? | gestational | bone
      | \bas[ ]an? ) [ ]$
""")
_THING_NEXT = verbose(rf"[ -](?:(?!with|has|had|w[ ])[a-z]+[ ])?{any_of(THINGS)}")
_THING_BEFORE = verbose(rf"{any_of(THINGS)}[ ](?:is|was|are|now)[ ](?:about[ ]|now[ ])?$")
_TUBE = verbose(any_of(TUBES))
_DURATION_NEXT = verbose(
    r"[ ](?:of|hx|h/o|history|ago|post|preg|gest|pp|s/p|since|into|out|along|late|after)"
)


def read_age(note: Note) -> Reading | None:
    """Return the first age that is the patient's: later ones are nearly always someone else's."""
    finders: list[Callable[[Note], Reading | None]] = [
        _count_first,
        _label_first,
        _decade,
        _day_of_life,
    ]
    found = [age for find in finders if (age := find(note))]
    age = min(found, key=lambda age: (age.start, -age.end)) if found else _after_a_name(note)
    if age:
        note.claim(age.start, age.end)
    return age


def _count_first(note: Note) -> Reading | None:
    """Find "45-year-old", "45 yo", "3 wk male", "45M", and "18/12" where it opens the note."""
    for found in _COUNT_FIRST.finditer(note.text):
        start, end = found.span()
        if not note.is_free(start, end):
            continue
        unit, in_words = found["unit"], not found[0][0].isdigit()
        is_marked = found["old"] or found["person"]
        if unit == "m" and not is_marked and not found["letter"]:  # "45M" is a man, not months.
            if _is_age_and_letter(note, start, end):
                return _reading(note, start, end, parse(found["count"]))
            continue
        if found["old"]:
            is_age = bool(unit or found["denominator"]) and not _is_of_a_thing(note, found)
        elif found["person"] or (found["letter"] and unit):
            is_age = bool(unit or not in_words) and bool(_OPENING.search(note.before(start)))
        elif found["letter"]:
            end = found.end("letter")
            is_age = not in_words and _is_age_and_letter(note, start, end)
        else:
            is_age = _opens_the_note(note, found)
        if is_age and (age := _reading(note, start, end, _years(found))):
            return age
    return None


def _label_first(note: Note) -> Reading | None:
    """Find "Age: 45", "aged 6 weeks", "Male, 45", "F/45" and "she is 34"."""
    for found in _LABEL_FIRST.finditer(note.text):
        start, end = found.span()
        has_unit = bool(found["unit"] or found["denominator"])
        if not note.is_free(start, end) or not (has_unit or _IS_NO_MEASURE.match(note.text, end)):
            continue
        if not found["label"]:
            if not _ENDS_THERE.match(note.text, end) and (has_unit or not found["letter"]):
                continue
            if found["letter"] and not _OPENING.search(note.before(start)):
                continue
            if (found["letter"] or found["subject"]) and not _is_plain_age(note, found):
                continue
        is_man = found["unit"] == "m" and note.sent[end - 1] == "M" and not found["extra"]
        if age := _reading(note, start, end, parse(found["count"]) if is_man else _years(found)):
            return age
    return None


def _is_plain_age(note: Note, found: re.Match[str]) -> bool:
    """Rule out "she is 32 weeks," and the motor score of "E4, V5, M6"."""
    if found["subject"]:
        return (found["unit"] or "y")[0] in "ym" and not found["denominator"]
    return len(found["count"]) > 1 or not note.before(found.start()).strip()


def _decade(note: Note) -> Reading | None:
    for found in _DECADE.finditer(note.text):
        word = found["word"]
        decade = 20 + 10 * measures.DECADES.index(word) if word else int(found["digits"])
        lead = note.before(found.start()).strip(" ,")
        describes_someone = not lead or re.search(
            rf"(?:{PERSON}|\bis|'s|'m|\bbe|\bappears|ly)$", lead
        )
        if describes_someone and (
            age := _reading(note, *found.span(), within_decade(decade, found["part"] or ""))
        ):
            return age
    return None


def _day_of_life(note: Note) -> Reading | None:
    found = _DAY_OF_LIFE.search(note.text)
    return found and _reading(
        note, *found.span(), in_years(int(found["after"] or found["within"]), "d")
    )


def _after_a_name(note: Note) -> Reading | None:
    found = _AFTER_A_NAME.search(note.sent, 0, 80)
    return (
        _reading(note, *found.span(1), int(found[1]))
        if found and note.is_free(*found.span())
        else None
    )


def _years(found: re.Match[str]) -> float:
    unit = found["unit"] or UNIT_OF_DENOMINATOR.get(found["denominator"], "years")
    years = in_years(parse(found["count"]) + (0.5 if found["half"] else 0), unit)
    return years + in_years(parse(found["extra"]), found["extra_unit"]) if found["extra"] else years


def _reading(note: Note, start: int, end: int, years: float) -> Reading | None:
    if _PAST.search(note.before(start)) or is_someone_else(note, start, end):
        return None
    return Reading("age_years", float(years), start, end)


def _is_age_and_letter(note: Note, start: int, end: int) -> bool:
    """Tell "45M" and "72 F" from "fell 5 m", "101.2F" and "18F catheter"."""
    written, lead = note.sent[start:end], note.before(start)
    if (
        "." in written
        or not written[0].isdigit()
        or _TUBE.search(note.text, max(start - 12, 0), end + 12)
        and written[-1] in "Ff"
        and len(written) < 5
        and written[:2] < "35"
    ):
        return False
    if not note.text[:start].strip():
        return not note.after(end).startswith((" fall", " high", " ago"))
    if len(written) > 3 and written[:3].isdigit():
        return False
    return (
        written[-1].isupper()
        and bool(_OPENING.search(lead))
        or bool(
            _OPENING.search(lead) and re.match(rf",?[ ]{any_of(PRESENTATIONS)}", note.after(end))
        )
    )


def _opens_the_note(note: Note, found: re.Match[str]) -> bool:
    """Accept a bare "45y," or "18/12 with fever" as the first words, but not "3/7 cough"."""
    if (
        found.start() > 3
        or found["denominator"] == "7"
        or _DURATION_NEXT.match(note.text, found.end())
    ):
        return False
    unit = found["unit"] or UNIT_OF_DENOMINATOR.get(found["denominator"])
    if unit and (unit[0] == "y" or unit in ("mo", "mos")):
        return True
    return bool(unit and unit[0] in "mw" and _ENDS_THERE.match(note.text, found.end()))


def _is_of_a_thing(note: Note, found: re.Match[str]) -> bool:
    lead = note.before(found.start())
    if _THING_BEFORE.search(lead):
        return True
    # "3 day old rash" is a rash, but a note that opens "6 week old cough" is about a baby.
    return (
        found.start() > 3
        and "old" in found["old"]
        and bool(_THING_NEXT.match(note.text, found.end()))
    )
