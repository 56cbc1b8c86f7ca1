"""How the database fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from clinrules.engine import ClinrulesError


class StorageError(ClinrulesError):
    """The database could not be read or written."""


class InUse(StorageError):
    """Upkeep gave way to another user of the database, and can be tried again."""


@contextmanager
def as_storage_error() -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        # Later lines of a driver's message can quote the row.
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise StorageError(f"The audit database failed: {cause}") from None
