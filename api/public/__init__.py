"""Clinical decisions that can be checked: models read, rules decide, an audit trail remembers."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from clinrules.api.decisions.case import Case, InvalidCase
    from clinrules.api.decisions.decision import Decision
    from clinrules.api.decisions.settings import Settings
    from clinrules.api.decisions.triager import Triager, triage
    from clinrules.engine import ClinrulesError

__all__ = ["Case", "ClinrulesError", "Decision", "InvalidCase", "Settings", "Triager", "triage"]

# This file runs on every import of any part of the package, so names load on first use.
_HOMES = {
    "Case": "api.decisions.case",
    "ClinrulesError": "engine",
    "Decision": "api.decisions.decision",
    "InvalidCase": "api.decisions.case",
    "Settings": "api.decisions.settings",
    "Triager": "api.decisions.triager",
    "triage": "api.decisions.triager",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'clinrules' has no attribute '{name}'")
        return getattr(import_module(f"clinrules.{_HOMES[name]}"), name)
