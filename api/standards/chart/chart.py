"""One patient's visit as a message tells it. The readers of each standard fill it in."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from clinrules.api.decisions.case import InvalidCase, Problem
from clinrules.api.decisions.intake import Intake
from clinrules.api.standards.chart.entries import Entry
from clinrules.api.standards.chart.readings import Reading
from clinrules.api.standards.chart.spans import Span
from clinrules.api.standards.chart.visit import Visit
from clinrules.engine import Pack, Value

MAX_ENTRIES = 4_000
MAX_ENTRIES_LENGTH = 500_000
_OF_A_SPECIMEN = re.compile(
    r"(?=.{,200}$)(?:(?:specimen|sample|is|was|slight(?:ly)?|moderate(?:ly)?|gross(?:ly)?|present|"
    r"ha?emoly[sz]ed|ha?emolysis|lipa?emic|lipa?emia|clotted|qns|please|recollect)\b\W*+)++",
    re.IGNORECASE,
)


def too_many_entries() -> InvalidCase:
    cause = (
        f"a message has at most {MAX_ENTRIES:,} reasons, conditions and medicines, "
        f"of {MAX_ENTRIES_LENGTH:,} characters in all"
    )
    return InvalidCase([Problem((), cause)])


class Remark(NamedTuple):
    """It quotes nothing, and is dropped if its time is well before the visit."""

    text: str
    time: Span | None
    asks_for_review: bool


@dataclass
class Chart:
    intake: Intake
    pack: Pack
    is_live: bool = False
    """The patient is here now, whatever the age of the newest reading."""
    births: list[Span] = field(default_factory=list)
    arrived: Span | None = None
    left: Span | None = None
    sent_at: Span | None = None
    readings: defaultdict[str, list[Reading]] = field(default_factory=lambda: defaultdict(list))
    mentions: list[tuple[str, Reading]] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """The places of observations that gave nothing."""
    used: dict[str, None] = field(default_factory=dict)
    """The places that gave a value."""
    _length: int = 0

    @property
    def fields(self) -> dict[str, Any]:
        return self.intake.fields

    def warn(self, text: str, time: Span | None = None) -> None:
        self.remarks.append(Remark(text, time, asks_for_review=False))

    def doubt(self, text: str, time: Span | None = None) -> None:
        self.remarks.append(Remark(text, time, asks_for_review=True))

    def mention(self, name: str, value: Value, place: str, time: Span | None = None) -> None:
        """Add words to a text field, or state a finding, if the time is within the visit."""
        self.mentions.append((name, Reading(value, time, place)))

    def comment(self, lines: Iterable[str], place: str, time: Span | None = None) -> None:
        """Add to the note whatever is about the patient, and not only about a specimen."""
        if told := [line for line in lines if not _OF_A_SPECIMEN.fullmatch(line.strip())]:
            self.mention("note", "\n".join(told), place, time)

    def enter(self, *entries: Entry) -> None:
        self.entries += entries
        self._length += sum(len(text) for each in entries for text in each.concept.texts)
        if len(self.entries) > MAX_ENTRIES or self._length > MAX_ENTRIES_LENGTH:
            raise too_many_entries()

    @cached_property
    def stated_time(self) -> Span | None:
        """Ask only once the whole message is on the chart."""
        if self.arrived or self.is_live:
            return self.arrived
        times = (each.time for readings in self.readings.values() for each in readings)
        others = (*(each.time for each in self.remarks), *(each.time for _, each in self.mentions))
        newest = max(filter(None, times), default=self.sent_at)
        return newest or max(filter(None, others), default=None)

    @cached_property
    def visit(self) -> Visit:
        limits = self.pack.header.messages
        return Visit(self.stated_time or Span.now(), self.left, limits.within_days)
