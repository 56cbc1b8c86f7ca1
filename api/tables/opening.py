"""Opening a hospital's tables of visits, as the user's options say."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from clinrules.api.tables.columns import is_known
from clinrules.api.tables.hindsight import hindsight_column
from clinrules.api.tables.joining import joined
from clinrules.engine import ClinrulesError, Pack
from clinrules.extractors.tables import Table, read_table, tidy


@dataclass(frozen=True)
class Reading:
    maps: Sequence[str] = ()
    encoding: str | None = None
    sheet: str | None = None
    day_first: bool | None = None

    def open(self, paths: Sequence[Path], pack: Pack) -> Table:
        def marks_header(name: str) -> bool:
            return is_known(name, self.maps, pack) or hindsight_column(name) is not None

        for path in paths:
            if path.exists() and not path.is_file():
                raise ClinrulesError(f"{path} must be a file, since it is read more than once.")
        tables = [
            read_table(path, marks_header, encoding=self.encoding, sheet=self.sheet)
            for path in paths
        ]
        return joined(tables, self.maps, pack)

    def maps_for(self, table: Table) -> list[str]:
        """Leave out a map that only named a joined table's id."""
        names = set(map(tidy, table.columns))
        pairs = ((text, *map(tidy, text.split("=", 1))) for text in self.maps)
        return [
            text for text, name, *target in pairs if name in names or target != ["encounter_id"]
        ]
