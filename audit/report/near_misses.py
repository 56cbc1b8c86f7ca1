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
    Stated,
    Truth,
)
from clinrules.engine.pack.pack import Column

CLOSE_SHARE = 0.1  # Of the limit.
CLOSE_SHARE_OF_RANGE = 0.03  # A tenth of a body temperature, for one, is not close.
BROAD_GROUP = 0.25  # A group with this share of all findings says nothing of one patient.
SHORT_SCALE = 12  # On a score with so few points, one point away is close.


class NearMiss(NamedTuple):
    leaf: Leaf
    wanted: Truth
    prompted: bool
    """Whether a finding of this case already meets another part of the condition."""

    @property
    def is_exception(self) -> bool:
        """The rule is written to spare a case of which this is true."""
        return isinstance(self.leaf, Holds) and self.wanted is Truth.FALSE


def near_misses(trace: Trace, condition: Condition) -> list[NearMiss]:
    """Return the single changes that fire a rule, where the case gives cause to think of them."""
    changes = _single_changes(trace, condition, Truth.TRUE, prompted=False)
    return [
        change
        for change in changes
        if change.prompted or (isinstance(change.leaf, Compare) and _is_close(trace, change.leaf))
    ]


def _single_changes(
    trace: Trace, condition: Condition, wanted: Truth, *, prompted: bool
) -> Iterator[NearMiss]:
    match condition:
        case Not(part):
            yield from _single_changes(trace, part, wanted.opposite, prompted=prompted)
        case AllOf(parts) | AnyOf(parts):
            unmet = [part for part in parts if trace.truth(part) is not wanted]
            if isinstance(condition, AllOf) == (wanted is Truth.TRUE):
                if len(unmet) > 1:
                    return
                prompted = prompted or any(_prompts(trace, it) for it in parts if it not in unmet)
            for part in unmet:
                yield from _single_changes(trace, part, wanted, prompted=prompted)
        case Holds(name) if name in trace.pack.derived:
            inner = trace.pack.derived[name].when
            changes = list(_single_changes(trace, inner, wanted, prompted=False))
            if prompted and changes:
                yield NearMiss(condition, wanted, prompted)
            yield from (each for each in changes if isinstance(each.leaf, Compare) or not prompted)
        case _:
            if _could_differ(trace, condition):
                yield NearMiss(condition, wanted, prompted)


def _prompts(trace: Trace, condition: Condition) -> bool:
    """Whether a finding that is particular to this case gives a condition its truth."""
    implying = trace.pack.implying
    for leaf in trace.deciding_leaves(condition):
        if trace.truth(leaf) is not Truth.TRUE:
            continue
        if leaf.name in implying:
            is_broad = len(implying[leaf.name]) > BROAD_GROUP * len(trace.pack.implied)
            if trace.true_sources(leaf.name) and not (is_broad and leaf.name in trace.pack.groups):
                return True
        elif any(_prompts(trace, inner) for inner in trace.inside(leaf)):
            return True
    return False


def _could_differ(trace: Trace, leaf: Leaf) -> bool:
    """A known number could be a little off, but the patient is not someone else."""
    pack, spec = trace.pack, trace.pack.facts.get(leaf.name)
    if isinstance(leaf, Stated):
        return False
    if isinstance(leaf, Compare):
        # Nobody left out a reading such as `repeat_spo2`: most patients never have one.
        is_other_reading = leaf.name.partition("_")[2] in pack.facts
        is_left_out = spec and trace.value(leaf.name) is None and not is_other_reading
        return is_left_out or _is_close(trace, leaf)
    among = spec and spec.arises_in and pack.derived[spec.arises_in].when
    return not among or trace.truth(leaf) is Truth.TRUE or trace.truth(among) is not Truth.FALSE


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
