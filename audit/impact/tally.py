"""The counts of an impact, and the changed decisions that matter most."""

import heapq
from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from clinrules.engine import OutcomeValue, Pack

Result: TypeAlias = OutcomeValue | None


class Direction(IntEnum):
    """In the order in which an author should look at them."""

    LESS_URGENT = 0
    NEWLY_DECIDED = 1
    MORE_URGENT = 2

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class Named(NamedTuple):
    """A rule, which may no longer be in the pack."""

    id: str
    title: str


class Move(NamedTuple):
    decision: str
    occurred_at: str
    was: Result
    now: Result
    direction: Direction
    responsible: tuple[Named, ...]
    """The rules that no longer decide if it became less urgent, and else those that now do."""
    grounds: tuple[str, ...]
    """The facts that those rules rest on, in words."""
    is_read_again: bool
    is_partial: bool
    """It is not assessable, and yet moves on the facts that were stored."""


@dataclass
class Impact:
    pack: Pack
    most_listed: int
    matrix: Counter[tuple[Result, Result]] = field(default_factory=Counter)
    """Assessed decisions, by what they were and what they would be."""
    not_assessable: Counter[Result] = field(default_factory=Counter)
    gaps: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Decisions that are not assessable, by fact and cause. One may have several."""
    unsent: Counter[str] = field(default_factory=Counter)
    """For each new fact that only a caller can send: the decisions that it could have changed."""
    directions: Counter[Direction] = field(default_factory=Counter)
    partial: Counter[Direction] = field(default_factory=Counter)
    by_rule: Counter[tuple[Direction, Named]] = field(default_factory=Counter)
    advice: Counter[tuple[Named, bool]] = field(default_factory=Counter)
    """Unchanged decisions that gain (True) or lose a rule's alert, warning or review."""
    versions: set[str] = field(default_factory=set)
    readable: int = 0
    """How many of those not assessable would be, if their notes were read again."""
    read_again: int = 0
    damaged: int = 0
    _kept: list[tuple[tuple[int, ...], str, str, Move]] = field(default_factory=list)

    @property
    def total(self) -> int:
        return self.matrix.total() + self.not_assessable.total()

    @property
    def unchanged(self) -> int:
        return self.matrix.total() - self.directions.total()

    @property
    def moves(self) -> list[Move]:
        """Less urgent ones first: by the most urgent outcome, the longest fall, then the newest."""
        return [move for *_, move in sorted(self._kept, reverse=True)]

    def add(self, move: Move) -> None:
        (self.partial if move.is_partial else self.directions)[move.direction] += 1
        self.by_rule.update((move.direction, rule) for rule in move.responsible)
        was, now = self.pack.rank(move.was), self.pack.rank(move.now)
        weight = (-move.direction, -min(was, now), abs(now - was))
        keep = heapq.heappush if len(self._kept) < self.most_listed else heapq.heappushpop
        keep(self._kept, (weight, move.occurred_at, move.decision, move))
