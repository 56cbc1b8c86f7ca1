"""What a change to one name in a pack can reach."""

from collections import defaultdict

from clinrules.engine.pack.conditions import leaves, limit_of
from clinrules.engine.pack.pack import Pack, reachable


class Dependents:
    def __init__(self, pack: Pack) -> None:
        implied = {name: list(spec.implies) for name, spec in pack.facts.items()}
        self._read_by = defaultdict(list, implied)
        for owner, when in pack.conditions().items():
            for _, leaf in leaves(when):
                self._read_by[leaf.name].append(owner)
                self._read_by[limit_of(leaf)].append(owner)
        for name, count in pack.counts.items():
            for member in count.of:
                self._read_by[member].append(name)

    def of(self, name: str) -> set[str]:
        """Return the terms, counts and rule keys that read a name, directly or not."""
        return set(reachable(name, self._read_by))
