"""medspaCy's side of `beside_medspacy.py`. It runs in medspaCy's environment, on JSON."""

import json
import sys
import time

import medspacy
from loguru import logger
from medspacy.ner import TargetRule

logger.remove()  # The sentence splitter logs every token, which would count against it.
job = json.load(sys.stdin)
nlp = medspacy.load()
rules = [TargetRule(words, findings) for words, findings in job["rules"].items()]
nlp.get_pipe("medspacy_target_matcher").add(rules)
nlp("Warming up. No fever.")

answers = []
for note in job["notes"]:
    start = time.perf_counter()
    found = [
        finding
        for entity in nlp(note).ents
        if not (entity._.is_negated or entity._.is_family or entity._.is_hypothetical)
        for finding in entity.label_.split()
        if not entity._.is_historical or finding in job["standing"]
    ]
    answers.append({"seconds": time.perf_counter() - start, "found": found})
json.dump(answers, sys.stdout)
