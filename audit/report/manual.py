"""A pack as a manual, for a committee to read and sign."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import NamedTuple

from clinrules.audit.report.pages import Pages
from clinrules.audit.trail.addenda import Assurances
from clinrules.engine import Pack, Rule, parse_pack
from clinrules.engine.authoring.diff import differences
from clinrules.engine.loading.folders import base_files
from clinrules.engine.pack import prose
from clinrules.engine.pack.conditions import Compare, leaves
from clinrules.engine.pack.pack import rule_key
from clinrules.engine.pack.schema import Outcome, Step
from clinrules.engine.pack.wording import show_quantity


@dataclass(frozen=True)
class Chapter:
    step: Step
    rules: list[Rule]
    exits: list[tuple[Outcome, int]]
    """Each outcome that the step can give, with the number of rules that give it."""
    advising: int


class Entry(NamedTuple):
    words: str
    kind: str
    anchor: str


def render_manual(pack: Pack, assurances: Assurances | None = None, way_back: str = "") -> str:
    base = base_files(pack.files)
    return Pages().render(
        "manual.html",
        pack=pack,
        chapters=[_chapter(pack, step) for step in pack.header.steps],
        changes=differences(parse_pack(base), pack) if base else None,
        assurances=assurances,
        way_back=way_back,
        index=_index(pack),
        name=partial(prose.outcome_name, pack),
        effect=partial(prose.effect_words, pack),
        because=partial(prose.reason_words, pack),
        outline=partial(prose.outline, pack),
        uses=_uses(pack),
        quantity=show_quantity,
        rule_key=rule_key,
    )


def _chapter(pack: Pack, step: Step) -> Chapter:
    rules = [rule for rule in pack.rules.values() if rule.step == step.id]
    rules.sort(key=lambda rule: pack.rank(rule.then.outcome))
    counts = Counter(rule.then.outcome for rule in rules)
    exits = [(each, counts[each.value]) for each in pack.header.outcomes if counts[each.value]]
    return Chapter(step, rules, exits, counts[None])


def _index(pack: Pack) -> dict[str, list[Entry]]:
    entries = [
        *(Entry(each.title, "rule", f"-rule-{each.id}") for each in pack.rules.values()),
        *(Entry(pack.label(name), "term", name) for name in (*pack.derived, *pack.counts)),
        *(Entry(label, "term", name) for name, label in pack.groups.items()),
        *(Entry(spec.label, "fact", name) for name, spec in pack.facts.items()),
    ]
    by_letter = groupby(sorted(entries, key=_filed_under), lambda each: _filed_under(each)[:1])
    return {letter: list(group) for letter, group in by_letter}


def _filed_under(entry: Entry) -> str:
    return re.sub("^(A|AN|THE) ", "", entry.words.upper())


def _uses(pack: Pack) -> dict[str, dict[str, None]]:
    """For each threshold: the rules and terms that compare with it."""
    uses: dict[str, dict[str, None]] = {name: {} for name in pack.thresholds}
    owners = [(each.title, each.when) for each in pack.rules.values()]
    for label, when in owners + [(each.label, each.when) for each in pack.derived.values()]:
        for _, leaf in leaves(when):
            if isinstance(leaf, Compare) and leaf.operand in uses:
                uses[leaf.operand][label] = None
    return uses
