"""Choosing a reader by a file's name."""

from collections.abc import Collection, Iterable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Literal, TypeAlias

from clinrules.engine import ClinrulesError
from clinrules.extractors.tables.delimited import read_delimited
from clinrules.extractors.tables.grid import MAX_COLUMNS, IsKnown
from clinrules.extractors.tables.json_lines import read_json_lines
from clinrules.extractors.tables.table import Table, tidy

Format: TypeAlias = Literal["csv", "tsv", "xlsx", "parquet", "jsonl"]

_FORMATS: dict[str, Format] = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".tab": "tsv",
    ".txt": "tsv",
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".parquet": "parquet",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
}


def format_of(path: Path) -> Format:
    name = path.name.lower()
    found = _FORMATS.get(Path(name.removesuffix(".gz")).suffix)
    if not found or (name.endswith(".gz") and found in ("xlsx", "parquet")):
        raise ClinrulesError(f"{path} must be a .csv, .tsv, .xlsx, .parquet or .jsonl file.")
    return found


def read_table(
    path: Path,
    header_has: Collection[str] | IsKnown = (),
    *,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Table:
    """Open a table. `header_has` tells its header from a title: `tidy` names, or a test of one."""
    is_known = header_has if callable(header_has) else lambda name: tidy(name) in header_has
    match format_of(path):
        case "xlsx":
            from clinrules.extractors.tables.workbook import read_workbook

            return read_workbook(path, is_known, sheet)
        case "parquet":
            from clinrules.extractors.tables.parquet import read_parquet

            return read_parquet(path)
        case "jsonl":
            rows = partial(read_json_lines, path, encoding)
            return Table(path, _keys(path, chain.from_iterable(row.cells for row in rows())), rows)
        case _:
            return read_delimited(path, is_known, encoding)


def _keys(path: Path, keys: Iterable[str]) -> tuple[str, ...]:
    seen: dict[str, None] = {}
    for key in keys:
        seen[key] = None
        if len(seen) > MAX_COLUMNS:
            raise ClinrulesError(f"{path} has more than {MAX_COLUMNS:,} different keys.")
    return tuple(seen)
