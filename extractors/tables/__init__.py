"""Reading CSV, TSV, XLSX, Parquet and JSON Lines files as people save them, a row at a time."""

from clinrules.extractors.tables.formats import format_of, read_table
from clinrules.extractors.tables.json_lines import load_json, read_json_lines
from clinrules.extractors.tables.table import Row, Table, tidy

__all__ = ["Row", "Table", "format_of", "load_json", "read_json_lines", "read_table", "tidy"]
