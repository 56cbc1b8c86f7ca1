"""Telling a misnamed field of a case from a key that is a file's own, such as a comment."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache

_OTHER_NAMES = {
    "age_years": "age",
    "arrival": "arrival_mode arrival_transport",
    "chief_complaint": "cc complaint",
    "diastolic_bp": "dbp diastolic",
    "encounter_id": "",
    "facts": "findings symptoms",
    "heart_rate": "hr pulse",
    "note": "text triage_note",
    "nurse_level": "",
    "pain": "pain_score",
    "respiratory_rate": "rr resp resprate respirations",
    "sex": "gender",
    "spo2": "o2 o2sat sat sats saturation oxygen",
    "systolic_bp": "sbp systolic bp pressure",
    "temperature_c": "temp temp_c temperature",
    "temperature_f": "temp_f",
    "triaged_at": "",
}
_FIELDS = {name: field for field, names in _OTHER_NAMES.items() for name in (field, *names.split())}
_CLINICAL_WORDS = {"vitals", "vital", "obs", "glucose", "gcs", "avpu"}


@lru_cache(maxsize=1024)
def field_meant(key: str) -> str | None:
    words = _words(key)
    close = get_close_matches("_".join(words), _FIELDS, n=1, cutoff=0.8)
    return next((_FIELDS[name] for name in (*close, *words) if name in _FIELDS), None)


def own_keys(keys: Iterable[str], facts: Collection[str]) -> set[str]:
    """Return the keys that can be left unused. Any that looks clinical must be refused instead."""
    return {
        key
        for key in keys
        if not field_meant(key[:100])
        and "_".join(_words(key)) not in facts
        and _CLINICAL_WORDS.isdisjoint(_words(key))
    }


def _words(key: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", key).lower())
