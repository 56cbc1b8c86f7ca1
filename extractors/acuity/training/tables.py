"""Reading a table file as people save it, into text cells under tidy column names."""

import csv
import gzip
import re
from collections.abc import Collection
from pathlib import Path

import pandas as pd

from clinrules.engine import ClinrulesError

SEPARATORS = ",;\t|"
HEADER_WITHIN_LINES = 30


def tidy(name: object) -> str:
    return re.sub(r"[\s-]+", "_", str(name).strip().lower())


def read_table(path: Path, header_has: Collection[str]) -> pd.DataFrame:
    """Return the table, indexed by line. Its header is the first line with one of these names."""
    if path.suffix.lower() == ".parquet":
        try:
            table = pd.read_parquet(path)
        except ValueError as error:
            raise ClinrulesError(f"{path} is not a Parquet file: {error}") from None
        return table.rename(columns=tidy).set_axis(range(1, len(table) + 1))
    if not re.search(r"\.(csv|tsv|txt)(\.gz)?$", path.name.lower()):
        raise ClinrulesError(f"{path} must be a .csv, .tsv or .parquet file, or a folder.")
    try:
        opener = gzip.open if path.suffix.lower() == ".gz" else open
        with opener(path, "rt", encoding="utf-8-sig", newline="") as file:
            return _parse(path, file.readlines(), header_has)
    except UnicodeDecodeError:
        raise ClinrulesError(f"{path} is not UTF-8 text; save it as UTF-8.") from None
    except (csv.Error, EOFError, gzip.BadGzipFile) as error:
        raise ClinrulesError(f"{path} is not a table: {error}.") from None


def _parse(path: Path, lines: list[str], header_has: Collection[str]) -> pd.DataFrame:
    skipped, separator = _find_header(path, lines, header_has)
    reader = csv.reader(lines[skipped:], delimiter=separator, skipinitialspace=True)
    names = [tidy(name) for name in next(reader)]
    if twice := {name for name in names if name and names.count(name) > 1}:
        raise ClinrulesError(f'{path} has two columns named "{min(twice)}".')
    rows = {}
    for row in reader:
        cells, line = [cell.strip() for cell in row], skipped + reader.line_num
        if any(cells[len(names) :]):
            raise ClinrulesError(
                f'{path}:{line}: too many cells; quote text that has a "{separator}".'
            )
        if any(cells) and list(map(tidy, cells)) != names:
            rows[line] = {name: cell or None for name, cell in zip(names, cells, strict=False)}
    columns = [name for name in names if name]
    return pd.DataFrame(rows.values(), index=list(rows), columns=columns, dtype=object)


def _find_header(path: Path, lines: list[str], header_has: Collection[str]) -> tuple[int, str]:
    for number, line in enumerate(lines[:HEADER_WITHIN_LINES]):
        for separator in SEPARATORS:
            names = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            if len(names) > 1 and any(tidy(name) in header_has for name in names):
                return number, separator
    raise ClinrulesError(f"{path} has no header with a column named {' or '.join(header_has)}.")
