"""Choosing the patient's age among the numbers that are written like one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clinrules.extractors.notes.numbers import age_forms
from clinrules.extractors.notes.numbers.age_forms import SEX_LETTER, unit_of, years
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.numerals import parse, within_decade
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.people import ADULT_YEARS, PERSON, Whose, whose
from clinrules.extractors.notes.numbers.reading import Reading
from clinrules.extractors.notes.numbers.tables import AGE_COLUMN, cell_under
from clinrules.extractors.notes.numbers.units import in_years
from clinrules.extractors.notes.numbers.values import SOMETHING_ELSE
from clinrules.extractors.notes.numbers.words import people
from clinrules.extractors.notes.numbers.words.measures import DECADES
from clinrules.extractors.notes.numbers.words.vitals import NAMES, SCORES

_OPENS_A_PHRASE = verbose(
    r"(?: ^\W* | [:|,;(/~-] | \b(?:an?|this|is|pt|patient|biba?) | \d\d:?\d\d )[ ]*$"
)
_NOTE_OPENING = verbose(r"(?:s|pt|patient|hpi)? \W{0,3}")
_ENDS_A_PHRASE = verbose(rf"""
    [ ]* (?: $ | [\n,;|)(:-] | \.(?!\d) | (?:and|but)\b | {SEX_LETTER}
           | {any_of(people.PRESENTATIONS)} )
""")
_DURATION_NEXT = verbose(r"[ ](?:of|hx|h/o|history|ago|post|preg|gest|pp|s/p|since|into|out|after)")
_DURATION_BEFORE = verbose(r"\b(?:for|x|onset|duration|since|past|last)[ :]*$")
_PAST_EVENT = verbose(rf"""
    (?: {any_of(people.PAST_EVENTS)} (?:[ ](?:the|about|around|approximately|(?:s?he|i)[ ]was))?
      | \bas[ ]an? )[ ]$
""")
_YOUNGER = verbose(rf"""
    (?: < | \b(?:less|younger)[ ]than | (?:^|{PERSON},?[ ](?:is[ ])?)(?:just[ ])?under ) [ ]?$
""")
_DEATH = verbose(r"\b(?:died|death|deceased|passed[ ]away)\b[a-z ]*$")
# Before or after one of these, "20 m" is metres or minutes.
_MEASURE_BEFORE = verbose(rf"""
    (?: {any_of(people.FALLS)}[ ](?:[a-z]+[ ]){{0,2}}
      | \b(?:walk\w*|ran|run|sw[ai]m|x|every|within)[ ] )$
