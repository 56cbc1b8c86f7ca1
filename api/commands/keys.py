"""Managing API keys."""

from typing import Annotated

from typer import Option, echo

from clinrules.api.commands.options import DatabaseUrl, Home, command_group, settings_from
from clinrules.api.decisions.storage import local_actor, open_database, open_trail
from clinrules.audit.access.api_keys import Keys, Role
from clinrules.audit.trail.addenda import Access, Addendum

app = command_group("Manage the keys that the server accepts.")


@app.command()
def add(
    name: str,
    role: Annotated[Role, Option(case_sensitive=False)],
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Make a key and print it. It cannot be shown again."""
    trail = open_trail(settings_from(home=home, database_url=database_url))
    key = Keys(trail.database).add(name, role)
    trail.add(Addendum(Access(change=f"given a key as {role}", holder=name), local_actor()))
    echo(key)


@app.command("list")
def list_keys(home: Home = None, database_url: DatabaseUrl = None) -> None:
    """List each key's name and role."""
    for holder in Keys(
        open_database(settings_from(home=home, database_url=database_url))
    ).holders():
        echo(f"{holder.name}\t{holder.role}")


@app.command()
def revoke(name: str, home: Home = None, database_url: DatabaseUrl = None) -> None:
    """Stop accepting a key, at once."""
    trail = open_trail(settings_from(home=home, database_url=database_url))
    Keys(trail.database).revoke(name)
    trail.add(Addendum(Access(change="key revoked", holder=name), local_actor()))
