"""Reading and checking the audit trail."""

from typing import Annotated

from typer import Argument, Exit, Option, echo

from clinrules.api.commands.options import DatabaseUrl, Home, command_group, settings_from
from clinrules.api.storage import local_actor, open_trail
from clinrules.audit import verification
from clinrules.audit.replay import Replayer

app = command_group("List, verify and replay recorded decisions.")


@app.command("list")
def list_decisions(
    limit: Annotated[int, Option(min=1, max=100_000)] = 20,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """List the latest decisions, with no patient text."""
    for record in open_trail(settings_from(home=home, database_url=database_url)).latest(limit):
        verdict = record.verdict
        rule = verdict.reasons[0].rule if verdict.reasons else "-"
        review = "review" if verdict.needs_review else "-"
        when = f"{record.occurred_at:%Y-%m-%d %H:%MZ}"
        echo(f"{record.id}  {when}  {verdict.outcome or '-'}  {review:6}  {rule}")


@app.command()
def verify(home: Home = None, database_url: DatabaseUrl = None) -> None:
    """Check the hash chain, and name the first entry that was altered, removed or reordered."""
    result = verification.verify(open_trail(settings_from(home=home, database_url=database_url)))
    if not (result.entries or result.fault):
        # A mistyped folder or an unmounted volume must not pass a scheduled check.
        echo("There is nothing to verify: the audit trail is empty. Is this the right one?")
        raise Exit(1)
    if result.fault:
        echo(f"The audit trail is broken. {result.fault}")
        raise Exit(1)
    echo(f"The audit trail is whole: {result.entries} entries, last seal {result.last_seal}")


@app.command()
def replay(
    ids: Annotated[list[str] | None, Argument(help="By default, every decision.")] = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Decide stored facts again under their stored rules, and name each decision that differs."""
    trail = open_trail(settings_from(home=home, database_url=database_url))
    replayer = Replayer(trail)
    replayed = differing = 0
    for record in (
        (trail.view(each, local_actor()) for each in ids) if ids else trail.decisions()
    ):
        replayed += 1
        if differences := replayer.differences(record):
            differing += 1
            echo(f"{record.id}: {'; '.join(differences)}")
    echo(f"Replayed {replayed} decisions: {differing} differ.")
    if differing:
        raise Exit(1)
