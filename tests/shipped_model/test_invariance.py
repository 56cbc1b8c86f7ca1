"""A quick, seeded part of benchmarks/invariance.py."""

from random import Random

import pytest
from harmless_changes import CHANGES

from clinrules import Case

WELL = " HR 74, RR 14, BP 122/76, SpO2 99%, T 36.8"
LEVELS = {
    "67M found pulseless in the garden, CPR in progress.": 1,
    "54F pressure in the chest spreading to the jaw." + WELL: 2,
    "31M right lower abdominal pain and vomiting since last night, 5/10." + WELL: 3,
    "22F rolled her ankle on the stairs, swollen and limping." + WELL: 4,
    "45M ran out of his thyroid tablets, wants a refill." + WELL: 5,
}


@pytest.mark.parametrize("change", CHANGES)
def test_the_level_stays(triager, change):
    chance = Random(change)
    changed = {CHANGES[change](note, chance): level for note, level in [*LEVELS.items()] * 3}
    decided = {note: triager.assessor.assess(Case(note=note), "test").verdict for note in changed}
    moved = [note for note, verdict in decided.items() if verdict.outcome != changed[note]]
    # Protocol text names dangers. The model may doubt one, but then it errs upwards and says so.
    assert len(moved) <= (1 if change == "protocols" else 0), moved
    for note in moved:
        assert decided[note].outcome < changed[note] and decided[note].needs_review
