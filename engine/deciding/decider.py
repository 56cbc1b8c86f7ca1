"""Walking a pack's steps to a verdict."""

from collections.abc import Iterator, Mapping

from clinrules.engine.deciding.local_changes import local_changes
from clinrules.engine.deciding.missing_facts import MissingFacts
from clinrules.engine.deciding.quoting import fill_in
from clinrules.engine.deciding.steps import Steps, Walk
from clinrules.engine.deciding.trace import Trace
from clinrules.engine.deciding.verdict import Reason, Verdict
from clinrules.engine.matching.matcher import Matcher
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import OutcomeValue, Rule, Value
from clinrules.engine.pack.wording import in_sentence, listed


class Engine:
    """A compiled pack: facts in, verdict out. Safe to share between threads."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._matcher = Matcher(pack)
        self._steps, self._missing_facts = Steps(pack), MissingFacts(pack)
        facts = pack.facts.items()
        self._expected = {name: spec.excused_by for name, spec in facts if spec.expected}
        self._assumed = {name: spec.assume.because for name, spec in facts if spec.assume}

    def outcome(self, values: Mapping[str, Value]) -> OutcomeValue | None:
        """Return the outcome alone, to weigh one reading of a case against another."""
        return self.walk(self.trace(values)).outcome

    def walk(self, trace: Trace) -> Walk:
        return self._steps.walk(trace.codes)

    def decide(self, values: Mapping[str, Value]) -> Verdict:
        header = self.pack.header
        trace = self.trace(values)
        walk = self.walk(trace)
        outcome, deciding = walk.outcome, walk.deciding
        standing = deciding + walk.advising
        missing, most_urgent_possible = self._missing(trace, outcome)

        review = [fill_in(rule.because, trace) for rule in standing if rule.then.review]
        if outcome is None:
            review.insert(0, header.undecided)
        elif missing and not walk.is_final:
            labels = listed(in_sentence(self.pack.label(name)) for name in missing)
            review.append(f"The {header.outcome} is provisional without {labels}.")
        warnings = [fill_in(rule.because, trace) for rule in standing if rule.then.warn]
        return Verdict(
            outcome=outcome,
            step=deciding[0].step if deciding else None,
            reasons=tuple(self._reason(rule, trace) for rule in deciding),
            missing=tuple(missing),
            most_urgent_possible=most_urgent_possible,
            review_reasons=tuple(review),
            warnings=(*warnings, *self._caveats(deciding, values)),
            trace=trace.codes,
        )

    def trace(self, values: Mapping[str, Value]) -> Trace:
        for name, value in values.items():
            if name not in self.pack.facts:
                raise ValueError(f'the pack has no fact "{name}"')
            if not self.pack.facts[name].admits(value):
                raise ValueError(f"{name} must be {self.pack.facts[name].possible_values}")
        return Trace(self.pack, values, self._matcher.codes(values))

    def _reason(self, rule: Rule, trace: Trace) -> Reason:
        return Reason(
            rule=rule.id,
            text=fill_in(rule.because, trace),
            source=rule.source,
            basis=rule.basis,
            facts=tuple(trace.deciding_facts(rule.when)),
            local=bool(local_changes(rule, trace)),
        )

    def _caveats(self, deciding: list[Rule], values: Mapping[str, Value]) -> Iterator[str]:
        warnings = [self.pack.header.bases[rule.basis].warning for rule in deciding]
        if all(warnings):
            yield from filter(None, dict.fromkeys(warnings))
        yield from (because for name, because in self._assumed.items() if name not in values)

    def _missing(
        self, trace: Trace, outcome: OutcomeValue | None
    ) -> tuple[list[str], OutcomeValue | None]:
        """Return the expected facts that could raise the outcome, and how far they could."""
        absent = [
            name
            for name, excuse in self._expected.items()
            if name not in trace.values and not (excuse and trace.true_sources(excuse))
        ]
        if not absent or self.pack.rank(outcome) == 0:
            return [], outcome
        codes = self._matcher.codes(trace.values, open_facts=absent)
        return self._missing_facts.beyond(outcome, Trace(self.pack, trace.values, codes), absent)
