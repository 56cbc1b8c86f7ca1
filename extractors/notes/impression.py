"""What a note model makes of one text, and the interface that every note model has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from clinrules.extractors.inference.network import Blueprint
from clinrules.extractors.notes.marked import Status
from clinrules.extractors.notes.resources import Forecast
from clinrules.extractors.notes.text.spelling import Speller

PRESENT_FROM = 0.5
# Under-triage is the worse error, so doubt reaches further below even odds than above.
DOUBTFUL_FROM, DOUBTFUL_UNTIL = 0.2, 0.65


class Span(NamedTuple):
    label: str
    start: int
    end: int


@dataclass(frozen=True)
class Mention:
    span: Span
    named: float
    """The probability that the words are about this label."""
    statuses: dict[Status, float]

    @property
    def present(self) -> float:
        return self.named * self.statuses["present"]

    def as_present(self, status: Status) -> "Mention":
        present = self.statuses["present"] + self.statuses.get(status, 0.0)
        return replace(self, statuses={**self.statuses, "present": present, status: 0.0})

    def hedged(self) -> "Mention":
        """Leave it present if it is, but in doubt."""
        in_doubt = (PRESENT_FROM + DOUBTFUL_UNTIL) / 2
        if self.present <= in_doubt:
            return self
        return replace(self, named=self.named * in_doubt / self.present)


@dataclass(frozen=True)
class Impression:
    mentions: list[Mention]
    phrases: list[Mention]
    resources: Forecast
    pain: float
    asides: Sequence[tuple[int, int]] = ()

    def map(self, change: Callable[[Mention], Mention]) -> "Impression":
        mentions, phrases = list(map(change, self.mentions)), list(map(change, self.phrases))
        return replace(self, mentions=mentions, phrases=phrases)


class NoteModel(Protocol):
    versions: dict[str, str]
    blueprints: Sequence[Blueprint]
    broader: Mapping[str, str]
    speller: Speller

    def read(self, text: str, phrases: Sequence[Span] = ()) -> Impression:
        """Find mentions, and judge the status of the phrases that the caller found."""
