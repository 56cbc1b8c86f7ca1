"""Bringing a database to the current format."""

import threading

from sqlalchemy import Connection, inspect, text

from clinrules.audit.trail.storage_errors import StorageError
from clinrules.audit.trail.tables import FORMAT

_alembic = threading.Lock()  # Alembic keeps its context in a global.


def is_current(connection: Connection) -> bool:
    version = text("SELECT version_num FROM alembic_version")
    return inspect(connection).has_table("alembic_version") and connection.scalar(version) == FORMAT


def migrate(connection: Connection) -> None:
    # Importing Alembic would take a quick command half of its time.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "clinrules.migrations:.")
    try:
        with _alembic:
            command.upgrade(config, "head")
    except CommandError as error:
        raise StorageError(
            f"The database was written by a newer clinrules; upgrade this one. ({error})"
        ) from error
