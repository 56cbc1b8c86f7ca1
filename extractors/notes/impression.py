"""What a note model makes of one text, and the interface that every note model has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from clinrules.extractors.inference.network import Blueprint
from clinrules.extractors.notes.marked import Status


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


@dataclass(frozen=True)
class Need:
    needed: bool
    probability: float


@dataclass(frozen=True)
class Impression:
    mentions: list[Mention]
    phrases: list[Mention]
    resources: dict[str, Need]
    pain: float


class NoteModel(Protocol):
    versions: dict[str, str]
    blueprints: Sequence[Blueprint]

    def read(self, text: str, phrases: Sequence[Span] = ()) -> Impression:
        """Find mentions, and judge the status of the phrases that the caller found."""
