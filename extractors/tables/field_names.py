"""The names that people give a case's fields, and telling a misnamed field from a file's own."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

# Without spaces or punctuation. Where several columns could give an id or a time, the first wins.
USUAL_NAMES = {
    "note": "notes text notetext freetext narrative nursenote nursenotes nursingnote hpi",
    "chief_complaint": "cc complaint complaints chiefcomplain presentingcomplaint presentation "
    "presentingproblem reasonforvisit visitreason reasonforattendance",
    "age_years": "age",
    "sex": "gender",
    "arrival": "arrivalmode arrivaltransport modeofarrival meansofarrival arrivalmethod arrivedby",
    "heart_rate": "hr pulse pulserate",
    "respiratory_rate": "rr resp resps resprate respiration respirations respirationrate",
    "systolic_bp": "sbp systolic bpsys bpsystolic sysbp systolicbloodpressure systolicpressure",
    "diastolic_bp": "dbp diastolic bpdia bpdias bpdiastolic diabp diastolicbloodpressure "
    "diastolicpressure",
    "spo2": "sp02 sao2 o2 o2sat o2sats sat sats saturation o2saturation oxygensaturation pulseox "
    "pulseoximetry",
    "temperature_c": "",
    "temperature_f": "",
    "pain": "nrs nrspain painnrs painscale painlevel",
    "facts": "",
    "encounter_id": "stayid visitid encounter encounternumber visitnumber csn attendanceid",
    "patient_id": "mrn medicalrecordnumber patientnumber nhsnumber subjectid",
    "triaged_at": "triagedatetime triagetime triagedate arrivaldatetime arrivaltime arrivaldate "
    "arrivedat intime visitdatetime visitdate visittime charttime datetime timestamp date time",
    "nurse_level": "acuity esi esilevel acuitylevel triagelevel nurseesi triagecategory ktasrn",
    # These are no fields, but a table's column can give them.
    "blood_pressure": "bp nibp",
    "temperature": "temp bt bodytemp bodytemperature",
    "glucose": "bg bgl bsl bloodglucose bloodsugar",
    "gcs": "gcstotal glasgow glasgowcomascale glasgowcoma",
    "birth_date": "dob dateofbirth born birthday",
    "age_unit": "ageunits",
    "temperature_unit": "tempunit tempunits temperatureunits",
    "glucose_unit": "glucoseunits",
}
_TARGETS = {
    name: target
    for target, names in USUAL_NAMES.items()
    for name in (target.replace("_", ""), *names.split())
}
_FIELD_OF = {"blood_pressure": "systolic_bp", "temperature": "temperature_c"}
UNIT_COLUMNS = {
    "age_years": "age_unit",
    "temperature_c": "temperature_unit",
    "glucose_mg_dl": "glucose_unit",
}
# A name such as "date" or "acuity" says nothing about the patient, and so can be left unused.
ABOUT_THE_VISIT = ("encounter_id", "patient_id", "triaged_at", "nurse_level")
_INSIDE_FACTS = ("glucose", "gcs", "birth_date", *UNIT_COLUMNS.values())
_HINTS = {
    name: _FIELD_OF.get(target, target)
    for name, target in _TARGETS.items()
    if target not in _INSIDE_FACTS
    and (target not in ABOUT_THE_VISIT or name == target.replace("_", ""))
} | {"oxygen": "spo2", "pressure": "systolic_bp", "findings": "facts", "symptoms": "facts"}
_CLINICAL_WORDS = {
    *("vitals", "vital", "obs", "glucose", "gcs", "avpu", "mental", "consciousness"),
    *("responsiveness", "glasgow", "assessment", "symptom"),
}
# As in "discharge note" and "pain location", which hold no reading of the patient at triage.
_HARMLESS_FIRST_WORDS = {"discharge", "los", "length", "wait"}
_HARMLESS_LAST_WORDS = {
    *("group", "band", "site", "route", "method", "device", "location", "id", "code", "by"),
    *("time", "date", "length", "author"),
}


def words_of(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name[:100].replace("₂", "2"))
    return re.findall(r"[^\W_]+", spaced.lower())


def target_named(words: Iterable[str]) -> str | None:
    return _TARGETS.get("".join(words))


@lru_cache(maxsize=1024)
def field_meant(key: str) -> str | None:
    words = words_of(key)
    close = get_close_matches("".join(words), _HINTS, n=1, cutoff=0.8)
    pairs = map("".join, pairwise(words))
    return next((_HINTS[name] for name in (*close, *pairs, *words) if name in _HINTS), None)


def own_keys(keys: Iterable[str], facts: Collection[str]) -> set[str]:
    """Return the keys that can be left unused. Any that looks clinical must be refused instead."""
    return {key for key in keys if not _looks_clinical(key, facts)}


def _looks_clinical(key: str, facts: Collection[str]) -> bool:
    words = words_of(key)
    if "_".join(words) in facts or target_named(words) in _INSIDE_FACTS:
        return True
    if field_meant(key[:100]) in (None, "patient_id") and _CLINICAL_WORDS.isdisjoint(words):
        return False
    return key in USUAL_NAMES or not (
        words[0] in _HARMLESS_FIRST_WORDS or words[-1] in _HARMLESS_LAST_WORDS
    )
