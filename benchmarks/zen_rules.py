"""A pack's levels as a zen-engine decision, to time one engine beside the other.

It gives the outcome alone, from the first row that fires in order of urgency. That is the pack's
outcome if no rule in a later step is more urgent than a final one before it, as in ESI.
"""

import json
from itertools import pairwise

import zen

from clinrules.engine import Pack
from clinrules.engine.pack.conditions import AllOf, AnyOf, Compare, Condition, Holds, Not, Stated
from clinrules.engine.pack.pack import Column

OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
# A name that stands for more facts than this is worked out once, before the table.
SPELT_OUT = 3


def zen_decision(pack: Pack) -> zen.ZenDecision:
    rules = [rule for rule in pack.rules.values() if rule.then.assignments]
    rules.sort(key=lambda rule: pack.rank(rule.then.outcome))
    writer = _Writer(pack)
    rows = [
        {"_id": rule.id, "if": writer.surely(rule.when), "then": json.dumps(rule.then.outcome)}
        for rule in rules
    ]
    table = {
        "hitPolicy": "first",
        "inputs": [{"id": "if", "name": "When"}],
        "outputs": [{"id": "then", "name": "Outcome", "field": "outcome"}],
        "rules": rows,
    }
    # Among the expressions, an earlier one is read as `$.name`, and in the table by name alone.
    expressions = [
        {"id": name, "key": name, "value": text.replace("term_", "$.term_")}
        for name, text in writer.terms.items()
    ]
    terms = {"expressions": expressions, "passThrough": True}
    nodes = [
        {"id": "in", "name": "in", "type": "inputNode"},
        {"id": "terms", "name": "terms", "type": "expressionNode", "content": terms},
        {"id": "rules", "name": "rules", "type": "decisionTableNode", "content": table},
        {"id": "out", "name": "out", "type": "outputNode"},
    ]
    edges = [{"id": a["id"], "sourceId": a["id"], "targetId": b["id"]} for a, b in pairwise(nodes)]
    return zen.ZenEngine().create_decision(json.dumps({"nodes": nodes, "edges": edges}))


class _Writer:
    """zen-engine has no unknown truth, so "surely true" and "surely false" are written apart."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.terms: dict[str, str] = {}

    def surely(self, condition: Condition, truth: bool = True) -> str:
        pack = self._pack
        match condition:
            case Not(part):
                return self.surely(part, not truth)
            case AllOf(parts) | AnyOf(parts):
                every = isinstance(condition, AllOf) == truth
                return _joined([self.surely(part, truth) for part in parts], every=every)
            case Holds(name) if name in pack.derived:
                return self._term(name, truth, self.surely(pack.derived[name].when, truth))
            case Holds(name):
                tests = [self._finding(source, truth) for source in pack.implying[name]]
                text = _joined(tests, every=not truth)
                return self._term(name, truth, text) if len(tests) > SPELT_OUT else text
            case Stated(name):
                return f"{name} {'!=' if truth else '=='} null"
            case Compare(name, operator):
                return self._compare(name, operator if truth else OPPOSITES[operator], condition)

    def _term(self, name: str, truth: bool, text: str) -> str:
        self.terms.setdefault(key := f"term_{name}_{truth}", text)
        return key

    def _finding(self, name: str, truth: bool) -> str:
        if truth:
            return f"{name} == true"
        return f"{name} != true" if self._pack.facts[name].silence == "no" else f"{name} == false"

    def _compare(self, name: str, operator: str, comparison: Compare) -> str:
        pack, limit = self._pack, self._pack.limit(comparison)
        if count := pack.counts.get(name):
            members = [(each, count.of[each.name]) for each in pack.members[name]]
            lowest = " + ".join(f"({self.surely(m)} ? {weight} : 0)" for m, weight in members)
            highest = " + ".join(f"({self.surely(m, False)} ? 0 : {w})" for m, w in members)
            ends = {">": [lowest], "<": [highest], "=": [lowest, highest]}[operator[0]]
            return _joined([f"{end} {operator} {limit}" for end in ends], every=True)
        if isinstance(limit, Column):
            table, by = limit.table, self._value(limit.table.by)
            limits = [row.columns[limit.name] for row in table.rows]
            chosen = str(limits[0])
            for start, each in zip(pack.row_starts(table)[1:], limits[1:], strict=True):
                chosen = f"({by} >= {start} ? {each} : {chosen})"
            needed, operand = [self._value(name), by], chosen
        else:
            is_choice = pack.facts[name].type == "choice"
            needed = [self._value(name)]
            operand = json.dumps(comparison.operand if is_choice else limit)
        known = [f"{value} != null" for value in needed]
        return _joined([*known, f"{self._value(name)} {operator} {operand}"], every=True)

    def _value(self, name: str) -> str:
        assumed = self._pack.facts[name].assume
        return f"({name} ?? {json.dumps(assumed.value)})" if assumed else name


def _joined(parts: list[str], *, every: bool) -> str:
    return f"({(' and ' if every else ' or ').join(parts)})"
