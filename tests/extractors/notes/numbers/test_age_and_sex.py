"""The patient's age and sex, and nobody else's."""

import pytest

from clinrules.extractors.notes.numbers import read_numbers

DAY = 1 / 365.25

ROWS = {
    "glued letter": ("45M chest pain", 45, "male"),
    "spaced letter": ("Pt is a 72 F with cough", 72, "female"),
    "lower-case letter": ("29f c/o rash", 29, "female"),
    "a very old woman is no temperature": ("101F from care home", 101, "female"),
    "y/o": ("45 y/o F", 45, "female"),
    "yom": ("63yom, dizzy", 63, "male"),
    "letter first": ("F/45 headache", 45, "female"),
    "noun first": ("Male, 45, back pain", 45, "male"),
    "a form": ("Age: 45\nSex: F", 45, "female"),
    "one field for both": ("Age/Sex: 58/M", 58, "male"),
    "aged": ("A woman aged 67 tripped", 67, "female"),
    "hyphens": ("An 8-year-old boy", 8, "male"),
    "years of age": ("The patient is 51 years of age", 51, None),
    "after a pronoun": ("She is 27 and feels faint", 27, "female"),
    "after a name": ("Mrs Okafor, 81, has a cough", 81, "female"),
    "number words": ("forty-two-year-old man", 42, "male"),
    "a half": ("two and a half year old girl", 2.5, "female"),
    "a decade": ("Woman in her 80s", 85, "female"),
    "late in a decade": ("man in his late sixties", 68, "male"),
    "months": ("9 mo F, fever", 0.75, "female"),
    "m/o is no man": ("6 m/o with cough", 0.5, None),
    "months, then a letter": ("18m F fever", 1.5, "female"),
    "years and months": ("2 y 3 m, barking cough", 2.25, None),
    "British months": ("18/12 boy", 1.5, "male"),
    "British weeks": ("6/52 old, poor feeding", 42 * DAY, None),
    "weeks in words": ("six-week-old infant", 42 * DAY, None),
    "days": ("12 day old, jaundiced", 12 * DAY, None),
    "hours": ("baby 36 hours old", 1.5 * DAY, None),
    "day of life": ("DOL 5, sleepy", 5 * DAY, None),
    "a duration after the age": ("4 yo 3 days of cough", 4, None),
    "a duration before the age": ("Dizzy for two days, 70M", 70, "male"),
    "HR is not hours": ("Age 45 HR 88", 45, None),
    "w/o is not weeks old": ("Age 45 w/o fever, took 2 w/o relief", 45, None),
    "w/o is weeks old": ("3 w/o F, fussy", 21 * DAY, "female"),
    "m is months in a baby": ("14m, fewer wet nappies", 14 / 12, None),
    "after an occupation": ("Roofer, 52, cut a finger", 52, None),
    "a verb is no wound": ("A 28-year-old cut his hand", 28, "male"),
    "the child who is found": ("Dad found his 2-year-old chewing pills", 2, None),
    "a masked age stays as written": ("Age 305", 305, None),
    "the child who is brought": ("Mother brings her 3-year-old son with a rash", 3, "male"),
    "the parent's own words": ("My 5 year old daughter swallowed a coin", 5, "female"),
    "the relative who brings": ("Brought by her 50-year-old son. Patient is 84.", 84, None),
    "a relative's age": ("Father died at age 52. Wife is 60.", None, None),
    "a sick contact": ("Cough. Her 4 year old has it too.", None, "female"),
    "an age at a past event": ("Asthma since age 6", None, None),
    "the age of a wound": ("Has a 3 day old cut", None, None),
    "a duration": ("3/7 cough, 2 week history of fatigue", None, None),
    "a catheter": ("Blocked 18F catheter", None, None),
    "a height": ("Fell 5 m", None, None),
    "a temperature": ("Temp 99 F", None, None),
    "a motor score": ("E4, V5, M6", None, None),
    "pronouns that agree": ("He cut his thumb", None, "male"),
    "pronouns and another person": ("Daughter says she is worried", None, None),
    "an attacker": ("Punched by a man outside a bar", None, None),
    "an abbreviation is no title": ("MS flare", None, None),
}


@pytest.mark.parametrize(("note", "age_years", "sex"), ROWS.values(), ids=ROWS)
def test_age_and_sex(note: str, age_years: float | None, sex: str | None) -> None:
    stated = {reading.fact: reading.value for reading in read_numbers(note)}
    assert stated.get("age_years") == pytest.approx(age_years)
    assert stated.get("sex") == sex
