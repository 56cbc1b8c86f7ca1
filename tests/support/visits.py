"""Invented visits in which the complaint and the pulse settle everything."""

from random import Random

HEADER = [
    "patient_id",
    "chief_complaint",
    "age_years",
    "sex",
    "heart_rate",
    "temperature_c",
    "level",
    "admitted",
]
LEVELS = {"chest pain": 2, "belly pain, vomiting": 3, "sore ankle": 4, "refill": 5}


def invented_visits(count):
    random = Random(0)
    rows = []
    for number in range(count):
        complaint, pulse = random.choice(list(LEVELS)), random.choice([70, 80, 90, 160])
        level = 1 if pulse == 160 else LEVELS[complaint]
        sex, admitted = random.choice(["female", "male"]), "yes" if level < 3 else "no"
        rows.append(
            [f"p{number // 2}", complaint, random.randint(1, 90), sex, pulse, 36.5, level, admitted]
        )
    return rows
