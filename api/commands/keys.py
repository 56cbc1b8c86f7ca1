"""Managing API keys."""

from typing import Annotated

from typer import Option, echo

from clinrules.api.commands.options import DatabaseUrl, Home, command_group, settings_from
from clinrules.api.storage import open_database
from clinrules.audit.keys import Keys, Role

app = command_group("Manage the keys that the server accepts.")


@app.command()
def add(
    name: str,
    role: Annotated[Role, Option(case_sensitive=False)],
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Make a key and print it. It cannot be shown again."""
    echo(_keys(home, database_url).add(name, role))


@app.command("list")
def list_keys(home: Home = None, database_url: DatabaseUrl = None) -> None:
    """List each key's name and role."""
    for holder in _keys(home, database_url).holders():
        echo(f"{holder.name}\t{holder.role}")


@app.command()
def revoke(name: str, home: Home = None, database_url: DatabaseUrl = None) -> None:
    """Stop accepting a key, at once."""
    _keys(home, database_url).revoke(name)


def _keys(home: Home, database_url: DatabaseUrl) -> Keys:
    return Keys(open_database(settings_from(home=home, database_url=database_url)))
