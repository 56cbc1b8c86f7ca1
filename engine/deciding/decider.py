"""Walking a pack's steps to a verdict."""

from collections.abc import Iterator, Mapping, Sequence

from clinrules.engine.deciding.local_changes import local_changes
from clinrules.engine.deciding.missing_facts import MissingFacts
from clinrules.engine.deciding.quoting import fill_in
from clinrules.engine.deciding.trace import Trace
from clinrules.engine.deciding.verdict import (
    NO_OUTCOME,
    Alert,
    Concern,
    Reason,
    Remark,
    Score,
    Verdict,
)
from clinrules.engine.matching.matcher import Matcher
from clinrules.engine.pack.conditions import Truth
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import OutcomeValue, Rule, Value
from clinrules.engine.pack.wording import in_sentence, listed


class Engine:
    """A compiled pack: facts in, verdict out. Safe to share between threads."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._matcher, self._missing_facts = Matcher(pack), MissingFacts(pack)
        facts = pack.facts.items()
        self._expected = {name: spec.excused_by for name, spec in facts if spec.expected}
        self._assumed = {name: spec.assume.because for name, spec in facts if spec.assume}

    def outcome(self, values: Mapping[str, Value]) -> OutcomeValue | None:
        """Return the outcome alone, to weigh one reading of a case against another."""
        return self.trace(values).walk.outcome

    def decide(self, values: Mapping[str, Value]) -> Verdict:
        trace = self.trace(values)
        deciding = trace.walk.deciding
        missing, most_urgent_possible = self._missing(trace)
        return Verdict(
            outcome=trace.walk.outcome,
            step=deciding[0].step if deciding else None,
            reasons=tuple(_reason(rule, trace) for rule in deciding),
            scores=dict(_scores(trace)),
            alerts=tuple(_alerts(trace)),
            missing=missing,
            most_urgent_possible=most_urgent_possible,
            trace=trace.codes,
        ).adding(*self._lacks(trace, missing), *_advice(trace), *self._caveats(deciding, values))

    def trace(self, values: Mapping[str, Value]) -> Trace:
        for name, value in values.items():
            if name not in self.pack.facts:
                raise ValueError(f'the pack has no fact "{name}"')
            if not self.pack.facts[name].admits(value):
                raise ValueError(f"{name} must be {self.pack.facts[name].possible_values}")
        return Trace(self.pack, values, self._matcher.codes(values))

    def could_change(self, trace: Trace, unknown: Sequence[str]) -> list[str]:
        """Return those of some facts whose value could give another outcome, if it were known."""
        opened, outcome = self._opened(trace, unknown), trace.walk.outcome
        raising, _ = self._missing_facts.beyond(outcome, opened, unknown)
        is_firm = opened.walk.outcome == outcome
        upholding = self._missing_facts.read_by(() if is_firm else trace.walk.deciding)
        return [name for name in unknown if name in raising or name in upholding]

    def _opened(self, trace: Trace, facts: Sequence[str]) -> Trace:
        return Trace(self.pack, trace.values, self._matcher.codes(trace.values, open_facts=facts))

    def _missing(self, trace: Trace) -> tuple[tuple[str, ...], OutcomeValue | None]:
        """Return the expected facts that could raise the outcome, and how far they could."""
        outcome = trace.walk.outcome
        absent = [
            name
            for name, excuse in self._expected.items()
            if name not in trace.values and not (excuse and trace.true_sources(excuse))
        ]
        if not absent or self.pack.rank(outcome) == 0:
            return (), outcome
        missing, outcome = self._missing_facts.beyond(outcome, self._opened(trace, absent), absent)
        return tuple(missing), outcome

    def _lacks(self, trace: Trace, missing: tuple[str, ...]) -> Iterator[Concern]:
        header, word, walk = self.pack.header, self.pack.word, trace.walk
        labels = listed(in_sentence(self.pack.label(name)) for name in missing)
        if walk.outcome is None:
            yield Concern(kind=header.undecided_as, code=NO_OUTCOME, text=header.undecided)
            asks_for_them = header.undecided_as == "incomplete"
            text = f"The {word} may depend on {labels}."
        else:
            asks_for_them, text = not walk.is_final, f"The {word} is provisional without {labels}."
        if missing and asks_for_them:
            yield Concern(kind="incomplete", code="missing-fact", facts=missing, text=text)

    def _caveats(self, deciding: list[Rule], values: Mapping[str, Value]) -> Iterator[Remark]:
        warnings = [self.pack.header.bases[rule.basis].warning for rule in deciding]
        if all(warnings):
            yield from (Remark(code="basis", text=each) for each in dict.fromkeys(warnings) if each)
        for name, because in self._assumed.items():
            if name not in values:
                yield Remark(code="assumed", facts=(name,), text=because)


def _reason(rule: Rule, trace: Trace) -> Reason:
    return Reason(
        rule=rule.id,
        text=fill_in(rule.because, trace),
        source=rule.source,
        basis=rule.basis,
        facts=tuple(trace.deciding_facts(rule.when)),
        local=bool(local_changes(rule, trace)),
    )


def _scores(trace: Trace) -> Iterator[tuple[str, Score]]:
    pack = trace.pack
    for name in pack.scores:
        unless = pack.counts[name].unless
        if not (unless and trace.truth(pack.derived[unless].when) is Truth.TRUE):
            lowest, highest = trace.total(name)
            yield name, lowest if lowest == highest else (lowest, highest)


def _alerts(trace: Trace) -> Iterator[Alert]:
    for name, label in trace.pack.alerts.items():
        if rules := tuple(rule.id for rule in trace.walk.alerting if rule.then.alert == name):
            yield Alert(name=name, label=label, rules=rules)


def _advice(trace: Trace) -> Iterator[Remark]:
    for rule in trace.walk.deciding + trace.walk.advising:
        if rule.then.review or rule.then.warn:
            text, facts = fill_in(rule.because, trace), tuple(trace.deciding_facts(rule.when))
            if kind := rule.then.concern:
                yield Concern(kind=kind, code=rule.id, facts=facts, text=text)
            if rule.then.warn:
                yield Remark(code=rule.id, facts=facts, text=text)
