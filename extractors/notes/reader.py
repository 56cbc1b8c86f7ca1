"""From a case's text to claims about the facts that a pack declares."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from clinrules.engine import Claim, Evidence, Fact, Pack
from clinrules.extractors.notes.bareness import BARE, bare_parts
from clinrules.extractors.notes.impression import (
    DOUBTFUL_FROM,
    DOUBTFUL_UNTIL,
    PRESENT_FROM,
    Impression,
    Mention,
    NoteModel,
    Span,
)
from clinrules.extractors.notes.mentions import MentionFinder, ReadText
from clinrules.extractors.notes.quantities import QuantityFinder
from clinrules.extractors.notes.text.transcript import Passage
from clinrules.extractors.notes.vocabulary import COMPLAINT, HIGH_RISK, RESOURCE_PREFIX

# A mention this much less likely than a finding's best is more often wrong than right.
EVIDENCE_WITHIN = 0.3
# Bare complaints repeat from visit to visit, and notes do not.
LONGEST_REMEMBERED, READINGS_REMEMBERED = 120, 8192
_SUPERSEDED = {"value": False, "confidence": None, "qualifier": "superseded", "doubtful": True}


class NoteReader:
    def __init__(self, pack: Pack, model: NoteModel) -> None:
        self._pack, self.model = pack, model
        self._read = MentionFinder(pack, model).read
        self._recall = lru_cache(READINGS_REMEMBERED)(self._read)
        self._findings = pack.read_by("findings")
        self._quantities = QuantityFinder(pack)
        self._resources = pack.read_by("resources")
        lean = pack.threshold_for("resources")
        self._lean_higher = 0.5 if lean is None else lean
        self._arrivals = pack.read_by("arrival")
        self._pain = pack.read_by("pain")
        self._story = pack.read_by("story")
        self._unseen_flags = pack.read_by("case")

    def claims(self, fields: Mapping[str, str], given: Sequence[Claim] = ()) -> list[Claim]:
        passage = Passage(fields)
        read = self._recall if len(passage.text) <= LONGEST_REMEMBERED else self._read
        reading = read(passage.text, tuple(passage.fields.values()))
        impression = reading.impression
        findings = list(self._finding_claims(impression, passage))
        numbers = list(self._number_claims(reading, passage))
        told = [each for each in given if each.name in self._findings and each.fact.value]
        bare = list(self._bare_claims(reading, passage, numbers + findings + told))
        findings += self._story_claims(impression, passage, findings)
        return [
            *numbers,
            *findings,
            *bare,
            *self._arrival_claims(impression, passage),
            *self._estimates(impression, findings),
            *self._unseen_findings(impression, [*given, *findings]),
        ]

    def _number_claims(self, reading: ReadText, passage: Passage) -> Iterator[Claim]:
        for name, value, start, end in self._quantities.find(reading, passage.fields.values()):
            evidence = passage.evidence([(start, end)])
            yield Claim(name, Fact(value=value, source="text", evidence=evidence))

    def _bare_claims(
        self, reading: ReadText, passage: Passage, read: list[Claim]
    ) -> Iterator[Claim]:
        if BARE in self._story and (parts := bare_parts(reading.story, read, self._pack)):
            yield Claim(BARE, Fact(value=True, source="text", evidence=passage.evidence(parts)))

    def _finding_claims(self, impression: Impression, passage: Passage) -> Iterator[Claim]:
        found = [each for each in impression.mentions if each.span.label in self._findings]
        by_name = defaultdict(list)
        for mention in found + impression.phrases:
            by_name[mention.span.label].append(mention)
        for name, mentions in by_name.items():
            if fact := _finding(mentions, passage):
                if fact.value and self._is_superseded(name, by_name):
                    fact = fact.model_copy(update=_SUPERSEDED)
                yield Claim(name, fact)

    def _story_claims(
        self, impression: Impression, passage: Passage, findings: Sequence[Claim]
    ) -> list[Claim]:
        """What the model makes of the story as a whole, for whatever no finding names."""
        heard = {
            name: [each for each in impression.mentions if each.span.label == name]
            for name in self._story
        }
        claims = []
        named = any(fact.value and self._pack.is_grouped(name) for name, fact in findings)
        if not named and (mentions := heard.get(COMPLAINT)):
            fact = _finding(mentions, passage)
            claims += [Claim(COMPLAINT, fact)] if fact and fact.value else []
        for risk in heard.get(HIGH_RISK, [])[:1]:
            evidence = _evidence([risk], passage)
            fact = Fact(value=round(risk.named, 2), source="model", evidence=evidence)
            claims.append(Claim(HIGH_RISK, fact))
        return claims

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
                value, evidence = choices[best.span.label], _evidence([best], passage)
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
        for resource, need in impression.resources.needs(self._lean_higher).items():
            if (name := RESOURCE_PREFIX + resource) in self._resources:
                confidence = need.probability if need.needed else 1 - need.probability
                words = evidence if need.needed else ()
                yield Claim(name, _from_model(need.needed, confidence, words))
        for name in self._pain:
            yield Claim(name, Fact(value=round(impression.pain), source="model", evidence=evidence))


def _finding(mentions: list[Mention], passage: Passage) -> Fact | None:
    """One present mention outweighs any number of denials: "no fever at home, febrile now"."""
    best = max(mentions, key=lambda each: each.present)
    doubtful = DOUBTFUL_FROM <= best.present < DOUBTFUL_UNTIL
    if best.present >= PRESENT_FROM:
        shown_from = max(PRESENT_FROM, best.present - EVIDENCE_WITHIN)
        present = [each for each in mentions if each.present >= shown_from]
        return _from_model(True, best.present, _evidence(present, passage), doubtful=doubtful)
    if doubtful:
        return _from_model(False, 1 - best.present, _evidence([best], passage), "uncertain", True)
    clearest = max(mentions, key=lambda each: each.named)
    if clearest.named < PRESENT_FROM:
        return None
    absent = {status: share for status, share in clearest.statuses.items() if status != "present"}
    status = max(absent, key=absent.__getitem__)
    return _from_model(False, 1 - best.present, _evidence([clearest], passage), status)


def _evidence(mentions: Iterable[Mention], passage: Passage) -> tuple[Evidence, ...]:
    return passage.evidence((each.span.start, each.span.end) for each in mentions)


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
