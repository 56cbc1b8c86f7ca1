"""Numbers in orders, criteria and advice, and the readings that look like them."""

import pytest

from clinrules.extractors.notes.numbers import read_numbers

RULES = {
    "a standing order": "Notify MD if SBP < 90, HR > 120, RR > 24",
    "a pathway": "Start the pathway if RR is over 22, pulse is over 125, or temp is over 38.5",
    "criteria": "SIRS: HR >90, RR >20, T >38 or <36",
    "criteria in brackets": "qSOFA (RR >= 22, SBP <= 100, GCS < 15): 0",
    "criteria not met": "Does not meet criteria (HR >90, RR >20)",
    "alarm limits": "Alarm limits HR 50-120, SpO2 90-100",
    "a drug to hold": "Hold metoprolol for HR < 55 or SBP < 100",
    "a drug as needed": "Tylenol PRN temp > 100.4 or pain 1-3/10",
    "a list under a heading": "Call parameters:\n• Temp > 38.5\n• Pulse > 110",
    "return advice": "Come back for vomiting, fever above 102, or confusion",
    "exact values in advice": "Return if fever of 101 or higher, pulse of 120, or sats of 90%",
    "the order comes last": "For BP above 180/110, inform the doctor",
    "questions answered no": "Temp >38.3? No. HR >90: no",
    "an unticked box": "☐ HR > 90",
    "an alert": "The alert fires when HR exceeds 150",
    "a pair of alarms": "HR low 50 / high 120",
    "a numbered list": "Orders\n1. Oxygen for sats < 90%\n2. ECG",
}
READINGS = {
    "a bound alone": ("HR >150", [151]),
    "a bound on arrival": ("sats <85% on arrival", [84]),
    "a bound before a denial": ("HR >150, no chest pain", [151]),
    "a question answered yes": ("HR >130? Yes. RR >20? No.", [131]),
    "criteria that are met": ("Sepsis criteria met:\n• HR >120\n• SBP <90", [121, 89]),
    "a protocol that was started": ("Sepsis protocol started for SBP <80", [79]),
    "a protocol named in passing": ("Sepsis protocol, HR >130", [131]),
    "a target that is missed": ("Unable to keep sats above 85%", [85]),
    "readings after a target": ("Target sats 88-92%, HR 130, RR 32", [130, 32]),
    "the sign after its target": ("Target sats 88-92%, currently 79%", [79]),
    "a range after a target": ("Target sats 88-92% but sats 78-80%", [78, 80]),
    "a reading after advice": ("Told to return if worse, HR >150 now", [151]),
    "a doubt is no condition": ("Unsure if he fainted GCS <8", [7]),
    "a call is no order": ("Call from SNF for sats <80%", [79]),
    "a range after precautions": ("Fall precautions HR 130-140", [130, 140]),
    "a bound that the reading meets": ("HR >90: yes. HR 112", [112]),
    "a bound that it does not": ("SBP <70. SBP 110", [69, 110]),
}
BOUNDS = {
    "SBP <90": [89],
    "BP < 90/60": [89, 60],
    "sats below 92% on RA": [91],
    "<90% on RA": [89],
    "pulse over 100": [101],
    "temp >38": [38.1],
    "fever over 100.4": [38.1],
    "glucose less than 70": [69.9],
    "GCS <15": [14],
    "SBP <90 at home": [89],
    "SBP <=90": [90],
    "SBP ≤90": [90],
    "pulse at least 100": [100],
    "sats >91%": [91],
    "pain >10/10": [10],
    "unable to get SBP above 89": [89],
    "glucose <3.9 mmol/L": [68.5],
    "not eating and sats <90%": [89],
    "denies pain SBP <90": [89],
    "can't keep food down and SBP <90": [89],
    "no documented fever >38": [],
    "never had HR over 120": [],
    "BP 120 over 80": [120, 80],
    "HR 130 > 100": [130, 100],
    "HR 130 -> 100": [130, 100],
    "T 38 RR >20": [38, 21],
}


def values(note: str) -> list[float | str]:
    return [reading.value for reading in read_numbers(note) if reading.fact != "sex"]


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_rule_gives_no_reading_and_hides_none(rule: str) -> None:
    assert values(f"RR 32. {rule}. HR 140") == [32, 140]


@pytest.mark.parametrize(("note", "expected"), READINGS.values(), ids=READINGS)
def test_a_reading_is_not_taken_for_a_rule(note: str, expected: list[float]) -> None:
    assert values(note) == expected


@pytest.mark.parametrize(("note", "expected"), BOUNDS.items(), ids=BOUNDS)
def test_a_value_lies_within_its_bound(note: str, expected: list[float]) -> None:
    assert values(note) == expected
