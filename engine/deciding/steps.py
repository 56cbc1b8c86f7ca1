"""The walk through a pack's steps, read from a trace."""

from functools import lru_cache
from typing import NamedTuple

from clinrules.engine.pack.conditions import DIGITS, Truth
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import OutcomeValue, Rule

_TRUE = DIGITS[Truth.TRUE]


class Walk(NamedTuple):
    fired: list[list[Rule]]
    """The rules that fired in each step that was reached, those of the highest authority first."""
    outcome: OutcomeValue | None
    is_final: bool
    alerting: list[Rule]
    """The rules that raise an alert, whether or not their step was reached."""
    on_the_outcome: list[Rule]
    """The rules that fired by testing the outcome, which no final outcome silences."""

    @property
    def deciding(self) -> list[Rule]:
        setting = (rule for rules in self.fired for rule in rules if rule.then.assignments)
        return [rule for rule in setting if rule.then.outcome == self.outcome]

    @property
    def advising(self) -> list[Rule]:
        """The rules that warn or ask for review, and set no outcome. A final one silences them."""
        reached = [] if self.is_final else [rule for rules in self.fired for rule in rules]
        return [
            rule
            for rule in {rule.id: rule for rule in reached + self.on_the_outcome}.values()
            if not rule.then.assignments and (rule.then.review or rule.then.warn)
        ]


class _Steps:
    def __init__(self, pack: Pack) -> None:
        self._outcomes = pack.header.outcomes
        bases = list(pack.header.bases)
        rules = sorted(pack.rules.values(), key=lambda rule: bases.index(rule.basis))
        placed = [(pack.trace_positions[rule.when], rule) for rule in rules]
        self._steps: dict[str, list[tuple[int, int, Rule]]] = {
            step.id: [] for step in pack.header.steps
        }
        for position, rule in placed:
            self._steps[rule.step].append((position, pack.rank(rule.then.outcome), rule))
        self._alerting = [(position, rule) for position, rule in placed if rule.then.alert]
        self._on_the_outcome = [(at, rule) for at, rule in placed if pack.tests_outcome(rule)]

    def walk(self, codes: str) -> Walk:
        """Keep the most urgent outcome so far, and stop after a step that leaves it final."""
        fired, best, outcome = [], len(self._outcomes), None
        for rules in self._steps.values():
            true = [(rank, rule) for position, rank, rule in rules if codes[position] == _TRUE]
            fired.append([rule for _, rule in true])
            for rank, _ in true:
                if rank < best:
                    best, outcome = rank, self._outcomes[rank]
            if outcome and outcome.final:
                break
        return Walk(
            fired,
            outcome.value if outcome else None,
            bool(outcome and outcome.final),
            [rule for position, rule in self._alerting if codes[position] == _TRUE],
            [rule for position, rule in self._on_the_outcome if codes[position] == _TRUE],
        )


steps_of = lru_cache(maxsize=32)(_Steps)
