"""Opening the database and the audit trail that the settings name."""

import getpass

from sqlalchemy import URL

from clinrules.api.decisions.settings import Settings
from clinrules.audit.trail.chain import read_head
from clinrules.audit.trail.checkpoints import SQLITE_FILE
from clinrules.audit.trail.database import Database
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError


def local_actor() -> str:
    try:
        return f"user:{getpass.getuser()}"
    except (KeyError, OSError):  # A container can run under a user id that has no name.
        return "user:unknown"


def open_existing_trail(settings: Settings, *, read_only: bool = False) -> Trail:
    """A mistyped folder or a wrong key must not pass for a trail with nothing to do."""
    trail = open_trail(settings, read_only=read_only)
    if not trail.chain.checked(read_head(trail.database)).position:
        raise ClinrulesError("The audit trail is empty. Is this the right one?")
    return trail


def trail_if_any(settings: Settings) -> Trail | None:
    """For a command that records nothing, and so must not create a trail."""
    exists = settings.database_url or (settings.home / SQLITE_FILE).exists()
    return open_trail(settings) if exists else None


def open_database(settings: Settings, *, read_only: bool = False) -> Database:
    default = URL.create("sqlite", database=str(settings.home / SQLITE_FILE))
    return Database(settings.database_url or default, read_only=read_only)


def open_trail(settings: Settings, *, read_only: bool = False) -> Trail:
    key = (
        settings.audit_key.get_secret_value() if settings.audit_key else settings.home / "audit.key"
    )
    database = open_database(settings, read_only=read_only)
    return Trail(database, key, settings.checkpoints or settings.home / "checkpoints")
