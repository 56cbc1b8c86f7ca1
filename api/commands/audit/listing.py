"""Listing entries, with no patient text."""

from collections import deque
from typing import Annotated

from typer import Argument, Option, echo

from clinrules.api.commands.options import DatabaseUrl, Home, command_group, settings_from
from clinrules.api.decisions.storage import open_trail
from clinrules.audit.trail.rows import DECISION
from clinrules.audit.trail.tables import entries

app = command_group()

Limit = Annotated[int, Option(min=1, max=100_000)]


@app.command("list")
def list_decisions(limit: Limit = 20, home: Home = None, database_url: DatabaseUrl = None) -> None:
    """List the latest decisions, with no patient text."""
    trail = open_trail(settings_from(home=home, database_url=database_url), read_only=True)
    for record in trail.latest(limit):
        verdict = record.verdict
        rule = verdict.reasons[0].rule if verdict.reasons else "-"
        review = "review" if verdict.needs_review else "-"
        when = f"{record.occurred_at:%Y-%m-%d %H:%MZ}"
        outcome = "-" if verdict.outcome is None else verdict.outcome
        named = outcome if record.is_triage else f"{record.pack}:{outcome}"
        alerts = "".join(f"  alert:{alert.name}" for alert in verdict.alerts)
        echo(f"{record.id}  {when}  {named}  {review:6}  {rule}{alerts}")


@app.command()
def log(
    decision_id: Annotated[str | None, Argument(metavar="[ID]", help="One decision's.")] = None,
    actor: Annotated[str | None, Option(help="Such as account:NAME or key:NAME.")] = None,
    limit: Limit = 100,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """List who viewed, searched, exported, reviewed, redacted or activated what."""
    trail = open_trail(settings_from(home=home, database_url=database_url), read_only=True)
    wanted = [entries.c.kind != DECISION]
    wanted += [entries.c.subject == trail.get(decision_id).id] if decision_id else []
    wanted += [entries.c.actor == actor] if actor else []
    for row in deque(map(trail.trusted, trail.rows(*wanted)), limit):
        about = f"{row['subject'] or '-'}  {row['body'][:200].removesuffix('{}')}"
        echo(f"{row['recorded_at'][:19]}Z  {row['actor']}  {row['kind']}  {about}".rstrip())
