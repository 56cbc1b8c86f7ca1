"""Opening the database and the audit trail that the settings name."""

from sqlalchemy import URL

from clinrules.api.settings import Settings
from clinrules.audit.database import Database
from clinrules.audit.trail import Trail


def open_database(settings: Settings) -> Database:
    default = URL.create("sqlite", database=str(settings.home / "audit.sqlite"))
    return Database(settings.database_url or default)


def open_trail(settings: Settings) -> Trail:
    key = (
        settings.audit_key.get_secret_value() if settings.audit_key else settings.home / "audit.key"
    )
    return Trail(open_database(settings), key)
