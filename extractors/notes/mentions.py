"""From a text to its mentions, in two readings.

The first reading finds the asides: names, lists, screens and advice. The second reads what is left,
with its spelling mended. So a note is judged by the same words whoever it names, and whatever a
record system has added to it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from clinrules.engine import Pack
from clinrules.extractors.notes.cues import with_ruling_out, without_false_denial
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

_AFTER_AN_ASIDE = re.compile(r"[.,;:|)\]]*(?:[ \t]+[|\u2013\u2014-](?= ))?\s*")


class Reading(NamedTuple):
    whole: Transcript
    story: Transcript
    """The text without its asides."""
    impression: Impression
    """Its spans point into the text as it was sent."""


class MentionFinder:
    def __init__(self, pack: Pack, model: NoteModel) -> None:
        self._pack, self._model = pack, model
        self._findings = pack.read_by("findings")
        self._phrases = PhraseFinder(
            {name: spec.phrases for name, spec in pack.facts.items() if spec.phrases}
        )

    def read(self, text: str) -> Reading:
        whole = Transcript.of(text)
        for step in (markup.tags, markup.entities, layout.leaders, layout.edges):
            whole = whole.edited(step(whole.text))
        dashes, unsure = layout.bullets(whole.text)
        whole = whole.edited(dashes)

        first = self._impression(whole.text)
        asides = list(self._asides(whole.text, first))
        story = whole.edited([*asides, *self._corrections(whole.text, first)])
        impression = _placed(first, whole)
        if story is not whole:
            story = story.edited(layout.edges(story.text))
            removed = [whole.origin(start, end) for start, end, _ in asides]
            second = _placed(self._impression(story.text), story)
            impression = replace(
                second,
                mentions=second.mentions + _touching(impression.mentions, removed),
                phrases=second.phrases + _touching(impression.phrases, removed),
            )
        items = {whole.origin(start, start + 1)[0] for start in unsure}
        hedged = impression.map(lambda each: each.hedged() if each.span.start in items else each)
        return Reading(whole, story, hedged)

    def _impression(self, text: str) -> Impression:
        impression = self._model.read(text, list(self._phrases.find(text)))
        mentions = [self._in_this_pack(each) for each in impression.mentions]
        phrases = [with_ruling_out(each, text) for each in impression.phrases]
        impression = replace(impression, mentions=mentions, phrases=phrases)
        return impression.map(lambda each: self._in_context(each, text))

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

    def _asides(self, text: str, first: Impression) -> Iterator[Edit]:
        """Whatever may hold a present finding is no aside."""
        telling = [each for each in first.mentions + first.phrases if each.present >= DOUBTFUL_FROM]
        for _, start, end in first.asides:
            if not _touching(telling, [(start, end)]):
                after = _AFTER_AN_ASIDE.match(text, end)
                yield Edit(start, after.end() if after else end)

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
