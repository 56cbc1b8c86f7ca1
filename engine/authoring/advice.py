"""Faults that would not stop a pack from running, though it would not do what its author meant."""

import re
from collections.abc import Collection, Iterator, Mapping

from clinrules.engine.authoring.dead_rules import dead_conditions
from clinrules.engine.authoring.dependents import Dependents
from clinrules.engine.authoring.traps import yaml_traps
from clinrules.engine.faults import Fault, Mistake, did_you_mean
from clinrules.engine.loading.draft import Draft
from clinrules.engine.loading.folders import base_files
from clinrules.engine.loading.places import Place
from clinrules.engine.pack.conditions import Compare, leaves, limit_of
from clinrules.engine.pack.pack import PLACEHOLDER, READER_THRESHOLDS, Column, Pack, rule_key
from clinrules.engine.pack.site import BUILT_IN


def advice(draft: Draft, unread: Collection[str] = ()) -> Iterator[Fault]:
    """`unread` are the facts that name a reader which does not in fact supply them."""
    pack, places = draft.pack, draft.places
    for sheet in {place.sheet: None for place in places.values()}:
        if not sheet.name.startswith(BUILT_IN):
            yield from yaml_traps(sheet)
    yield from _limits_out_of_range(pack, places)
    yield from _unsupplied(pack, places, unread)
    yield from _stale_wording(pack, places)
    yield from _cut_off_rules(pack, places)
    if base_files(pack.files) and not draft.lost:
        yield from _unused(pack, places)
    yield from dead_conditions(draft)


def _comparisons(pack: Pack, places: Mapping[str, Place]) -> Iterator[tuple[Compare, Place]]:
    for owner, when in pack.conditions().items():
        for path, leaf in leaves(when):
            if isinstance(leaf, Compare):
                yield leaf, places[owner].at("when", *path)


def _limits_out_of_range(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    for comparison, place in _comparisons(pack, places):
        spec = pack.facts.get(comparison.name)
        if not (spec and spec.type == "number"):
            continue
        try:
            limit = pack.limit(comparison)
        except Mistake:
            continue  # It is reported already.
        if isinstance(limit, Column):
            table = places[limit_of(comparison)]
            limits = [
                (row.columns.get(limit.name, spec.range[0]), table.at("rows", index, limit.name))
                for index, row in enumerate(limit.table.rows)
            ]
        elif comparison.operand in pack.thresholds:
            limits = [(limit, places[comparison.operand].at("value"))]
        else:
            limits = [(limit, place)]
        for number, here in limits:
            if not spec.admits(number):
                cause = f"{number:g} is compared with {comparison.name}, which can never reach it"
                hint = f"{spec.label} is {spec.possible_values}. Check the number and its unit."
                yield here.fault(cause, "out-of-range", hint)


def _unsupplied(
    pack: Pack, places: Mapping[str, Place], unread: Collection[str]
) -> Iterator[Fault]:
    if not any(spec.reader for spec in pack.facts.values()):
        return  # The pack is meant for facts that its callers give.
    supplied = {
        reached
        for name, spec in pack.facts.items()
        if spec.is_named_in_text or spec.given_by_caller or (spec.reader and name not in unread)
        for reached in pack.implied.get(name, (name,))
    }
    read = {leaf.name for when in pack.conditions().values() for _, leaf in leaves(when)}
    read.update(*(count.of for count in pack.counts.values()))
    read.update(table.by for table in pack.tables.values())
    for name in sorted((read & pack.facts.keys()) - supplied):
        spec = pack.facts[name]
        why = f'the reader "{spec.reader}" does not know it' if spec.reader else "it has no reader"
        ways = {"yes/no": 'List its "phrases" or "codes". ', "number": 'List its "labels". '}
        hint = ways.get(spec.type, "") + 'If your software sends it, write "given_by_caller: yes".'
        if not places[name].holds_mended:
            yield places[name].key_fault(f'nothing supplies "{name}": {why}', "unsupplied", hint)


def _stale_wording(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    """A label such as "65 years old or more" does not follow its threshold."""
    dependents = Dependents(pack)
    texts = {name: [derived.label] for name, derived in pack.derived.items()}
    texts |= {rule_key(rule.id): [rule.title, rule.because] for rule in pack.rules.values()}
    for name, change in pack.changes.items():
        if change.was is None or change.was == pack.thresholds[name].value:
            continue
        old = re.compile(rf"(?<![\w.])(?<!level ){re.escape(f'{change.was:g}')}(\.0)?(?!\.?\d)")
        for owner in sorted(dependents.of(name) & texts.keys()):
            for text in filter(old.search, texts[owner]):
                cause, hint = f'{owner} still says "{text}"', 'Reword it too, under "change".'
                yield places[name].key_fault(cause, "stale", hint, severity="warning")


def _cut_off_rules(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    """A final outcome ends the walk, so a more urgent rule in a later step would go unheard."""
    word = pack.header.outcome
    stop: tuple[int, str] | None = None
    for step in pack.header.steps:
        rules = [rule for rule in pack.rules.values() if rule.step == step.id]
        for rule in rules:
            is_local = rule_key(rule.id) in pack.changes
            if is_local and stop and pack.rank(rule.then.outcome) < stop[0]:
                cause = f"a less urgent {word} at step {stop[1]} would hide this rule"
                place, hint = places[rule_key(rule.id)].at("step"), "Move it to an earlier step."
                yield place.fault(cause, "hidden", hint, severity="warning")
        outcomes = filter(None, map(pack.outcome, {rule.then.outcome for rule in rules}))
        stops = [(pack.rank(outcome.value), step.id) for outcome in outcomes if outcome.final]
        stop = max([*stops, *filter(None, [stop])], key=lambda each: each[0], default=None)


def _unused(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    """A site's threshold that nothing reads is most often a misspelt attempt at a change."""
    used = {comparison.operand for comparison, _ in _comparisons(pack, places)}
    used.update(*(PLACEHOLDER.findall(rule.because) for rule in pack.rules.values()))
    for name in sorted(pack.thresholds.keys() - used - set(READER_THRESHOLDS.values()))[:20]:
        if not places[name].is_built_in:
            close = did_you_mean(name, used & pack.thresholds.keys())
            hint = f'{close} To alter a built-in threshold, put it under "change".'.strip()
            cause = f'no rule reads the threshold "{name}"'
            yield places[name].key_fault(cause, "unused", hint, severity="warning")
