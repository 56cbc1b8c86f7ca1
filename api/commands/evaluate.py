"""Measuring accuracy: on a hospital's visits, or on labelled cases."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from clinrules.api.commands.options import (
    AcuityModel,
    Dates,
    Encoding,
    Maps,
    NoteModel,
    PackName,
    Rules,
    Sheet,
    command_group,
    output_option,
    settings_from,
)
from clinrules.api.commands.output import save_page
from clinrules.api.decisions.assessor import Assessor
from clinrules.api.decisions.in_force import PacksInForce
from clinrules.api.decisions.storage import trail_if_any
from clinrules.api.evaluation.labelled import is_labelled
from clinrules.api.tables.opening import Reading
from clinrules.engine import ClinrulesError
from clinrules.engine.faults import printable

app = command_group()


@app.command()
def evaluate(
    files: Annotated[
        list[Path],
        Argument(
            metavar="FILE...",
            help="Tables of visits, joined on the visit's id; or a .jsonl file of labelled cases.",
        ),
    ],
    output: Annotated[Path | None, output_option("Write it all as an HTML page.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print every figure as JSON.")] = False,
    maps: Maps = None,
    group: Annotated[list[str] | None, Option(help="A column of groups; repeatable.")] = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    dates: Dates = None,
    pack: PackName = None,
    rules: Rules = None,
    note_model: NoteModel = None,
    acuity_model: AcuityModel = None,
) -> None:
    """Compare the levels with your nurses' and with how visits ended, or with labels.

    Beside a case's fields, --map can name outcome, admitted, critical, resources, used, nurse_level
    and expert_level. Nothing is recorded.
    """
    if output and output.exists() and any(map(output.samefile, files)):
        raise ClinrulesError("The page would overwrite the input; name another.")
    if output and (output.is_dir() or not output.parent.is_dir()):
        raise ClinrulesError(f"{output} cannot be written: name a file in a folder that exists.")
    settings = settings_from(rules=rules, note_model=note_model, acuity_model=acuity_model)
    trail = None if settings.names_rules and not pack else trail_if_any(settings)
    assessor = PacksInForce(settings, trail).assessor(pack)
    maps = [*(maps or ()), *(f"{name}=group" for name in group or ())]
    if not (files[1:] or maps or encoding) and is_labelled(files[0], assessor.pack):
        page, adds = _score(assessor, files[0], as_json), "each miss and each finding's figures"
    else:
        reading = Reading(maps, encoding, sheet, dates == "dmy" if dates else None)
        page, adds = _study(assessor, files, reading, as_json), "groups, charts and example visits"
    if output:
        save_page(page(), output, err=as_json)
    elif not as_json:
        echo(f"\nFor {adds}, add: -o PAGE.html")


def _score(assessor: Assessor, file: Path, as_json: bool) -> Callable[[], str]:
    from clinrules.api.evaluation.evaluation import Evaluation

    evaluation = Evaluation(assessor, file)
    if keys := evaluation.unused_keys:
        echo(f"Keys that were not used: {', '.join(map(ascii, keys[:30]))}", err=True)
    scores = {name: each.model_dump() for name, each in evaluation.scores.items()}
    echo(json.dumps(scores) if as_json else evaluation.text())
    return evaluation.page


def _study(
    assessor: Assessor, files: list[Path], reading: Reading, as_json: bool
) -> Callable[[], str]:
    from clinrules.api.evaluation.study import Study
    from clinrules.api.evaluation.study_views import study_json, study_lines, study_page
    from clinrules.api.evaluation.visits import Visits

    visits = Visits(files, reading, assessor.pack)
    columns = list(map(printable, visits.lines()))
    echo("\n".join(columns), err=as_json)
    study = Study(assessor, visits)
    if not study.decided:
        raise ClinrulesError(f"No row could be decided. {study.refusals[0]}")
    echo(json.dumps(study_json(study)) if as_json else "\n".join(study_lines(study)))
    return lambda: study_page(study, [each.name for each in files], columns)
