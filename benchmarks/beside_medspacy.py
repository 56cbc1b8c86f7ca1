"""Time and score medspaCy's sentence, target and ConText pipeline beside ours.

    python -m venv medspacy-env && medspacy-env/bin/pip install medspacy
    MEDSPACY_PYTHON=medspacy-env/bin/python python benchmarks/beside_medspacy.py

medspaCy ships no target rules, so it gets what our model learnt from: the pack's phrases, and every
run of up to four words that the training corpus marks as the same finding in 60% of its uses.
"""

import json
import os
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from statistics import median

from baseline import DATA, seconds_each

from clinrules import Settings, Triager
from clinrules.api.evaluation.labelled import Labelled, read_labelled
from clinrules.engine import Pack
from clinrules.extractors.notes.training.examples import CORPUS, read_examples
from clinrules.extractors.notes.vocabulary import Vocabulary

LONGEST_RULE, RIGHT_SHARE, AFFIRMED_SHARE = 4, 0.6, 0.2


def target_rules(pack: Pack) -> dict[str, str]:
    uses: Counter[str] = Counter()
    marks: dict[str, Counter[str]] = defaultdict(Counter)
    affirmed: Counter[str] = Counter()
    whole = set()
    for example in read_examples(sorted(CORPUS.glob("*.jsonl")), Vocabulary.of(pack)):
        for piece in example.pieces:
            words = [each.strip(".,;:()") for each in piece.words.lower().split()]
            labels = {each for name in piece.labels for each in pack.implied.get(name, ())}
            for start, size in product(range(len(words)), range(1, LONGEST_RULE + 1)):
                if start + size <= len(words):
                    uses[run := " ".join(words[start : start + size])] += 1
                    if labels:
                        marks[run].update(labels & pack.facts.keys())
                        affirmed[run] += piece.status == "present"
                        whole |= {run} if size == len(words) else set()
    rules = {words.lower(): name for name, spec in pack.facts.items() for words in spec.phrases}
    # Words such as "oriented" nearly always deny a finding, and must not be a rule for it.
    affirming = (run for run, n in affirmed.items() if n >= AFFIRMED_SHARE * uses[run])
    for run in sorted(run for run in affirming if uses[run] > 1 or run in whole):
        if findings := [name for name, n in marks[run].items() if n >= RIGHT_SHARE * uses[run]]:
            rules[run] = " ".join(sorted(findings))
    return rules


def accuracy(reported: Sequence[Sequence[str]], labelled: Sequence[Labelled], pack: Pack) -> str:
    def with_implied(names: Sequence[str] | frozenset[str]) -> set[str]:
        implied = {each for name in names for each in pack.implied[name]}
        return implied & pack.read_by("findings").keys()

    tally: dict[str, list[bool]] = defaultdict(list)
    for found, case in zip(map(with_implied, reported), labelled, strict=True):
        present = with_implied(case.present)
        tally["found"] += [name in found for name in present & case.present]
        tally["right"] += [name in present for name in found]
        tally["absent"] += [name in found for name in case.absent]
    found, right, absent = (f"{sum(hits) / len(hits):.1%}" for hits in tally.values())
    return f"recall {found}, precision {right}, absent findings reported {absent}"


def rows() -> Iterator[tuple[str, str, str]]:
    if not (python := os.environ.get("MEDSPACY_PYTHON")):
        yield "Beside medspaCy", "report the ratio", "not measured: set MEDSPACY_PYTHON"
        return
    with tempfile.TemporaryDirectory() as home:
        triager = Triager(Settings(home=Path(home)))
        pack = triager.assessor.pack
        labelled = list(read_labelled(DATA / "everyday-test.jsonl", pack))
        notes = [each.case.note for each in labelled]
        reader = triager.assessor.models().reader(pack)
        reading = median(seconds_each(lambda note: reader.claims({"note": note}), notes))
        decisions = []
        whole = median(seconds_each(lambda note: decisions.append(triager.triage(note)), notes))

    # "History of diabetes" is diabetes, so ConText's "historical" cancels complaints only.
    standing = [name for name in pack.read_by("findings") if not pack.is_grouped(name)]
    job = {"rules": target_rules(pack), "notes": notes, "standing": standing}
    command = [python, Path(__file__).with_name("medspacy_pipeline.py")]
    answers = json.loads(subprocess.check_output(command, input=json.dumps(job).encode()))
    theirs = median(answer["seconds"] for answer in answers)
    ratios = f"our reading takes {reading / theirs:.1f} times that, a decision {whole / theirs:.1f}"
    yield (
        f"Beside medspaCy with {len(job['rules']):,} target rules",
        "report the ratio",
        f"medspaCy {1000 * theirs:.1f} ms; {ratios}",
    )
    ours = [[name for name, fact in each.facts.items() if fact.value is True] for each in decisions]
    for tool, found in (("medspaCy", [each["found"] for each in answers]), ("clinrules", ours)):
        yield f"Findings in {len(notes)} test notes, {tool}", "", accuracy(found, labelled, pack)


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
