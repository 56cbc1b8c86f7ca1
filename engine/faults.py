"""What is wrong with a pack, and where."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice
from typing import Literal

MAX_FAULTS = 200
_MAX_CANDIDATES = 1_000
_SHOWN_BEFORE, _SHOWN_WIDTH, _SHOWN_CAUSE = 80, 140, 600


class ClinrulesError(Exception):
    """A failure that the user can put right. Its message is safe to show and to log."""


class Mistake(ValueError):
    """A fault whose place is not yet known."""

    def __init__(self, cause: str, code: str, hint: str = "", subject: str = "") -> None:
        super().__init__(cause)
        self.code, self.hint, self.subject = code, hint, subject


@dataclass(frozen=True, order=True)
class Fault:
    file: str
    line: int
    cause: str
    column: int = 1
    code: str = "invalid"
    hint: str = ""
    severity: Literal["error", "warning"] = "error"
    subject: str = field(default="", compare=False)
    """The name that the fault is about, if it is about one."""
    source: str = field(default="", compare=False)
    """The line as it was written."""
    width: int = field(default=1, compare=False)

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        lines = [f"{place}: {self.severity}[{self.code}]: {self.cause[:_SHOWN_CAUSE]}"]
        if self.source.strip():
            start = max(0, self.column - 1 - _SHOWN_BEFORE)
            shown, before = self.source[start : start + _SHOWN_WIDTH], self.column - 1 - start
            carets = "^" * max(1, min(self.width, len(shown) - before))
            lines += [f"{self.line:5} | {shown}", f"{'':5} | {' ' * before}{carets}"]
        lines += [f"  {line}" for line in self.hint.splitlines()]
        return "\n".join(map(printable, lines))


class PackError(ClinrulesError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = in_order(faults)
        super().__init__("\n".join(map(str, self.faults)))


def in_order(faults: Iterable[Fault]) -> list[Fault]:
    """Sort by place, and drop repeats. A number that is wrong for several facts is one fault."""
    distinct: dict[tuple[str, int, int, str], Fault] = {}
    for fault in sorted(faults, key=lambda fault: (len(fault.cause), fault)):
        kind = fault.code if fault.code in ("wrong-unit", "out-of-range") else fault.cause
        distinct.setdefault((fault.file, fault.line, fault.column, kind), fault)
    return [distinct[key] for key in sorted(distinct)]


def printable(line: str) -> str:
    """Keep a file's control characters from acting on the terminal."""
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)


def closest(name: str, known: Iterable[str]) -> str | None:
    candidates = list(islice(known, _MAX_CANDIDATES))
    return next(iter(get_close_matches(name[:100].lower(), candidates, n=1)), None)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    close = closest(name, known)
    return f'Did you mean "{close}"?' if close else ""


def name_hint(name: str, known: Collection[str]) -> str:
    choices = f"Choose from: {', '.join(known)}." if 0 < len(known) <= 10 else ""
    return did_you_mean(name, known) or choices or '"clinrules rules docs" lists the names.'


def suggestion(name: str, known: Iterable[str]) -> str:
    """Return a hint to append to a message, or nothing if no known name is close."""
    hint = did_you_mean(name, known)
    return hint and f". {hint}"
