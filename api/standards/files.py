"""Files of messages as tables, with a message a row."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from clinrules.api.decisions.case import MAX_CASE_BYTES, InvalidCase, Problem
from clinrules.api.decisions.intake import Intake
from clinrules.engine import Pack
from clinrules.extractors.tables import Row, Table, load_json
from clinrules.extractors.tables.table import open_text, text_lines

_BATCH_SEGMENTS = ("FHS", "BHS", "BTS", "FTS")
_TOO_LONG = f"a message has at most {MAX_CASE_BYTES:,} characters"


def read_messages(path: Path, encoding: str | None) -> Table | None:
    """Return None unless the name is that of an HL7 v2 file or a FHIR Bundle."""
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    rows = {".hl7": _hl7_rows, ".json": _bundle_rows}.get(suffix)
    return Table(path, (), partial(rows, path, encoding)) if rows else None


def case_of_message(row: Row, pack: Pack) -> Intake:
    if row.fault:
        raise InvalidCase([Problem((), row.fault)])
    if text := row.cells.get("hl7v2"):
        from clinrules.api.standards.hl7v2.input import read_message
        from clinrules.api.standards.hl7v2.message import Message

        return read_message(Message(text), text, pack)
    from clinrules.api.standards.fhir.input import read_bundle

    return read_bundle(row.cells, pack).intake


def _bundle_rows(path: Path, encoding: str | None) -> Iterator[Row]:
    with open_text(path, encoding) as file:
        text = file.read(MAX_CASE_BYTES + 1).removeprefix("\ufeff")
    try:
        if len(text) > MAX_CASE_BYTES:
            raise ValueError(_TOO_LONG)
        content = load_json(text)
        if not isinstance(content, dict) or content.get("resourceType") != "Bundle":
            raise ValueError("a .json file must be a FHIR Bundle; name a file of cases .jsonl")
        yield Row(1, content)
    except ValueError as error:
        yield Row(1, {}, str(error))


def _hl7_rows(path: Path, encoding: str | None) -> Iterator[Row]:
    """Number the messages from 1. They may be framed for MLLP, or wrapped as a batch."""
    lines: list[str] = []
    number, length = 1, 0

    def message() -> Row:
        return Row(
            number, {"hl7v2": "".join(lines)}, _TOO_LONG if length > MAX_CASE_BYTES else None
        )

    for line in text_lines(path, encoding):
        line = line.lstrip("\x0b\x1c")
        if line.startswith("MSH") and lines:
            yield message()
            number, lines, length = number + 1, [], 0
        if line.strip() and not line.startswith(_BATCH_SEGMENTS) and length <= MAX_CASE_BYTES:
            lines.append(line)
            length += len(line)
    if lines:
        yield message()
