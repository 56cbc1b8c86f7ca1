"""Putting words in the place of each code, and finding those words again."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from clinrules.engine import Pack
from clinrules.extractors.notes.codes import icd
from clinrules.extractors.notes.codes.forms import Written, written_codes
from clinrules.extractors.notes.impression import Mention, Span
from clinrules.extractors.notes.text.transcript import Edit, Transcript

_DENIES = re.compile(r"\b(?:without|not|no)\b", re.IGNORECASE)
_HISTORY = ("Personal history", "Family history")
_QUALIFIER = re.compile(r"[,;]| [(\[]| (?:without|not)\b")


class Code(NamedTuple):
    """Its offsets point into the text as it was sent."""

    start: int
    end: int
    findings: tuple[str, ...]
    alone: bool
    is_history: bool


class CodedFinding(NamedTuple):
    words: Span
    head: Span
    """The words to judge it by: "concussion without loss of consciousness" is not denied."""
    alone: bool

    def mention(self, judged: Mention) -> Mention:
        """In a field of codes alone, nothing can deny one."""
        if self.alone:
            return Mention(self.words, 1.0, {"present": 1.0})
        return replace(judged, span=self.words)


def decoded(
    pack: Pack, transcript: Transcript, fields: Iterable[tuple[int, int]]
) -> tuple[Transcript, list[Code]]:
    edits, codes = [], []
    for span in fields:
        field, offset = transcript.within(*span), _offset(transcript, span[0])
        for written in written_codes(field.text):
            findings = pack.coded(written.system, written.code)
            if words := _words_for(written, [pack.label(name) for name in findings]):
                start, end = offset + written.start, offset + written.end
                edits.append(Edit(start, end, words))
                # The "without" of a description must not reach the next complaint.
                if _DENIES.search(words) and transcript.text.startswith((",", " ", "/"), end):
                    edits.append(Edit(end, end + 1, ". "))
                origin = transcript.origin(start, end)
                codes.append(Code(*origin, findings, written.alone, words.startswith(_HISTORY)))
    return transcript.edited(edits), codes


def _words_for(written: Written, labels: list[str]) -> str | None:
    if written.system == "icd10cm":
        official = icd.description(written.code)
        # A code of another edition, such as the WHO's R07.4, may still lie under a listed one.
        if official or not written.announced:
            return official
    return ", ".join(labels)


def coded_findings(codes: Iterable[Code], transcript: Transcript) -> Iterator[CodedFinding]:
    """Return the findings of those listed codes whose words the transcript still has."""
    for code in codes:
        if code.findings and (words := transcript.within(code.start, code.end).text).strip():
            start, qualifier = _offset(transcript, code.start), _QUALIFIER.search(words, 2)
            end = start + len(words)
            head_end = start + qualifier.start() if qualifier else end
            for name in code.findings:
                yield CodedFinding(Span(name, start, end), Span(name, start, head_end), code.alone)


def _offset(transcript: Transcript, position: int) -> int:
    return len(transcript.within(0, position).text)
