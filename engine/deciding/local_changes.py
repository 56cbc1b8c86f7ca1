"""Which of a site's changes a rule rested on in one run."""

from clinrules.engine.deciding.trace import Trace
from clinrules.engine.pack.conditions import Compare, Holds, Leaf, Truth, limit_of
from clinrules.engine.pack.pack import Change, rule_key
from clinrules.engine.pack.schema import Rule


def local_changes(rule: Rule, trace: Trace) -> list[Change]:
    """Return the change to the rule itself, and those to whatever gave it its truth."""
    changes = trace.pack.changes
    if not changes:
        return []
    names = {rule_key(rule.id): None}
    pending = [rule.when]
    for condition in pending:
        for leaf in trace.deciding_leaves(condition):
            if leaf.name not in names:
                pending += trace.inside(leaf)
            names |= dict.fromkeys(_names_behind(leaf, trace))
    found = (changes[name] for name in names if name in changes)
    return [change for change in found if change.kind != "given names"]


def _names_behind(leaf: Leaf, trace: Trace) -> list[str]:
    if isinstance(leaf, Compare):
        return [leaf.name, limit_of(leaf)]
    if isinstance(leaf, Holds) and trace.truth(leaf) is Truth.TRUE:
        return [leaf.name, *trace.true_sources(leaf.name)]
    return [leaf.name]
