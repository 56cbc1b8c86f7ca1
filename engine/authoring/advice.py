"""Faults that would not stop a pack from running, though it would not do what its author meant."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

import yaml

from clinrules.engine.checks import Checker, find_faults
from clinrules.engine.conditions import Compare, leaves
from clinrules.engine.draft import HEADER, Draft
from clinrules.engine.faults import MAX_FAULTS, Fault, Mistake, did_you_mean
from clinrules.engine.pack import PLACEHOLDER, Column, Pack, rule_key
from clinrules.engine.places import Place, Sheet
from clinrules.engine.proofs import never_true
from clinrules.engine.site import BUILT_IN

_CUT_OFF = re.compile(r" #\S")
_UNPAIRED_QUOTE = re.compile("^[“‘][^”’]*$|^[^“]*”$")


def advice(draft: Draft, unread: Collection[str] = ()) -> Iterator[Fault]:
    """`unread` are the facts that name a reader which does not in fact supply them."""
    pack, places = draft.pack, draft.places
    if any(fault.code == "too-large" for fault in draft.faults):
        return
    for sheet in {place.sheet: None for place in places.values()}:
        if not sheet.name.startswith(BUILT_IN):
            yield from yaml_traps(sheet)
    yield from _limits_out_of_range(pack, places)
    yield from _unsupplied(pack, places, unread)
    yield from _cut_off_rules(pack, places)
    if not draft.lost:
        yield from _unused(pack, places)
    if sound := _sound_part(draft):
        yield from _never_true(sound, places)


def yaml_traps(sheet: Sheet) -> Iterator[Fault]:
    """Find text that YAML accepts, but reads as something else."""
    for path, event in sheet.values.items():
        place, end = Place(sheet, path), event.end_mark
        if getattr(event, "tag", None):
            hint = 'Write "not" for the opposite of a test. Put other text in quotes.'
            yield sheet.fault_at(event, 'YAML drops what starts with "!"', code="syntax", hint=hint)
        elif not (isinstance(event, yaml.ScalarEvent) and event.value and end):
            continue
        elif event.value.isspace():
            yield place.fault("this is blank", "missing", "Write it, or remove it.")
        elif event.style:
            continue
        elif _UNPAIRED_QUOTE.search(event.value):
            yield place.fault("a curly quote has no partner", "syntax", "Use ' or \" instead.")
        elif _CUT_OFF.match(sheet.lines[end.line], end.column):
            hint = 'Put the text in quotes. If a comment is meant, put a space after the "#".'
            yield place.fault('the text ends at the "#", which starts a comment', "syntax", hint)


def _comparisons(pack: Pack, places: Mapping[str, Place]) -> Iterator[tuple[Compare, Place]]:
    for owner, when in pack.conditions().items():
        for path, leaf in leaves(when):
            if isinstance(leaf, Compare):
                yield leaf, places[owner].at("when", *path)


def _limits_out_of_range(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    for comparison, place in _comparisons(pack, places):
        spec = pack.facts.get(comparison.name)
        try:
            if not (spec and spec.type == "number"):
                continue
            limit = pack.limit(comparison)
        except Mistake:
            continue  # It is reported already.
        if isinstance(limit, Column):
            table = places[comparison.operand.partition(".")[0]]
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
        if spec.phrases or spec.given_by_caller or (spec.reader and name not in unread)
        for reached in pack.implied.get(name, (name,))
    }
    read = {leaf.name for when in pack.conditions().values() for _, leaf in leaves(when)}
    read.update(*(count.of for count in pack.counts.values()))
    read.update(table.by for table in pack.tables.values())
    for name in sorted((read & pack.facts.keys()) - supplied):
        spec = pack.facts[name]
        why = f'the reader "{spec.reader}" does not know it' if spec.reader else "it has no reader"
        hint = 'List its "phrases". ' * (spec.type == "yes/no")
        hint += 'If your software sends it, write "given_by_caller: yes".'
        if not places[name].sheet.mended:
            yield places[name].key_fault(f'nothing supplies "{name}": {why}', "unsupplied", hint)


def _cut_off_rules(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    """A final outcome ends the walk, so a more urgent rule in a later step would go unheard."""
    stop: tuple[int, str] | None = None
    for step in pack.header.steps:
        rules = [rule for rule in pack.rules.values() if rule.step == step.id]
        for rule in rules:
            if stop and pack.rank(rule.then.outcome) < stop[0]:
                cause = (
                    f"a less urgent {pack.header.outcome} at step {stop[1]} would hide this rule"
                )
                place, hint = places[rule_key(rule.id)].at("step"), "Move it to an earlier step."
                yield place.fault(cause, "hidden", hint, severity="warning")
        outcomes = filter(None, map(pack.outcome, {rule.then.outcome for rule in rules}))
        stops = [(pack.rank(outcome.value), step.id) for outcome in outcomes if outcome.final]
        stop = max([*stops, *filter(None, [stop])], key=lambda each: each[0], default=None)


def _unused(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    used = {comparison.operand for comparison, _ in _comparisons(pack, places)}
    used.update(*(PLACEHOLDER.findall(rule.because) for rule in pack.rules.values()))
    for name in sorted(pack.thresholds.keys() - used)[:20]:
        if not places[name].sheet.name.startswith(BUILT_IN):
            close = did_you_mean(name, used & pack.thresholds.keys())
            hint = f'{close} To alter a built-in threshold, put it under "change".'.strip()
            cause = f'no rule reads the threshold "{name}"'
            yield places[name].key_fault(cause, "unused", hint, severity="warning")


def _sound_part(draft: Draft) -> Pack | None:
    """Return the pack without the rules whose conditions are at fault, if the rest can run."""
    if not draft.faults:
        return draft.pack
    # Faults in mended places go unreported, so these are judged in a place that hides none.
    nowhere = Place(Sheet("", ""))
    pack, places = replace(draft.pack, rules={}), dict.fromkeys(draft.places, nowhere)
    if HEADER not in places or len(draft.faults) >= MAX_FAULTS or any(find_faults(pack, places)):
        return None
    faults_of = Checker(pack, places).condition_faults
    rules = draft.pack.rules.values()
    sound = {rule.id: rule for rule in rules if not any(faults_of(rule.when, nowhere))}
    return replace(pack, rules=sound)


def _never_true(pack: Pack, places: Mapping[str, Place]) -> Iterator[Fault]:
    for owner, path in never_true(pack):
        place = places[owner].at("when", *path)
        if place.is_mended:
            continue
        if place.sheet.name.startswith(BUILT_IN):
            cause = f"with your changes, this part of {owner} can never hold"
            yield place.fault(
                cause, "never-true", "Make sure that you mean it.", severity="warning"
            )
        else:
            hint = 'Look for tests that exclude each other, or for "all" where "any" is meant.'
            yield place.fault(f"this part of {owner} can never hold", "never-true", hint)
