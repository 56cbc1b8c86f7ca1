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
OBSERVATIONS = {
    "respiratory_rate": 22,
    "spo2": 95,
    "systolic_bp": 118,
    "heart_rate": 112,
    "temperature_c": 37.4,
}
OVERRIDE = {"level": 1, "reason": "Grey and drowsy at the desk."}
OUTCOME = {"outcome": "admitted", "groups": {"site": "north"}}
DECISION_ID = "0b5c1c1e-6f4e-4d0b-9a57-3f2f5d6a8c41"
# The answer to NOTE, with most of its reasons and facts left out.
DECISION = {
    "id": DECISION_ID,
    "pack": "esi_v5",
    "outcome": 2,
    "level": 2,
    "summary": "Chest pain has features of acute coronary syndrome.",
    "step": "B",
    "reasons": [
        {
            "rule": "coronary-features",
            "text": "Chest pain has features of acute coronary syndrome.",
            "source": "ESI Handbook v5, Ch. 4",
            "basis": "v5",
            "facts": ["cardiac_features", "chest_pain"],
        }
    ],
    "scores": {},
    "alerts": [
        {
            "name": "acute_coronary",
            "label": "Possible acute coronary syndrome",
            "rules": ["coronary-features"],
        }
    ],
    "facts": {
        "heart_rate": {"value": 104, "source": "given", "evidence": []},
        "chest_pain": {
            "value": True,
            "source": "model",
            "confidence": 0.975,
            "evidence": [{"field": "note", "start": 5, "end": 20, "text": "chest tightness"}],
        },
        "cough": {
            "value": False,
            "source": "model",
            "confidence": 0.986,
            "qualifier": "denied",
            "evidence": [{"field": "note", "start": 51, "end": 56, "text": "cough"}],
        },
    },
    "missing": ["respiratory_rate", "spo2", "systolic_bp"],
    "most_urgent_possible": 1,
    "needs_review": False,
    "review_reasons": [],
    "concerns": [],
    "warnings": [],
    "encounter_id": "V-20417",
    "nurse_level": None,
    "triaged_at": "2026-03-01T14:30:00Z",
    "follows": None,
    "redacted": False,
    "versions": {"rules": "933ca957…", "models": {"notes": "5be1a0c4…"}, "software": "0.1.0"},
    "report_url": f"/v1/decisions/{DECISION_ID}/report",
}


def answering(example: object) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {"application/json": {"example": example}}}}
