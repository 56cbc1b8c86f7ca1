"""Naming the extra that a command lacks."""

from collections.abc import Iterator
from contextlib import contextmanager

from clinrules.engine import ClinrulesError


@contextmanager
def needing_extra(name: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ClinrulesError(
            f'This needs "{error.name}". Install the extra: pip install "clinrules[{name}]"'
        ) from error
