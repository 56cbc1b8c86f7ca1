"""Conditions that can never hold, found even while other parts of a pack are at fault."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from clinrules.engine.faults import MAX_FAULTS, Fault
from clinrules.engine.loading.checks import Checker, find_faults
from clinrules.engine.loading.draft import HEADER, Draft
from clinrules.engine.loading.places import Place, Sheet
from clinrules.engine.loading.yaml_reader import MAX_DEPTH
from clinrules.engine.pack.conditions import leaves
from clinrules.engine.pack.pack import Pack, rule_key
from clinrules.engine.proofs import never_true
from clinrules.engine.proofs.solver import OutOfTime

_SECONDS = 10


def dead_conditions(draft: Draft) -> Iterator[Fault]:
    pack = _sound_part(draft) if draft.faults else draft.pack
    try:
        dead = never_true(pack, _SECONDS) if pack else []
    except OutOfTime:
        cause = "there was no time to look for conditions that can never hold"
        yield draft.places[HEADER].fault(cause, "too-large", severity="warning")
        return
    for owner, path in dead:
        place = draft.places[owner].at("when", *path)
        if place.is_built_in:
            cause = f"with your changes, this part of {owner} can never hold"
            yield place.fault(cause, "never-true", "Is that what you mean?", severity="warning")
        else:
            hint = 'Look for tests that exclude each other, or for "all" where "any" is meant.'
            yield place.fault(f"this part of {owner} can never hold", "never-true", hint)


def _sound_part(draft: Draft) -> Pack | None:
    """Return the pack without whatever is at fault or reads something that is."""
    # A fault in a mended place goes unreported, so all are judged in a place that hides none.
    nowhere = Place(Sheet("", ""))
    places = dict.fromkeys(draft.places, nowhere)
    table_faults = Checker(draft.pack, places).table_faults
    tables = draft.pack.tables.items()
    pack = replace(
        draft.pack,
        tables={name: each for name, each in tables if not any(table_faults(each, nowhere))},
    )
    faults_of, conditions = Checker(pack, places).condition_faults, pack.conditions()
    failing = (owner for owner, when in conditions.items() if any(faults_of(when, nowhere)))
    if len(faulty := set(islice(failing, MAX_FAULTS))) == MAX_FAULTS:
        return None

    reads = {name: set(count.of) for name, count in pack.counts.items()}
    for owner in conditions.keys() - faulty:
        reads[owner] = {leaf.name for _, leaf in leaves(conditions[owner])}
    sound = {*pack.facts, *pack.groups}
    for _ in range(MAX_DEPTH):
        sound |= {owner for owner, names in reads.items() if names <= sound}
    pack = replace(
        pack,
        derived={name: each for name, each in pack.derived.items() if name in sound},
        counts={name: each for name, each in pack.counts.items() if name in sound},
        rules={name: each for name, each in pack.rules.items() if rule_key(name) in sound},
    )
    return None if any(find_faults(replace(pack, rules={}), places)) else pack
