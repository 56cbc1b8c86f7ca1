"""Claims like those that the readers make of ordinary notes, with no model run."""

import json
import random
from collections.abc import Iterator
from importlib.resources import files

from clinrules.engine import Claim, Evidence, Fact, Pack
from clinrules.extractors.notes.marked import parse_marked

# The mean, the spread and the decimals of each reading.
READINGS = {
    "heart_rate": (88, 18, 0),
    "respiratory_rate": (18, 3, 0),
    "systolic_bp": (132, 22, 0),
    "diastolic_bp": (78, 13, 0),
    "spo2": (97, 2, 0),
    "temperature_c": (37, 0.7, 1),
    "pain": (4, 3, 0),
}
MISSING, DOUBTFUL = 0.15, 0.1
QUOTE = (Evidence(field="note", start=0, end=4, text="note"),)


def ordinary_claims(pack: Pack, count: int, seed: int = 0) -> Iterator[list[Claim]]:
    """Yield the findings and resources of the corpus's notes, each with random numbers."""
    chance = random.Random(seed)
    corpus = sorted(files("clinrules.extractors.notes").joinpath("corpus").iterdir(), key=str)
    texts = (each.read_text("utf-8") for each in corpus if each.name.endswith("-notes.jsonl"))
    lines = [line for text in texts for line in text.splitlines()]
    chance.shuffle(lines)
    for index in range(count):
        note = json.loads(lines[index % len(lines)])
        yield [*_findings(pack, note, chance), *_numbers(pack, chance)]


def _findings(pack: Pack, note: dict, chance: random.Random) -> Iterator[Claim]:
    found: dict[str, bool] = {}
    for piece in parse_marked(note["marked"]):
        for name in (name for name in piece.labels if name in pack.implied):
            found[name] = found.get(name, False) or piece.status == "present"
    for name, value in found.items():
        doubtful = chance.random() < DOUBTFUL
        yield Claim(name, Fact(value=value, source="model", evidence=QUOTE, doubtful=doubtful))
    for name in pack.read_by("resources"):
        needed = name.removeprefix("needs_") in (note.get("resources") or ())
        yield Claim(name, Fact(value=needed, source="model", evidence=QUOTE * needed))


def _numbers(pack: Pack, chance: random.Random) -> Iterator[Claim]:
    values = {"age_years": chance.randint(1, 95), "sex": chance.choice(["female", "male"])}
    for name, (mean, spread, decimals) in READINGS.items():
        lowest, highest = pack.facts[name].range
        values[name] = min(max(round(chance.gauss(mean, spread), decimals), lowest), highest)
    for name, value in values.items():
        if chance.random() >= MISSING:
            yield Claim(name, Fact(value=value, source="text", evidence=QUOTE))
    for name, spec in pack.read_by("acuity").items():
        estimate = round(chance.random() ** 8, 4) if spec.is_probability else 3
        yield Claim(name, Fact(value=estimate, source="model"))
