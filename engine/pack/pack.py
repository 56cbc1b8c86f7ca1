"""A whole rule pack, merged from its files."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from clinrules.engine.faults import Mistake, did_you_mean
from clinrules.engine.pack.codes import System, covering
from clinrules.engine.pack.conditions import Compare, Condition, Holds, walk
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
)

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def rule_key(rule_id: str) -> str:
    """Rules have ids of their own, which may also be the names of facts."""
    return f"rule {rule_id}"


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
        """Whether outcomes are degrees of urgency, and not kinds of result."""
        return all(isinstance(outcome.value, int) for outcome in self.header.outcomes)

    def rank(self, value: OutcomeValue | None) -> int:
        """Return 0 for the most urgent outcome, and the highest rank for no outcome at all."""
        return self._ranks.get(value, len(self._ranks))

    @cached_property
    def _ranks(self) -> dict[OutcomeValue | None, int]:
        return {outcome.value: rank for rank, outcome in enumerate(self.header.outcomes)}

    def label(self, name: str) -> str:
        if name in self.groups:
            return self.groups[name]
        return (self.facts.get(name) or self.derived.get(name) or self.counts[name]).label

    def read_by(self, reader: str) -> dict[str, FactSpec]:
        return {name: spec for name, spec in self.facts.items() if spec.reader == reader}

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
        closures = {}
        for name in (name for name, spec in self.facts.items() if spec.type == "yes/no"):
            reached, seen = [name], {name}
            for each in reached:
                for other in self.facts[each].implies if each in self.facts else ():
                    if other not in seen:
                        seen.add(other)
                        reached.append(other)
            closures[name] = tuple(reached)
        return closures

    def is_grouped(self, fact: str) -> bool:
        return any(name in self.groups for name in self.implied.get(fact, ()))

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
