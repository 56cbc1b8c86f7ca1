"""Running a circuit: facts in, the truth of every condition out."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from clinrules.engine.matching.circuit import Circuit, Gate, Input, Sum
from clinrules.engine.matching.shard import Shard
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import Value

# Far inside what durable-rules can take. A gate that is wider than this has a shard to itself.
GATES_PER_SHARD, READS_PER_SHARD = 12, 24
REMEMBERED_PER_STAGE = 512

_Picker: TypeAlias = Callable[[Sequence[Any]], tuple[Any, ...]]
_Run: TypeAlias = Callable[[tuple[float, ...]], tuple[int, ...]]
_DIGITS = bytes.maketrans(b"\0\1\2", b"012")
_NEGATED_DIGITS = bytes.maketrans(b"\0\1\2", b"210")


class _Stage(NamedTuple):
    """Turns the numbers in the slots that it reads into those of the slots that it fills."""

    reads: list[int]
    fills: list[int]
    run: _Run


class Matcher:
    """Keeps a case's numbers in one list: the inputs, then what each stage adds."""

    def __init__(self, pack: Pack) -> None:
        circuit = Circuit(pack)
        places: dict[int, int] = {}
        self._inputs = defaultdict(list)
        self._silent: list[float] = []
        for node, slot in circuit.slots.items():
            if isinstance(node, Input):
                spec, places[slot] = pack.facts[node.fact], len(places)
                self._inputs[node.fact].append((places[slot], node.reader(spec), node.undetermined))
                self._silent.append(node.silent(spec))
        self._stages: list[tuple[_Picker, _Run]] = []
        for reads, fills, run in _stages(circuit):
            # Cases all differ, but the few slots that one stage reads repeat again and again.
            remembering = lru_cache(REMEMBERED_PER_STAGE)(run)
            self._stages.append((_picker([places[slot] for slot in reads]), remembering))
            places |= {slot: place for place, slot in enumerate(fills, len(places))}
        traced = {slot: at for at, slot in enumerate({wire.slot for wire in circuit.traced})}
        self._truths = _picker([places[slot] for slot in traced])
        self._in_trace_order = _picker(
            [traced[slot] + (len(traced) if negated else 0) for slot, negated in circuit.traced]
        )

    def codes(self, values: Mapping[str, Value], *, open_facts: Collection[str] = ()) -> str:
        """Return a digit for each traced condition. An open fact might yet take any value."""
        numbers, inputs = self._silent.copy(), self._inputs.get
        for name, value in values.items():
            for place, read, _ in inputs(name, ()):
                numbers[place] = read(value)
        for name in open_facts:
            for place, _, undetermined in inputs(name, ()):
                numbers[place] = undetermined
        for pick, run in self._stages:
            numbers += run(pick(numbers))
        truths = bytes(self._truths(numbers))
        # Each truth as it is, and then each negated, so that one pick serves every wire.
        digits = truths.translate(_DIGITS) + truths.translate(_NEGATED_DIGITS)
        return bytes(self._in_trace_order(digits)).decode()


def _picker(places: Sequence[int]) -> _Picker:
    """Like `itemgetter`, which gives a tuple only for two places or more."""
    return itemgetter(*places) if len(places) > 1 else lambda row: tuple(row[at] for at in places)


def _stages(circuit: Circuit) -> Iterator[_Stage]:
    """Order the circuit so that each stage reads only what earlier stages have filled."""
    depths: dict[int, int] = {}
    layers: dict[int, dict[int, Gate | Sum]] = defaultdict(dict)
    for node, slot in circuit.slots.items():
        if not isinstance(node, Input):
            depths[slot] = 1 + max((depths.get(read, 0) for read in node.reads), default=0)
            layers[depths[slot]][slot] = node
    topics = _topics(circuit)
    for depth in sorted(layers):
        gates: dict[int, Gate] = {}
        reads: set[int] = set()
        for slot in sorted(layers[depth], key=topics.__getitem__):
            if isinstance(node := layers[depth][slot], Sum):
                yield _Stage([wire.slot for wire, _ in node.terms], [slot], partial(_total, node))
                continue
            if gates and (
                len(gates) == GATES_PER_SHARD or len(reads | node.reads) > READS_PER_SHARD
            ):
                yield _matching(gates)
                gates, reads = {}, set()
            gates[slot] = node
            reads |= node.reads
        if gates:
            yield _matching(gates)


def _topics(circuit: Circuit) -> dict[int, int]:
    """Name each slot by the last declared fact behind it, so that like gates share a shard."""
    order = {name: at for at, name in enumerate(circuit.pack.facts)}
    topics: dict[int, int] = {}
    for node, slot in circuit.slots.items():
        if isinstance(node, Input):
            topics[slot] = order[node.fact]
        else:
            topics[slot] = max((topics[read] for read in node.reads), default=0)
    return topics


def _matching(gates: dict[int, Gate]) -> _Stage:
    shard = Shard([tests for gate in gates.values() for tests in gate])

    def run(numbers: tuple[float, ...]) -> tuple[int, ...]:
        codes = [0] * len(gates)
        for rule in shard.fired(numbers):
            codes[rule // 2] += 1
        return tuple(codes)

    return _Stage(shard.reads, list(gates), run)


def _total(node: Sum, codes: tuple[float, ...]) -> tuple[int, ...]:
    terms, least = zip(node.terms, codes, strict=True), node.counted_from
    return (sum(weight for (wire, weight), code in terms if wire.carries(code) >= least),)
