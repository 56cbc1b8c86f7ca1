"""The faults that show only when a pack's files are read together."""

from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from clinrules.engine.conditions import Compare, Condition, Holds, Leaf, Stated, walk
from clinrules.engine.documents import MAX_DEPTH, Place
from clinrules.engine.faults import Fault, suggestion
from clinrules.engine.pack import PLACEHOLDER, Pack
from clinrules.engine.schema import Rule, Table


def find_faults(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    yield from _header_faults(pack, places["the pack section"])
    implicable = _implicable(pack)
    for name, spec in pack.facts.items():
        for index, implied in enumerate(spec.implies):
            place = places[name].at("implies", index)
            yield from _must_be(implied, "a yes/no fact or a group", implicable, place)
        for other in spec.superseded_by:
            place = places[name].at("superseded_by")
            yield from _must_be(other, "a yes/no fact", pack.implied, place)
        if spec.excused_by:
            place = places[name].at("excused_by")
            yield from _must_be(spec.excused_by, "a yes/no fact", pack.implied, place)
    for name, table in pack.tables.items():
        yield from _table_faults(pack, table, places[name])
    for name, derived in pack.derived.items():
        yield from _condition_faults(pack, derived.when, places[name].at("when"))
    for name, members in pack.members.items():
        for member in members:
            yield from _condition_faults(pack, member, places[name].at("of", member.name))
    for rule in pack.rules.values():
        yield from _rule_faults(pack, rule, places[f"rule {rule.id}"])
    yield from _dependency_faults(pack, places)


def _implicable(pack: Pack) -> set[str]:
    return {*pack.implied, *pack.groups}


def _must_be(name: str, kind: str, known: Collection[str], place: Place) -> Iterator[Fault]:
    if name not in known:
        yield place.fault(f'"{name}" is not {kind}{suggestion(name, known)}')


def _header_faults(pack: Pack, place: Place) -> Iterator[Fault]:
    header = pack.header
    if len({outcome.value for outcome in header.outcomes}) < len(header.outcomes):
        yield place.at("outcomes").fault("two outcomes have the same value")
    if len({step.id for step in header.steps}) < len(header.steps):
        yield place.at("steps").fault("two steps have the same id")


def _table_faults(pack: Pack, table: Table, place: Place) -> Iterator[Fault]:
    numbers = [name for name, spec in pack.facts.items() if spec.type == "number"]
    if table.by not in numbers:
        yield from _must_be(table.by, "a number fact", numbers, place.at("by"))
        return
    for index, row in enumerate(table.rows):
        if row.columns.keys() != table.rows[0].columns.keys():
            yield place.at("rows", index).fault("every row needs the columns of the first")
    try:
        starts = pack.row_starts(table)
    except ValueError as error:
        yield place.at("rows").fault(str(error))
        return
    if starts[0] > (lowest := pack.facts[table.by].range[0]):
        yield place.at("rows", 0).fault(f"a gap: the first row must start from {lowest:g}")
    for index, (before, start) in enumerate(pairwise(starts), start=1):
        if start <= before:
            yield place.at("rows", index).fault("an overlap: start after the row before")


def _condition_faults(pack: Pack, condition: Condition, place: Place) -> Iterator[Fault]:
    yes_no = _implicable(pack) | pack.derived.keys()
    comparable = pack.facts.keys() - yes_no | pack.counts.keys()
    for path, part in walk(condition):
        here = place.at(*path)
        match part:
            case Stated(name):
                yield from _must_be(name, "a fact", pack.facts, here)
            case Holds(name) if name in comparable:
                yield here.fault(f'"{name}" is not yes/no; compare it with a value')
            case Holds(name):
                yield from _must_be(name, "a fact", yes_no, here)
            case Compare(name) if name not in comparable:
                yield from _must_be(name, "a number, a choice or a count", comparable, here)
            case Compare():
                try:
                    pack.limit(part)
                except ValueError as error:
                    yield here.fault(str(error))


def _rule_faults(pack: Pack, rule: Rule, place: Place) -> Iterator[Fault]:
    header, effect = pack.header, rule.then
    yield from _condition_faults(pack, rule.when, place.at("when"))
    yield from _must_be(rule.step, "a step", [step.id for step in header.steps], place.at("step"))
    yield from _must_be(rule.basis, "one of the pack's bases", header.bases, place.at("basis"))
    for key, value in effect.assignments.items():
        if key != header.outcome:
            yield place.at("then").fault(f'"{key}" is not {header.outcome}, review or warn')
        elif not pack.outcome(value):
            yield place.at("then").fault(f'the pack has no {header.outcome} "{value}"')
    if not (effect.assignments or effect.review or effect.warn):
        yield place.at("then").fault(f"the rule does nothing; set {header.outcome}, review or warn")
    quotable = {*pack.facts, *pack.groups, *pack.derived, *pack.counts}
    quotable |= {*pack.thresholds, *pack.columns}
    for name in PLACEHOLDER.findall(rule.because):
        yield from _must_be(name, "something that can be quoted", quotable, place.at("because"))


def _dependency_faults(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    reads = {name: list(count.of) for name, count in pack.counts.items()} | {
        name: [part.name for _, part in walk(derived.when) if isinstance(part, Leaf)]
        for name, derived in pack.derived.items()
    }
    try:
        order = list(TopologicalSorter(reads).static_order())
    except CycleError as error:
        cycle = error.args[1]
        yield places[cycle[0]].fault("these depend on each other: " + " -> ".join(cycle))
        return
    depths: dict[str, int] = {}
    for name in order:
        nesting = 1
        if derived := pack.derived.get(name):
            nesting += max(len(path) for path, _ in walk(derived.when))
        depths[name] = nesting + max((depths[other] for other in reads.get(name, ())), default=0)
        if depths[name] > 4 * MAX_DEPTH:
            yield places[name].fault("derived facts are nested too deeply here")
            return
