"""The smallest changes to a case that give another outcome. The engine confirms each one."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from clinrules.audit.review.corrections import corrected
from clinrules.audit.trail.record import Record
from clinrules.engine import Engine, OutcomeValue, Pack, Trace, Value
from clinrules.engine.pack.conditions import Compare
from clinrules.engine.pack.pack import Column
from clinrules.engine.pack.wording import show_value

engine_for = lru_cache(maxsize=4)(Engine)

_HAIR = 0.0001
# A comparison turns just below its limit (-1), just above it (1), or on both sides.
_SIDES = {"<": (-1,), ">=": (-1,), ">": (1,), "<=": (1,), "==": (-1, 1), "!=": (-1, 1)}
_WORDS = {(1, -1): "{} or more", (1, 1): "over {}", (-1, 1): "{} or less", (-1, -1): "under {}"}


class Turn(NamedTuple):
    words: str
    outcome: OutcomeValue


class WhatIf(NamedTuple):
    facts: tuple[str, ...]
    turns: list[Turn]


class WhatIfs:
    def __init__(self, record: Record, trace: Trace) -> None:
        self._record, self._trace, self._pack = record, trace, trace.pack
        self._actual = record.verdict.outcome

    def of(self, names: Collection[str]) -> list[WhatIf]:
        """Turn each of these findings, and move each of these numbers until the outcome turns."""
        stated = {name: fact.value for name, fact in self._record.stated.items() if name in names}
        present = (name for name, value in stated.items() if value is True)
        broader = {other for name in present for other in self._pack.implied[name][1:]}
        findings = {
            name: value
            for name, value in stated.items()
            if isinstance(value, bool) and name not in broader
        }
        numbers = (
            WhatIf((name,), [*self._nearest(name, value, -1), *self._nearest(name, value, 1)])
            for name, value in stated.items()
            if not isinstance(value, bool | str) and not self._pack.facts[name].other_units
        )
        return [*self._findings(findings), *(each for each in numbers if each.turns)]

    def _other_outcome(self, changes: Mapping[str, Value | None]) -> OutcomeValue | None:
        """That a case would have no outcome with nothing to go on is not worth saying."""
        facts = corrected(self._record, changes, self._pack)
        outcome = engine_for(self._pack).outcome({name: each.value for name, each in facts.items()})
        return None if outcome == self._actual else outcome

    def _nearest(self, name: str, value: float, direction: int) -> Iterator[Turn]:
        spec = self._pack.facts[name]
        for limit, side in sorted(set(self._edges(name)), reverse=direction < 0):
            point = limit + _HAIR * direction if side == direction else limit
            is_ahead = (point - value) * direction > 0 and spec.admits(point)
            if is_ahead and (outcome := self._other_outcome({name: point})) is not None:
                yield Turn(_WORDS[direction, side].format(show_value(spec, limit)), outcome)
                return

    def _edges(self, name: str) -> Iterator[tuple[float, int]]:
        """Yield the only places where this patient's outcome can turn on a number."""
        for table in self._pack.tables.values():
            if table.by == name:
                yield from ((start, -1) for start in self._pack.row_starts(table))
        for comparison in _comparisons(self._pack).get(name, ()):
            for limit in self._limits(comparison):
                yield from ((limit, side) for side in _SIDES[comparison.operator])

    def _limits(self, comparison: Compare) -> list[float]:
        limit = self._pack.limit(comparison)
        if not isinstance(limit, Column):
            return [limit]
        own = None if limit.table.by == comparison.name else self._trace.row(limit.table)
        return [row.columns[limit.name] for row in ([own] if own else limit.table.rows)]

    def _findings(self, stated: Mapping[str, bool]) -> Iterator[WhatIf]:
        any_removal = False
        for name, value in stated.items():
            if (outcome := self._other_outcome({name: not value})) is not None:
                any_removal |= value
                yield WhatIf((name,), [Turn("no" if value else "yes", outcome)])
        if not any_removal:
            yield from self._several_removed(stated)

    def _several_removed(self, stated: Mapping[str, bool]) -> Iterator[WhatIf]:
        """Where each deciding finding is enough alone, find a set that must all go."""
        reasons = self._record.verdict.reasons
        names = [
            name for name in stated if stated[name] and any(name in it.facts for it in reasons)
        ]
        outcome = self._other_outcome(dict.fromkeys(names, False)) if len(names) > 1 else None
        if outcome is None:
            return
        for name in list(names):
            fewer = [each for each in names if each != name]
            if len(fewer) > 1 and (other := self._other_outcome(dict.fromkeys(fewer, False))):
                names, outcome = fewer, other
        yield WhatIf(tuple(names), [Turn("both no" if len(names) == 2 else "all no", outcome)])


@lru_cache(maxsize=4)
def _comparisons(pack: Pack) -> Mapping[str, list[Compare]]:
    by_name = defaultdict(list)
    for condition in pack.trace_positions:
        if isinstance(condition, Compare):
            by_name[condition.name].append(condition)
    return by_name
