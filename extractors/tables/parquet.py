"""Parquet files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from clinrules.engine import ClinrulesError
from clinrules.extractors.tables.grid import cell_of, column_names
from clinrules.extractors.tables.table import Row, Table

ROWS_PER_READ = 1_000


def read_parquet(path: Path) -> Table:
    with _opened(path) as file:
        names = column_names(path, [cell_of(name) for name in file.schema_arrow.names])

    def rows() -> Iterator[Row]:
        with _opened(path) as file:
            batches = file.iter_batches(ROWS_PER_READ, use_threads=False)
            lines = (line for each in batches for line in zip(*map(_cells, each), strict=True))
            for number, cells in enumerate(lines, start=1):
                if any(cell is not None for cell in cells):
                    yield Row(number, dict(zip(names, cells, strict=False)))

    return Table(path, names, rows)


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    with path.open("rb") as file:
        try:
            yield pq.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)
        except (pa.ArrowException, OSError):
            raise ClinrulesError(f"{path} is not a Parquet file, or is damaged.") from None


def _cells(column: Any) -> list[object]:
    if pa.types.is_float32(column.type):  # Widened directly, 38.1 would become 38.099998.
        column = column.cast(pa.string()).cast(pa.float64())
    elif pa.types.is_timestamp(column.type):  # Python's times have no nanoseconds.
        column = column.cast(pa.timestamp("us", column.type.tz), safe=False)
    elif pa.types.is_floating(column.type) or pa.types.is_decimal(column.type):
        column = column.cast(pa.float64())
    values = column.to_pylist(maps_as_pydicts="lossy")
    return [cell_of(value) if value == value else None for value in values]  # noqa: PLR0124
