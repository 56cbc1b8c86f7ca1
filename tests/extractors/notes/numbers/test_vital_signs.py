"""Vital signs at triage, in their many spellings, and the numbers that only look like them."""

import pytest

from clinrules.extractors.notes.numbers import fahrenheit_to_celsius, read_numbers

HR, RR, SBP, DBP = "heart_rate", "respiratory_rate", "systolic_bp", "diastolic_bp"
SPO2, TEMP, GCS, GLUCOSE = "spo2", "temperature_c", "gcs", "glucose_mg_dl"
FULL_SET = {TEMP: 37, HR: 88, RR: 16, SBP: 120, DBP: 80, SPO2: 97}


def stated(note: str) -> dict[str, float | str]:
    others = ("age_years", "sex", "oxygen_flow_l_min")
    readings = [reading for reading in read_numbers(note) if reading.fact not in others]
    assert len({reading.fact for reading in readings}) == len(readings), readings
    return {reading.fact: reading.value for reading in readings}


FULL_SETS = {
    "shorthand": "T 37 HR 88 RR 16 BP 120/80 SpO2 97%",
    "pipes": "Temp: 98.6F | HR: 88 | RR: 16 | BP: 120/80 | O2: 97% RA",
    "single letters": "T 98.6 P 88 R 16 BP 120/80 sat 97",
    "lower case": "bp 120/80 rr 16 hr 88 t 37.0 o2 sat 97",
    "glued": "T37.0HR88RR16BP120/80SpO297%",
    "no space after full stops": "Temp 37.Pulse 88.Resps 16.BP 120/80.Sats 97.",
    "slashes between": "HR 88/RR 16/BP 120/80/T 37/Sp02 97",
    "dotted abbreviations": "Temp. 37, H.R. 88, Resp. 16, B.P. 120/80, O2 sat. 97%",
    "form with units": (
        "Temperature (°C): 37\nHeart rate (bpm): 88\nRespiratory rate (/min): 16\n"
        "Systolic BP: 120\nDiastolic BP: 80\nOxygen saturation (%): 97"
    ),
    "values on the next line": "Temp:\n37\nPulse:\n88\nRR:\n16\nBP:\n120/80\nSpO2:\n97",
    "field names": '{"temp_c": 37, "heart_rate": 88, "rr": 16, "sbp": 120, "dbp": 80, "spo2": 97}',
    "mistyped labels": "tmep 37, pusle 88, respitory rate 16, blood presure 120/80, sp2 97",
    "units in a sentence": "Her figures are 37.0 C, 88 beats, 16 breaths, 120/80 and 97%.",
    "narrative": (
        "Her temperature is 98.6 degrees, heart rate is 88 beats per minute with respirations of "
        "16, a blood pressure of 120 over 80, and she is saturating 97 percent on room air."
    ),
    "case report": "temp, 37°C; pulse, 88/min; respirations, 16; BP, 120/80 mm Hg; SaO2, 97%",
    "dictated": (
        "temp ninety-eight point six, pulse eighty eight, resps sixteen, "
        "blood pressure one twenty over eighty, sats ninety-seven"
    ),
    "units alone": "37.0°C, 88 bpm, 16 breaths/min, 120/80, 97% RA",
    "Unicode": "Ｔ ３７℃ HR\u00a0８８ RR\u202f16 BP 120／80 SpO₂ 97％",
    "customary order": "VS: 98.6-88-16-120/80-97%",
    "customary order, no heading": "Looks well. 120/80, 88, 16, 97%, 37.0",
    "customary order, spaced slashes": "Obs: 37.0 / 88 / 16 / 120/80 / 97RA",
    "customary order, with a remark": "120/80 88 irreg 16 98.6 97",
    "pulse over breaths": "T 37 88/16 120/80 97%",
    "pulse over breaths, after the pressure": "T 37, BP 120/80, 88/16, sats 97%",
    "slashes throughout": "98.6/88/16/120/80/97%",
    "slashes throughout, pressure first": "120/80/88/16/98.6/97",
    "slashes throughout, whole degrees": "37/88/16/120/80/97",
    "full stops": "Alert. 120/80. 88. 16. 98.6. 97%.",
    "raised dots": "120/80 · 88 · 16 · 97% · 37.0",
    "a run after a number": "Peak was 400. 120/80 88 16 97 98.6",
    "a run with one label": "120/80, pulse 88, 16, 97%, 98.6",
    "a run before a weight": "VS 98.6F, 88, 16, 120/80, 97%, 61.5 kg",
    "a run before a label": "120/80-88-16-97 temp 37",
    "a bare saturation": "BP 120/80 HR 88 RR 16 97 T 37",
    "a temperature after room air": "BP 120/80 HR 88 RR 16 97% RA 98.6 looks well",
    "a temperature after oxygen": "BP 120/80, HR 88, RR 16, sats 97% on 2L NC, 37.0",
    "a word after the saturation": "T 37 BP 120/80 HR 88 RR 16 97% resting",
    "values before labels": "37.0 temp, 88 pulse, 16 resp, 120/80, 97% sats",
    "abbreviations in brackets": "T (oral) 37, Pulse (HR): 88, Resp (RR): 16, BP 120/80, O2 97",
    "labels above values": "Pulse  Resp  BP      Temp  Sats\n88     16    120/80  37    97",
    "table with rules and a time": (
        "| Time | HR | BP | RR | SpO2 | Temp |\n|---|---|---|---|---|---|\n"
        "| 14:05 | 88 | 120/80 | 16 | 97% RA | 37.0 |"
    ),
    "table with an age and a complaint": (
        "Age | Complaint | HR | RR | Seen by | BP | Temp | SpO2\n"
        "45 | sore knee | 88 | 16 | Dr Li | 120/80 | 37 | 97"
    ),
    "tabs": "HR\tRR\tBP\tT\tSpO2\n88\t16\t120/80\t98.6\t97",
    "labels before values": "T/P/R: 98.6/88/16, BP 120/80, pulse ox 97",
    "after an unrelated place": "Slipped at home, T 37 HR 88 RR 16 BP 120/80 SpO2 97%",
    "after an unpunctuated story": "sick since yesterday t 37 hr 88 rr 16 bp 120/80 spo2 97",
    "after an unrelated if": "Unsure if he fainted, T 37 HR 88 RR 16 BP 120/80 SpO2 97%",
    "baseline obs are the first set": "Baseline obs: T 37 HR 88 RR 16 BP 120/80 SpO2 97%",
}


