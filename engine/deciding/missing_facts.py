"""Which missing facts could still make a condition true."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import assert_never

from clinrules.engine.deciding.trace import Trace
from clinrules.engine.pack.conditions import (
    DIGITS,
    AllOf,
    AnyOf,
    Compare,
    Condition,
    Holds,
    Not,
    Stated,
    Truth,
)
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.reach import Reach, facts_named
from clinrules.engine.pack.schema import OutcomeValue, Rule


class MissingFacts:
    """Reads traces that were run with the missing facts open.

    Parts of a condition are judged separately, so this may see a chance where there is none,
    but never overlooks one.
    """

    def __init__(self, pack: Pack) -> None:
        self._pack, self._reach = pack, Reach(pack)
        self._rules = [
            (pack.rank(rule.then.outcome), pack.trace_positions[rule.when], rule)
            for rule in pack.rules.values()
        ]

    def read_by(self, rules: Iterable[Rule]) -> set[str]:
        return {name for rule in rules for name in self._reach.facts(rule.when)}

    def beyond(
        self, outcome: OutcomeValue | None, trace: Trace, open_facts: Sequence[str]
    ) -> tuple[list[str], OutcomeValue | None]:
        """Return the open facts that could raise the outcome, and how far they could."""
        search, codes = _Search(trace, set(open_facts), self._reach), trace.codes
        now = best = self._pack.rank(outcome)
        unknown = DIGITS[Truth.UNKNOWN]
        needed: set[str] = set()
        for rank, position, rule in self._rules:
            if rank >= now or codes[position] != unknown:
                continue
            adds_nothing = rank >= best and len(needed) == len(open_facts)
            if not adds_nothing and (facts := search.needed(rule.when, Truth.TRUE)):
                needed |= facts
                if rank < best:
                    best, outcome = rank, rule.then.outcome
        return [name for name in open_facts if name in needed], outcome


class _Search:
    def __init__(self, trace: Trace, open_facts: set[str], reach: Reach) -> None:
        self._trace, self._open, self._reach = trace, open_facts, reach
        self._known: dict[tuple[Condition, Truth], set[str] | None] = {}

    def needed(self, condition: Condition, wanted: Truth) -> set[str] | None:
        """Return the open facts that play a part, or None if they cannot bring `wanted` about."""
        truth = self._trace.truth(condition)
        if truth is not Truth.UNKNOWN:
            return set() if truth is wanted else None
        if self._open.isdisjoint(self._reach.facts(condition)):
            return None
        if (condition, wanted) not in self._known:
            self._known[condition, wanted] = self._resolve(condition, wanted)
        return self._known[condition, wanted]

    def _resolve(self, condition: Condition, wanted: Truth) -> set[str] | None:
        pack = self._trace.pack
        match condition:
            case Not(part):
                return self.needed(part, wanted.opposite)
            case AllOf(parts) | AnyOf(parts):
                needs = [self.needed(part, wanted) for part in parts]
                every_part = isinstance(condition, AllOf) == (wanted is Truth.TRUE)
                if (every_part and None in needs) or all(need is None for need in needs):
                    return None
                return set().union(*filter(None, needs))
            case Holds(name) if name in pack.derived:
                return self.needed(pack.derived[name].when, wanted)
            case Holds(name):
                return self._open.intersection(pack.implying[name]) or None
            case Stated() | Compare():
                ways = product(self._trace.inside(condition), (Truth.TRUE, Truth.FALSE))
                inner = filter(None, (self.needed(each, truth) for each, truth in ways))
                read = facts_named(pack, condition)
                return self._open.intersection(read).union(*inner) or None
        assert_never(condition)
