"""Pain scores: "7/10", "seven out of ten", "pain score 3", "rates it a 6"."""

import re
from collections.abc import Iterator

from clinrules.extractors.notes.numbers.labels import LABEL
from clinrules.extractors.notes.numbers.lookalikes import is_strength
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.numerals import NUMBER_START, parse
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.values import FOREIGN_UNIT, Measurement
from clinrules.extractors.notes.numbers.words import occasions, vitals
from clinrules.extractors.notes.numbers.words.measures import ONES, SHORT_UNITS, TEENS

_POINTS = rf"(?:\d{{1,2}}+(?:\.\d)?+|{any_of(ONES, TEENS)})"
_SCORE = rf"(?:{_POINTS}(?:[ ]?-[ ]?|[ ](?:to|or)[ ]))? (?P<score>{_POINTS})\+?"
_TEN = r"(?:10|ten\b)"
_SCALE = rf"(?:0|1|zero|one)(?:[ ]?-[ ]?|[ -]to[ -]){_TEN}"

_LATER = ("now", "today", "currently")

_OUT_OF_TEN = verbose(rf"""
    (?=[\defnostz]) (?:{NUMBER_START}|(?<=pain)|(?<=\bp)) {_SCORE}
    (?: [ ]?[/\\][ ]?10 | [ -](?:out[ -]?of|outta|of|over|on)[ -](?:a[ ]possible[ ])?{_TEN}
      | [ ]on[ ](?:a|the)[ ]
        (?: (?:pain[ ])?scale(?:[ ](?:of|from)[ ]{_SCALE})? | {_SCALE} | {_TEN}[ -]point )
    )
    (?! \d | [/:]\d | \.\d\d | [ -]?(?:mg|days|times|tablets|pills|weeks)\b )
""")
_LABELLED = verbose(rf"""
    (?P<label>{any_of(vitals.PAIN_SCALES, vitals.PAIN_RATINGS, ["pain", "pian"], _LATER)})
    (?: [ ]?\({_SCALE}\) | [ ]{_SCALE}(?=[ ]?:) | [ :=#~|*"-] | \.\.++ | ,(?=[ ]score)
      | (?<=:)[ ]?\n
      | \b(?:is|was|of|a|an|as|at|it|the|her|his|their|pain|now|currently|about|around|score)\b
    ){{0,16}}+
    {_SCORE}
    (?! [/:.,-]?\d | {FOREIGN_UNIT} | [ ]?(?:%|{any_of(SHORT_UNITS)}(?!/)) )
""")
_ENDS_THERE = verbose(rf"""
    [ ]* (?: $ | [\n.,;|()] | [/-][ ] | {LABEL}
           | -?(?:at[ ]rest|sharp|dull|constant|worst|severe|moderate|mild|no[ ]pain)\b
           | {any_of(occasions.TRIAGE, occasions.NOW)} )
""")
_SCORED = verbose(r"(?:pain\D{0,12}\b\d|\d/10)[a-z ]{0,20}(?:,|but)[ ]$")
_CLOCK_TIME = verbose(r"\bat\b")
_PAIN_WORD = verbose(any_of(vitals.PAIN, vitals.PAIN_SCALES))
_PAIN_LEADS = verbose(rf"{any_of(vitals.PAIN, vitals.PAIN_SCALES)} [a-z :=(-]{{0,14}}$")
_PAIN_NEXT = verbose(rf"[ ](?:[a-z]+[ ]){{0,2}}{any_of(vitals.PAIN)}")
_NOT_PAIN = verbose(rf"{any_of(vitals.NOT_PAIN)} [ :]* (?:(?:level|is|was|of|as|an?)[ ])* $")


def read_pain(note: Note) -> Iterator[Measurement]:
    """Read every stated score, taking the top of a range."""
    for found in _OUT_OF_TEN.finditer(note.text):
        lead = note.before(found.start())[-30:]
        label = _PAIN_LEADS.search(lead)
        is_other = _NOT_PAIN.search(lead) or (not label and is_strength(note, *found.span()))
        if is_other and not _PAIN_NEXT.match(note.text, found.end()):
            continue
        start = found.start() - (len(label[0]) if label else 0)
        if note.is_free(*found.span()):
            yield _score(
                note, found, start if note.is_free(start, found.start()) else found.start()
            )
    for found in _LABELLED.finditer(note.text):
        if note.is_free(*found.span()) and _is_score(note, found):
            yield _score(note, found, found.start())


def _is_score(note: Note, found: re.Match[str]) -> bool:
    """Tell "pain 6" from "pain at 6", "pain 2 loose stools" and "1. pain 2. cough"."""
    if found["label"] in vitals.PAIN_RATINGS:
        surroundings = note.text[max(found.start() - 60, 0) : found.end()]
        return " it " in found[0] or bool(_PAIN_WORD.search(surroundings))
    if found["label"] in _LATER:  # "Usual pain 3, today 9".
        if not _SCORED.search(note.before(found.start())):
            return False
    elif found["label"] not in ("pain", "pian"):
        return True
    previous_item = rf"(?:^|\s){parse(found['score']) - 1:.0f}[.)]"
    return bool(
        (_ENDS_THERE.match(note.text, found.end()) or " of " in found[0])
        and not _CLOCK_TIME.search(found[0])
        and parse(found["score"]) < 20
        and not re.search(previous_item, note.text[max(found.start() - 30, 0) : found.start()])
    )


def _score(note: Note, found: re.Match[str], start: int) -> Measurement:
    note.claim(start, found.end())
    return Measurement("pain", (("pain", parse(found["score"])),), start, found.end())
