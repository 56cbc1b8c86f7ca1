"""Measuring accuracy on labelled cases."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from clinrules.api.commands.options import (
    AcuityModel,
    NoteModel,
    PackName,
    Rules,
    command_group,
    settings_from,
    warn_of_unused,
)
from clinrules.api.decisions.in_force import PacksInForce
from clinrules.api.decisions.storage import trail_if_any
from clinrules.api.private_files import open_private
from clinrules.engine import ClinrulesError

app = command_group()


@app.command()
def evaluate(
    file: Annotated[Path, Argument(help="A .jsonl file of cases with their labels.")],
    output: Annotated[
        Path | None, Option("--output", "-o", help="Write an HTML page that explains each miss.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print every figure as JSON.")] = False,
    pack: PackName = None,
    rules: Rules = None,
    note_model: NoteModel = None,
    acuity_model: AcuityModel = None,
) -> None:
    """Score levels, findings and numbers against labels, with 95% intervals. Records nothing."""
    from clinrules.api.evaluation.evaluation import Evaluation

    if output and output.exists() and output.samefile(file):
        raise ClinrulesError("The page would overwrite the labelled file; name another.")
    settings = settings_from(rules=rules, note_model=note_model, acuity_model=acuity_model)
    trail = None if settings.names_rules and not pack else trail_if_any(settings)
    evaluation = Evaluation(PacksInForce(settings, trail).assessor(pack), file)
    warn_of_unused(evaluation.unused_keys)
    if as_json:
        echo(json.dumps({name: each.model_dump() for name, each in evaluation.scores.items()}))
    else:
        echo(evaluation.text())
    if output:
        with open_private(output) as page:
            page.write(evaluation.page())
        echo(f"Report: {output.resolve()}", err=as_json)
    elif not as_json:
        echo("\nFor each miss and each finding's precision and recall, add: -o PAGE.html")
