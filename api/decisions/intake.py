"""A case made from a row or a message, with what was sent and what could not be used."""

from dataclasses import dataclass, field
from typing import Any, Literal

from clinrules.engine import Value

IMPORTED = "imported"
"""The key of a record's request that holds its `Origin`. No caller can send it."""


@dataclass
class Origin:
    format: Literal["table", "fhir", "cds-hooks", "hl7v2"]
    sent: Any = field(repr=False)
    values: list[tuple[str, Value]] = field(default_factory=list)
    """Facts that have no field, and further values of a fact, of which the most urgent stands."""
    problems: list[str] = field(default_factory=list)
    """Each asks for review. Like warnings, they cannot be redacted, and so quote no text."""
    warnings: list[str] = field(default_factory=list)


@dataclass
class Intake:
    origin: Origin
    fields: dict[str, Any] = field(default_factory=dict, repr=False)

    def add_text(self, name: str, text: str) -> None:
        self.fields[name] = f"{self.fields[name]}\n\n{text}" if self.fields.get(name) else text
