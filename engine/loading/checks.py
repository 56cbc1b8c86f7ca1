"""The faults that show only when a pack's files are read together, and that stop it running.

Every stored pack must pass these for ever. Newer demands go in `authoring.advice`.
"""

from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from clinrules.engine.faults import Fault, Mistake, did_you_mean, name_hint
from clinrules.engine.loading.draft import HEADER
from clinrules.engine.loading.limits import excess
from clinrules.engine.loading.places import Place
from clinrules.engine.loading.yaml_reader import MAX_DEPTH
from clinrules.engine.pack.conditions import Compare, Condition, Holds, Stated, leaves, walk
from clinrules.engine.pack.pack import PLACEHOLDER, Pack, rule_key
from clinrules.engine.pack.schema import Rule, Table

_MAX_CYCLES = 10


def find_faults(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    if limit := excess(pack):
        yield next(iter(places.values())).fault(f"a pack has at most {limit}", "too-large")
        return
    checker = Checker(pack, places)
    yield from checker.fact_faults()
    for name, table in pack.tables.items():
        yield from checker.table_faults(table, places[name])
    advising = {rule_key(rule.id) for rule in pack.rules.values() if not rule.then.assignments}
    for key, when in pack.conditions().items():
        yield from checker.condition_faults(when, places[key].at("when"), key in advising)
    for name, members in pack.members.items():
        if unless := pack.counts[name].unless:
            yield from must_be(unless, "a derived fact", pack.derived, places[name].at("unless"))
        for member in members:
            yield from checker.condition_faults(member, places[name].at("of", member.name))
    for rule in pack.rules.values():
        yield from checker.quoting_faults(rule, places[rule_key(rule.id)].at("because"))
    if HEADER in places:
        yield from _header_faults(pack, places[HEADER])
        for rule in pack.rules.values():
            yield from _rule_faults(pack, rule, places[rule_key(rule.id)])
    yield from _dependency_faults(pack, places)


def must_be(
    name: str, kind: str, known: Collection[str], place: Place, code: str = "unknown-name"
) -> Iterator[Fault]:
    if name not in known and not place.is_mended:
        yield place.fault(f'"{name}" is not {kind}', code, name_hint(name, known), subject=name)


class Checker:
    def __init__(self, pack: Pack, places: Mapping[str, Place]) -> None:
        self._pack, self._places = pack, places
        self._implicable = dict.fromkeys([*pack.implied, *pack.groups])
        self._yes_no = self._implicable | dict.fromkeys(pack.derived)
        self._comparable = {*pack.facts, *pack.counts} - self._yes_no.keys()
        self._numbers = {name for name, spec in pack.facts.items() if spec.type == "number"}
        self._quotable = {*self._yes_no, *self._comparable, *pack.thresholds, *pack.columns}
        self._quotable.add(pack.header.outcome)

    def fact_faults(self) -> Iterator[Fault]:
        findings = self._pack.implied
        for name, spec in self._pack.facts.items():
            place = self._places[name]
            for index, other in enumerate(spec.implies):
                here = place.at("implies", index)
                yield from must_be(other, "a yes/no fact or a group", self._implicable, here)
            for index, other in enumerate(spec.superseded_by):
                here = place.at("superseded_by", index)
                yield from must_be(other, "a yes/no fact", findings, here)
            if spec.below:
                yield from must_be(spec.below, "a number fact", self._numbers, place.at("below"))
            if spec.arises_in:
                here = place.at("arises_in")
                yield from must_be(spec.arises_in, "a derived fact", self._pack.derived, here)
            for key in ("excused_by", "narrows"):
                if other := getattr(spec, key):
                    yield from must_be(other, "a yes/no fact", findings, place.at(key))

    def table_faults(self, table: Table, place: Place) -> Iterator[Fault]:
        if table.by not in self._numbers:
            yield from must_be(table.by, "a number fact", self._numbers, place.at("by"))
            return
        spec, columns, starts = self._pack.facts[table.by], table.rows[0].columns, {}
        for index, row in enumerate(table.rows):
            here = place.at("rows", index)
            if row.columns.keys() != columns.keys() and not place.holds_mended:
                hint = f"The first has: {', '.join(columns)[:200]}."
                yield here.fault("every row needs the columns of the first", "missing", hint)
            try:
                starts[index] = spec.quantity(row.start)
            except Mistake as mistake:
                yield here.at("from").of(mistake)
        if starts.get(0, lowest := spec.range[0]) > lowest:
            cause, hint = "a gap before the first row", f"Start it from {lowest:g}."
            yield place.at("rows", 0, "from").fault(cause, "gap", hint)
        for before, index in pairwise(starts):
            if starts[index] <= starts[before]:
                hint = f"Start it after {table.rows[before].start}, or put the rows in order."
                cause = "an overlap with the row before"
                yield place.at("rows", index, "from").fault(cause, "overlap", hint)

    def condition_faults(
        self, condition: Condition, place: Place, may_test_outcome: bool = False
    ) -> Iterator[Fault]:
        for path, leaf in leaves(condition):
            here, name = place.at(*path), leaf.name
            match leaf:
                case Compare() if self._pack.names_outcome(name) and may_test_outcome:
                    try:
                        self._pack.outcomes_meeting(leaf)
                    except Mistake as mistake:
                        yield here.of(mistake)
                case Compare() if self._pack.names_outcome(name):
                    cause = f"only a rule that sets no {name} can test the {name}"
                    hint = "Put this test in a rule that raises an alert, warns or asks for review."
                    yield here.fault(cause, "cycle", hint, subject=name)
                case Stated():
                    yield from must_be(name, "a fact", self._pack.facts, here, "unknown-fact")
                case Holds() if name in self._comparable:
                    hint = f'Compare it with a value, or write "{name} is stated".'
                    yield here.fault(f'"{name}" is not yes/no', "wrong-type", hint, subject=name)
                case Holds():
                    yield from must_be(name, "a fact", self._yes_no, here, "unknown-fact")
                case Compare() if name in self._yes_no:
                    cause = f'"{name}" is not a number, a choice or a count'
                    hint = f'It is yes/no: write "{name}" or "not {name}".'
                    yield here.fault(cause, "wrong-type", hint, subject=name)
                case Compare() if name not in self._comparable:
                    yield from must_be(name, "a fact", self._comparable, here, "unknown-fact")
                case Compare():
                    yield from self._limit_faults(leaf, here)

    def _limit_faults(self, comparison: Compare, place: Place) -> Iterator[Fault]:
        try:
            self._pack.limit(comparison)
        except Mistake as mistake:
            name = comparison.operand
            if mistake.code == "wrong-unit" and name in self._pack.changes and name in self._places:
                place = self._places[name].at("unit")
            yield place.of(mistake)

    def quoting_faults(self, rule: Rule, place: Place) -> Iterator[Fault]:
        for name in PLACEHOLDER.findall(rule.because):
            yield from must_be(name, "something that can be quoted", self._quotable, place)


def _header_faults(pack: Pack, place: Place) -> Iterator[Fault]:
    header, hint = pack.header, "Give each its own."
    if len({outcome.value for outcome in header.outcomes}) < len(header.outcomes):
        yield place.at("outcomes").fault("two outcomes have the same value", "duplicate", hint)
    if len({step.id for step in header.steps}) < len(header.steps):
        yield place.at("steps").fault("two steps have the same id", "duplicate", hint)
    if header.triage and not pack.is_numbered:
        cause, hint = "a triage scale gives numbered levels", 'Number them, or write "triage: no".'
        yield place.at("triage").fault(cause, "wrong-type", hint)
    outcomes = [str(each.value) for each in header.outcomes]
    for index, value in enumerate(header.high_risk or ()):
        yield from must_be(str(value), "an outcome", outcomes, place.at("high_risk", index))
    for need, values in header.right_for.items():
        for value in values:
            yield from must_be(str(value), "an outcome", outcomes, place.at("right_for", need))
    if header.coding and set(map(str, header.coding.answers)) != set(outcomes):
        cause = f"{header.coding.name} has a code for each of its outcomes, and these are not those"
        hint = f'If this pack is not {header.coding.name}, remove "coding".'
        yield place.at("coding", "answers").fault(cause, "unknown-name", hint)
    for name, group in header.compare_by.items():
        kind = "number" if group.bands else "choice"
        facts = [each for each, spec in pack.facts.items() if spec.type == kind]
        yield from must_be(group.fact, f"a {kind} fact", facts, place.at("compare_by", name))


def _rule_faults(pack: Pack, rule: Rule, place: Place) -> Iterator[Fault]:
    header, effect, then = pack.header, rule.then, place.at("then")
    yield from must_be(rule.step, "a step", [step.id for step in header.steps], place.at("step"))
    if rule.basis:
        yield from must_be(rule.basis, "one of the pack's bases", header.bases, place.at("basis"))
    elif not place.at("basis").is_mended and not place.is_mended:
        hint = f"Use one of: {', '.join(header.bases)}."
        yield place.fault('"basis" is missing', "missing", hint)
    keys = [header.outcome, "alert", "review", "warn"]
    for key, value in effect.assignments.items():
        if key != header.outcome:
            cause = f'"{key}" is not {header.outcome}, alert, review or warn'
            yield then.at(key).key_fault(cause, "unknown-key", did_you_mean(key, keys))
        elif not pack.outcome(value):
            hint = f"Choose from: {pack.possible_outcomes}."
            yield then.at(key).fault(f'the pack has no {key} "{value}"', "unknown-name", hint)
    if effect.alert:
        yield from must_be(effect.alert, 'declared under "alerts"', pack.alerts, then.at("alert"))
    if not (effect.assignments or effect.alert or effect.review or effect.warn):
        yield then.fault("the rule does nothing", "missing", f"Set one of: {', '.join(keys)}.")


def _dependency_faults(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    reads = {name: list(count.of) for name, count in pack.counts.items()} | {
        name: [leaf.name for _, leaf in leaves(derived.when)]
        for name, derived in pack.derived.items()
    }
    for _ in range(_MAX_CYCLES):
        try:
            order = list(TopologicalSorter(reads).static_order())
        except CycleError as error:
            cycle = error.args[1]
            name = min(cycle, key=lambda name: name not in pack.changes)
            cause = f"these depend on each other: {' -> '.join(cycle)[:300]}"
            yield places[name].key_fault(cause, "cycle", "Define one of them without the others.")
            reads[name] = []
        else:
            yield from _depth_faults(pack, order, reads, places)
            return


def _depth_faults(
    pack: Pack, order: list[str], reads: Mapping[str, list[str]], places: Mapping[str, Place]
) -> Iterator[Fault]:
    depths: dict[str, int] = {}
    for name in order:
        nesting = 1
        if derived := pack.derived.get(name):
            nesting += max(len(path) for path, _ in walk(derived.when))
        depths[name] = nesting + max((depths[other] for other in reads.get(name, ())), default=0)
        if depths[name] > 4 * MAX_DEPTH:
            yield places[name].key_fault("derived facts are nested too deeply here", "too-large")
            return
