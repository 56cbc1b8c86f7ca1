"""A whole rule pack, merged from its files."""

import hashlib
import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import eq, ge, gt, le, lt, ne
from typing import Any, Literal

from clinrules.engine.faults import Mistake, did_you_mean
from clinrules.engine.pack.codes import System, covering
from clinrules.engine.pack.conditions import Compare, Condition, Holds, leaves, walk
from clinrules.engine.pack.schema import (
    Count,
    Derived,
    FactSpec,
    Header,
    Outcome,
    OutcomeValue,
    Rule,
    Table,
    Threshold,
    Value,
)

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
# The thresholds that an extractor reads, and no rule, by the name of its reader.
READER_THRESHOLDS = {"resources": "lean_higher"}
_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "<": lt,
    "<=": le,
    ">": gt,
    ">=": ge,
    "==": eq,
    "!=": ne,
}


def rule_key(rule_id: str) -> str:
    """Rules have ids of their own, which may also be the names of facts."""
    return f"rule {rule_id}"


def alert_key(name: str) -> str:
    return f"alert {name}"


def reachable(start: str, links: Mapping[str, Iterable[str]]) -> tuple[str, ...]:
    """Return a name and all that it leads to, the nearest first."""
    reached, seen = [start], {start}
    for name in reached:
        for other in links.get(name, ()):
            if other not in seen:
                seen.add(other)
                reached.append(other)
    return tuple(reached)


