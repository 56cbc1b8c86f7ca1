"""Writing a Parquet file."""

import pickle
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from clinrules.api.tables.cells import Cells, as_text

ROWS_PER_GROUP = 5_000


def write_parquet(path: Path, columns: Sequence[str], rows: Iterable[Cells]) -> None:
    """A column's type is known only after its last row, so the rows wait in a scratch file."""
    types: list[set[Any]] = [set() for _ in columns]
    remaining, groups = iter(rows), 0
    with TemporaryFile(dir=path.parent) as scratch:
        while group := list(islice(remaining, ROWS_PER_GROUP)):
            cells = [[row.get(name) for row in group] for name in columns]
            for seen, values in zip(types, cells, strict=True):
                seen.update(_type_of(value) for value in values if value is not None)
            pickle.dump(cells, scratch)
            groups += 1
        scratch.seek(0)
        schema = pa.schema(zip(map(as_text, columns), map(_common, types), strict=True))
        with pq.ParquetWriter(path, schema) as writer:
            for _ in range(groups):
                arrays = list(map(_array, pickle.load(scratch), schema.types))
                writer.write_batch(pa.record_batch(arrays, schema=schema))


def _type_of(value: object) -> Any:
    match value:
        case bool():
            return pa.bool_()
        case int() if abs(value) < 2**63:
            return pa.int64()
        case float():
            return pa.float64()
        case datetime():
            return pa.timestamp("us", "UTC" if value.tzinfo else None)
        case date():
            return pa.date32()
    return pa.string()


def _common(types: set[Any]) -> Any:
    if types == {pa.int64(), pa.float64()}:
        return pa.float64()
    return next(iter(types)) if len(types) == 1 else pa.string()


def _array(values: list[Any], kind: Any) -> Any:
    if convert := {pa.string(): as_text, pa.float64(): float}.get(kind):
        values = [None if value is None else convert(value) for value in values]
    return pa.array(values, kind)
