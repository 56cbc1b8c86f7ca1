"""Drawing a seeded sample to review. The trail keeps it, so it cannot be redrawn unnoticed."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from clinrules.audit.index import Index, Selection
from clinrules.audit.index.listing import NONE
from clinrules.audit.trail.addenda import Addendum, Sample
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError, Pack

MAX_SAMPLE_SIZE = 1_000
_SUBJECT = "samples"


class NothingToSample(ClinrulesError):
    def __init__(self) -> None:
        super().__init__("No decision matches, so there is nothing to sample.")


def draw_sample(
    index: Index,
    selection: Selection,
    pack: Pack,
    actor: str,
    *,
    size: int,
    seed: int,
    stratified: bool,
    blind: bool,
    readers: Literal[1, 2] = 1,
) -> Addendum[Sample]:
    """A stratified sample takes as many of each outcome, as far as the rare ones go."""
    if not 1 <= size <= MAX_SAMPLE_SIZE:
        raise ClinrulesError(f"A sample has 1 to {MAX_SAMPLE_SIZE:,} decisions.")
    strata = [selection]
    if stratified:
        outcomes = [*(str(each.value) for each in pack.header.outcomes), NONE]
        wanted = selection.tags.get("outcome") or outcomes
        strata = [selection.having(outcome=[each]) for each in outcomes if each in wanted]
    populations = [index.keys(stratum) for stratum in strata]
    if not any(populations):
        raise NothingToSample
    sample = Sample(
        seed=seed,
        stratified=stratified,
        blind=blind,
        readers=readers,
        is_random=selection.tags.keys() <= {"pack"} and not selection.words,
        drawn_from=selection.described(),
        population=sum(map(len, populations)),
        keys=tuple(_draw(populations, size, Random(seed))),
    )
    return index.trail.add(Addendum(sample, actor, _SUBJECT))[0]


def samples(trail: Trail) -> dict[str, Addendum[Sample]]:
    return {each.id: each for each in trail.about([_SUBJECT], Sample)}


def _draw(populations: list[Sequence[int]], size: int, random: Random) -> list[int]:
    keys: list[int] = []
    for done, population in enumerate(sorted(populations, key=len)):
        share = (size - len(keys)) // (len(populations) - done)
        keys += random.sample(population, min(share, len(population)))
    random.shuffle(keys)  # The order must not give a hidden outcome away.
    return keys
