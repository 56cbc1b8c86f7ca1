"""How many real misspellings, each sent alone, are read as the word that was meant.

    python benchmarks/misspellings.py misspellings.tsv

The file has the columns `typed` and `meant`. A pair counts if the word meant, sent alone, gives a
complaint. It is read if the word typed gives every finding that the word meant does.
"""

import csv
import sys
from functools import cache

from clinrules import Settings
from clinrules.api.decisions.assessor import Assessor
from clinrules.audit.review.agreement import Estimate

assessor = Assessor(Settings())
pack = assessor.pack
reader = assessor.models().reader(pack)
named = set(filter(pack.is_grouped, pack.read_by("findings"))) - {"other_complaint"}


@cache
def complaints(word: str) -> set[str]:
    claims = reader.claims({"chief_complaint": word})
    present = (name for name, fact in claims if fact.value is True)
    return named & {each for name in present for each in pack.implied[name]}


with open(sys.argv[1], encoding="utf-8", newline="") as file:
    pairs = [(row["typed"], row["meant"]) for row in csv.DictReader(file, delimiter="\t")]
read = [complaints(meant) <= complaints(typed) for typed, meant in pairs if complaints(meant)]
print(Estimate.share(read))
