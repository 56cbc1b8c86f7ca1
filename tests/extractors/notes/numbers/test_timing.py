"""Which reading is the one taken at triage."""

import pytest

from clinrules.extractors.notes.numbers import read_numbers

ROWS = {
    "a peak temperature": ("Tmax 39.5, T 37.2", "earlier_temperature_c=39.5 temperature_c=37.2"),
    "a dated set from the chart": (
        "Last vitals 03/14/2026 HR 72 RR 14. Cough. HR 121 RR 26",
        "earlier_heart_rate=72 earlier_respiratory_rate=14 heart_rate=121 respiratory_rate=26",
    ),
    "a usual range": ("Usual sats 88-90. SpO2 89%", "baseline_spo2=88 spo2=89"),
    "a place after the value": (
        "Temp 39 at home, HR 120",
        "earlier_temperature_c=39 heart_rate=120",
    ),
    "a place before the label": ("At home, her pulse was 140.", "earlier_heart_rate=140"),
    "a place within": ("glucose at school was 48", "earlier_glucose_mg_dl=48"),
    "one label for two places": (
        "temp 39.1 last night, 37.4 here",
        "earlier_temperature_c=39.1 temperature_c=37.4",
    ),
    "a fever in the story": (
        "Fever to 40 for two days. T 37.8",
        "earlier_temperature_c=40 temperature_c=37.8",
    ),
    "a home reading does not take the set with it": (
        "Home glucose 410, HR 112, RR 26",
        "earlier_glucose_mg_dl=410 heart_rate=112 respiratory_rate=26",
    ),
    "a loose place counts once triage has its own": (
        "The clinic sent him over because of a pulse of 150. HR 96.",
        "earlier_heart_rate=150 heart_rate=96",
    ),
    "the reason for referral": (
        "Referred by optician for SBP 210. SBP 164.",
        "earlier_systolic_bp=210 systolic_bp=164",
    ),
    "the reason for referral is the only one": ("Sent by dentist for SBP 210", "systolic_bp=210"),
    "a pharmacy machine": (
        "Got SBP 190 on the pharmacy machine, SBP 150 HR 80",
        "earlier_systolic_bp=190 systolic_bp=150 heart_rate=80",
    ),
    "on scene, then now": ("GCS 9 on scene, now 14", "earlier_gcs=9 gcs=14"),
    "a place shared backwards": (
        "HR 130 and RR 30 en route",
        "earlier_heart_rate=130 earlier_respiratory_rate=30",
    ),
    "the crew's set is the only one": (
        "EMS vitals: HR 130, RR 30",
        "heart_rate=130 respiratory_rate=30",
    ),
    "the crew's set and ours": (
        "EMS vitals:\nHR 130\nGCS 12\nTriage vitals:\nHR 104",
        "earlier_heart_rate=130 earlier_gcs=12 heart_rate=104",
    ),
    "a recheck": ("HR 124. Repeat HR 98.", "heart_rate=124 repeat_heart_rate=98"),
    "a recheck of a set": (
        "HR 124 RR 28. After fluids HR 98, RR 18",
        "heart_rate=124 respiratory_rate=28 repeat_heart_rate=98 repeat_respiratory_rate=18",
    ),
    "a recheck with no first reading": ("Repeat HR 98", "heart_rate=98"),
    "a recheck with no label": ("SpO2 86% RA, improved to 95% on O2", "spo2=86 repeat_spo2=95"),
    "an arrow": ("RR 32 -> 22", "respiratory_rate=32 repeat_respiratory_rate=22"),
    "a second pressure stays a pressure": (
        "SBP 104, recheck 86",
        "systolic_bp=104 systolic_bp=86",
    ),
    "two unmarked readings conflict": ("HR 70. Pale. HR 140", "heart_rate=70 heart_rate=140"),
    "where a value came from": ("HR 128, up from 90", "heart_rate=128 earlier_heart_rate=90"),
    "the usual saturation": ("sats 85% (baseline 91%)", "spo2=85 baseline_spo2=91"),
    "the usual saturation first": (
        "Usual sats are 90%. SpO2 84%",
        "baseline_spo2=90 spo2=84",
    ),
    "a usual score may be today's": ("GCS 14 (baseline)", "gcs=14"),
    "a place in brackets": ("T 39 (home) HR 99", "earlier_temperature_c=39 heart_rate=99"),
    "the usual pulse is no fact": ("HR 48, normally 70", "heart_rate=48"),
    "a facility's set and ours": (
        "SNF vitals 0600: SBP 132 HR 80. Triage: SBP 84 HR 122",
        "earlier_systolic_bp=132 earlier_heart_rate=80 systolic_bp=84 heart_rate=122",
    ),
    "a facility's set is the only one": (
        "SNF vitals: SBP 78 HR 130",
        "systolic_bp=78 heart_rate=130",
    ),
    "a facility by its name": (
        "Vitals at Elm Lodge: HR 70. Triage HR 125",
        "earlier_heart_rate=70 heart_rate=125",
    ),
    "the morning's set": (
        "AM vitals HR 72, RR 16. HR 116, RR 28",
        "earlier_heart_rate=72 earlier_respiratory_rate=16 heart_rate=116 respiratory_rate=28",
    ),
    "where the patient lives": ("Rehab pt HR 140. HR 120", "heart_rate=140 heart_rate=120"),
    "a repeat leaves a doubtful first reading at triage": (
        "Fell at home, SBP 78. After fluids SBP 100",
        "systolic_bp=78 systolic_bp=100",
    ),
    "a past episode": ("Hx of SVT to 210. HR 80", "earlier_heart_rate=210 heart_rate=80"),
    "pain that has eased": ("Pain was 9/10 last night, now 2/10", "pain=2"),
    "a danger after the crew's calm value": (
        "SpO2 97 for the crew but 83% on our monitor",
        "earlier_spo2=97 spo2=83",
    ),
    "a second value after but": ("Pulse 70 but 150 standing", "heart_rate=70 heart_rate=150"),
    "a second value after it": (
        "HR 76 with EMS, it's 160 now",
        "earlier_heart_rate=76 heart_rate=160",
    ),
    "a second value in a later sentence": (
        "Fevers to 40. Off food. Currently 37.9",
        "earlier_temperature_c=40 temperature_c=37.9",
    ),
    "a second value of something else": ("HR 88. Weight was 90, now 80", "heart_rate=88"),
    "any heading before triage's own": (
        "Unit obs: HR 72. ED obs: HR 128",
        "earlier_heart_rate=72 heart_rate=128",
    ),
    "here implies elsewhere": (
        "Watch showed HR 150. HR here 99",
        "earlier_heart_rate=150 heart_rate=99",
    ),
    "an examination does not": ("HR 150. On exam HR 99", "heart_rate=150 heart_rate=99"),
    "nor does a recheck": ("HR 150. Repeat in triage HR 99", "heart_rate=150 heart_rate=99"),
    "pain that has grown": ("Pain 2, now 8", "pain=2 pain=8"),
}


@pytest.mark.parametrize(("note", "expected"), ROWS.values(), ids=ROWS)
def test_readings_are_named_for_their_occasion(note: str, expected: str) -> None:
    readings = [reading for reading in read_numbers(note) if reading.fact != "sex"]
    assert [f"{reading.fact}={reading.value:g}" for reading in readings] == expected.split()
