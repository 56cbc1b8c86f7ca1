"""From a case's text to claims about the facts that a pack declares."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from clinrules.engine import Claim, Evidence, Fact, Pack
from clinrules.extractors.notes.cues import with_ruling_out, without_false_denial
from clinrules.extractors.notes.impression import Impression, Mention, NoteModel, Span
from clinrules.extractors.notes.numbers import read_numbers
from clinrules.extractors.notes.phrases import PhraseFinder
from clinrules.extractors.notes.vocabulary import RESOURCE_PREFIX

PRESENT_FROM = 0.5
# Under-triage is the worse error, so doubt reaches further below even odds than above.
DOUBTFUL_FROM, DOUBTFUL_UNTIL = 0.2, 0.65
# A mention this much less likely than a finding's best is more often wrong than right.
EVIDENCE_WITHIN = 0.3
_SUPERSEDED = {"value": False, "confidence": None, "qualifier": "superseded", "doubtful": True}


class Passage:
    """A case's text fields as one text, a line apart, with the way back to each field."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        self._fields = fields
        self.text = "\n".join(fields.values())

    def evidence(self, mentions: Sequence[Mention]) -> tuple[Evidence, ...]:
        return tuple(part for span in _merged(mentions) for part in self._split(*span))

    def _split(self, start: int, end: int) -> Iterator[Evidence]:
        for field, text in self._fields.items():
            first, last = max(start, 0), min(end, len(text))
            if first < last:
                yield Evidence(field=field, start=first, end=last, text=text[first:last])
            start, end = start - len(text) - 1, end - len(text) - 1


def _merged(mentions: Sequence[Mention]) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for _, start, end in sorted((each.span for each in mentions), key=lambda span: span.start):
        if spans and start <= spans[-1][1]:
            spans[-1] = (spans[-1][0], max(end, spans[-1][1]))
        else:
            spans.append((start, end))
    return spans


