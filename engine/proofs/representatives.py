"""The few values of a fact that stand for all its values."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from clinrules.engine.pack.schema import FactSpec, Value


def representatives(spec: FactSpec, limits: Iterable[float]) -> list[Value]:
    """Return, in order, one value for each way in which a fact can stand to its limits.

    Rules compare numbers with constants only, so they cannot tell apart two values that lie
    between the same two limits.
    """
    if spec.type != "number":
        return list(spec.choices or (False, True))
    lowest, highest = spec.range
    edges = sorted({lowest, highest, *(limit for limit in limits if lowest < limit < highest)})
    values = [lowest]
    for below, above in pairwise(edges):
        near = _beside(above, below) if below == lowest else _beside(below, above)
        values += [*[value for value in near if below < value < above][:1], above]
    return [int(value) if value.is_integer() else value for value in map(float, values)]


def _beside(limit: float, towards: float) -> Iterator[float]:
    """Yield values just past a limit, the roundest first."""
    for digits in range(6):
        yield round(limit + math.copysign(0.6 * 10**-digits, towards - limit), digits)
    yield math.nextafter(limit, towards)
