"""How much of a pack its test cases put to the test."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clinrules.engine.deciding.trace import Trace
from clinrules.engine.pack.conditions import AllOf, AnyOf, Condition, Leaf, Not, Truth, leaves, walk
from clinrules.engine.pack.pack import Pack


@dataclass(frozen=True)
class Tried:
    """One test in a `when`, and the truths that it had in cases where it alone mattered."""

    owner: str
    leaf: Leaf
    truths: frozenset[Truth]

    @property
    def lacking(self) -> list[Truth]:
        return [truth for truth in (Truth.TRUE, Truth.FALSE) if truth not in self.truths]


def condition_coverage(pack: Pack, traces: Sequence[str]) -> list[Tried]:
    tried = []
    for owner, when in pack.conditions().items():
        # A `when` takes one stretch of a trace, and most cases agree on that stretch.
        start = pack.trace_positions[when]
        end = start + sum(1 for _ in walk(when))
        truths: dict[Leaf, set[Truth]] = {leaf: set() for _, leaf in leaves(when)}
        for codes in {codes[start:end]: codes for codes in traces}.values():
            trace = Trace(pack, {}, codes)
            for leaf in _decisive(when, trace):
                truths[leaf].add(trace.truth(leaf))
        tried += [Tried(owner, leaf, frozenset(seen)) for leaf, seen in truths.items()]
    return tried


def _decisive(condition: Condition, trace: Trace) -> Iterator[Leaf]:
    """Yield the tests that no sibling masks: a false one in `all`, or a true one in `any`."""
    match condition:
        case Not(part):
            yield from _decisive(part, trace)
        case AllOf(parts) | AnyOf(parts):
            masking = Truth.FALSE if isinstance(condition, AllOf) else Truth.TRUE
            masks = [part for part in parts if trace.truth(part) is masking]
            for part in (masks or parts) if len(masks) < 2 else ():
                yield from _decisive(part, trace)
        case _:
            yield condition
