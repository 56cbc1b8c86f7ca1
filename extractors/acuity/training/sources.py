"""The three kinds of training data, brought to the column names of a case."""

from pathlib import Path

import numpy as np
import pandas as pd

from clinrules.engine import ClinrulesError
from clinrules.extractors.tables import read_table, tidy
from clinrules.extractors.tables.field_names import ABOUT_THE_VISIT, target_named, words_of

RESOURCE_PREFIX = "used_"
CODE_COLUMNS = [f"rfv{place}" for place in range(1, 6)]

_MIMIC_NAMES = {"acuity": "level", "temperature": "temperature_f", "subject_id": "patient_id"}
_NHAMCS_HISTORY = {
    "heart_disease": "coronary_artery_disease heart_failure",
    "diabetes": "diabetes_type1 diabetes_type2 diabetes_unspecified",
    "chronic_lung_disease": "asthma copd",
    "dementia": "dementia",
    "dialysis": "end_stage_renal_disease",
    "history_of_heart_failure": "heart_failure",
    "history_of_copd": "copd",
    "history_of_cancer": "cancer",
    "history_of_stroke": "stroke_tia",
    "history_of_kidney_disease": "chronic_kidney_disease end_stage_renal_disease",
    "history_of_blood_clot": "venous_thromboembolism",
    "history_of_hiv": "hiv",
    "history_of_hypertension": "hypertension",
    "history_of_high_cholesterol": "hyperlipidemia",
    "history_of_obesity": "obesity",
    "history_of_sleep_apnea": "sleep_apnea",
    "history_of_osteoporosis": "osteoporosis",
    "history_of_depression": "depression",
    "history_of_alcohol_misuse": "alcohol_misuse",
    "history_of_drug_misuse": "substance_abuse",
}
# The types of resource that ESI counts, as far as the survey shows them. It gives no drug routes,
# and its glucose, pregnancy and influenza tests are mostly done at the bedside.
_NHAMCS_RESOURCES = (
    (
        "svc_(blood_.*|bmp|bnp|cbc|cmp|.*_panel|.*_culture|cardiac_enzymes|d_dimer|electrolytes"
        "|lactate|coagulation|other_blood_test|hiv_test|toxicology|urinalysis)"
    ),
    *("svc_ecg", "svc_xray", "svc_ct", "svc_mri", "svc_ultrasound"),
    *("proc_iv_fluids", "proc_nebulizer", "consult"),
    "proc_(suture|incision_drainage|bladder_catheter|lumbar_puncture)",
)


def read_source(path: Path) -> pd.DataFrame:
    if path.is_dir():
        return _mimic(path)
    table = _frame(path, "chief_complaint")
    return _nhamcs(table) if {"rfv1", "hospital", "hx_copd"} <= set(table) else table


def _frame(path: Path, header_has: str) -> pd.DataFrame:
    """Return a table under tidy column names, indexed by line."""
    table = read_table(path, [header_has])
    names = [tidy(name) for name in table.columns]
    if twice := {name for name in names if name and names.count(name) > 1}:
        raise ClinrulesError(f'{path} has two columns named "{min(twice)}".')
    rows = {row.number: list(map(row.cells.get, table.columns)) for row in table}
    frame = pd.DataFrame(rows.values(), index=list(rows), columns=names, dtype=object)
    return frame.drop(columns="", errors="ignore")


def _mimic(folder: Path) -> pd.DataFrame:
    tables = []
    for name in ("triage", "edstays"):
        found = sorted([*folder.glob(f"{name}.csv*"), *folder.glob(f"ed/{name}.csv*")])
        if not found:
            raise ClinrulesError(f"{folder} is not a MIMIC-IV-ED folder: it has no {name}.csv.gz.")
        tables.append(_frame(found[0], "stay_id").reset_index(names=f"{name}_line"))
    triage, stays = tables
    visits = triage.merge(
        stays.drop(columns=["subject_id", "edstays_line"]), on="stay_id", how="left"
    )
    # The ED module has no age and no intensive care; both are in other modules.
    outcome = visits.pop("disposition").str.upper()
    visits["admitted"] = outcome.isin(["ADMITTED", "TRANSFER"]).where(outcome.notna())
    usual = {name: target_named(words_of(name)) for name in visits.columns}
    names = {name: each for name, each in usual.items() if each and each not in ABOUT_THE_VISIT}
    return visits.set_index("triage_line").rename(columns=names | _MIMIC_NAMES)


def _nhamcs(visits: pd.DataFrame) -> pd.DataFrame:
    history = {
        name: visits[[f"hx_{each}" for each in conditions.split()]].any(axis="columns")
        for name, conditions in _NHAMCS_HISTORY.items()
    }
    # These happen after triage, so they may be targets but never inputs.
    later = visits.filter(regex="^(svc_|proc_|consult$)").astype(float).gt(0)
    used = [later.filter(regex=f"^{each}$").any(axis="columns") for each in _NHAMCS_RESOURCES]
    visits = visits.assign(resources=np.sum(used, axis=0))
    # There is no patient id, and visits cluster by hospital, so a hospital stays in one part.
    renamed = visits.rename(columns={"hospital": "patient_id"}).replace(
        {"arrival": {"other": "walk-in"}}
    )
    rest = renamed.drop(columns=[*later, *visits.filter(regex="^hx_")])
    return pd.concat(
        [rest, pd.DataFrame(history), later.add_prefix(RESOURCE_PREFIX)], axis="columns"
    )