@pytest.mark.parametrize("note", FULL_SETS.values(), ids=FULL_SETS)
def test_a_full_set_is_read_in_any_style(note: str) -> None:
    assert stated(note) == FULL_SET


SPELLINGS = {
    "words between": ("Pulse is weak and thready at 132", {HR: 132}),
    "a clause between": ("heart rate on the cardiac monitor is 142", {HR: 142}),
    "a description as label": ("tachycardic to 128", {HR: 128}),
    "a decade is its middle": ("HR in the 130s", {HR: 135}),
    "the top of a decade": ("sats in the high 80s", {SPO2: 88}),
    "no pulse": ("pulse 0, RR 0", {HR: 0, RR: 0}),
    "breaths in words": ("breathing 34 times a minute", {RR: 34}),
    "by palpation": ("BP 80/palp", {SBP: 80}),
    "pressure and its mean": ("BP 92/50 (64) L arm", {SBP: 92, DBP: 50}),
    "a time before the value": ("Pulse at 0915 was 64", {HR: 64}),
    "oxygen flow before the value": ("Sats on 4L via mask 93%", {SPO2: 93}),
    "oxygen flow after the value": ("91% on 3L", {SPO2: 91}),
    "home oxygen is no home reading": ("SpO2 90% on home O2", {SPO2: 90}),
    "usual oxygen is no baseline": ("SpO2 83% on her usual 2 L", {SPO2: 83}),
    "ventilated": ("90/60 124 vented 95%", {SBP: 90, DBP: 60, HR: 124, SPO2: 95}),
    "a saturation on a ventilator": ("Sedated, 94% vented", {SPO2: 94}),
    "a share after a reading": ("HR 130, 45% burns", {HR: 130}),
    "another measure after a reading": ("HR 90, 31.5 BMI", {HR: 90}),
    "a slashed pressure and temperature": ("120/80/98.6", {SBP: 120, DBP: 80, TEMP: 37}),
    "a baby's slashed run": ("39.0/180/64/92%", {TEMP: 39, HR: 180, RR: 64, SPO2: 92}),
    "a slashed run with no breaths": ("110/60/88/98%", {SBP: 110, DBP: 60, HR: 88, SPO2: 98}),
    "a temperature as the patient's own": ("He was 102.2 after his nap", {TEMP: 39}),
    "a thermometer that speaks": ("the thermometer said 102.2", {TEMP: 39}),
    "a letter for pain": ("Sp 96 P4/10", {SPO2: 96, "pain": 4}),
    "a label without a value": ("Pulse regular, R 22", {RR: 22}),
    "another subject": ("heart rate 77, sodium now 128", {HR: 77}),
    "a pulse after afebrile": ("afebrile, 84, 18, 130/70", {HR: 84, RR: 18, SBP: 130, DBP: 70}),
    "a temperature after the coma score": ("GCS 15 T 36.4", {GCS: 15, TEMP: 36.4}),
    "a dose on the next line": ("RR 28\n250 mL bolus given", {RR: 28}),
    "both temperature units": ("T 101.2°F (38.4°C)", {TEMP: 38.44}),
    "decimal comma": ("Temp 38,7", {TEMP: 38.7}),
    "the written unit outranks the size": ("temp 37 F", {TEMP: 2.78}),
    "c/o is no unit": ("T 102 c/o chills", {TEMP: 38.89}),
    "the only temperature is a fever": ("fever of 39.4", {TEMP: 39.4}),
    "temperature by its route": ("Hot to touch, 103.1 rectal", {TEMP: 39.5}),
    "coma score out of 15": ("GCS 13/15", {GCS: 13}),
    "coma score in parts": ("Drowsy, E3V4M5", {GCS: 12}),
    "coma score with its parts": ("GCS 9 (E2 V2 M5)", {GCS: 9}),
    "coma score when intubated": ("GCS E1VTM4", {GCS: 6}),
    "coma score with a tube": ("GCS 3T (E1 VT M2)", {GCS: 3}),
    "coma score in words": ("Eyes 3, verbal NT, motor 5", {GCS: 9}),
    "coma score mistyped": ("GSC 13", {GCS: 13}),
    "glucose mistyped": ("glucsoe 38", {GLUCOSE: 38}),
    "a saturation after room air": ("room air 88%", {SPO2: 88}),
    "a saturation before a flow": ("88 on 2L", {SPO2: 88}),
    "a lone saturation": ("Wheezing, tired. 86%", {SPO2: 86}),
    "a machine's share of oxygen": ("SpO2 89% HFNC 40L 60%", {SPO2: 89}),
    "a temperature in a parent's words": ("shes 102.2 tonight", {TEMP: 39}),
    "a pressure after a drug": ("took her lisinopril 84/50", {SBP: 84, DBP: 50}),
    "a pressure after a combination": ("after insulin 70/30", {SBP: 70, DBP: 30}),
    "a pressure in a list of drugs": ("Meds: metformin, dizzy 80/50", {SBP: 80, DBP: 50}),
    "pain after a combination": ("took Norco 5/10 pain still", {"pain": 5}),
    "signs beside a code": ("R10.31 T38.4 P104 R20", {TEMP: 38.4, HR: 104, RR: 20}),
    "a sign after a place": ("sat in chair 82% RA", {SPO2: 82}),
    "glucose in mg/dL": ("fingerstick 28", {GLUCOSE: 28}),
    "glucose in mmol/L": ("glucose 22 mmol/L", {GLUCOSE: 396.4}),
    "a decimal glucose is mmol/L": ("blood sugar 2.5", {GLUCOSE: 45}),
    "a British label is mmol/L": ("BM 18", {GLUCOSE: 324.3}),
    "a large value under a British label": ("BGL 240", {GLUCOSE: 240}),
    "thousands": ("glucose 1,150", {GLUCOSE: 1150}),
    "impossible values stay as written": ("SpO2 980, HR 9091", {SPO2: 980, HR: 9091}),
    "an empty field takes no value": ("HR:   RR: 18  BP:", {RR: 18}),
    "an empty cell keeps the columns": ("HR  RR  SpO2\n71  --  99", {HR: 71, SPO2: 99}),
    "the mother's pulse, not the baby's": ("FHR 150, HR 96", {HR: 96}),
    "a few words and no verb": ("BP left forearm 88/50", {SBP: 88, DBP: 50}),
    "a lay word for the pulse": ("his heart is beating at 140", {HR: 140}),
    "a lay word and a clause": ("sugar keeps climbing its 450", {GLUCOSE: 450}),
    "a percentage that nothing explains": ("Exhausted, head drooping. 78% now", {SPO2: 78}),
    "a percentage that a machine reads": ("the finger clip reads 81%", {SPO2: 81}),
    "a machine's share after its flow": ("Optiflow 50 L/min, 60%. Sats 90", {SPO2: 90}),
    "slow breaths in a run": ("50 90/60 4 70%", {HR: 50, SBP: 90, DBP: 60, RR: 4, SPO2: 70}),
    "no breaths in a run": ("50 90/60 0 70%", {HR: 50, SBP: 90, DBP: 60, RR: 0, SPO2: 70}),
    "a label that has its own value": ("Pulse: [90] 90 Resp: 20", {HR: 90, RR: 20}),
    "coma score as a sum": ("GCS 3-4-5", {GCS: 12}),
    "two labels over two values": ("HR/RR 88/16", {HR: 88, RR: 16}),
    "a score after the pain": ("back pain, score 7", {"pain": 7}),
    "shock that adds up like a split": ("Uninsured, pale, 70/30", {SBP: 70, DBP: 30}),
}


