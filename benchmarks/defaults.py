"""For each project default, the real visits whose level it alone sets, and how they ended.

    python benchmarks/defaults.py VISITS.parquet MODEL/tested

VISITS comes from real_visits.py. It prints the table of docs/defaults.md.
"""

import sys
from collections import defaultdict
from pathlib import Path

from clinrules import Case, Settings
from clinrules.api.decisions.assessor import Assessor
from clinrules.api.evaluation.visits import Visits
from clinrules.api.tables.opening import Reading
from clinrules.engine.pack.conditions import Truth

assessor = Assessor(Settings(acuity_model=Path(sys.argv[2])))
pack, engine = assessor.pack, assessor.engine
levels = {rule.id: rule.then.outcome for rule in pack.rules.values() if rule.then.outcome}
defaults = [name for name in levels if pack.rules[name].basis == "default"]
moved = defaultdict(list)
for visit in Visits([Path(sys.argv[1])], Reading(), pack):
    if isinstance(visit.case, Case):
        record = assessor.assess(visit.case, "benchmark")
        trace, level = engine.trace(record.values), record.verdict.outcome
        fired = [name for name in levels if trace.truth(pack.rules[name].when) is Truth.TRUE]
        match [name for name in fired if levels[name] == level]:
            case [alone]:
                moved[alone].append((visit.need, record.reference))

print("| Rule | Level | Visits | Critical | Admitted | Nurse as urgent |")
print("| --- " * 6 + "|")
for name in sorted(moved.keys() & defaults, key=lambda each: (-len(moved[each]), each)):
    needs = [need for need, _ in moved[name]]
    agreed = sum(nurse <= levels[name] for _, nurse in moved[name])
    counts = len(needs), needs.count("critical"), needs.count("admitted"), agreed
    print(f"| `{name}` | {levels[name]} | {' | '.join(f'{each:,}' for each in counts)} |")
print("\nThese moved no visit:", ", ".join(f"`{name}`" for name in defaults if name not in moved))
