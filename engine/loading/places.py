"""Where in a file each key and value was written."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import yaml

from clinrules.engine.faults import Fault, Mistake
from clinrules.engine.pack.conditions import KeyPath
from clinrules.engine.pack.site import BUILT_IN

_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")  # As YAML counts lines.


@dataclass(eq=False)
class Sheet:
    """A file's text, and the parser's event for each key and value in it."""

    name: str
    text: str
    keys: dict[KeyPath, yaml.Event] = field(default_factory=dict)
    values: dict[KeyPath, yaml.Event] = field(default_factory=dict)
    mended: set[KeyPath] = field(default_factory=set)
    """Paths whose faults are reported, and that now hold a stand-in or nothing."""

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_BREAK.split(self.text)

    def fault(self, line: int, column: int, cause: str, **details: Any) -> Fault:
        """Lines and columns count from zero here, as the parser's do."""
        source = self.lines[line] if line < len(self.lines) else ""
        return Fault(self.name, line + 1, cause, column + 1, source=source, **details)

    def fault_at(self, event: yaml.Event | None, cause: str, **details: Any) -> Fault:
        """Underline the fault's subject within the event, or else all of the event's first line."""
        if not (event and (start := event.start_mark) and (end := event.end_mark)):
            return self.fault(0, 0, cause, **details)
        if subject := details.get("subject", "")[:100]:
            word = re.compile(rf"(?<!\w){re.escape(subject)}(?!\w)")
            for line, text in enumerate(self.lines[start.line : end.line + 1], start.line):
                first = start.column if line == start.line else 0
                if found := word.search(text, first, end.column if line == end.line else len(text)):
                    return self.fault(line, found.start(), cause, width=len(subject), **details)
        width = end.column - start.column if end.line == start.line else len(self.text)
        return self.fault(start.line, start.column, cause, width=width, **details)


@dataclass(frozen=True)
class Place:
    """A spot in a file, which can be narrowed to a key inside it."""

    sheet: Sheet
    path: KeyPath = ()

    def __str__(self) -> str:
        return f"{self.sheet.name}:{self.key_fault('').line}"

    def at(self, *keys: str | int) -> "Place":
        return Place(self.sheet, (*self.path, *keys))

    @property
    def is_built_in(self) -> bool:
        return self.sheet.name.startswith(BUILT_IN)

    @property
    def is_mended(self) -> bool:
        """Whether a fault here, or around here, is reported already."""
        return any(self.path[:depth] in self.sheet.mended for depth in range(len(self.path) + 1))

    @property
    def holds_mended(self) -> bool:
        """Whether a fault here, or inside here, is reported already."""
        return any(path[: len(self.path)] == self.path for path in self.sheet.mended)

    def fault(self, cause: str, code: str = "invalid", hint: str = "", **details: Any) -> Fault:
        """Point at a single value, or else at the key of a list or mapping."""
        path = self._written
        value = self.sheet.values.get(path)
        if not (isinstance(value, yaml.ScalarEvent) and value.value):
            value = self.sheet.keys.get(path, value)
        return self.sheet.fault_at(value, cause, code=code, hint=hint, **details)

    def key_fault(self, cause: str, code: str = "invalid", hint: str = "", **details: Any) -> Fault:
        path = self._written
        event = self.sheet.keys.get(path) or self.sheet.values.get(path)
        return self.sheet.fault_at(event, cause, code=code, hint=hint, **details)

    def of(self, mistake: Mistake) -> Fault:
        return self.fault(str(mistake), mistake.code, mistake.hint, subject=mistake.subject)

    @property
    def _written(self) -> KeyPath:
        """The longest start of the path that is in the file."""
        path = self.path
        while path and path not in self.sheet.values:
            path = path[:-1]
        return path
