"""The walk through a pack's steps, read from a trace."""

from typing import NamedTuple

from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import OutcomeValue, Rule


class Walk(NamedTuple):
    fired: list[list[Rule]]
    """The rules that fired in each step that was reached, those of the highest authority first."""
    outcome: OutcomeValue | None
    is_final: bool

    @property
    def deciding(self) -> list[Rule]:
        setting = (rule for rules in self.fired for rule in rules if rule.then.assignments)
        return [rule for rule in setting if rule.then.outcome == self.outcome]

    @property
    def advising(self) -> list[Rule]:
        """The rules that only warn or ask for review. A final outcome silences them."""
        fired = () if self.is_final else self.fired
        return [rule for rules in fired for rule in rules if not rule.then.assignments]


class Steps:
    def __init__(self, pack: Pack) -> None:
        self._outcomes = pack.header.outcomes
        bases = list(pack.header.bases)
        self._steps: dict[str, list[tuple[int, int, Rule]]] = {
            step.id: [] for step in pack.header.steps
        }
        for rule in sorted(pack.rules.values(), key=lambda rule: bases.index(rule.basis)):
            position, rank = pack.trace_positions[rule.when], pack.rank(rule.then.outcome)
            self._steps[rule.step].append((position, rank, rule))

    def walk(self, codes: str) -> Walk:
        """Keep the most urgent outcome so far, and stop after a step that leaves it final."""
        fired, best, outcome = [], len(self._outcomes), None
        for rules in self._steps.values():
            true = [(rank, rule) for position, rank, rule in rules if codes[position] == "2"]
            fired.append([rule for _, rule in true])
            for rank, _ in true:
                if rank < best:
                    best, outcome = rank, self._outcomes[rank]
            if outcome and outcome.final:
                break
        return Walk(fired, outcome.value, outcome.final) if outcome else Walk(fired, None, False)
