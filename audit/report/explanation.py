"""Everything that a report says, worked out from a record and the pack of its day."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import cached_property
from itertools import zip_longest

from clinrules.audit.report.highlights import Stretch, highlight
from clinrules.audit.report.near_misses import NearMiss, near_misses
from clinrules.audit.report.phrasing import Line, Phrasing
from clinrules.audit.report.what_ifs import WhatIf, WhatIfs
from clinrules.audit.trail.record import Record
from clinrules.engine import Fact, FactSpec, Pack, Rule, Trace, Value, in_sentence, show_value
from clinrules.engine.deciding.facts import Influence
from clinrules.engine.deciding.local_changes import local_changes
from clinrules.engine.deciding.quoting import fill_in
from clinrules.engine.pack.conditions import Compare, Condition, Holds, Truth, walk
from clinrules.engine.pack.pack import Change
from clinrules.engine.pack.prose import effect_words, outcome_name
from clinrules.engine.pack.schema import Step
from clinrules.engine.pack.wording import show_score

OPENED_DEPTH = 4
CONCERN_HEADINGS = {
    "clinical": "May be sicker",
    "reading": "Check the reading",
    "recheck": "Measure again",
    "incomplete": "Missing",
}


@dataclass(frozen=True)
class StepView:
    step: Step
    reached: bool
    decided: bool
    result: str
    rules: list[Rule]
    fired: list[Rule]
    more_urgent: list[Rule]


class Explanation:
    def __init__(self, record: Record, pack: Pack, zone: tzinfo = UTC) -> None:
        self._zone = zone
        self.record, self.pack, self.verdict = record, pack, record.verdict
        self._trace = Trace(pack, record.values, record.verdict.trace)
        self._phrasing = Phrasing(self._trace, record.facts)
        self.outcome = pack.outcome(record.verdict.outcome)
        self.deciding = {name for reason in record.verdict.reasons for name in reason.facts}

    def name(self, outcome: int | str | None) -> str:
        return outcome_name(self.pack, outcome)

    def time(self, moment: datetime, form: str = "%Y-%m-%d %H:%M %Z") -> str:
        return moment.astimezone(self._zone).strftime(form)

    @property
    def headline(self) -> str:
        name = self.name(self.verdict.outcome)
        return f"{name} ({self.outcome.label})" if self.outcome and self.pack.is_numbered else name

    @property
    def sentence(self) -> str:
        return self.verdict.summary

    @property
    def concerns(self) -> dict[str, list[str]]:
        """What a person should look at, under a heading for each kind."""
        texts = defaultdict(list)
        for concern in self.verdict.concerns:
            if concern.text != self.sentence:
                texts[CONCERN_HEADINGS[concern.kind]].append(concern.text)
        return texts

    @property
    def alerts(self) -> dict[str, str]:
        """Each alert's label, with why it was raised."""
        return {
            alert.label: " ".join(self.because(self.pack.rules[rule]) for rule in alert.rules)
            for alert in self.verdict.alerts
        }

    @property
    def scores(self) -> dict[str, str]:
        return {
            self.pack.label(name): show_score(each) for name, each in self.verdict.scores.items()
        }

    @property
    def warnings(self) -> list[str]:
        review = self.verdict.review_reasons
        return [text for text in self.verdict.warnings if not any(text in each for each in review)]

    @cached_property
    def steps(self) -> list[StepView]:
        walk = self._trace.walk
        return [self._step_view(*each) for each in zip_longest(self.pack.header.steps, walk.fired)]

    def _step_view(self, step: Step, fired: list[Rule] | None) -> StepView:
        rank, decided = self.pack.rank, step.id == self.verdict.step
        rules = [rule for rule in self.pack.rules.values() if rule.step == step.id]
        if fired is None:
            return StepView(step, False, decided, "Not reached", rules, [], [])
        fired = sorted(fired, key=lambda rule: rank(rule.then.outcome))
        best = fired[0].then.outcome if fired else None
        result = self._result_without_outcome(fired) if best is None else self.name(best)
        more_urgent = [
            rule for rule in rules if rank(rule.then.outcome) < rank(self.verdict.outcome)
        ]
        return StepView(step, True, decided, result, rules, fired, more_urgent)

    def _result_without_outcome(self, fired: list[Rule]) -> str:
        if asking := [rule for rule in fired if rule.then.review]:
            return f"Needs review: {in_sentence(asking[0].title)}"
        return "Not on what is known" if self.verdict.missing or not self.outcome else "No"

    def because(self, rule: Rule) -> str:
        return fill_in(rule.because, self._trace)

    def effect(self, rule: Rule) -> str:
        return effect_words(self.pack, rule)

    def local_changes(self, rule: Rule) -> list[Change]:
        return local_changes(rule, self._trace)

    @cached_property
    def rules_using(self) -> dict[str, list[Rule]]:
        """For each fact, the rules that applied because of it."""
        rules = defaultdict(list)
        for rule in (rule for view in self.steps for rule in view.fired):
            for name in self._trace.deciding_facts(rule.when):
                rules[name].append(rule)
        return {name: rules[name] for name in self.record.facts}

    @cached_property
    def what_ifs(self) -> list[WhatIf]:
        """Only a fact in the table is varied, and a model's estimate only where it decided."""
        specs = self.pack.facts
        names = [it for it, _ in self.facts if it in self.deciding or not specs[it].is_probability]
        return WhatIfs(self.record, self._trace).of(names)

    @property
    def changes(self) -> list[str]:
        """Say how the facts differ from those of the decision before."""
        return [
            change_words(self.pack.facts[each.fact], each.was, each.now)
            for each in (self.record.follows and self.record.follows.changes) or ()
        ]

    @cached_property
    def applied(self) -> list[tuple[Rule, list[Line]]]:
        """The rules that had an effect, each with its grounds. A term is laid out only once."""
        opened: set[str] = set()
        return [
            (rule, self._phrasing.grounds(rule.when, OPENED_DEPTH, opened))
            for view in self.steps
            for rule in view.fired
            if rule not in self.outranked
        ]

    @cached_property
    def outranked(self) -> list[Rule]:
        """The rules that gave nothing but a less urgent outcome than another of their step."""
        return [
            rule
            for view in self.steps
            for rule in view.fired
            if rule.then.outcome not in (None, view.fired[0].then.outcome)
            and not (rule.then.alert or rule.then.review or rule.then.warn)
        ]

    def outline(self, condition: Condition) -> Line:
        return self._phrasing.outline(condition)

    def near_misses(self, view: StepView) -> list[tuple[Rule, list[str]]]:
        """Return each rule that one more finding, or a slightly other number, would have fired."""
        misses = (
            (rule, [self._change(each) for each in changes if not each.is_exception])
            for rule, changes in self._misses[view.step.id]
        )
        return [(rule, list(dict.fromkeys(changes))) for rule, changes in misses if changes]

    def held_back(self, view: StepView) -> list[tuple[Rule, list[Line]]]:
        """Return each rule that would have fired but for something that is true of the case."""
        return [
            (rule, self._phrasing.grounds(change.leaf, OPENED_DEPTH))
            for rule, changes in self._misses[view.step.id]
            for change in changes
            if change.is_exception
        ]

    @cached_property
    def _misses(self) -> dict[str, list[tuple[Rule, list[NearMiss]]]]:
        return {
            view.step.id: [(rule, near_misses(self._trace, rule.when)) for rule in view.more_urgent]
            for view in self.steps
        }

    def _change(self, change: NearMiss) -> str:
        leaf, negated = change.leaf, change.wanted is Truth.FALSE
        test, seen = self._phrasing.test(leaf, negated=negated), self._phrasing.seen(leaf)
        if isinstance(leaf, Compare):
            test = f"{self.pack.label(leaf.name)}: {self._phrasing.limit(leaf, negated=negated)}"
            seen = seen if seen == "unknown" else f"found {seen}"
        return in_sentence(test) + (f" ({seen})" if seen else "")

    def documented_absent(self, view: StepView) -> list[str]:
        """Name the findings that the step looks for and that the case rules out."""
        pending = [rule.when for rule in view.more_urgent]
        names: dict[str, None] = {}
        for condition in pending:
            for _, part in walk(condition):
                if isinstance(part, Holds) and part.name not in names:
                    names[part.name] = None
                    pending += self._trace.inside(part)
        return [
            f"{in_sentence(self.pack.label(name))} ({fact.qualifier or 'given as no'})"
            for name, fact in self.record.facts.items()
            if name in names and fact.value is False and (fact.evidence or fact.source == "given")
        ]

    @property
    def passages(self) -> dict[str, list[Stretch]]:
        record = self.record
        return {
            field: list(
                highlight(field, record.request[field], record.facts, self.deciding, self.pack)
            )
            for field in record.text_fields
        }

    @cached_property
    def facts(self) -> list[tuple[str, Fact]]:
        """Deciding facts first. A model's "no" that rests on no words tells a reviewer nothing."""
        telling = [
            (name, fact)
            for name, fact in self.record.facts.items()
            if (fact.value is not False or fact.evidence or fact.source != "model")
            and not self.pack.facts[name].heading
        ]
        return sorted(
            telling, key=lambda item: (item[0] not in self.deciding, item[1].value is False)
        )

    @property
    def panels(self) -> dict[str, list[tuple[str, Fact]]]:
        """The facts that the pack shows apart, under a heading of their own."""
        panels = defaultdict(list)
        for name, spec in self.pack.facts.items():
            if spec.heading and name in self.record.facts:
                panels[spec.heading].append((name, self.record.facts[name]))
        return panels

    def influences(self, fact: Fact) -> list[str]:
        return [f"{self._cause(fact, each)} {each.change * 100:+.1f}" for each in fact.influences]

    def _cause(self, fact: Fact, influence: Influence) -> str:
        if name := influence.fact:
            value = self.value(name, self.record.facts[name])
            return f"{in_sentence(self.pack.label(name))} {value}"
        return f"“{fact.evidence[influence.evidence or 0].text}”"

    def value(self, name: str, fact: Fact) -> str:
        shown = show_value(self.pack.facts[name], fact.value)
        return f"{shown} ({fact.qualifier})" if fact.qualifier else shown


def change_words(spec: FactSpec, was: Value | None, now: Value | None) -> str:
    return f"{in_sentence(spec.label)} {_stated(spec, was)} → {_stated(spec, now)}"


def _stated(spec: FactSpec, value: Value | None) -> str:
    return "not stated" if value is None else show_value(spec, value)
