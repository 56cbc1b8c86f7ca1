"""Running a circuit: facts in, the truth of every condition out."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from clinrules.engine.circuit import Circuit, Gate, Input, Sum
from clinrules.engine.conditions import Truth
from clinrules.engine.pack import Pack
from clinrules.engine.schema import LARGEST_NUMBER, Value
from clinrules.engine.shard import MAX_RULES, MAX_SLOTS, Shard

_UNBOUNDED = LARGEST_NUMBER**2
_FALSE, _UNKNOWN, _TRUE = map(int, Truth)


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
        self._facts = pack.facts
        circuit = Circuit(pack)
        self._traced = circuit.traced
        self._stages = list(_stages(circuit))
        self._inputs: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for node, slot in circuit.slots.items():
            if isinstance(node, Input):
                self._inputs[node.fact].append((slot, node.aspect))
        self._silent: list[float] = [_FALSE] * len(circuit.slots)
        for name, spec in pack.facts.items():
            if spec.assume:
                self._set(self._silent, name, spec.assume.value, stated=_FALSE)
            else:
                silence = False if spec.type == "yes/no" and spec.silence == "no" else None
                self._set(self._silent, name, silence, stated=_FALSE)

    def codes(self, values: Mapping[str, Value], *, open_facts: Collection[str] = ()) -> str:
        """Return a digit for each traced condition. An open fact might yet take any value."""
        slots = self._silent.copy()
        for name, value in values.items():
            self._set(slots, name, value, stated=_TRUE)
        for name in open_facts:
            self._set(slots, name, None, stated=_UNKNOWN)
        for stage in self._stages:
            stage.fill(slots)
        return "".join(["012"[wire.code(slots)] for wire in self._traced])

    def _set(self, slots: list[float], name: str, value: Value | None, *, stated: int) -> None:
        for slot, aspect in self._inputs.get(name, ()):
            if aspect == "stated":
                slots[slot] = stated
            elif aspect == "truth":
                slots[slot] = _UNKNOWN if value is None else _TRUE if value else _FALSE
            elif value is None:
                slots[slot] = -_UNBOUNDED if aspect == "lowest" else _UNBOUNDED
            elif isinstance(value, str):
                slots[slot] = float(self._facts[name].choices.index(value))
            else:
                slots[slot] = float(value)


def _stages(circuit: Circuit) -> Iterator[_Gates | _Total]:
    """Order the circuit so that each stage reads only what earlier stages have filled."""
    depths: dict[int, int] = {}
    layers: dict[int, dict[int, Gate | Sum]] = defaultdict(dict)
    for node, slot in circuit.slots.items():
        if not isinstance(node, Input):
            depths[slot] = 1 + max(depths.get(read, 0) for read in node.reads)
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
