"""The invented cases that the OpenAPI document shows."""

from typing import Any

NOTE = {
    "note": "58M, chest tightness on the stairs, sweaty. Denies cough.",
    "heart_rate": 104,
    "encounter_id": "V-20417",
}
FACTS_ALONE = {
    "age_years": 71,
    "heart_rate": 88,
    "respiratory_rate": 18,
    "spo2": 96,
    "facts": {"stroke_symptoms": True},
}
OVERRIDE = {"level": 1, "reason": "Grey and drowsy at the desk."}
OUTCOME = {"outcome": "admitted", "groups": {"site": "north"}}
DECISION_ID = "0b5c1c1e-6f4e-4d0b-9a57-3f2f5d6a8c41"
DECISION = {}


def answering(example: object) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {"application/json": {"example": example}}}}
