"""What is wrong with a pack, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class ClinrulesError(Exception):
    """A failure that the user can put right. Its message is safe to show and to log."""


@dataclass(frozen=True, order=True)
class Fault:
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class PackError(ClinrulesError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


def suggestion(name: str, known: Iterable[str]) -> str:
    """Return a hint to append to a message, or nothing if no known name is close."""
    close = get_close_matches(name.lower(), list(known), n=1)
    return f'. Did you mean "{close[0]}"?' if close else ""
