"""What an observation is of, by its LOINC, SNOMED CT or IEEE 11073 (MDC) code."""

import re

from clinrules.api.standards.chart.concepts import Concept, Vocabulary
from clinrules.engine import Pack

GCS_PARTS = ("gcs_eye", "gcs_verbal", "gcs_motor")

_LOINC = {
    "heart_rate": "8867-4 8889-8 8890-6 8891-4 8892-2 8893-0 11328-2 40443-4 60978-4 68999-2 "
    "69000-8 69001-6 76477-9",
    "respiratory_rate": "9279-1 9303-9 11291-2 76170-0 76171-8 76172-6 76174-2",
    "blood_pressure": "85354-9 55284-4 35094-2",
    "systolic_bp": "8480-6 8459-0 8460-8 8461-6 8479-8 11378-7 76215-3 76534-7",
    "diastolic_bp": "8462-4 8453-3 8454-1 8455-8 11377-9 76213-8 76535-4",
    "mean_pressure": "8478-0 76214-6 76536-2",
    "spo2": "2708-6 59408-5 2709-4 2710-2 59407-7 59410-1 59417-6 59418-4",
    "oxygen_flow_l_min": "3151-8",
    "inspired_oxygen": "3150-0 19994-3",
    "temperature_c": "8310-5 8328-7 8329-5 8331-1 8332-9 8333-7 8334-5 11289-6 60836-4 75539-7 "
    "76011-6",
    "pain": "72514-3 38208-5 38215-0 38221-8",
    "gcs": "9269-2",
    "gcs_eye": "9267-6",
    "gcs_verbal": "9270-0",
    "gcs_motor": "9268-4",
    "glucose_mg_dl": "2339-0 2340-8 2341-6 2345-7 14743-9 14749-6 15074-8 32016-8 39480-9 39481-7 "
    "41651-1 41652-9 41653-7 51596-5 74774-1",
    "pregnant": "82810-3 11449-6 2106-3 2110-5 2112-1 2118-8 80384-1",
    "gestation_weeks": "11884-4 11885-1 18185-9 49051-6",
    "age_years": "21612-7 30525-0",
    "chief_complaint": "8661-1 10154-3 29299-5 46239-0",
    "note": "54094-8 34111-5 10164-2 34746-8 34878-9 48767-8 57053-1 57054-9",
    "diagnosis": "29308-4 44833-2",
    "problems": "11450-4",
    "medicines": "10160-0 8677-7",
    "nurse_level": "11283-9",
    # Body size, smoking, a panel's own heading, and what surveillance feeds say of the facility.
    "harmless": "3140-1 3141-9 8302-2 9843-4 29463-7 39156-5 59576-9 72166-2 11368-8 85353-1",
}
_SNOMED = {
    "heart_rate": "364075005 78564009",
    "respiratory_rate": "86290005",
    "blood_pressure": "75367002",
    "systolic_bp": "271649006 72313002",
    "diastolic_bp": "271650006",
    "spo2": "431314004 103228002 442476006",
    "temperature_c": "386725007 276885007",
    "gcs": "248241002",
}
# A code's reference id, without "MDC_", follows it.
_MDC = {
    "heart_rate": "147842 ECG_HEART_RATE 149514 PULS_RATE 149522 BLD_PULS_RATE_INV "
    "149530 PULS_OXIM_PULS_RATE 149546 PULS_RATE_NON_INV",
    "respiratory_rate": "151562 RESP_RATE 151570 AWAY_RESP_RATE 151578 TTHOR_RESP_RATE "
    "151594 CO2_RESP_RATE",
    "blood_pressure": "150020 PRESS_BLD_NONINV",
    "systolic_bp": "150017 PRESS_BLD_SYS 150021 PRESS_BLD_NONINV_SYS 150033 PRESS_BLD_ART_SYS "
    "150037 PRESS_BLD_ART_ABP_SYS 150301 PRESS_CUFF_SYS",
    "diastolic_bp": "150018 PRESS_BLD_DIA 150022 PRESS_BLD_NONINV_DIA 150034 PRESS_BLD_ART_DIA "
    "150038 PRESS_BLD_ART_ABP_DIA 150302 PRESS_CUFF_DIA",
    "mean_pressure": "150019 PRESS_BLD_MEAN 150023 PRESS_BLD_NONINV_MEAN 150035 PRESS_BLD_ART_MEAN "
    "150039 PRESS_BLD_ART_ABP_MEAN 150303 PRESS_CUFF_MEAN",
    "spo2": "150456 PULS_OXIM_SAT_O2",
    "temperature_c": "150344 TEMP 150364 TEMP_BODY 150368 TEMP_CORE 150392 TEMP_TYMP "
    "188420 TEMP_RECT 188424 TEMP_ORAL 188428 TEMP_EAR 188452 TEMP_AXILLA",
    "glucose_mg_dl": "160184 CONC_GLU_CAPILLARY_WHOLEBLOOD 160188 CONC_GLU_CAPILLARY_PLASMA",
    "harmless": "150448 PULS_OXIM_PERF_REL 150488 BLD_PERF_INDEX",
}
_TABLES: dict[Vocabulary, dict[str, str]] = {
    "loinc": _LOINC,
    "snomed": _SNOMED,
    "mdc": _MDC,
    "local": {"harmless": "SS001 SS002 SS003"},
}
MEANINGS = {
    (system, code): meaning
    for system, table in _TABLES.items()
    for meaning, codes in table.items()
    for code in codes.split()
}
_SPECIMEN_OR_METHOD = re.compile(
    r"\[[^\[\]]*\]|\b(?:in|or|level|serum|plasma|whole|blood|venous|arterial|capillary|poct?)\b"
)


def meaning_of(concept: Concept, pack: Pack) -> str | None:
    """Return a fact of the pack, or one of the meanings above."""
    coding = pack.header.coding
    reference_ids = (("mdc", text[4:]) for text in concept.texts if text.startswith("MDC_"))
    meanings: list[str] = []
    for system, code in (*concept.codings, *reference_ids):
        if system == "loinc":
            meanings += pack.coded("loinc", code)
            meanings += ["nurse_level"] if coding and code == coding.loinc else []
        meanings += filter(None, [MEANINGS.get((system, code))])  # type: ignore[arg-type]
    return min(meanings, key="harmless".__eq__) if meanings else _labelled(concept, pack)


def _labelled(concept: Concept, pack: Pack) -> str | None:
    """The label "potassium" fits "Potassium [Moles/volume] in Serum", and not "Urine potassium"."""
    names = {_analyte(text[:200]) for text in concept.texts} - {""}
    # A fact with no code is for notes alone. The laboratory's own flags then judge the result.
    coded = {name: spec.labels for name, spec in pack.facts.items() if spec.labels and spec.codes}
    return next((name for name, each in coded.items() if names & set(map(_analyte, each))), None)


def _analyte(name: str) -> str:
    bare = _SPECIMEN_OR_METHOD.sub(" ", name.lower().partition(" by ")[0])
    return " ".join(re.findall(r"\w+", bare))
