"""The second opinion on complaints that nurses typed.

python benchmarks/second_opinion.py KTAS.csv MIMIC_FOLDER
"""

import sys
from pathlib import Path

import pandas as pd
from sklearn.metrics import roc_auc_score

from clinrules import Case, Settings
from clinrules.api.decisions.assessor import Assessor
from clinrules.extractors.acuity.inputs import MEASUREMENTS
from clinrules.extractors.acuity.training.sources import read_source

FIELDS = ["chief_complaint", "sex", "arrival", "temperature_f", *MEASUREMENTS]
RISKS = ["high_acuity_probability", "admission_probability", "critical_care_probability"]


def decide(visits, assessor):
    """Send each visit as a caller would: its complaint and vital signs, with no history."""
    rows = []
    for _, visit in visits.iterrows():
        record = assessor.assess(Case.parse(visit.reindex(FIELDS).dropna().to_dict()), "benchmark")
        rows.append({"decided": record.verdict.outcome, **{n: record.values[n] for n in RISKS}})
    return visits.join(pd.DataFrame(rows, index=visits.index))


def transfer(ktas_path, mimic_path):
    assessor = Assessor(Settings())
    raw = pd.read_csv(ktas_path, sep=";", encoding="latin-1", na_values=["??", "#BOÞ!"])
    names = {"Age": "age_years", "HR": "heart_rate", "RR": "respiratory_rate", "SBP": "systolic_bp"}
    names |= {
        "DBP": "diastolic_bp",
        "BT": "temperature_c",
        "Saturation": "spo2",
        "NRS_pain": "pain",
    }
    ktas = raw.rename(columns=names | {"Chief_complain": "chief_complaint"}).assign(
        sex=raw["Sex"].map({1: "female", 2: "male"}),
        arrival=raw["Arrival mode"].map(
            {1: "walk-in", 2: "ambulance", 3: "walk-in", 4: "ambulance"}
        ),
        level=raw["KTAS_expert"],
        admitted=~raw["Disposition"].isin([1, 4]),
        critical=raw["Disposition"].isin([3, 6]),
    )
    mimic = read_source(Path(mimic_path)).dropna(subset="level").astype({"level": float})
    mimic["arrival"] = mimic["arrival"].replace("OTHER", "unknown")
    for title, visits in (("KTAS", ktas), ("MIMIC-IV-ED demo", mimic)):
        visits = decide(visits.dropna(subset="chief_complaint"), assessor)
        print(f"{title}: {len(visits)} visits, {visits['decided'].isna().mean():.1%} with no level")
        outcomes = visits.assign(level=visits["level"] <= 2)
        for outcome, risk in zip(("level", "admitted", "critical"), RISKS, strict=True):
            if outcome in outcomes:
                happened = outcomes[outcome].astype(bool)
                auc = roc_auc_score(happened, visits[risk])
                print(f"  {risk}: AUC {auc:.3f} ({happened.sum()} events)")


transfer(*sys.argv[1:])
