"""A trail of invented visits, for trying the review pages.

The notes come from the note model's own training corpus, and the decisions are real. The nurses,
reviewers, outcomes and groups are drawn at random, so no figure here says anything of accuracy.
"""

from collections.abc import Iterator
from datetime import timedelta
from random import Random
from typing import get_args

from clinrules.api.decisions.triager import Submission, Triager
from clinrules.audit.index import Index
from clinrules.audit.trail.addenda import Addendum, Cause, Detail, Ending, Override, Review, Visit
from clinrules.audit.trail.record import Record, now
from clinrules.extractors.notes.marked import parse_marked, plain_text
from clinrules.extractors.notes.training.examples import CORPUS
from clinrules.extractors.tables import read_table

ACTOR = "demo:invented"
DAYS = 90
_AT_ONCE = 100
_GROUPS = {
    "language": {"English": 75, "Spanish": 16, "Mandarin": 8, "Somali": 1},
    "site": {"North": 60, "South": 40},
}


def fill(triager: Triager, visits: int, seed: int) -> Iterator[int]:
    """Yield the number of visits added by each step."""
    random = Random(seed)
    notes = [
        (plain_text(parse_marked(str(row.cells["marked"]))), int(str(row.cells["level"])))
        for name in ("everyday", "illness", "injury", "stable")
        for row in read_table(CORPUS / f"{name}-notes.jsonl")
        if row.cells.get("level")
    ]
    for start in range(0, visits, _AT_ONCE):
        numbers = range(start, min(start + _AT_ONCE, visits))
        cases = [case for at in numbers for case in _cases(at, *random.choice(notes), random)]
        results = triager.record([Submission(case, ACTOR) for case in cases])
        records = {each.encounter: each for each in results if isinstance(each, Record)}
        triager.trail.add(*(each for record in records.values() for each in _later(record, random)))
        yield len(numbers)
    Index(triager.trail).catch_up()


def _cases(number: int, note: str, level: int, random: Random) -> Iterator[dict[str, object]]:
    arrived = now() - timedelta(days=random.uniform(0.1, DAYS))
    case = {
        "note": note,
        "encounter_id": f"DEMO-{number + 1}",
        "triaged_at": arrived,
        "nurse_level": _near(level, random),
    }
    yield case
    if random.random() < 0.05:
        again = f"{note} Reassessed: now HR {random.randint(85, 135)}."
        yield case | {"note": again, "triaged_at": arrived + timedelta(minutes=40)}


def _later(record: Record, random: Random) -> Iterator[Addendum[Detail]]:
    level = int(record.verdict.outcome or 3)
    endings: dict[Ending, float] = {
        "discharged": 2 * level**2,
        "admitted": 24 / level,
        "returned": 0.7,
        "intensive-care": 8 / level**2,
    }
    groups = {name: random.choices([*of], [*of.values()])[0] for name, of in _GROUPS.items()}
    [ending] = random.choices([*endings], [*endings.values()])
    yield Addendum(Visit(ending=ending, groups=groups), ACTOR, record.encounter)
    if record.reference != level and random.random() < 0.2:
        yield Addendum(Override(outcome=record.reference), ACTOR, record.id)
    if random.random() < 0.15:
        given = _near(level, random)
        cause = None if given == record.verdict.outcome else random.choice(get_args(Cause))
        yield Addendum(Review(outcome=given, cause=cause, is_random=True), ACTOR, record.id)


def _near(level: int, random: Random) -> int:
    return min(5, max(1, level + random.choices((-1, 0, 1), (8, 78, 14))[0]))
