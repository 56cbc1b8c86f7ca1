"""An observation, whichever standard carried it."""

import re
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from clinrules.api.standards.chart.concepts import Concept
from clinrules.api.standards.chart.spans import Span

COMPARATORS = ("<", "<=", ">=", ">")
# HL7's interpretation codes. "<" and ">" are off the instrument's scale.
CRITICAL = frozenset({"LL", "HH", "AA", "<", ">"})
NORMAL = frozenset({"N", "NEG", "ND", "NR"})
_FLAG_WORDS = {
    "LL": r"LLL|CL|PL|L!!?|(CRIT|PANIC)\w* LOW?",
    "HH": r"HHH|CH|PH|H!!?|(CRIT|PANIC)\w* HI(GH)?",
    "AA": r"C|!!|(CRIT|PANIC).*",
    "<": r"<.*|OFF.SCALE LOW|NEGATIVE-INFINITY",
    ">": r">.*|OFF.SCALE HIGH|POSITIVE-INFINITY",
    "N": r"NORMAL|NEGATIVE",
}
_CONCENTRATION = re.compile(r"/ ?(?:[dmuµ]?l|mcl|mm3)\b", re.IGNORECASE)


class Answer(NamedTuple):
    """An observation's value. A coded one has concepts, and perhaps a score as well."""

    number: float | None = None
    unit: str = ""
    comparator: str = ""
    text: str = ""
    concepts: tuple[Concept, ...] = ()
    is_opaque: bool = False
    """There is a value, in a form that is not read: a range, a waveform or a document."""

    @classmethod
    def coded(cls, concepts: Iterable[Concept], score: float | None = None) -> "Answer":
        named = tuple(filter(None, concepts))
        return cls(score, text=named[0].label if named else "", concepts=named)

    @property
    def codes(self) -> list[str]:
        return [code for concept in self.concepts for code in concept.codes]

    @property
    def as_concepts(self) -> tuple[Concept, ...]:
        return self.concepts or (Concept.of((), [self.text]),)

    def __bool__(self) -> bool:
        return bool(self.number is not None or self.text.strip() or self.concepts or self.is_opaque)


class Observation(NamedTuple):
    place: str
    concept: Concept
    answer: Answer
    time: Span | None
    flags: frozenset[str] = frozenset()
    normal_range: tuple[float, float] = (-inf, inf)
    notes: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    is_elsewhere: bool = False
    why_absent: str = ""
    """A standard reason for having no value, such as ": not-performed"."""

    @property
    def is_laboratory(self) -> bool:
        return "laboratory" in self.categories or bool(_CONCENTRATION.search(self.answer.unit))


def flags_of(written: Iterable[str]) -> frozenset[str]:
    """Bring senders' own spellings, such as "Critical low", to HL7's codes."""
    return frozenset(
        next((flag for flag, words in _FLAG_WORDS.items() if re.fullmatch(words, text)), text)
        for each in written
        if (text := each.strip().upper()[:100])
    )
