"""Checking each part of a workbook before openpyxl reads it.

The library holds a whole row in memory and counts through every row and cell that a sheet skips,
so a file of a few kilobytes could otherwise take gigabytes or hours.
"""

from pathlib import Path
from typing import IO, Any, NoReturn
from xml.parsers import expat
from zipfile import ZipFile, ZipInfo

from openpyxl.utils.cell import column_index_from_string
from openpyxl.xml.constants import SHEET_MAIN_NS

from clinrules.engine import ClinrulesError

MAX_UNPACKED_BYTES = 2_000_000_000
MAX_SHEET_ROWS, MAX_SHEET_COLUMNS = 1_048_576, 16_384  # Excel's own.
MAX_SHARED_TEXTS = 5_000_000
MAX_PACKING = 200
"""How many times smaller a large part can be when packed."""
_SMALL_PART_BYTES = 2_000_000
# For one row or shared text, and again for all of a part that lies outside them.
_MAX_HELD_ELEMENTS, _MAX_HELD_BYTES = 500_000, 50_000_000
_FREE_GAPS, _GAPS_FOR_A_CELL = 5_000_000, 200
_CHUNK_BYTES = 1 << 16


class CheckedArchive(ZipFile):
    """Only the parts that are opened are checked, and each of them once."""

    def __init__(self, path: Path, checked: set[tuple[str, int]]) -> None:
        super().__init__(path)
        self._path, self._checked = path, checked
        if sum(member.file_size for member in self.infolist()) > MAX_UNPACKED_BYTES:
            raise ClinrulesError(f"{path} unpacks to over 2 GB; save it as CSV.")

    def open(self, name: str | ZipInfo, *arguments: Any, **options: Any) -> IO[bytes]:
        member = name if isinstance(name, ZipInfo) else self.getinfo(name)
        if (member.filename, member.CRC) not in self._checked:
            with super().open(member) as part:
                _PartCheck(self._path).run(part, member.compress_size)
            self._checked.add((member.filename, member.CRC))
        return super().open(member, *arguments, **options)


class _PartCheck:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._row = self._column = self._gaps = self._depth = self._items = 0
        # What lies outside rows and shared texts, and then inside the one that is open.
        self._elements, self._bytes = [0, 0], [0, 0]

    def run(self, part: IO[bytes], packed_bytes: int) -> None:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.StartDoctypeDeclHandler = lambda *_: self._refuse("defines XML entities")
        is_xml = True
        while chunk := part.read(_CHUNK_BYTES):
            items = self._items
            try:
                if is_xml:
                    parser.Parse(chunk)
            except expat.ExpatError:  # A picture, or damage, at which the library will stop too.
                is_xml = False
            if items == self._items:
                self._bytes[self._depth > 0] += len(chunk)
            if max(self._bytes) > _MAX_HELD_BYTES:
                self._refuse(f"has a row or a part of over {_MAX_HELD_BYTES:,} bytes")
            if part.tell() > _SMALL_PART_BYTES + MAX_PACKING * packed_bytes:
                self._refuse(f"unpacks to over {MAX_PACKING} times its size")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.removeprefix(f"{SHEET_MAIN_NS} ")
        if self._depth:
            self._depth += 1
            if self._depth == 2:
                self._next_cell(attributes.get("r", "") if name == "c" else "")
        elif name in ("row", "si"):
            self._depth, self._column, self._elements[1], self._bytes[1] = 1, 0, 0, 0
            self._items += 1
            if name == "row":
                self._next_row(attributes.get("r"))
            elif self._items > MAX_SHARED_TEXTS:
                self._refuse(f"has over {MAX_SHARED_TEXTS:,} different texts")
        self._elements[self._depth > 0] += 1
        if self._elements[self._depth > 0] > _MAX_HELD_ELEMENTS:
            self._refuse(f"has over {_MAX_HELD_ELEMENTS:,} styles, links or the like")

    def _end(self, _: str) -> None:
        if self._depth:
            self._depth -= 1

    def _next_row(self, stated: str | None) -> None:
        number = float(stated or self._row + 1)
        if not number <= MAX_SHEET_ROWS:
            self._refuse(f"has a row beyond the {MAX_SHEET_ROWS:,} that a sheet can have")
        if number <= self._row:  # The library would drop it without a word.
            self._refuse(f"has a row out of order, after row {self._row}")
        self._row = int(number)

    def _next_cell(self, stated: str) -> None:
        letters = stated.rstrip("0123456789")
        number = column_index_from_string(letters) if letters else self._column + 1
        if number > MAX_SHEET_COLUMNS:
            self._refuse(f"has more than {MAX_SHEET_COLUMNS:,} cells in row {self._row}")
        if number <= self._column:
            self._refuse(f"has a cell out of order in row {self._row}")
        self._gaps += number - self._column - _GAPS_FOR_A_CELL
        self._column = number
        if self._gaps > _FREE_GAPS:
            self._refuse("has cells far to the right of its table")

    def _refuse(self, cause: str) -> NoReturn:
        raise ClinrulesError(f"{self._path} {cause}; save its table as CSV.")
