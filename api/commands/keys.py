"""Managing API keys."""

from typing import Annotated

from typer import Option, echo

from clinrules.api.commands.options import DatabaseUrl, Home, command_group, settings_from
from clinrules.api.decisions.storage import local_actor, open_trail
from clinrules.audit.access.api_keys import Keys, Role
from clinrules.audit.access.changes import holdings

app = command_group()


@app.command()
def add(
    name: str,
    role: Annotated[Role, Option(case_sensitive=False)],
    same_caller: Annotated[
        bool | None,
        Option(
            "--same-caller/--new-caller",
            help="Under a revoked key's name, whether it takes over that key's decisions. "
            "With the same role and within an hour of revoking, it does by default.",
        ),
    ] = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Make a key and print it. It cannot be shown again."""
    trail = open_trail(settings_from(home=home, database_url=database_url))
    is_reused = ("key", name) in holdings(trail)
    echo(Keys(trail).add(name, role, local_actor(), same_caller=same_caller))
    if is_reused and same_caller is None:
        echo(
            f'It replaces the revoked "{name}", and reaches its decisions. If it is for someone '
            "else, revoke it and add it with --new-caller.",
            err=True,
        )


@app.command("list")
def list_keys(home: Home = None, database_url: DatabaseUrl = None) -> None:
    """List each key's name and role."""
    for holder in Keys(open_trail(settings_from(home=home, database_url=database_url))).holders():
        echo(f"{holder.name}\t{holder.role}")


@app.command()
def revoke(name: str, home: Home = None, database_url: DatabaseUrl = None) -> None:
    """Stop accepting a key, at once."""
    trail = open_trail(settings_from(home=home, database_url=database_url))
    Keys(trail).revoke(name, local_actor())
