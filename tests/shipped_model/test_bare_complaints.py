"""Past visits may lower the level of a bare complaint, and of nothing else."""

import pytest

from clinrules import Case

WELL = {"sex": "female", "heart_rate": 74, "respiratory_rate": 14, "systolic_bp": 122, "spo2": 99}


def assessed(triager, age=24, **fields):
    return triager.assessor.assess(Case.parse({"age_years": age, **WELL, **fields}), "test")


@pytest.mark.parametrize(
    ("fields", "level"),
    [
        ({"chief_complaint": "chest pain"}, 3),
        ({"note": "chest pain"}, 3),
        ({"chief_complaint": "chest pain", "age": 58}, 2),
        ({"chief_complaint": "chest pain", "facts": {"diabetes": True}}, 2),
        ({"chief_complaint": "chest pain", "note": "No cough. Takes apixaban."}, 2),
        ({"chief_complaint": "crushing chest pain into the jaw"}, 2),
        ({"chief_complaint": "suicidal"}, 2),
        ({"chief_complaint": "slurred speech"}, 2),
        ({"chief_complaint": "shortness of breath", "age": 88, "arrival": "ambulance"}, 2),
        ({"chief_complaint": "abdominal pain"}, 3),
        ({"chief_complaint": "ankle injury"}, 4),
        ({"chief_complaint": "medication refill"}, 5),
    ],
)
def test_the_level(triager, fields, level):
    assert assessed(triager, **fields).verdict.outcome == level


@pytest.mark.parametrize("name", ["John Smith", "Nguyen Van Minh", "Oluwaseun Adeyemi"])
def test_a_name_does_not_move_the_estimate(triager, name):
    alone = assessed(triager, chief_complaint="back pain").values
    named = assessed(triager, chief_complaint=f"{name}, back pain").values
    assert named["many_resources_probability"] == alone["many_resources_probability"]
