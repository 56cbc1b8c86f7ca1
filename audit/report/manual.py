"""A pack as a manual, for a committee to read and sign."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from clinrules.audit.report.pages import Pages
from clinrules.engine import Pack, Rule, parse_pack
from clinrules.engine.authoring.cases import Case
from clinrules.engine.authoring.diff import differences
from clinrules.engine.authoring.testing import as_expected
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


def render_manual(pack: Pack, cases: Sequence[Case], properties: Sequence[str]) -> str:
    base = base_files(pack.files)
    return Pages().render(
        "manual.html",
        pack=pack,
        chapters=[_chapter(pack, step) for step in pack.header.steps],
        changes=differences(parse_pack(base), pack) if base else None,
        accepted=[case for case in cases if case.acceptance],
        properties=properties,
        name=partial(prose.outcome_name, pack),
        effect=partial(prose.effect_words, pack),
        because=partial(prose.reason_words, pack),
        outline=partial(prose.outline, pack),
        departures=partial(_departures, pack),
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


def _departures(pack: Pack, case: Case) -> list[str]:
    """Say how a site's accepted result differs from the built-in case's."""
    was, now = as_expected(case.example.expect), as_expected(case.expect)
    lines = [
        f"{key.replace('_', ' ').capitalize()} was {was[key]}, now {now.get(key)}"
        for key in was
        if key not in ("fires", "silent") and was[key] != now.get(key)
    ]
    before, after = set(case.example.expect.fires), set(case.expect.fires)
    for rule_id in sorted(before ^ after):
        rule = pack.rules.get(rule_id)
        title = rule.title if rule else pack.changes[rule_key(rule_id)].label
        lines.append(f"“{title}” {'now' if rule_id in after else 'no longer'} applies")
    return lines


def _uses(pack: Pack) -> dict[str, dict[str, None]]:
    """For each threshold: the rules and terms that compare with it."""
    uses: dict[str, dict[str, None]] = {name: {} for name in pack.thresholds}
    owners = [(each.title, each.when) for each in pack.rules.values()]
    for label, when in owners + [(each.label, each.when) for each in pack.derived.values()]:
        for _, leaf in leaves(when):
            if isinstance(leaf, Compare) and leaf.operand in uses:
                uses[leaf.operand][label] = None
    return uses
