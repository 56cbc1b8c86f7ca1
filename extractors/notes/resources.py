"""Choosing one set of resources from the resource head's two outputs."""

from collections.abc import Sequence
from typing import NamedTuple

from clinrules.extractors.notes.vocabulary import Vocabulary


class Need(NamedTuple):
    needed: bool
    probability: float


class Forecast(NamedTuple):
    """A visit can surely need two resources while no single one is likely, hence the counts."""

    vocabulary: Vocabulary
    probabilities: Sequence[float]
    counts: Sequence[float]
    """The chances of none, one, and two or more."""

    def needs(self, lean_higher: float) -> dict[str, Need]:
        """Take the likeliest resources, up to the highest count that has this much chance."""
        _, one, many = self.counts
        wanted = 2 if many >= lean_higher else 1 if one + many >= lean_higher else 0
        names, weights = self.vocabulary.resources, self.vocabulary.resource_weights
        needs, total = {}, 0
        for probability, name, weight in sorted(
            zip(self.probabilities, names, weights, strict=True), reverse=True
        ):
            needed = (total < 2 or probability >= 0.5) if wanted == 2 else total + weight <= wanted
            needs[name] = Need(needed, probability)
            total += weight if needed else 0
        return needs
