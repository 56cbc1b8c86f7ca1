"""The `clinrules` command. It imports only the command that runs, so that each starts quickly."""

import os
import signal
import sys
from importlib import import_module
from typing import Any

from typer import Typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_command

# Each is a module of `commands` with an `app`.
COMMANDS = {
    "triage": "Decide one case, record it, and explain it.",
    "batch": "Decide and record every case in a table or a file of cases.",
    "report": "Write a decision's report as one HTML page.",
    "serve": "Serve the review pages and the REST interface.",
    "audit": "List, verify, export, redact and back up recorded decisions.",
    "keys": "Manage the keys that the server accepts.",
    "users": "Manage the accounts that can sign in.",
    "rules": "Write, check, test, compare and activate a rule pack.",
    "hygiene": "Audit hand hygiene from depth sensors.",
    "evaluate": "Compare the levels with your nurses', with outcomes, or with labels.",
    "train": "Train a model.",
    "models": "Gather the models for use with no network.",
    "demo": "Fill a demonstration database with invented visits.",
}


class _OnDemand(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = {name: TyperCommand(name, help=text) for name, text in COMMANDS.items()}

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if (name := args[0]) in COMMANDS:
            command = get_command(import_module(f"clinrules.api.commands.{name}").app)
            command.name, command.help = name, command.help or COMMANDS[name]
            self.commands[name] = command
        return super().resolve_command(ctx, args)


app = Typer(
    cls=_OnDemand,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # They would print local variables, and so patient text.
    rich_markup_mode=None,
)


@app.callback()
def _clinrules() -> None:
    """Clinical decision support with evidence, rules and an audit trail."""


def main() -> None:
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    # Unwinding removes the half-written files, which can hold patient text.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        app()
    except OSError as error:
        sys.exit(f"error: {error.filename or 'system'}: {error.strerror or error}")
    except Exception as error:
        from clinrules.engine import ClinrulesError

        if not isinstance(error, ClinrulesError):
            raise
        sys.exit(f"error: {error}")
