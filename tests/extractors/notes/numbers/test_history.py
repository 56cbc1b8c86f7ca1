"""Pain scores, pregnancy and falls."""

import pytest

from clinrules.extractors.notes.numbers import read_numbers


def values(note: str, fact: str) -> list[float | str]:
    return [reading.value for reading in read_numbers(note) if reading.fact == fact]


PAIN = {
    "a fraction": ("ankle 7/10", [7]),
    "words": ("eight out of ten", [8]),
    "a range": ("pain 6-8/10", [8]),
    "a form": ("Pain score (0-10): 4", [4]),
    "a bare number": ("pain 5, HR 80", [5]),
    "a rating": ("She rates her pain a 9", [9]),
    "a scale in words": ("a 6 on a scale of 0 to 10", [6]),
    "a child's scale": ("FLACC 3", [3]),
    "off the scale": ("pain 14/10", [14]),
    "a dotted leader": ("Pain...6", [6]),
    "a form's wording": ("Pain: 10-Worst ever", [10]),
    "a date": ("pain since 4/10, scan 6/10/2025", []),
    "a duration": ("pain 3 days, back pain 2/7, pain 2-3 weeks", []),
    "a time": ("chest pain at 7.", []),
    "a list": ("1. knee pain 2. cough", []),
    "another score": ("Apgar 9/10, nausea 6/10", []),
}
GESTATION = {
    "weeks pregnant": ("32 weeks pregnant", [32]),
    "after parity": ("G2P1 at 28 wks", [28]),
    "British": ("34/40 with headache", [34]),
    "weeks and days": ("EGA 30w4d", [30.57]),
    "the note opens with it": ("34 weeks, bleeding", [34]),
    "after her age": ("27F 33w headache", [33]),
    "a criterion": ("Send upstairs if over 20 weeks pregnant", []),
    "plus days": ("36+2 weeks, contracting", [36.29]),
    "months": ("six months pregnant", [26.09]),
    "a duration": ("pregnant, 2 weeks of vomiting", []),
    "someone else": ("His wife is 30 weeks pregnant", []),
    "at birth": ("3 yo, born at 29 weeks gestation", []),
    "a past loss": ("miscarriage at 10 weeks gestation last year", []),
}
POSTPARTUM = {
    "weeks": ("3 weeks postpartum", [3]),
    "a numbered day": ("postpartum day 7", [1]),
    "a delivery": ("gave birth 14 days ago", [2]),
    "an operation": ("2 wks s/p C-section", [2]),
    "the baby is the patient": ("5 day old, delivered 5 days ago", []),
}
FALLS = {
    "feet": ("fell about 20 feet", [6.096]),
    "metres": ("4 m fall from scaffold", [4]),
    "storeys": ("jumped two storeys", [6]),
    "a floor": ("fell from a 3rd floor balcony", [9]),
    "a range": ("fall of 10-15 ft", [4.572]),
    "where, not how far": ("fell on the second floor", []),
    "along the ground": ("fell and crawled 30 feet", []),
    "a criterion": ("Trauma criteria\n• Ejection\n• Fall over 20 ft", []),
    "no fall": ("can walk 50 m", []),
}


@pytest.mark.parametrize(("note", "expected"), PAIN.values(), ids=PAIN)
def test_pain(note: str, expected: list[float]) -> None:
    assert values(note, "pain") == expected


@pytest.mark.parametrize(("note", "expected"), GESTATION.values(), ids=GESTATION)
def test_gestation(note: str, expected: list[float]) -> None:
    assert values(note, "gestation_weeks") == expected


@pytest.mark.parametrize(("note", "expected"), POSTPARTUM.values(), ids=POSTPARTUM)
def test_weeks_since_delivery(note: str, expected: list[float]) -> None:
    assert values(note, "postpartum_weeks") == expected


@pytest.mark.parametrize(("note", "expected"), FALLS.values(), ids=FALLS)
def test_fall_height(note: str, expected: list[float]) -> None:
    assert values(note, "fall_height_m") == expected
