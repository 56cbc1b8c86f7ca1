"""The invented cases that the OpenAPI document shows."""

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
