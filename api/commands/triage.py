"""Deciding one case."""

import re
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option, echo

from clinrules.api.commands.options import (
    AcuityModel,
    DatabaseUrl,
    Facts,
    Home,
    NoteModel,
    PackName,
    Rules,
    command_group,
    facts_from,
    settings_from,
)
from clinrules.api.commands.output import save_page
from clinrules.api.decisions.case import Case
from clinrules.api.decisions.decision import Decision
from clinrules.api.decisions.reports import render_report
from clinrules.api.decisions.storage import local_actor
from clinrules.api.decisions.triager import Triager
from clinrules.audit.report import render_brief
from clinrules.engine import ClinrulesError

app = command_group()

Number = Annotated[str | None, Option(metavar="NUMBER")]


@app.command(context_settings={"ignore_unknown_options": True})
def triage(
    words: Annotated[
        list[str] | None,
        Argument(metavar="NOTE", help="The note in quotes, or - for standard input."),
    ] = None,
    chief_complaint: str | None = None,
    age_years: Number = None,
    sex: Annotated[str | None, Option(help="female, male, other or unknown.")] = None,
    arrival: Annotated[
        str | None, Option(help="ambulance, walk-in, helicopter, wheelchair or unknown.")
    ] = None,
    heart_rate: Number = None,
    respiratory_rate: Number = None,
    systolic_bp: Number = None,
    diastolic_bp: Number = None,
    spo2: Number = None,
    temperature_c: Number = None,
    temperature_f: Number = None,
    pain: Number = None,
    fact: Facts = None,
    encounter_id: str | None = None,
    patient_id: str | None = None,
    triaged_at: Annotated[str | None, Option(help="Such as 2026-03-01T14:30:00Z.")] = None,
    nurse_level: Number = None,
    as_json: Annotated[bool, Option("--json", help="Print the whole decision as JSON.")] = False,
    report: Annotated[Path | None, Option(help="Also write the HTML report here.")] = None,
    pack_name: PackName = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
    rules: Rules = None,
    note_model: NoteModel = None,
    acuity_model: AcuityModel = None,
) -> None:
    """Decide one case, record it, and explain it."""
    options = locals()

    case = {name: options[name] for name in Case.model_fields if options.get(name) is not None}
    if words:
        case["note"] = _note(words)
    if fact:
        case["facts"] = facts_from(fact)
    if not case:
        raise BadParameter("give a note, or facts as options", param_hint="NOTE")
    triager = Triager(
        settings_from(
            home=home,
            database_url=database_url,
            rules=rules,
            note_model=note_model,
            acuity_model=acuity_model,
        )
    )
    record = triager.record_one(case, local_actor(), pack=pack_name)
    pack = triager.packs.assessor(pack_name).pack
    if as_json:
        echo(Decision.of(record).model_dump_json(indent=2, ensure_ascii=True))
    else:
        echo(f"{render_brief(record, pack)}\n\nDecision: {record.id}")
    if report:
        save_page(render_report(record, pack, triager.settings.time_zone), report, err=as_json)
    elif not as_json:
        echo(f"For the full report: clinrules report {record.id}")


def _note(words: list[str]) -> str:
    """Unknown options arrive here too, since the parser's own errors would quote a note."""
    for word in words:
        if option := re.fullmatch(r"(--?[A-Za-z][\w-]*)(=.*)?", word):
            raise BadParameter(f"there is no option {option[1]}; see --help")
    if len(words) > 1:
        raise BadParameter("give one note, in quotes", param_hint="NOTE")
    if words != ["-"]:
        return words[0]
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ClinrulesError("The note on standard input is not UTF-8 text.") from None
