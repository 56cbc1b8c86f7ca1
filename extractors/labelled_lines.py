"""Reading a JSON Lines file of labelled examples, where one bad line spoils the whole."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from clinrules.engine import ClinrulesError
from clinrules.extractors.tables import Row, read_json_lines

Parsed = TypeVar("Parsed")


def parse_lines(path: Path, parse: Callable[[Row], Parsed]) -> Iterator[Parsed]:
    """Yield what `parse` makes of each line, and stop at the first fault, naming its line."""
    if not path.name.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson")):
        raise ClinrulesError(f"{path} must be a JSON Lines file, named .jsonl.")
    for row in read_json_lines(path):
        try:
            if row.fault:
                raise ValueError(row.fault)
            yield parse(row)
        except ValidationError as error:
            detail = error.errors()[0]
            cause = ": ".join([*map(str, detail["loc"][:1]), detail["msg"]])
            raise ClinrulesError(f"{path}:{row.number}: {cause}") from None
        except ValueError as error:
            raise ClinrulesError(f"{path}:{row.number}: {error}") from None
