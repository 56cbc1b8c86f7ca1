"""From a text to its mentions, in two readings.

The first reading finds the asides: names, lists, screens and advice. The second reads what is left,
with its spelling mended. So a note is judged by the same words whoever it names, and whatever a
record system has added to it.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from clinrules.engine import Pack
from clinrules.extractors.notes.codes.decoding import Code, CodedFinding, coded_findings, decoded
from clinrules.extractors.notes.denials import with_ruling_out, without_false_denial
from clinrules.extractors.notes.impression import (
    DOUBTFUL_FROM,
    Impression,
    Mention,
    NoteModel,
    Span,
)
from clinrules.extractors.notes.phrases import PhraseFinder
from clinrules.extractors.notes.text import layout, markup
from clinrules.extractors.notes.text.transcript import Edit, Transcript


class ReadText(NamedTuple):
    whole: Transcript
    story: Transcript
    """The text without its asides."""
    impression: Impression
    """Its spans point into the text as it was sent."""
    codes: Sequence[Code]


class MentionFinder:
    def __init__(self, pack: Pack, model: NoteModel) -> None:
        self._pack, self._model = pack, model
        self._findings = pack.read_by("findings")
        self._phrases = PhraseFinder(
            {name: spec.phrases for name, spec in pack.facts.items() if spec.phrases}
        )

    def read(self, text: str, fields: Collection[tuple[int, int]] = ()) -> ReadText:
        """`fields` are the spans of the text's fields, if it has several."""
        whole = Transcript.of(text)
        for step in (markup.tags, markup.entities, layout.leaders, layout.edges):
            whole = whole.edited(step(whole.text))
        whole, codes = decoded(self._pack, whole, fields or [(0, len(text))])
        dashes, unsure = layout.bullets(whole.text)
        whole = whole.edited(dashes)

        first = self._impression(whole, codes)
        asides = self._asides(first)
        story = whole.edited([*asides, *self._corrections(whole.text, first)])
        impression = _placed(first, whole)
        if story is not whole:
            story = story.edited(layout.edges(story.text))
            removed = [whole.origin(start, end) for start, end, _ in asides]
            second = _placed(self._impression(story, codes), story)
            impression = replace(
                second,
                mentions=second.mentions + _touching(impression.mentions, removed),
                phrases=second.phrases + _touching(impression.phrases, removed),
            )
        items = [whole.origin(*span) for span in unsure]
        hedged = impression.map(lambda each: each.hedged() if _touching([each], items) else each)
        return ReadText(whole, story, self._without_history(hedged, codes), codes)

    def _without_history(self, impression: Impression, codes: Sequence[Code]) -> Impression:
        """No complaint lies in a code of history, however its description reads."""
        history = {(code.start, code.end) for code in codes if code.is_history}

        def as_past(mention: Mention) -> Mention:
            name, start, end = mention.span
            is_past = (start, end) in history and self._pack.is_grouped(name)
            return replace(mention, statuses={"present": 0.0, "past": 1.0}) if is_past else mention

        return impression.map(as_past)

    def _impression(self, transcript: Transcript, codes: Sequence[Code]) -> Impression:
        text, coded = transcript.text, list(coded_findings(codes, transcript))
        spans = [*(each.head for each in coded), *self._phrases.find(text)]
        impression = self._model.read(text, spans)
        mentions = [self._in_this_pack(each) for each in impression.mentions]
        phrases = [
            *map(self._of_code, coded, impression.phrases),
            *impression.phrases[len(coded) :],
        ]
        phrases = [with_ruling_out(each, text) for each in phrases]
        impression = replace(impression, mentions=mentions, phrases=phrases)
        return impression.map(lambda each: self._in_context(each, text))

    def _of_code(self, coded: CodedFinding, judged: Mention) -> Mention:
        """A standing condition's description may sound past: "Old myocardial infarction"."""
        mention = coded.mention(judged)
        return mention.as_present("past") if self._is_standing(mention.span.label) else mention

    def _in_this_pack(self, mention: Mention) -> Mention:
        name = mention.span.label
        if name not in self._findings:
            name = self._model.broader.get(name, name)
        return replace(mention, span=mention.span._replace(label=name))

    def _in_context(self, mention: Mention, text: str) -> Mention:
        name = mention.span.label
        lasting = name in self._pack.facts and self._pack.facts[name].lasting
        standing = lasting or self._is_standing(name)
        mention = without_false_denial(mention, text, standing=standing)
        return mention.as_present("past") if lasting else mention

    def _is_standing(self, name: str) -> bool:
        """The model's findings that are no complaint are conditions, devices and medicines."""
        return name in self._findings and not self._pack.is_grouped(name)

    def _asides(self, first: Impression) -> list[Edit]:
        """Whatever may hold a present finding is no aside."""
        telling = [each for each in first.mentions + first.phrases if each.present >= DOUBTFUL_FROM]
        return [Edit(*span) for span in first.asides if not _touching(telling, [span])]

    def _corrections(self, text: str, first: Impression) -> Iterator[Edit]:
        """A site's phrase, a drug's name and a word of another language are not misspelt."""
        understood = first.phrases + [
            each
            for each in first.mentions
            if each.named > 0.9 and self._is_standing(each.span.label)
        ]
        for edit in self._model.speller.corrections(text):
            if not _touching(understood, [(edit.start, edit.end)]):
                yield edit


def _placed(impression: Impression, transcript: Transcript) -> Impression:
    def in_original(mention: Mention) -> Mention:
        label, start, end = mention.span
        return replace(mention, span=Span(label, *transcript.origin(start, end)))

    return impression.map(in_original)


def _touching(mentions: Sequence[Mention], spans: Sequence[tuple[int, int]]) -> list[Mention]:
    return [
        each
        for each in mentions
        if any(start < each.span.end and each.span.start < end for start, end in spans)
    ]
