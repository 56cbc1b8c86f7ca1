"""Tables in and out: which column is which field of a case, and writing the five formats."""

from clinrules.api.tables.writing import write_table
from clinrules.extractors.tables import Row, Table, read_table, tidy

__all__ = ["Row", "Table", "read_table", "tidy", "write_table"]
