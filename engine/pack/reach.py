"""What a condition rests on: derived facts, counts, and in the end the facts of a case."""

from clinrules.engine.pack.conditions import Compare, Condition, Holds, Leaf, leaves
from clinrules.engine.pack.pack import Pack


def inside(pack: Pack, leaf: Leaf) -> tuple[Condition, ...]:
    """Return the conditions that a derived fact or a count stands for."""
    if derived := pack.derived.get(leaf.name):
        return (derived.when,)
    return pack.members.get(leaf.name, ())


def facts_named(pack: Pack, leaf: Leaf) -> list[str]:
    """Return the fact that a test names, and the one that picks its table's row."""
    names = [leaf.name] if leaf.name in pack.facts else []
    column = pack.columns.get(leaf.operand) if isinstance(leaf, Compare) else None
    return [*names, column.table.by] if column else names


class Reach:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._known: dict[Condition, frozenset[str]] = {}

    def facts(self, condition: Condition) -> frozenset[str]:
        """Return every fact that can bear on a condition's truth."""
        if condition not in self._known:
            pack, facts = self._pack, set[str]()
            for _, leaf in leaves(condition):
                facts.update(facts_named(pack, leaf), *map(self.facts, inside(pack, leaf)))
                if isinstance(leaf, Holds):
                    facts.update(pack.implying.get(leaf.name, ()))
            self._known[condition] = frozenset(facts)
        return self._known[condition]
