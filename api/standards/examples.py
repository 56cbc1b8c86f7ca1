"""One invented visit in each standard, for the OpenAPI document."""

from base64 import b64encode

from clinrules.api.standards.codes import LOINC

NOTE = "Chest tightness on the stairs since this morning, sweaty."
_AT = "2026-03-01T14:35:00Z"
_ABOUT = {"subject": {"reference": "Patient/p1"}}

PATIENT = {"resourceType": "Patient", "id": "p1", "gender": "male", "birthDate": "1967-09-14"}
ENCOUNTER = {
    "resourceType": "Encounter",
    "id": "v1",
    "status": "arrived",
    "class": {"system": "http://terminology.hl7.org/CodeSystem/v3-ActCode", "code": "EMER"},
    "period": {"start": "2026-03-01T14:30:00Z"},
    **_ABOUT,
}
HEART_RATE = {
    "resourceType": "Observation",
    "id": "o1",
    "status": "final",
    "code": {"coding": [{"system": LOINC, "code": "8867-4"}]},
    "effectiveDateTime": _AT,
    "valueQuantity": {"value": 104, "system": "http://unitsofmeasure.org", "code": "/min"},
    **_ABOUT,
}
TRIAGE_NOTE = {
    "resourceType": "DocumentReference",
    "id": "n1",
    "status": "current",
    "type": {"coding": [{"system": LOINC, "code": "54094-8"}]},
    "content": [
        {"attachment": {"contentType": "text/plain", "data": b64encode(NOTE.encode()).decode()}}
    ],
    **_ABOUT,
}


def bundle(*resources: object, kind: str = "collection") -> dict[str, object]:
    return {"resourceType": "Bundle", "type": kind, "entry": [{"resource": r} for r in resources]}


BUNDLE = bundle(PATIENT, ENCOUNTER, HEART_RATE, TRIAGE_NOTE)
HOOK_CALL = {
    "hook": "patient-view",
    "hookInstance": "0b6f3c0e-52a4-4c57-9d0a-6f1f4b7a2c11",
    "context": {"userId": "Practitioner/n1", "patientId": "p1", "encounterId": "v1"},
    "prefetch": {
        "patient": PATIENT,
        "encounter": ENCOUNTER,
        "observations": bundle(HEART_RATE, kind="searchset"),
        "notes": bundle(TRIAGE_NOTE, kind="searchset"),
        "assessments": None,
        "laboratory": None,
        "conditions": None,
        "medications": None,
    },
}
FEEDBACK = {
    "feedback": [
        {
            "card": "7c9e6679-7425-40de-944b-e07fc1f90ae7",
            "outcome": "overridden",
            "outcomeTimestamp": _AT,
            "overrideReason": {"userComment": "Collapsed in the waiting room."},
        }
    ]
}
HL7_MESSAGE = (
    "MSH|^~\\&|EHR|GENERAL|CLINRULES|GENERAL|202603011436+0000||ADT^A04|M1|P|2.5.1\r"
    "PID|1||p1||||19670914|M\r"
    "PV1|1|E|||||||||||||||||v1\r"
    "OBX|1|NM|8867-4^Heart rate^LN||104|/min|||||F\r"
    f"OBX|2|TX|54094-8^Triage note^LN||{NOTE}||||||F\r"
)