class NoteReader:
    def __init__(self, pack: Pack, model: NoteModel) -> None:
        self._pack, self.model = pack, model
        self._findings = pack.read_by("findings")
        self._numbers = pack.read_by("numbers")
        self._resources = pack.read_by("resources")
        self._arrivals = pack.read_by("arrival")
        self._pain = pack.read_by("pain")
        self._unseen_flags = pack.read_by("case")
        self._phrases = PhraseFinder(
            {name: spec.phrases for name, spec in pack.facts.items() if spec.phrases}
        )

    def claims(self, fields: Mapping[str, str], given: Sequence[Claim] = ()) -> list[Claim]:
        passage = Passage(fields)
        impression = self.model.read(passage.text, list(self._phrases.find(passage.text)))
        findings = list(self._finding_claims(impression, passage))
        return [
            *self._number_claims(fields),
            *findings,
            *self._arrival_claims(impression, passage),
            *self._estimates(impression, findings),
            *self._unseen_findings(impression, [*given, *findings]),
        ]

    def _number_claims(self, fields: Mapping[str, str]) -> Iterator[Claim]:
        for field, text in fields.items():
            for reading in read_numbers(text):
                if reading.fact in self._numbers:
                    start, end = reading.start, reading.end
                    evidence = Evidence(field=field, start=start, end=end, text=text[start:end])
                    yield Claim(
                        reading.fact, Fact(value=reading.value, source="text", evidence=(evidence,))
                    )

    def _finding_claims(self, impression: Impression, passage: Passage) -> Iterator[Claim]:
        found = [each for each in impression.mentions if each.span.label in self._findings]
        found += [with_ruling_out(each, passage.text) for each in impression.phrases]
        by_name = defaultdict(list)
        for mention in found:
            by_name[mention.span.label].append(self._in_context(mention, passage.text))
        for name, mentions in by_name.items():
            if fact := _finding(mentions, passage):
                if fact.value and self._is_superseded(name, by_name):
                    fact = fact.model_copy(update=_SUPERSEDED)
                yield Claim(name, fact)

    def _in_context(self, mention: Mention, text: str) -> Mention:
        name = mention.span.label
        lasting = self._pack.facts[name].lasting
        # The model's findings that are no complaint are conditions, devices and medicines.
        standing = lasting or (name in self._findings and not self._pack.is_grouped(name))
        mention = without_false_denial(mention, text, standing=standing)
        return mention.as_present("past") if lasting else mention

    def _is_superseded(self, name: str, mentions: Mapping[str, list[Mention]]) -> bool:
        def spans(finding: str) -> list[Span]:
            return [each.span for each in mentions.get(finding, ()) if each.present >= PRESENT_FROM]

        rivals = self._pack.facts[name].superseded_by
        findings = (finding for rival in rivals for finding in self._pack.implying[rival])
        own = spans(name) if rivals else []
        return any(
            all(span.end <= each.start or each.end <= span.start for each in own)
            for finding in findings
            for span in spans(finding)
        )

    def _arrival_claims(self, impression: Impression, passage: Passage) -> Iterator[Claim]:
        for name, spec in self._arrivals.items():
            choices = {choice.replace("-", "_"): choice for choice in spec.choices}
            mentions = [each for each in impression.mentions if each.span.label in choices]
            best = max(mentions, key=lambda each: each.present, default=None)
            if best and best.present >= PRESENT_FROM:
                value, evidence = choices[best.span.label], passage.evidence([best])
                yield Claim(name, _from_model(value, best.present, evidence))

    def _unseen_findings(self, impression: Impression, claims: list[Claim]) -> Iterator[Claim]:
        """Tell the pack when its predicted resources cannot cover every complaint."""
        seen = {each.span.label for each in impression.mentions if each.present >= DOUBTFUL_FROM}
        unseen = (name for name, fact in claims if fact.value is True and name not in seen)
        if any(map(self._pack.is_grouped, unseen)):
            for name in self._unseen_flags:
                yield Claim(name, Fact(value=True, source="derived"))

    def _estimates(self, impression: Impression, findings: list[Claim]) -> Iterator[Claim]:
        """Resources and pain follow from the complaints as a whole, which are their evidence."""
        grounds = (fact for name, fact in findings if fact.value and self._pack.is_grouped(name))
        evidence = tuple(dict.fromkeys(fact.evidence[0] for fact in grounds if fact.evidence))
        if not evidence:
            return
        for resource, need in impression.resources.items():
            if (name := RESOURCE_PREFIX + resource) in self._resources:
                confidence = need.probability if need.needed else 1 - need.probability
                yield Claim(name, _from_model(need.needed, confidence, evidence * need.needed))
        for name in self._pain:
            yield Claim(name, Fact(value=round(impression.pain), source="model", evidence=evidence))


def _finding(mentions: list[Mention], passage: Passage) -> Fact | None:
    """One present mention outweighs any number of denials: "no fever at home, febrile now"."""
    best = max(mentions, key=lambda each: each.present)
    doubtful = DOUBTFUL_FROM <= best.present < DOUBTFUL_UNTIL
    if best.present >= PRESENT_FROM:
        shown_from = max(PRESENT_FROM, best.present - EVIDENCE_WITHIN)
        present = [each for each in mentions if each.present >= shown_from]
        return _from_model(True, best.present, passage.evidence(present), doubtful=doubtful)
    if doubtful:
        return _from_model(False, 1 - best.present, passage.evidence([best]), "uncertain", True)
    clearest = max(mentions, key=lambda each: each.named)
    if clearest.named < PRESENT_FROM:
        return None
    absent = {status: share for status, share in clearest.statuses.items() if status != "present"}
    status = max(absent, key=absent.__getitem__)
    return _from_model(False, 1 - best.present, passage.evidence([clearest]), status)


def _from_model(
    value: bool | str,
    confidence: float,
    evidence: tuple[Evidence, ...],
    qualifier: str | None = None,
    doubtful: bool = False,
) -> Fact:
    return Fact(
        value=value,
        source="model",
        confidence=round(confidence, 3),
        evidence=evidence,
        qualifier=qualifier,
        doubtful=doubtful,
    )
