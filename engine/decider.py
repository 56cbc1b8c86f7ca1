"""Walking a pack's steps to a verdict."""

from collections.abc import Iterator, Mapping

from clinrules.engine.conditions import Truth
from clinrules.engine.local import local_changes
from clinrules.engine.matcher import Matcher
from clinrules.engine.pack import Pack
from clinrules.engine.prospects import Prospects
from clinrules.engine.schema import OutcomeValue, Rule, Value
from clinrules.engine.trace import Trace
from clinrules.engine.verdict import Reason, Verdict
from clinrules.engine.wording import fill_in, in_sentence, listed


class Engine:
    """A compiled pack: facts in, verdict out. Safe to share between threads."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._matcher = Matcher(pack)
        bases = list(pack.header.bases)
        by_authority = sorted(pack.rules.values(), key=lambda rule: bases.index(rule.basis))
        self._steps = [
            [rule for rule in by_authority if rule.step == step.id] for step in pack.header.steps
        ]

    def outcome(self, values: Mapping[str, Value]) -> OutcomeValue | None:
        """Return the outcome alone, to weigh one reading of a case against another."""
        return self._most_urgent(self._walk(self.trace(values)))

    def decide(self, values: Mapping[str, Value]) -> Verdict:
        header = self.pack.header
        trace = self.trace(values)
        fired = self._walk(trace)
        outcome = self._most_urgent(fired)
        deciding = [
            rule for rule in fired if rule.then.assignments and rule.then.outcome == outcome
        ]
        advising = [rule for rule in fired if not rule.then.assignments]
        standing = deciding if self._is_final(outcome) else deciding + advising
        missing, most_urgent_possible = self._prospects(trace, outcome)

        review = [fill_in(rule.because, trace) for rule in standing if rule.then.review]
        if outcome is None:
            review.insert(0, header.undecided)
        elif missing and not self._is_final(outcome):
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

    def _walk(self, trace: Trace) -> list[Rule]:
        fired: list[Rule] = []
        for rules in self._steps:
            fired += [rule for rule in rules if trace.truth(rule.when) is Truth.TRUE]
            if self._is_final(self._most_urgent(fired)):
                break
        return fired

    def _most_urgent(self, rules: list[Rule]) -> OutcomeValue | None:
        return min((rule.then.outcome for rule in rules), key=self.pack.rank, default=None)

    def _is_final(self, value: OutcomeValue | None) -> bool:
        outcome = self.pack.outcome(value)
        return outcome is not None and outcome.final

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
        for name, spec in self.pack.facts.items():
            if spec.assume and name not in values:
                yield spec.assume.because

    def _prospects(
        self, trace: Trace, outcome: OutcomeValue | None
    ) -> tuple[list[str], OutcomeValue | None]:
        """Return the expected facts that could raise the outcome, and how far they could."""
        absent = [
            name
            for name, spec in self.pack.facts.items()
            if spec.expected
            and name not in trace.values
            and not (spec.excused_by and trace.true_sources(spec.excused_by))
        ]
        if not absent:
            return [], outcome
        codes = self._matcher.codes(trace.values, open_facts=absent)
        prospects = Prospects(Trace(self.pack, trace.values, codes), absent)
        needed: set[str] = set()
        reachable = [outcome]
        for rule in self.pack.rules.values():
            more_urgent = self.pack.rank(rule.then.outcome) < self.pack.rank(outcome)
            if more_urgent and (facts := prospects.needed(rule.when)):
                needed |= facts
                reachable.append(rule.then.outcome)
        return [name for name in absent if name in needed], min(reachable, key=self.pack.rank)
