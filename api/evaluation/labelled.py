"""Reading a file of cases with their right answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from clinrules.api.decisions.case import Case
from clinrules.api.decisions.field_claims import read_fields
from clinrules.api.tables.hindsight import hindsight_column
from clinrules.engine import OutcomeValue, Pack, suggestion
from clinrules.extractors.labelled_lines import parse_lines
from clinrules.extractors.notes.marked import parse_marked, plain_text
from clinrules.extractors.tables import format_of, read_table
from clinrules.extractors.tables.field_names import own_keys


class _Row(BaseModel):
    """The labels of a line. Its other keys are the case's fields, or are not used."""

    id: str | int | None = None
    case: dict[str, Any] | None = None
    marked: str | None = None
    level: OutcomeValue | None = None
    present: list[str] = []
    absent: list[str] = []
    values: dict[str, float | str | None] = {}
    v5_caution: bool = False


@dataclass(frozen=True)
class Labelled:
    name: str
    case: Case
    level: OutcomeValue | None
    present: frozenset[str]
    absent: frozenset[str]
    complete: bool
    """Whether every finding is labelled, so that any other one reported is a false one."""
    values: dict[str, float | str | None]
    scored_apart: bool
    unused_keys: frozenset[str]


def read_labelled(path: Path, pack: Pack) -> Iterator[Labelled]:
    return parse_lines(path, lambda row: _labelled(row.cells, row.number, pack))


def _labelled(data: dict[str, Any], number: int, pack: Pack) -> Labelled:
    words = ("level", pack.header.outcome, *(() if pack.can_triage else ("outcome",)))
    label = next((data[word] for word in words if word in data), None)
    data = {key: value for key, value in data.items() if key not in words}
    row = _Row.model_validate(data | {"level": label})
    rest = {key: value for key, value in data.items() if key not in _Row.model_fields}
    unused = own_keys(rest, pack.facts)
    fields = {key: rest[key] for key in rest.keys() - unused} | (row.case or {})
    present, absent = set(row.present), set(row.absent)
    if row.marked:
        pieces = parse_marked(row.marked)
        # Beside marked text, "pain" is a training label and not something the caller sent.
        fields = {key: fields[key] for key in fields.keys() - {"pain"}} | {
            "note": plain_text(pieces)
        }
        for piece in pieces:
            findings = (label for label in piece.labels if label in pack.facts)
            (present if piece.status == "present" else absent).update(findings)
    for name in (*present, *absent, *row.values):
        if name not in pack.facts:
            raise ValueError(f'the pack has no fact "{name}"{suggestion(name, pack.facts)}')
    level = None if row.level is None else pack.outcome_written(row.level)
    if row.level is not None and level is None:
        raise ValueError(f"the pack has no {pack.word} {str(row.level)[:20]}")
    if row.level is None and not (row.marked or present or absent or row.values):
        raise ValueError(
            f'nothing to score: give "{words[1]}", "marked", "present", "absent" or "values"'
        )
    if not fields:
        raise ValueError('there is no case: give "note", or other fields of a case')
    case = Case.parse(fields)
    read_fields(case, pack)
    implied = {each for name in present for each in pack.implied.get(name, ())}
    return Labelled(
        name=str(row.id or f"line {number}"),
        case=case,
        level=level,
        present=frozenset(present),
        absent=frozenset(absent - implied),
        complete=bool(row.marked),
        values=row.values,
        scored_apart=row.v5_caution,
        unused_keys=frozenset(unused),
    )


def is_labelled(path: Path, pack: Pack) -> bool:
    """Tell a file of cases with their right answers from a table of visits, by its keys."""
    if format_of(path) != "jsonl":
        return False
    keys = set(read_table(path).columns)
    is_of_visits = any(map(hindsight_column, keys)) or "nurse_level" in keys
    labels = {*_Row.model_fields, pack.header.outcome} - {"id"}
    return not (is_of_visits and pack.can_triage) or not labels.isdisjoint(keys)
