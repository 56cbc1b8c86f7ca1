"""Backing up, restoring and reindexing."""

from pathlib import Path
from typing import Annotated

from typer import Argument, echo

from clinrules.api.commands.options import DatabaseUrl, Home, command_group, settings_from
from clinrules.api.decisions.storage import open_database, open_existing_trail
from clinrules.audit.trail import backup as backups

app = command_group()


@app.command()
def backup(
    file: Annotated[Path, Argument(help="A new file, which will be a SQLite database.")],
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Copy the trail, keys and accounts as they stand. Servers can go on meanwhile."""
    database = open_database(settings_from(home=home, database_url=database_url), read_only=True)
    echo(f"Backed up {backups.back_up(database, file)} entries to {file}.")
    echo("The audit key is not in it. Keep a copy of that apart.")


@app.command()
def restore(
    file: Annotated[Path, Argument(exists=True, dir_okay=False, help='From "audit backup".')],
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Copy a backup into an empty database, SQLite or PostgreSQL."""
    database = open_database(settings_from(home=home, database_url=database_url))
    echo(f"Restored {backups.restore(file, database)} entries.")
    echo('Put the audit key in place, then run "clinrules audit verify".')
    echo("Repeat any redaction, revoked key or removed account from after the backup.")


@app.command()
def reindex(home: Home = None, database_url: DatabaseUrl = None) -> None:
    """Rebuild the work list's index and the dashboard's counts from the sealed entries."""
    from clinrules.audit.index import Index, Selection, rewriting

    index = Index(open_existing_trail(settings_from(home=home, database_url=database_url)))
    rewriting.clear(index.trail)
    index.catch_up()
    echo(f"Indexed {index.count(Selection())} decisions.")
