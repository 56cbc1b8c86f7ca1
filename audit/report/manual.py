"""A pack as a manual, for a committee to read and sign."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from clinrules.audit.report.pages import render_page
from clinrules.engine import Pack, parse_pack, prose
from clinrules.engine.authoring.cases import Case
from clinrules.engine.authoring.diff import differences
from clinrules.engine.folders import base_files
from clinrules.engine.pack import rule_key
from clinrules.engine.schema import Outcome, Rule, Step
from clinrules.engine.testing import as_expected
from clinrules.engine.wording import show_quantity


@dataclass(frozen=True)
class Chapter:
    step: Step
    rules: list[Rule]
    exits: list[tuple[Outcome, int]]
    """Each outcome that the step can give, with the number of rules that give it."""
    advising: int


def render_manual(pack: Pack, cases: Sequence[Case], properties: Sequence[str]) -> str:
    base = base_files(pack.files)
    return render_page(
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
        expectation=_expectation,
        quantity=show_quantity,
        rule_key=rule_key,
    )


def _chapter(pack: Pack, step: Step) -> Chapter:
    rules = [rule for rule in pack.rules.values() if rule.step == step.id]
    rules.sort(key=lambda rule: pack.rank(rule.then.outcome))
    counts = Counter(rule.then.outcome for rule in rules)
    exits = [(each, counts[each.value]) for each in pack.header.outcomes if counts[each.value]]
    return Chapter(step, rules, exits, counts[None])


def _expectation(case: Case, *, accepted: bool) -> str:
    written = as_expected(case.expect if accepted else case.example.expect)
    return "; ".join(
        f"{key} {', '.join(value) if isinstance(value, list) else value}"
        for key, value in written.items()
    )