def digest_of(files: Mapping[str, str]) -> str:
    return hashlib.sha256(json.dumps(files, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Column:
    table: Table
    name: str


@dataclass(frozen=True)
class Change:
    """One thing that a site did to the pack that it extends."""

    kind: Literal["added", "changed", "disabled", "given names"]
    label: str
    reason: str
    was: float | None = None
    """A changed threshold's built-in value."""


@dataclass(eq=False)
class Pack:
    files: Mapping[str, str]
    header: Header
    facts: dict[str, FactSpec] = field(default_factory=dict)
    thresholds: dict[str, Threshold] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    groups: dict[str, str] = field(default_factory=dict)
    derived: dict[str, Derived] = field(default_factory=dict)
    counts: dict[str, Count] = field(default_factory=dict)
    alerts: dict[str, str] = field(default_factory=dict)
    rules: dict[str, Rule] = field(default_factory=dict)
    changes: dict[str, Change] = field(default_factory=dict)
    """A site's changes, by name; a rule's name is `rule_key` of its id."""

    @cached_property
    def digest(self) -> str:
        return digest_of(self.files)

    def outcome(self, value: OutcomeValue | None) -> Outcome | None:
        return next((each for each in self.header.outcomes if each.value == value), None)

    @property
    def is_numbered(self) -> bool:
        return all(isinstance(outcome.value, int) for outcome in self.header.outcomes)

    @property
    def can_triage(self) -> bool:
        return self.is_numbered and self.header.triage is not False

    @property
    def word(self) -> str:
        """What the pack calls its outcome, in a sentence."""
        return self.header.outcome.replace("_", " ")

    @property
    def judging(self) -> str:
        """The word that follows "under-" and "over-" when this pack's outcome is wrong."""
        return "triage" if self.can_triage else "rating"

    @property
    def high_risk(self) -> tuple[OutcomeValue, ...]:
        finals = (each.value for each in self.header.outcomes if each.final)
        return tuple(finals) if self.header.high_risk is None else self.header.high_risk

    @cached_property
    def scores(self) -> list[str]:
        return [name for name, count in self.counts.items() if count.shown]

    def outcome_written(self, text: object) -> OutcomeValue | None:
        """Return the outcome that a person typed, by its value or label and in any letter case."""
        wanted = str(text).strip().casefold()
        for outcome in self.header.outcomes:
            if wanted in (str(outcome.value).casefold(), outcome.label.casefold()):
                return outcome.value
        return None

    @property
    def possible_outcomes(self) -> str:
        return ", ".join(str(each.value) for each in self.header.outcomes)

    def names_outcome(self, name: str) -> bool:
        """Whether a condition's name is the pack's outcome, as in `level >= 4`."""
        declared = (self.facts, self.groups, self.derived, self.counts)
        return name == self.header.outcome and not any(name in each for each in declared)

    def tests_outcome(self, rule: Rule) -> bool:
        return any(self.names_outcome(leaf.name) for _, leaf in leaves(rule.when))

    def outcomes_meeting(self, comparison: Compare) -> list[OutcomeValue]:
        operator, limit = comparison.operator, self.outcome_written(comparison.operand)
        if limit is None:
            cause = f'the pack has no {self.word} "{comparison.operand}"'
            raise Mistake(cause, "unknown-name", f"Choose from: {self.possible_outcomes}.")
        if not self.is_numbered and operator not in ("==", "!="):
            hint = 'Use == or !=, and join several with "any".'
            raise Mistake(f"a {self.word} that is a word has no size", "wrong-type", hint)
        values = (each.value for each in self.header.outcomes)
        return [value for value in values if _OPERATORS[operator](value, limit)]

    def rank(self, value: OutcomeValue | None) -> int:
        """Return 0 for the most urgent outcome, and the highest rank for no outcome at all."""
        return self._ranks.get(value, len(self._ranks))

    @cached_property
    def _ranks(self) -> dict[OutcomeValue | None, int]:
        return {outcome.value: rank for rank, outcome in enumerate(self.header.outcomes)}

    def label(self, name: str) -> str:
        if self.names_outcome(name):
            return self.word.capitalize()
        if name in self.groups:
            return self.groups[name]
        return (self.facts.get(name) or self.derived.get(name) or self.counts[name]).label

    def read_by(self, reader: str) -> dict[str, FactSpec]:
        return {name: spec for name, spec in self.facts.items() if spec.reader == reader}

    def threshold_for(self, reader: str | None) -> float | None:
        threshold = self.thresholds.get(READER_THRESHOLDS.get(reader or "", ""))
        return threshold.value if threshold else None

    def coded(self, system: System, code: str) -> tuple[str, ...]:
        """Return the facts that list this code, or else the closest ICD-10-CM code above it."""
        listed = (self._by_code.get((system, each)) for each in covering(system, code.strip()))
        return tuple(next(filter(None, listed), ()))

    @cached_property
    def _by_code(self) -> dict[tuple[System, str], dict[str, None]]:
        facts: dict[tuple[System, str], dict[str, None]] = {}
        for name in sorted(self.facts):
            for pair in self.facts[name].codes.pairs():
                facts.setdefault(pair, {})[name] = None
        return facts

    @cached_property
    def implied(self) -> dict[str, tuple[str, ...]]:
        """For each yes/no fact: itself, then every fact and group that it makes true."""
        implies = {name: spec.implies for name, spec in self.facts.items()}
        findings = (name for name, spec in self.facts.items() if spec.type == "yes/no")
        return {name: reachable(name, implies) for name in findings}

    def is_grouped(self, fact: str) -> bool:
        return any(name in self.groups for name in self.implied.get(fact, ()))

    def complaints(self, values: Mapping[str, Value]) -> list[str]:
        """Return the true findings that belong to a group, without those that another implies."""
        true = [name for name, value in values.items() if value is True and self.is_grouped(name)]
        return self.most_specific(true)

    def most_specific(self, findings: Collection[str]) -> list[str]:
        """Leave out those that another implies: "open fracture", without "fracture" too."""
        broader = {other for name in findings for other in self.implied[name][1:]}
        return [name for name in findings if name not in broader]

    @cached_property
    def implying(self) -> dict[str, list[str]]:
        """For each yes/no fact and group: every fact that makes it true, itself included."""
        sources: dict[str, list[str]] = {name: [] for name in (*self.implied, *self.groups)}
        for name, closure in self.implied.items():
            for other in closure:
                sources[other].append(name)
        return sources

    @cached_property
    def members(self) -> dict[str, tuple[Holds, ...]]:
        """Each count's members, as conditions that a trace can record."""
        return {name: tuple(map(Holds, count.of)) for name, count in self.counts.items()}

    def conditions(self) -> dict[str, Condition]:
        """Every `when`, by the name of its derived fact or the key of its rule."""
        return {name: derived.when for name, derived in self.derived.items()} | {
            rule_key(rule.id): rule.when for rule in self.rules.values()
        }

    @cached_property
    def trace_positions(self) -> dict[Condition, int]:
        """Where a trace keeps each condition. It follows from the pack's text alone."""
        roots = [
            *(self.derived[name].when for name in sorted(self.derived)),
            *(member for name in sorted(self.counts) for member in self.members[name]),
            *(self.rules[rule_id].when for rule_id in sorted(self.rules)),
        ]
        parts = (part for root in roots for _, part in walk(root))
        return {part: position for position, part in enumerate(parts)}

    def limit(self, comparison: Compare) -> float | Column:
        """Resolve the right side of a comparison. A choice becomes its index."""
        operand = comparison.operand
        spec = self.facts.get(comparison.name) or FactSpec(label=comparison.name, type="number")
        if spec.type == "choice":
            if comparison.operator not in ("==", "!=") or operand not in spec.choices:
                cause = f"{comparison.name} can be == or != to {spec.possible_values}"
                raise Mistake(cause, "wrong-type", did_you_mean(operand, spec.choices))
            return spec.choices.index(operand)
        if threshold := self.thresholds.get(operand):
            return spec.in_own_unit(threshold.value, threshold.unit)
        if operand in self.columns:
            return self.columns[operand]
        if operand[0].isalpha():
            cause = f'"{operand}" is not a threshold or a table\'s column'
            hint = did_you_mean(operand, [*self.thresholds, *self.columns])
            raise Mistake(cause, "unknown-name", hint or 'Declare it under "thresholds".', operand)
        return spec.quantity(operand)

    @cached_property
    def columns(self) -> dict[str, Column]:
        return {
            f"{name}.{column}": Column(table, column)
            for name, table in self.tables.items()
            for column in table.rows[0].columns
        }

    def row_starts(self, table: Table) -> list[float]:
        return [self.facts[table.by].quantity(row.start) for row in table.rows]
