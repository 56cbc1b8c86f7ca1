"""The whole product, and its second opinion, on real visits.

    python benchmarks/second_opinion.py threshold NHAMCS.parquet TESTED_MODEL
    python benchmarks/second_opinion.py product NHAMCS.parquet TESTED_MODEL
    python benchmarks/second_opinion.py transfer KTAS.csv MIMIC_FOLDER

TESTED_MODEL is the `tested` folder of `clinrules train acuity --test-from-year 2019 --refit`,
which has not seen the visits that it is measured on.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score
from tqdm import tqdm

from clinrules import Case, Settings
from clinrules.api.decisions.assessor import Assessor
from clinrules.audit.review.agreement import Estimate, level_measures
from clinrules.extractors.acuity.inputs import MEASUREMENTS
from clinrules.extractors.acuity.training.sources import read_source
from clinrules.extractors.acuity.training.study import split
from clinrules.extractors.acuity.training.visits import read_visits

SAMPLE = 2000
FIELDS = ["chief_complaint", "sex", "arrival", "temperature_f", *MEASUREMENTS]
RISKS = ["high_acuity_probability", "admission_probability", "critical_care_probability"]


def decide(visits, assessor):
    """Send each visit as a caller would: its complaint and vital signs, with no history."""
    rows = []
    for _, visit in tqdm(visits.iterrows(), total=len(visits), mininterval=20):
        record = assessor.assess(Case.parse(visit.reindex(FIELDS).dropna().to_dict()), "benchmark")
        facts, reasons = record.facts, record.verdict.review_reasons
        rows.append(
            {
                "decided": record.verdict.outcome,
                "flagged": any("second opinion" in reason for reason in reasons),
                "otherwise_reviewed": any("second opinion" not in reason for reason in reasons),
                **{name: facts[name].value for name in RISKS if name in facts},
            }
        )
    return visits.join(pd.DataFrame(rows, index=visits.index))


def nhamcs(part, path, model):
    """Decide a random sample of one part's visits with a level, and all its critical ones."""
    assessor = Assessor(Settings(acuity_model=Path(model)))
    visits = read_visits(Path(path), assessor.pack)
    source = read_source(Path(path)).reset_index(drop=True)
    assert len(source) == len(visits.table), "rows were dropped, so the two do not line up"
    chosen = source.loc[split(visits.table, 2019, seed=0)[part].index].dropna(subset="level")
    sample, critical = chosen.sample(SAMPLE, random_state=0), chosen[chosen["critical"]]
    return decide(sample, assessor), decide(critical, assessor)


def threshold(path, model):
    sample, critical = nhamcs("validation", path, model)
    print("probability from, extra reviews, critical visits at levels 3-5 flagged")
    missed = critical[critical["decided"] >= 3]
    quiet = (sample["decided"] >= 3) & ~sample["otherwise_reviewed"]
    for risk, limits in zip(
        RISKS, ([0.2, 0.3, 0.4], [0.3, 0.4, 0.5], [0.02, 0.03, 0.05]), strict=True
    ):
        for limit in limits:
            extra = (quiet & (sample[risk] >= limit)).mean()
            print(f"  {risk} {limit}: {extra:.1%}, {(missed[risk] >= limit).sum()}/{len(missed)}")
    for limit in (0.3, 0.4, 0.5):
        raised = (sample["decided"] >= 3) & (sample[RISKS[0]] >= limit)
        agreement = (sample["decided"].mask(raised, 2) == sample["level"]).sum()
        print(f"  raising {raised.sum()} to level 2 from {limit}: {agreement} agree with the nurse")
    print(f"  raising none: {(sample['decided'] == sample['level']).sum()} of {len(sample)}")


def product(path, model):
    sample, critical = nhamcs("test", path, model)
    decided = [None if np.isnan(level) else int(level) for level in sample["decided"]]
    pairs = list(zip(sample["level"].astype(int), decided, strict=True))
    for name, estimate in level_measures(pairs, [1, 2, 3, 4, 5], [1, 2]).items():
        print(f"{name}: {estimate}")
    for title, visits in (("random visits", sample), ("critical visits", critical)):
        urgent = visits["decided"] <= 2
        shares = {
            "nurse gave 1 or 2": visits["level"] <= 2,
            "rules gave 1 or 2": urgent,
            "or the second opinion asked for review": urgent | visits["flagged"],
            "or anything asked for review": urgent
            | visits["flagged"]
            | visits["otherwise_reviewed"],
            "review asked": visits["flagged"] | visits["otherwise_reviewed"],
            "review asked only by the second opinion": visits["flagged"]
            & ~visits["otherwise_reviewed"],
        }
        for name, rows in shares.items():
            print(f"{title}, {name}: {Estimate.share(rows.astype(bool).tolist())}")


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


if __name__ == "__main__":
    {"threshold": threshold, "product": product, "transfer": transfer}[sys.argv[1]](*sys.argv[2:])
