"""What the reader returns."""

from typing import NamedTuple


class Reading(NamedTuple):
    """A fact stated in a note. The offsets count code points in the text exactly as sent."""

    fact: str
    value: float | str
    start: int
    end: int


FACTS: frozenset[str] = frozenset(
    {
        "age_years",
        "sex",
        "heart_rate",
        "respiratory_rate",
        "systolic_bp",
        "diastolic_bp",
        "spo2",
        "oxygen_flow_l_min",
        "temperature_c",
        "pain",
        "gcs",
        "glucose_mg_dl",
        "gestation_weeks",
        "postpartum_weeks",
        "fall_height_m",
        "baseline_spo2",
        "earlier_heart_rate",
        "earlier_respiratory_rate",
        "earlier_systolic_bp",
        "earlier_diastolic_bp",
        "earlier_spo2",
        "earlier_temperature_c",
        "earlier_glucose_mg_dl",
        "earlier_gcs",
        "repeat_heart_rate",
        "repeat_respiratory_rate",
        "repeat_spo2",
    }
)
