"""The `clinrules` command. Torch and the web server load only in commands that use them."""

import os
import sys

import typer

from clinrules.api.commands import audit, evaluate, keys, rules, serve, train, triage
from clinrules.engine import ClinrulesError

app = typer.Typer(
    help="ESI v5 triage decision support with evidence, rules and an audit trail.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # They would print local variables, and so patient text.
    rich_markup_mode=None,
)
app.command(context_settings={"ignore_unknown_options": True})(triage.triage)
app.command()(triage.batch)
app.command()(triage.report)
app.command()(serve.serve)
app.command()(evaluate.evaluate)
app.add_typer(audit.app, name="audit")
app.add_typer(keys.app, name="keys")
app.add_typer(rules.app, name="rules")
app.add_typer(train.app, name="train")


def main() -> None:
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    try:
        app()
    except ClinrulesError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(f"error: {error.filename or 'system'}: {error.strerror or error}")