@pytest.mark.parametrize(("note", "expected"), SPELLINGS.values(), ids=SPELLINGS)
def test_a_spelling_is_read(note: str, expected: dict[str, float]) -> None:
    assert stated(note) == expected


LOOKALIKES = {
    "dates": "Seen 7/10/2023 and again on 3/10, BP check due 11/12",
    "durations": "fever 3/7, cough for 2 days, 2 week history of high BP, temp 48 hours",
    "hours": "vomiting for 1 hr 30 min, 24 hr urine",
    "an unlisted brand's strength": "asthma, on Zorvex 100/50",
    "doses": "glucose 15 g given, Advair 250/50, insulin 70/30",
    "oxygen given": "O2 2L, then placed on 100% NRB, FiO2 40%",
    "a combination's strength": "losartan/HCTZ 100/25, Advair Diskus 250/50, 70/30 insulin",
    "a strength like a score": "Norco 5/10, amlodipine/benazepril 5/10, Vytorin 10/40",
    "an unknown brand in a list": "Meds: aspirin, Zorvex 75/50, Quellin 160/12.5",
    "codes with an extension": "T38.0X5A, T39.1X2A, T40.2",
    "codes with a decimal": "R07.9 R50.9 P59.9",
    "a lone code": "Newborn, P22",
    "codes under a heading": "ICD-10: T40.2, R55",
    "screening scores": "Braden 18, Morse 45, PHQ 2, CIWA 12, NIHSS 14, SBQ-R 13.",
    "a telephone number": "POC: 212-555-0198",
    "paired results": "AST/ALT 120/85, intake/output 240/100",
    "an initial": "Mary P. 82, fell",
    "a word one slip from a label": "did reps 12, purse 40",
    "visual acuity": "sees 20/200 left, 20/40 right",
    "strength and pulses": "strength 5/5, radial pulse 2+",
    "parity": "G3P2, sister G12 P10",
    "fetal heart rate": "fetal heart rate 140 bpm",
    "weight and room": "wt 38.5 kg, room 101, bed 12",
    "diagnoses and bones": "T2DM, T12 fracture, R 5th finger",
    "an age after a complaint": "fever, 42F. Chest pressure 55 M",
    "pupils": "pupils R 6 L 3",
    "catheter": "has a 28F catheter",
    "bowel movements": "last BM 2 days ago, BS x4, hurts with BM, 2 now",
    "weather and angles": "worked in 104 degree heat, knee bends to 90 degrees",
    "percentages": "20% TBSA, ate 50% of lunch",
    "a limit": "Told to return if temp over 101 or HR above 120",
    "a target": "target sats 88-92%",
    "a denial": "no fevers over 100.4",
    "a relative": "Her brother had a fever of 103",
    "a list marker": "1. Check pulse\n2. Recheck later",
    "an insurer's split": "Insurance: Acme 80/20. Has a 70/30 split",
    "percentages with a subject": "Stenosis of 80%. Burns, 70%. Effort is 90%",
}


@pytest.mark.parametrize("note", LOOKALIKES.values(), ids=LOOKALIKES)
def test_other_numbers_are_left_alone(note: str) -> None:
    assert stated(note) == {}


def test_both_ends_of_a_range_are_returned() -> None:
    assert [reading.value for reading in read_numbers("HR 110-140")] == [110, 140]


def test_the_span_covers_label_and_value_in_the_text_as_sent() -> None:
    note = "İzmir ﬂight…\u00a0 nai\u0308ve 😀\tSpO₂ ９４%, HR 118."
    assert [note[start:end] for _, _, start, end in read_numbers(note)] == ["SpO₂ ９４%", "HR 118"]


def test_the_end_of_a_long_note_is_read() -> None:
    assert stated("Waiting quietly. " * 11_000 + "HR 131") == {HR: 131}


def test_the_fever_limit_converts_exactly() -> None:
    assert fahrenheit_to_celsius(100.4) == 38.0
