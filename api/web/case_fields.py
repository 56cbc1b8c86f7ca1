"""The fields of a pack's form, and the case that they make."""

from collections.abc import Mapping
from typing import Any

from clinrules.api.decisions.case import FACT_FIELDS, TEXT_FIELDS
from clinrules.api.decisions.readers import is_read_from_text, reads_text
from clinrules.engine import FactSpec, Pack

_TEMPERATURE = "temperature_c"
MOST_IN_VIEW = 16


class CaseFields:
    """A field for each fact that a case has a field for, that is expected, or that is not read."""

    def __init__(self, pack: Pack) -> None:
        self.has_text = reads_text(pack)
        usual = {name: pack.facts[name] for name in FACT_FIELDS if name in pack.facts}
        usual |= {name: spec for name, spec in pack.facts.items() if spec.expected}
        others = {
            name: spec
            for name, spec in pack.facts.items()
            if name not in usual and (spec.given_by_caller or not is_read_from_text(spec))
        }
        # A triage nurse is in a hurry, and a long list would hide the button.
        is_short = not pack.can_triage and len(usual | others) <= MOST_IN_VIEW
        self.in_view: dict[str, FactSpec] = usual | others if is_short or not usual else usual
        self.folded = {name: spec for name, spec in others.items() if name not in self.in_view}
        self._inputs = {self.input_name(name): name for name in self.in_view | self.folded}
        self._inputs |= {name: name for name in ("encounter_id", "nurse_level", *TEXT_FIELDS)}
        self.names = [*self._inputs, "unit"]

    @staticmethod
    def input_name(fact: str) -> str:
        if fact == _TEMPERATURE:
            return "temperature"
        return fact if fact in FACT_FIELDS else f"facts.{fact}"

    def case(self, typed: Mapping[str, str]) -> dict[str, Any]:
        case: dict[str, Any] = {}
        for name, field in self._inputs.items():
            if not typed[name].strip():
                continue
            if name.startswith("facts."):
                case.setdefault("facts", {})[field] = typed[name].strip()
            elif field == _TEMPERATURE and typed["unit"] == "f":
                case["temperature_f"] = typed[name]
            else:
                case[field] = typed[name]
        return case

    def has_folded_value(self, typed: Mapping[str, str]) -> bool:
        return any(typed.get(self.input_name(name)) for name in self.folded)

    def input_at(self, path: tuple[str, ...]) -> str:
        """Return the input that a refused field of the case was typed in."""
        return (
            "temperature"
            if path[:1] in (("temperature_c",), ("temperature_f",))
            else ".".join(path)
        )
