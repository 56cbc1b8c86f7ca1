"""Rules and conditions in a clinician's words, with no case in view."""

from dataclasses import dataclass

from clinrules.engine.pack.conditions import (
    AllOf,
    AnyOf,
    Compare,
    Condition,
    Leaf,
    Not,
    Stated,
    limit_of,
)
from clinrules.engine.pack.pack import PLACEHOLDER, Pack
from clinrules.engine.pack.schema import OutcomeValue, Rule
from clinrules.engine.pack.wording import in_sentence, listed, show_quantity, with_unit

_OPERATORS = {
    "<": "under",
    "<=": "at most",
    ">": "over",
    ">=": "at least",
    "==": "is",
    "!=": "is not",
}
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


@dataclass(frozen=True)
class Clause:
    words: str
    parts: tuple["Clause", ...] = ()
    name: str = ""
    """What the words refer to, if that is defined elsewhere: a derived fact, count or table."""


def outcome_name(pack: Pack, outcome: OutcomeValue | None) -> str:
    if isinstance(outcome, str) and (declared := pack.outcome(outcome)):
        return declared.label
    if outcome is None and not pack.is_numbered:
        return f"{pack.word.capitalize()} not decided"  # "No risk" would say the opposite.
    return f"No {pack.word}" if outcome is None else f"{pack.word.capitalize()} {outcome}"


def effect_words(pack: Pack, rule: Rule) -> str:
    then = rule.then
    effects = {
        outcome_name(pack, then.outcome): then.assignments,
        f"alert “{pack.alerts.get(then.alert or '')}”": then.alert,
        "review" if then.concern == "clinical" else f"review ({then.concern})": then.concern,
        "warning": then.warn,
    }
    words = listed(effect for effect, is_set in effects.items() if is_set)
    return words[0].upper() + words[1:]


def reason_words(pack: Pack, rule: Rule) -> str:
    """Return a rule's `because`, with a label in brackets where a case's value would stand."""

    def quoted(name: str) -> str:
        if threshold := pack.thresholds.get(name):
            return show_quantity(threshold.value, threshold.unit)
        return "[the limit]" if name in pack.columns else f"[{in_sentence(pack.label(name))}]"

    return PLACEHOLDER.sub(lambda found: quoted(found[1]), rule.because)


def leaf_words(pack: Pack, leaf: Leaf, *, negated: bool = False, limit: str = "") -> str:
    """`limit` stands in for a table's column, where a case has picked the row."""
    label = pack.label(leaf.name)
    if isinstance(leaf, Compare):
        operator = _OPPOSITES[leaf.operator] if negated else leaf.operator
        local = " (local limit)" if limit_of(leaf) in pack.changes else ""
        return f"{label} {_OPERATORS[operator]} {limit or _limit(pack, leaf)}{local}"
    if isinstance(leaf, Stated):
        return f"{label} not stated" if negated else f"{label} stated"
    return f"Not “{in_sentence(label)}”" if negated else label


def _limit(pack: Pack, comparison: Compare) -> str:
    operand, spec = comparison.operand, pack.facts.get(comparison.name)
    if spec and spec.type == "choice":
        return operand
    if threshold := pack.thresholds.get(operand):
        return show_quantity(threshold.value, threshold.unit)
    if column := pack.columns.get(operand):
        table = limit_of(comparison) if column.name in comparison.name else operand
        table = table.replace(".", ", ").replace("_", " ")
        return f"the “{table}” limit for the {in_sentence(pack.label(column.table.by))}"
    bare_number = operand.lstrip("-").replace(".", "").isdecimal()
    return with_unit(operand, spec.unit) if spec and bare_number else operand


def outline(pack: Pack, condition: Condition, *, negated: bool = False) -> Clause:
    match condition:
        case Not(part):
            return outline(pack, part, negated=not negated)
        case AllOf(parts):
            words = "Not all of" if negated else "All of"
        case AnyOf(parts):
            words = "None of" if negated else "Any of"
        case _:
            table = limit_of(condition)
            defined = condition.name in pack.derived or condition.name in pack.counts
            name = table if table in pack.tables else condition.name if defined else ""
            return Clause(leaf_words(pack, condition, negated=negated), name=name)
    return Clause(words, tuple(outline(pack, part) for part in parts))


def sentence(clause: Clause) -> str:
    if not clause.parts:
        return in_sentence(clause.words)
    return f"{clause.words.lower()} ({'; '.join(map(sentence, clause.parts))})"