""")
_MEASURE_NEXT = verbose(r"[ ](?:ago|high(?![ ][a-z])|away)\b | \.p\.")
_THING_NEXT = verbose(rf"[ -](?:(?!with|has|had|w[ ])[a-z]+[ ])?{any_of(people.THINGS)}")
_THING_BEFORE = verbose(rf"{any_of(people.THINGS)}[ ](?:is|was|are|now)[ ](?:about[ ]|now[ ])?$")
_TUBE = verbose(
    rf"{any_of(people.TUBES)}.{{1,8}}\d[ ]?f\b | \d[ ]?f[ ](?:\S+[ ])?{any_of(people.TUBES)}"
)
_DESCRIBES_SOMEONE = verbose(
    rf"(?: ^ | {PERSON} | \b[mf] | \bis | 's | 'm | \bbe | \bappears | ly )[ ,]*$"
)
_SIGN_BEFORE = verbose(rf"""
    (?: {any_of(*NAMES.values())}(?:[ ][a-z]+){{0,2}} | {any_of(SCORES)}(?:[ ]of)? ) [ ,.(:]*$
""")
_SEX_NEXT = verbose(rf"[ ,/]*(?:{SEX_LETTER}|{any_of(people.FEMALE, people.MALE)})")
_TIME_NEXT = verbose(r"[ ]?(?:min|sec|h|am|pm)\b")
_FEVER = verbose(r"fever|febrile|temp|\bhot\b|warm|chills|burning|degrees")
_BABY = verbose(any_of(people.BABYHOOD))
_CHILD = verbose(any_of(people.BABYHOOD, people.CHILDHOOD))
_INFANT_CARE = verbose(any_of(set(people.BABYHOOD) - {"baby"}))
_INFANT = verbose(any_of(people.INFANCY))
_MATERNITY = verbose(any_of(people.PREGNANT, people.POSTPARTUM))
_OLDEST_IN_MONTHS = 24
_EARLY_INFANCY_MONTHS = 3
_LARGEST_CATHETER_FRENCH = 36
_LATE_PREGNANCY_WEEKS = 16
_LOWEST_FEVER_F = 100
# Enough to bring "under 3 months" below 90 days.
_JUST_UNDER = 0.98


class _Candidate(NamedTuple):
    start: int
    end: int
    years: float
    sure: bool = True


def read_age(note: Note) -> Reading | None:
    """Return the first sure age that is the patient's, or else the first likely one.

    One is enough: a second age in a note is nearly always someone else's.
    """
    if in_a_column := _in_a_column(note):
        return _claimed(note, in_a_column)
    candidates = [*_count_first(note), *_label_first(note), *_in_other_words(note)]
    likely = None
    for candidate in sorted(candidates):
        start, end = candidate.start, candidate.end
        if not note.is_free(start, end):
            continue
        if candidate.years <= 1 and _YOUNGER.search(note.before(start).lstrip()):
            candidate = candidate._replace(years=candidate.years * _JUST_UNDER)
        elif _PAST_EVENT.search(note.before(start, 30)):
            continue
        if note.text.startswith(("age", "in "), start) and _DEATH.search(note.before(start, 30)):
            continue
        owner = whose(note, start, end, is_child=candidate.years < ADULT_YEARS)
        if owner is Whose.PATIENT and candidate.sure:
            return _claimed(note, candidate)
        if owner is not Whose.OTHER:
            likely = likely or candidate
    return likely and _claimed(note, likely)


def _claimed(note: Note, age: _Candidate) -> Reading:
    note.claim(age.start, age.end)
    return Reading("age_years", float(age.years), age.start, age.end)


def _in_a_column(note: Note) -> _Candidate | None:
    heading = AGE_COLUMN.search(note.text)
    cell = heading and cell_under(note, heading.start())
    found = cell and age_forms.CELL.match(note.text, *cell)
    if not heading or not found:
        return None
    if note.sent[found.end() - 1] == "M" and not found["extra"]:  # "45M" is a man.
        return _Candidate(*found.span(), parse(found["count"]))
    return _Candidate(*found.span(), years(found, heading["unit"] or "years"))


def _count_first(note: Note) -> Iterator[_Candidate]:
    """Find "45-year-old", "45 yo", "3 wk male", "45M", and "18/12" on its own."""
    for found in age_forms.COUNT_FIRST.finditer(note.text):
        start, end = found.span()
        unit = unit_of(found)
        if found["old"]:
            if found[0].endswith(("w/o", "d/o")) and not _opens_a_phrase(note, start):
                continue  # "Took 2 w/o relief", "bipolar 1 d/o".
            if unit and not _is_age_of_a_thing(note, found):
                # A note can open with "3 day old rash" and mean either the rash or the baby.
                is_sure = unit[0] == "y" or not _THING_NEXT.match(note.text, end)
                yield _Candidate(start, end, years(found), is_sure)
        elif unit not in ("", "m") and _DURATION_BEFORE.search(note.before(start, 20)):
            continue
        elif unit and (found["letter"] or found["person"]) and not _is_a_man(found):
            yield _Candidate(start, end, years(found), _opens_a_phrase(note, start))
        elif not found[0][0].isdigit():
            continue
        elif found["person"] and not unit:
            # Not "2 male attackers", "scored 12. Male" or "omeprazole 40, baby aspirin".
            signs = _opens_a_phrase(note, start), bool(_SEX_NEXT.match(note.text, end))
            is_score = _SIGN_BEFORE.search(note.before(start, 30)) and note.text[end] == "."
            is_first = start in (0, note.opening)
            if (len(found["count"]) > 1 or is_first) and any(signs) and not is_score:
                yield _Candidate(start, end, years(found), sure=is_first or all(signs))
        elif found["letter"] or unit == "m":  # "45M" is a man; months would say more: "6m old".
            end = max(end, found.end("letter"))
            if found["count"].isdigit() and _is_age_and_sex(note, start, end, int(found["count"])):
                count = int(found["count"])
                yield _Candidate(start, end, count / 12 if _is_months(note, end, count) else count)
        elif unit and _stands_for_an_age(note, found):
            yield _Candidate(
                start, end, years(found), sure=unit[0] == "y" and start in (0, note.opening)
            )


def _label_first(note: Note) -> Iterator[_Candidate]:
    """Find "Age: 45", "aged 6 weeks", "Male, 45", "F/45" and "she is 34"."""
    for found in age_forms.LABEL_FIRST.finditer(note.text):
        start, end = found.span()
        unit, is_old = unit_of(found), found[0].endswith(("o", "old", "age"))
        if not unit and (SOMETHING_ELSE.match(note.text, end) or _TIME_NEXT.match(note.text, end)):
            continue
        if found["letter"] and _SEX_NEXT.match(note.text, end):
            continue  # An initial: "Anna M, 45 F".
        if not (found["label"] or is_old or _is_age_of_the_person(note, found)):
            continue
        if found["label"] == "aged" and _dates_an_event(note, start):
            continue
        count = parse(found["count"])
        is_grown = count > 12 and _is_a_man(found) and not _is_months(note, end, count)
        is_man = unit == "m" and not is_old and (note.sent[end - 1] == "M" or is_grown)
        yield _Candidate(start, end, count if is_man and not found["extra"] else years(found))


def _in_other_words(note: Note) -> Iterator[_Candidate]:
    """Find "in her 80s", "day of life 5", and the 52 of an opening "Roofer, 52, fell"."""
    for found in age_forms.DECADE.finditer(note.text):
        decade = 20 + 10 * DECADES.index(found["word"]) if found["word"] else int(found["digits"])
        lead = note.before(found.start(), 30)
        is_sure = bool(_DESCRIBES_SOMEONE.search(lead) and (found["lead"] or lead))
        is_introduced = found.start() < note.opening + 30 and (
            found["lead"] or _opens_a_phrase(note, found.start())
        )
        if is_sure or is_introduced:
            yield _Candidate(
                *found.span(),
                within_decade(decade, found["part"] or ""),
                is_sure and bool(found["lead"]),
            )
    for found in age_forms.DAY_OF_LIFE.finditer(note.text):
        yield _Candidate(*found.span(), in_years(int(found["after"] or found["within"]), "days"))
    for found in age_forms.ASIDE.finditer(note.text):
        start = found.start("count")
        if _SIGN_BEFORE.search(note.text, max(start - 30, 0), start):
            continue  # "Glucose low. 42."
        yield _Candidate(*found.span("count"), int(found["count"]), sure=False)


def _is_a_man(found: re.Match[str]) -> bool:
    """Tell "12M pt" and "60M diabetic male" from "18m boy"."""
    is_too_old = parse(found["count"]) > 2 * _OLDEST_IN_MONTHS
    return unit_of(found) == "m" and (is_too_old or found["person"] in ("pt", "patient", "man"))


def _opens_a_phrase(note: Note, start: int) -> bool:
    return bool(_OPENS_A_PHRASE.search(note.before(start, 20)))


def _dates_an_event(note: Note, start: int) -> bool:
    """Recognise the "aged 9" of "tonsils out aged 9", once the patient has been introduced."""
    lead = note.before(start)
    return (
        not note.opening_words(start)
        and not lead.endswith(", ")
        and not _DESCRIBES_SOMEONE.search(lead)
    )


def _is_age_and_sex(note: Note, start: int, end: int, count: int) -> bool:
    """Tell "45M" and "72 F" from "fell 5 m", "felt hot, 102F" and "18F catheter"."""
    letter, surroundings = note.text[end - 1], note.text[max(start - 16, 0) : end + 30]
    if letter == "f" and count <= _LARGEST_CATHETER_FRENCH and _TUBE.search(surroundings):
        return False
    is_glued, lead = note.text[end - 2].isdigit(), note.before(start, 30)
    is_measure = _MEASURE_BEFORE.search(lead) or _MEASURE_NEXT.match(note.text, end)
    if is_measure and letter == "m":
        return False
    if letter == "m" and (note.text.startswith(" fall ", end) or lead.endswith("for ")):
        # Only the case tells "7M fall from a swing" from "7m fall from a roof".
        return (note.sent[end - 1] == "M" and (is_glued or count >= 10)) or (
            count > 20 and not lead
        )
    if count >= 100:
        return not lead.strip() or (_opens_a_phrase(note, start) and not _FEVER.search(lead))
    if count >= 10 or _opens_a_phrase(note, start):
        return True
    return is_glued and bool(_ENDS_A_PHRASE.match(note.text, end))


def _is_months(note: Note, end: int, count: float) -> bool:
    """Take a lower-case "18m" for months in a note that speaks of a baby."""
    return (
        note.sent[end - 1] == "m"
        and count <= _OLDEST_IN_MONTHS
        and bool(_BABY.search(note.around(end)))
    )


def _stands_for_an_age(note: Note, found: re.Match[str]) -> bool:
    """Accept "45y" opening a phrase or "18/12 with fever" opening the note, but not "3/7 cough"."""
    unit, (start, end) = unit_of(found), found.span()
    if _DURATION_NEXT.match(note.text, end):
        return False
    if unit == "y":
        return _opens_a_phrase(note, start)
    is_pregnancy = unit[0] == "w" and parse(found["count"]) >= _LATE_PREGNANCY_WEEKS
    if is_pregnancy and not _INFANT_CARE.search(note.around(start)):
        return False
    is_whole_phrase = _opens_a_phrase(note, start) and bool(_ENDS_A_PHRASE.match(note.text, end))
    if any(map(_NOTE_OPENING.fullmatch, note.opening_words(start))) and (
        unit[0] == "y" or unit in ("mo", "mos") or (unit[0] in "mw" and is_whole_phrase)
    ):
        return True
    if unit[0] == "y":
        lead = note.before(start)
        is_alone = not lead.strip() and not _may_be_a_duration(note, found)
        return is_whole_phrase and (is_alone or "dob" in lead or "born" in lead)
    return (is_whole_phrase or (start in (0, note.opening) and unit[0] == "w")) and _suits_a_baby(
        note, found
    )


def _may_be_a_duration(note: Note, found: re.Match[str]) -> bool:
    """Doubt the years of "Knee pain. 5 years.", which would judge an adult by a child's limits."""
    return years(found) < ADULT_YEARS and not _CHILD.search(note.around(found.start()))


def _suits_a_baby(note: Note, found: re.Match[str]) -> bool:
    """Tell the age in "Off his feeds. 5 months." from the duration in "Back pain. 5 months."."""
    unit, months, story = unit_of(found), round(12 * years(found), 2), note.around(found.start())
    if unit[0] == "h" or _MATERNITY.search(story):
        return False
    if unit[0] != "m":
        return months <= _EARLY_INFANCY_MONTHS and bool(_INFANT.search(story))
    is_odd_for_a_duration = months > 12 and months % 6 != 0
    return months <= _OLDEST_IN_MONTHS and (is_odd_for_a_duration or bool(_BABY.search(story)))


def _is_age_of_the_person(note: Note, found: re.Match[str]) -> bool:
    """Rule out "woman, 32 weeks", "pt 2 falls today" and the motor score of "E4, V5, M6"."""
    unit, count = unit_of(found), found["count"]
    ends_a_phrase = bool(_ENDS_A_PHRASE.match(note.text, found.end()))
    if _DURATION_NEXT.match(note.text, found.end()) and unit:
        return False
    is_hot = found["subject"] and not unit and parse(count) >= _LOWEST_FEVER_F
    if is_hot and ("." in count or _FEVER.search(note.around(found.end()))):
        return False  # "She's 103 and burning up."
    if found["letter"]:
        is_first = not note.before(found.start(), 20).strip()
        return (
            count.isdigit()
            and (len(count) > 1 or (is_first and ends_a_phrase))
            and (ends_a_phrase or not unit)
        )
    if unit and unit[0] not in "ym":
        is_child = (found["person"] or "").endswith(("boy", "girl", "baby", "infant", "newborn"))
        return ends_a_phrase and is_child
    return ends_a_phrase or (count.isdigit() and len(count) > 1 and not unit) or unit[:1] == "y"


def _is_age_of_a_thing(note: Note, found: re.Match[str]) -> bool:
    """Recognise "a 3 day old cut", but not "a 28-year-old cut his hand"."""
    if _THING_BEFORE.search(note.before(found.start(), 30)):
        return True
    may_be_recent = (
        unit_of(found)[0] != "y"
        and "old" in found["old"]
        and found.start() not in (0, note.opening)
    )
    return may_be_recent and bool(_THING_NEXT.match(note.text, found.end()))
