"""Running a pack's test cases, and adding to them."""

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, echo

from clinrules.api.commands.options import (
    DatabaseUrl,
    Facts,
    Home,
    NoteModel,
    facts_from,
    settings_from,
)
from clinrules.api.commands.output import say
from clinrules.api.commands.rules.shared import OptionalFolder, folder_of, not_blank, show_faults
from clinrules.engine import ClinrulesError, PackError, load_pack
from clinrules.engine.loading.folders import base_folder, read_files
from clinrules.engine.pack.wording import counted

if TYPE_CHECKING:
    from clinrules.engine.authoring.testing import Results

_GAPS_SHOWN = 10


def test(
    folder: OptionalFolder = None,
    accept: Annotated[
        str | None,
        Option(
            metavar="REASON",
            help="Record that you mean the new results of the built-in cases that now differ.",
            callback=not_blank,
        ),
    ] = None,
    trace: Annotated[
        bool, Option("--trace", help="Also show the trace of each built-in case that differs.")
    ] = False,
    coverage: Annotated[
        bool, Option("--coverage", help="List every condition, and fail unless all are covered.")
    ] = False,
    junit: Annotated[Path | None, Option(help="Write the results here as JUnit XML.")] = None,
    note_model: NoteModel = None,
) -> None:
    """Run the pack's test cases, and say how much of it they cover."""
    from clinrules.api.authoring import results_text
    from clinrules.api.authoring.junit import junit_xml
    from clinrules.api.authoring.readers import run_cases
    from clinrules.engine.authoring.cases import read_suite

    folder, settings = folder_of(folder), settings_from(note_model=note_model)
    try:
        pack = load_pack(folder)
    except PackError as error:
        show_faults(error.faults, folder)
        raise Exit(1) from None
    results = run_cases(pack, read_suite(pack, read_files(folder, "tests")), settings)
    if accept:
        _accept(results, folder, accept)
        results = run_cases(pack, read_suite(pack, read_files(folder, "tests")), settings)
    if not (results.cases or results.faults):
        raise ClinrulesError(f"There are no test cases under {folder / 'tests'}.")
    if junit:
        junit.write_bytes(junit_xml(results))
    _show_failures(results, folder, trace=trace)

    gaps = list(results_text.coverage_gaps(results))
    say(results_text.coverage_table(results) if coverage else ())
    echo(results_text.coverage_summary(results))
    say(islice(gaps, None if coverage else _GAPS_SHOWN), "  ")
    if gaps[_GAPS_SHOWN:] and not coverage:
        echo(f"  and {len(gaps) - _GAPS_SHOWN} more, which --coverage lists")
    echo(f"Ran {counted(results.cases, 'case')}: {counted(len(results.failures), 'failure')}.")
    if results.failures or (coverage and gaps):
        raise Exit(1)


def _show_failures(results: "Results", folder: Path, *, trace: bool) -> None:
    from clinrules.api.authoring.results_text import moved_line, trace_lines
    from clinrules.engine.authoring.accepting import broken_by_site

    show_faults(results.faults, folder)
    for run in results.runs:
        if run.failure and not run.case.is_inherited:
            show_faults([run.failure], folder)
            say(trace_lines(run), "  ")
    if broken := broken_by_site(results):
        echo(f"Your changes alter the result of {counted(len(broken), 'built-in case')}:")
        for run in broken:
            say([moved_line(run)], "  ")
            say(trace_lines(run) if trace else (), "      ")
        echo("To see why, add --trace. If you mean every one of them, run:")
        echo(f'  clinrules rules test {folder} --accept "your reason"')


def _accept(results: "Results", folder: Path, reason: str) -> None:
    from clinrules.api.authoring.results_text import moved_line
    from clinrules.engine.authoring.accepting import accepted_text, broken_by_site
    from clinrules.engine.authoring.cases import ACCEPTED_FILE

    if not base_folder(folder):
        raise ClinrulesError(f"{folder} extends no built-in pack, so edit its own cases instead.")
    if faults := [each for each in results.faults if each.severity == "error"]:
        show_faults(faults, folder)
        raise ClinrulesError("Nothing was accepted. Mend the test files first.")
    path, broken = folder / ACCEPTED_FILE, broken_by_site(results)
    path.parent.mkdir(exist_ok=True)
    path.write_text(accepted_text(results, reason), encoding="utf-8")
    echo(f"Accepted {counted(len(broken), 'new result')} in {path}:")
    say(map(moved_line, broken), "  ")


def try_note(
    note: Annotated[str, Argument(help='An invented note, or "" for facts alone.')],
    folder: OptionalFolder = None,
    fact: Facts = None,
    note_model: NoteModel = None,
) -> None:
    """Show the facts that a pack reads from a note, and what it decides. Records nothing."""
    from clinrules.api.decisions.assessor import Assessor
    from clinrules.api.decisions.case import Case
    from clinrules.audit.report.brief import render_brief

    assessor = Assessor(settings_from(rules=folder_of(folder), note_model=note_model))
    case = Case.parse({"note": note, "facts": facts_from(fact)})
    echo(render_brief(assessor.assess(case, "trial"), assessor.pack))


def save_case(
    decision_id: Annotated[str, Argument(metavar="ID", help="A recorded decision.")],
    folder: Annotated[Path, Argument(metavar="DIR", help="Your pack's folder.")],
    name: Annotated[str, Option(help="What the case shows. Name no patient.", callback=not_blank)],
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Save a decision as a test case: its facts and level as reviewed, and none of its text."""
    from clinrules.api.decisions.storage import local_actor, open_trail
    from clinrules.audit.review.corrections import as_reviewed
    from clinrules.engine.authoring.case_text import case_file_name, case_text
    from clinrules.engine.pack.prose import outcome_name

    pack, path = load_pack(folder), folder / "tests" / "saved" / case_file_name(name)
    if path.exists():
        raise ClinrulesError(f"{path} exists already. Give the case another name.")
    trail = open_trail(settings_from(home=home, database_url=database_url))
    record = trail.view(decision_id, local_actor())
    if (decider := trail.pack(record.versions.rules).header).outcome != pack.header.outcome:
        raise ClinrulesError(f"That decision is one of {decider.name}, not of {pack.header.name}.")
    values, outcome = as_reviewed(trail, record)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)  # These are still one patient's facts.
    path.write_text(case_text(pack, name, values, outcome), encoding="utf-8")
    echo(f"Wrote {path}, which expects {outcome_name(pack, outcome).lower()}.")
