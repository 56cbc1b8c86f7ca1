"""A case made from a row or a message, with what was sent and what could not be used."""

from dataclasses import dataclass, field
from typing import Any

from clinrules.audit.trail.record import Origin


@dataclass
class Intake:
    origin: Origin
    fields: dict[str, Any] = field(default_factory=dict, repr=False)

    def add_text(self, name: str, text: str) -> None:
        self.fields[name] = f"{self.fields[name]}\n\n{text}" if self.fields.get(name) else text
