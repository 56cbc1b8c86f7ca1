"""Running a circuit: facts in, the truth of every condition out."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from clinrules.engine.circuit import Circuit, Gate, Input, Sum
from clinrules.engine.pack import Pack
from clinrules.engine.schema import Value
from clinrules.engine.shard import MAX_RULES, MAX_SLOTS, Shard


class _Gates:
    """Gates of one depth that share a shard."""

    def __init__(self, gates: dict[int, Gate]) -> None:
        self._slots = list(gates)
        shard = Shard([tests for gate in gates.values() for tests in (gate.surely, gate.possibly)])
        self._reads = shard.reads
        # Most findings are silent in most cases, so a shard sees the same values again and again.
        self._fired = lru_cache(maxsize=256)(shard.fired)

    def fill(self, slots: list[float]) -> None:
        for rule in self._fired(tuple(map(slots.__getitem__, self._reads))):
            slots[self._slots[rule // 2]] += 1


class _Total:
    def __init__(self, slot: int, node: Sum) -> None:
        self._slot, self._node = slot, node

    def fill(self, slots: list[float]) -> None:
        terms, counted_from = self._node.terms, self._node.counted_from
        total = sum(weight for wire, weight in terms if wire.code(slots) >= counted_from)
        slots[self._slot] = float(total)


class Matcher:
    def __init__(self, pack: Pack) -> None:
        circuit = Circuit(pack)
        self._traced = circuit.traced
        self._stages = list(_stages(circuit))
        self._inputs = defaultdict(list)
        self._silent: list[float] = [0] * len(circuit.slots)
        for node, slot in circuit.slots.items():
            if isinstance(node, Input):
                spec = pack.facts[node.fact]
                self._inputs[node.fact].append((slot, node.reader(spec), node.undetermined))
                self._silent[slot] = node.silent(spec)

    def codes(self, values: Mapping[str, Value], *, open_facts: Collection[str] = ()) -> str:
        """Return a digit for each traced condition. An open fact might yet take any value."""
        slots = self._silent.copy()
        for name, value in values.items():
            for slot, read, _ in self._inputs.get(name, ()):
                slots[slot] = read(value)
        for name in open_facts:
            for slot, _, undetermined in self._inputs.get(name, ()):
                slots[slot] = undetermined
        for stage in self._stages:
            stage.fill(slots)
        return "".join(["012"[wire.code(slots)] for wire in self._traced])


def _stages(circuit: Circuit) -> Iterator[_Gates | _Total]:
    """Order the circuit so that each stage reads only what earlier stages have filled."""
    depths: dict[int, int] = {}
    layers: dict[int, dict[int, Gate | Sum]] = defaultdict(dict)
    for node, slot in circuit.slots.items():
        if not isinstance(node, Input):
            depths[slot] = 1 + max(depths.get(read, 0) for read in node.reads | {-1})
            layers[depths[slot]][slot] = node
    for depth in sorted(layers):
        gates: dict[int, Gate] = {}
        reads: set[int] = set()
        for slot, node in layers[depth].items():
            if isinstance(node, Sum):
                yield _Total(slot, node)
                continue
            if 2 * (len(gates) + 1) > MAX_RULES or len(reads | node.reads) > MAX_SLOTS:
                yield _Gates(gates)
                gates, reads = {}, set()
            gates[slot] = node
            reads |= node.reads
        if gates:
            yield _Gates(gates)
