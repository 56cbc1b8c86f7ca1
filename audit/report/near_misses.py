"""Rules that one different fact would have fired."""

from collections.abc import Iterator
from typing import NamedTuple

from clinrules.engine import Trace
from clinrules.engine.pack.conditions import (
    AllOf,
    AnyOf,
    Compare,
    Condition,
    Holds,
    Leaf,
    Not,
    Truth,
)
from clinrules.engine.pack.pack import Column

CLOSE_SHARE = 0.1  # Of the limit.
CLOSE_SHARE_OF_RANGE = 0.03  # A tenth of a body temperature, for one, is not close.
SHORT_SCALE = 12  # On a score with so few points, one point away is close.


class Change(NamedTuple):
    leaf: Leaf
    wanted: Truth
    prompted: bool
    """Whether a finding of this case already meets another part of the condition."""


def near_misses(trace: Trace, condition: Condition) -> list[Change]:
    """Return the single changes that fire a rule, where the case gives cause to think of them."""
    changes = _single_changes(trace, condition, Truth.TRUE, prompted=False)
    return [
        change
        for change in changes
        if (change.prompted and isinstance(change.leaf, Holds | Compare))
        or (isinstance(change.leaf, Compare) and _is_close(trace, change.leaf))
    ]


def _single_changes(
    trace: Trace, condition: Condition, wanted: Truth, *, prompted: bool
) -> Iterator[Change]:
    match condition:
        case Not(part):
            yield from _single_changes(trace, part, wanted.opposite, prompted=prompted)
        case AllOf(parts) | AnyOf(parts):
            unmet = [part for part in parts if trace.truth(part) is not wanted]
            if isinstance(condition, AllOf) == (wanted is Truth.TRUE):
                if len(unmet) > 1:
                    return
                met = (part for part in parts if part not in unmet)
                facts = (name for part in met for name in trace.deciding_facts(part))
                prompted = prompted or any(trace.values[name] is True for name in facts)
            for part in unmet:
                yield from _single_changes(trace, part, wanted, prompted=prompted)
        case Holds(name) if name in trace.pack.derived:
            inner = trace.pack.derived[name].when
            changes = list(_single_changes(trace, inner, wanted, prompted=False))
            if prompted and changes:
                yield Change(condition, wanted, prompted)
            yield from (each for each in changes if isinstance(each.leaf, Compare) or not prompted)
        case _:
            yield Change(condition, wanted, prompted)


def _is_close(trace: Trace, comparison: Compare) -> bool:
    pack = trace.pack
    limit = pack.limit(comparison)
    if isinstance(limit, Column):
        row = trace.row(limit.table)
        if row is None:
            return False
        limit = row.columns[limit.name]
    if comparison.name in pack.counts:
        return abs(trace.total(comparison.name)[0] - limit) <= 1
    value = trace.values.get(comparison.name)
    if value is None or isinstance(value, str):
        return False
    lowest, highest = pack.facts[comparison.name].range
    margin = min(CLOSE_SHARE * abs(limit), CLOSE_SHARE_OF_RANGE * (highest - lowest))
    on_a_short_scale = 1 < highest - lowest <= SHORT_SCALE
    return abs(value - limit) <= (1 if on_a_short_scale else margin)
