"""Deciding a file of cases."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, echo

from clinrules.api.commands.options import (
    AcuityModel,
    DatabaseUrl,
    Dates,
    Encoding,
    Home,
    Maps,
    NoteModel,
    PackName,
    Rules,
    Sheet,
    command_group,
    settings_from,
)
from clinrules.api.commands.output import say
from clinrules.engine import in_sentence
from clinrules.engine.pack.prose import outcome_name

app = command_group()


@app.command()
def batch(
    sources: Annotated[
        list[Path],
        Argument(
            metavar="IN...",
            help="A .csv, .tsv, .xlsx, .parquet or .jsonl table, HL7 v2 messages (.hl7) or a "
            "FHIR Bundle (.json). Text may be compressed (.gz). Further tables are joined "
            "to the first on the visit's id.",
        ),
    ],
    target: Annotated[
        Path, Argument(metavar="OUT", help="A .csv, .tsv, .xlsx, .parquet or .jsonl file to write.")
    ],
    maps: Maps = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    dates: Dates = None,
    again: Annotated[
        bool, Option("--again", help="Record rows anew that an earlier run has recorded.")
    ] = False,
    pack: PackName = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
    rules: Rules = None,
    note_model: NoteModel = None,
    acuity_model: AcuityModel = None,
) -> None:
    """Decide and record every case in a file. Exits with 1 if any row was refused.

    After an interruption, run the same command again: no row is recorded twice.
    """
    from clinrules.api.decisions.triager import Triager
    from clinrules.api.tables.batch import Batch, Options

    settings = settings_from(
        home=home,
        database_url=database_url,
        rules=rules,
        note_model=note_model,
        acuity_model=acuity_model,
    )
    day_first = dates == "dmy" if dates else None
    options = Options(maps or (), encoding, sheet, day_first, sources[1:], pack, again)
    job = Batch(Triager(settings), sources[0], target, options)
    say(job.description)
    try:
        tally = job.run()
    except KeyboardInterrupt:
        echo("Interrupted. Run the same command to go on from here.", err=True)
        raise Exit(130) from None
    echo(f"Decided {tally.outcomes.total()} cases into {target}; {tally.for_review} need review.")
    for outcome in sorted(tally.outcomes, key=job.pack.rank):
        echo(f"  {in_sentence(outcome_name(job.pack, outcome))}: {tally.outcomes[outcome]}")
    if tally.resumed:
        echo(f"{tally.resumed} of them were recorded by an earlier run, and were not again.")
    say(tally.remarks, err=True)
    if tally.partly_read:
        echo(f"{tally.partly_read} rows had a value that was doubtful or unusable.", err=True)
    if tally.refused:
        echo(f"Refused {tally.refused} rows; {target} gives each cause.", err=True)
        raise Exit(1)
