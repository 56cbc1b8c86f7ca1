"""Write NHAMCS visits as a table for `clinrules evaluate`.

    python benchmarks/real_visits.py NHAMCS.parquet validation|test OUT.parquet [SAMPLE]
    clinrules evaluate OUT.parquet --acuity-model MODEL/tested

"validation" is the part of 2015-2018 that training held out, and "test" is 2019-2020. MODEL comes
from `clinrules train acuity --test-from-year 2019 --refit`. Its `tested` folder has seen neither.
"""

import sys
from pathlib import Path

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import load_pack
from clinrules.extractors.acuity.inputs import MEASUREMENTS
from clinrules.extractors.acuity.training.sources import read_source
from clinrules.extractors.acuity.training.study import split
from clinrules.extractors.acuity.training.visits import read_visits

AT_TRIAGE = ["chief_complaint", "sex", "arrival", "temperature_f", *MEASUREMENTS]
LIFESAVING = [f"used_proc_{each}" for each in ("intubation", "cpr", "bipap_cpap", "central_line")]

path, part, target, *size = sys.argv[1:]
source = read_source(Path(path)).reset_index(drop=True)
visits = read_visits(Path(path), load_pack(BUILT_IN_RULES)).table
assert len(source) == len(visits), "rows were dropped, so the two do not line up"
chosen = source.loc[split(visits, 2019, seed=0)[part].index].dropna(subset="level")
if size:
    chosen = chosen.sample(int(size[0]), random_state=0)
table = chosen.filter([*AT_TRIAGE, "admitted", "resources"]).assign(
    nurse_level=chosen["level"], critical=chosen[["critical", *LIFESAVING]].any(axis="columns")
)
table.infer_objects().to_parquet(target, index=False)
