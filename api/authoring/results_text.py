"""Test results for a terminal: why a case failed, and what the cases leave untried."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from clinrules.audit.report.near_misses import near_misses
from clinrules.audit.report.phrasing import Line, Phrasing
from clinrules.engine import listed
from clinrules.engine.authoring.accepting import urgency_lost
from clinrules.engine.authoring.coverage import Tried
from clinrules.engine.authoring.testing import Results, Run
from clinrules.engine.pack.conditions import Truth
from clinrules.engine.pack.pack import Pack, rule_key
from clinrules.engine.pack.prose import leaf_words, outcome_name

_OPENED_DEPTH = 2
_NEAR_MISSES = 3


def trace_lines(run: Run) -> Iterator[str]:
    """Show the rules that decided, and those that were expected to do otherwise."""
    pack, verdict, expect = run.pack, run.ruling.verdict, run.case.expect
    phrasing = Phrasing(run.trace, run.ruling.facts)
    for reason in verdict.reasons:
        yield f"{outcome_name(pack, verdict.outcome)} by {reason.rule}: {reason.text}"
        yield from _indented(phrasing.grounds(pack.rules[reason.rule].when, _OPENED_DEPTH))
    yield from (f"Review: {text}" for text in verdict.review_reasons)

    surprises = [rule for rule in expect.fires if not run.fires(rule)]
    surprises += filter(run.fires, expect.silent)
    for rule_id in surprises:
        if rule := pack.rules.get(rule_id):
            yield f"{rule_id} was {run.trace.truth(rule.when).name.lower()}:"
            yield from _indented([phrasing.outline(rule.when, _OPENED_DEPTH - 1)])
        else:
            yield f"{rule_id} is disabled: {pack.changes[rule_key(rule_id)].reason}"
    wanted = expect.outcomes[pack.header.outcome]
    if not surprises and wanted != str(verdict.outcome):
        rules = (rule for rule in pack.rules.values() if str(rule.then.outcome) == wanted)
        for rule in [each for each in rules if near_misses(run.trace, each.when)][:_NEAR_MISSES]:
            yield f"{rule.id} came close:"
            yield from _indented([phrasing.outline(rule.when)])
    for name in expect.facts:
        if (fact := run.ruling.facts.get(name)) and fact.evidence:
            words = listed(f"“{each.text}”" for each in fact.evidence)
            yield f"{name} was read from {words}{f' ({fact.qualifier})' if fact.qualifier else ''}"
        elif not fact:
            yield f"{name} was never mentioned"


def _indented(lines: Iterable[Line], depth: int = 1) -> Iterator[str]:
    for line in lines:
        seen = f": {line.seen}" if line.seen else ""
        yield f"{'  ' * depth}[{line.truth.name.lower()}] {line.words}{seen}"
        yield from _indented(line.parts, depth + 1)


def moved_line(run: Run) -> str:
    """Say in one line what a site's changes did to a built-in case."""
    lost = urgency_lost(run)
    direction = "LESS URGENT" if lost > 0 else "more urgent" if lost else "same result"
    differences = "; ".join(run.differences(run.case.expect))
    return f"{direction}  {run.case.example.name}: {differences}"


def coverage_summary(results: Results) -> str:
    rules, tried = len(results.pack.rules), results.conditions
    return (
        f"Coverage: {rules - len(results.untested_rules)} of {rules} rules, "
        f"{sum(not each.lacking for each in tried)} of {len(tried)} conditions."
    )


def coverage_gaps(results: Results) -> Iterator[str]:
    """A site's own rules come first."""
    pack = results.pack
    gaps = [
        (rule_key(rule), 'needs a case that lists it in "fires", and one in "silent"')
        for rule in results.untested_rules
    ]
    for each in (each for each in results.conditions if each.lacking):
        truths = " and one where it is ".join(truth.name.lower() for truth in each.lacking)
        test = leaf_words(pack, each.leaf)
        gaps.append((each.owner, f"needs a case that turns on “{test}”, where it is {truths}"))
    gaps.sort(key=lambda gap: gap[0] not in pack.changes)
    return (f"{owner} {need}" for owner, need in gaps)


def coverage_table(results: Results) -> Iterator[str]:
    untested = set(map(rule_key, results.untested_rules))
    for owner, tests in groupby(results.conditions, lambda each: each.owner):
        yield (
            f"{owner}  (not expected both to fire and to be silent)" if owner in untested else owner
        )
        yield from (_marks(results.pack, each) for each in tests)


def _marks(pack: Pack, tried: Tried) -> str:
    truths = (Truth.TRUE, Truth.FALSE, Truth.UNKNOWN)
    marks = (f"{truth.name.lower() if truth in tried.truths else '-':7}" for truth in truths)
    return f"  {' '.join(marks)}  {leaf_words(pack, tried.leaf)}"
