"""Choosing one set of resources from the resource head's two outputs."""

from collections.abc import Sequence

from clinrules.extractors.notes.impression import Need
from clinrules.extractors.notes.vocabulary import Vocabulary

# When torn between two counts take the higher: this much chance of needing more is enough.
LEAN_HIGHER = 0.42


def choose_resources(
    vocabulary: Vocabulary, probabilities: Sequence[float], counts: Sequence[float]
) -> dict[str, Need]:
    """Take the likeliest resources that add up to the predicted count.

    A presentation can surely need two resources while no single one is likely, so the count
    (none, one, or two and more) is predicted directly.
    """
    _, one, many = counts
    wanted = 2 if many >= LEAN_HIGHER else 1 if one + many >= LEAN_HIGHER else 0
    ranked = sorted(
        zip(probabilities, vocabulary.resources, vocabulary.resource_weights, strict=True),
        reverse=True,
    )
    needs, total = {}, 0
    for probability, name, weight in ranked:
        needed = total < 2 or probability >= 0.5 if wanted == 2 else total + weight <= wanted
        needs[name] = Need(needed, probability)
        total += weight * needed
    return needs
