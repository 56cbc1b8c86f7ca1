"""The LOINC, SNOMED CT and HL7 codes that are read and written."""

LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"
DECISION_IDS = "urn:clinrules:decision"
OVERRIDE_REASONS = "urn:clinrules:override-reason"

ALERTS = "urn:clinrules:alert"
NOTE_TYPES = {"54094-8", "34111-5"}
GCS_PARTS = ("gcs_eye", "gcs_verbal", "gcs_motor")

_CODES = {
    "heart_rate": "8867-4 8889-8",
    "respiratory_rate": "9279-1",
    "blood_pressure": "85354-9 55284-4 35094-2",
    "systolic_bp": "8480-6",
    "diastolic_bp": "8462-4",
    "spo2": "2708-6 59408-5",
    "oxygen_flow_l_min": "3151-8",
    "inspired_oxygen": "3150-0",
    "temperature_c": "8310-5 8331-1 8332-9 8328-7 8333-7 11289-6",
    "pain": "72514-3 38208-5 38221-8",
    "gcs": "9269-2",
    "gcs_eye": "9267-6",
    "gcs_verbal": "9270-0",
    "gcs_motor": "9268-4",
    "glucose_mg_dl": "2339-0 2345-7 41653-7 15074-8 14743-9",
    "pregnant": "82810-3 11449-6",
    "age_years": "21612-7 30525-0",
    "chief_complaint": "8661-1 10154-3",
    "note": " ".join(NOTE_TYPES),
    "panel": "85353-1",
}
MEANINGS = {code: meaning for meaning, codes in _CODES.items() for code in codes.split()}

_GCS_ANSWERS = (
    "LA6553-7 LA6554-5 LA6555-2 LA6556-0",
    "LA6557-8 LA6558-6 LA6559-4 LA6560-2 LA6561-0",
    "LA6562-8 LA6563-6 LA6564-4 LA6565-1 LA6566-9 LA6567-7",
)
SCORES = {
    code: score for answers in _GCS_ANSWERS for score, code in enumerate(answers.split(), start=1)
}

# A possible pregnancy is stated both ways, so that the more urgent reading stands.
PREGNANCY = {
    "77386006": (True,),
    "60001007": (False,),
    "102874004": (True, False),
    "261665006": (),
    "Y": (True,),
    "N": (False,),
    "UNK": (),
}
# HL7 table 0430, which FHIR's mode-of-arrival extension shares.
ARRIVALS = {"A": "ambulance", "H": "helicopter", "C": "walk-in", "F": "walk-in", "P": "walk-in"}
