"""Deciding a file of cases."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any
from uuid import uuid4

from pydantic_core import to_json, to_jsonable_python
from tqdm import tqdm

from clinrules.api.decisions.case import Case, InvalidCase
from clinrules.api.decisions.decision import Decision
from clinrules.api.decisions.intake import Intake
from clinrules.api.decisions.readers import reads_text
from clinrules.api.decisions.recording import SOFTWARE_VERSION
from clinrules.api.decisions.storage import local_actor
from clinrules.api.decisions.triager import KeyReused, Submission, Triager
from clinrules.api.standards.files import case_of_message, read_messages
from clinrules.api.tables import Row, read_table, write_table
from clinrules.api.tables.cases import case_of
from clinrules.api.tables.cells import Cells
from clinrules.api.tables.mapping import map_columns
from clinrules.api.tables.opening import Reading
from clinrules.audit.review.export import added_cells, added_columns
from clinrules.audit.trail.record import Record, now
from clinrules.engine import ClinrulesError, OutcomeValue
from clinrules.extractors.tables import format_of, tidy

CASES_PER_COMMIT = 128
MAX_ROWS_NAMED = 20
RESULT_COLUMNS = ("reason", "needs_review", "review_reasons", "decision_id", "error")


@dataclass(frozen=True)
class Options(Reading):
    joining: Sequence[Path] = ()
    """Further tables, which add their columns to each visit."""
    pack: str | None = None
    again: bool = False
    """Record each row anew, though an earlier run has."""


@dataclass
class Tally:
    outcomes: Counter[OutcomeValue | None] = field(default_factory=Counter)
    for_review: int = 0
    resumed: int = 0
    refused: int = 0
    partly_read: int = 0
    remarks: list[str] = field(default_factory=list)
    """On the first rows that were refused, and the first that were only partly read."""


def _is_earlier_output(path: Path) -> bool:
    """With the output's name forgotten, the last table to join would be taken for it."""
    try:
        columns = read_table(path, RESULT_COLUMNS).columns
    except ClinrulesError:
        return not path.stat().st_size
    return any(name.endswith(("needs_review", "error")) for name in columns)


class Batch:
    """Opening a file settles how it is read, and records nothing."""

    def __init__(self, triager: Triager, source: Path, target: Path, options: Options) -> None:
        self._as_json = format_of(target) == "jsonl"
        for written in (target, target.with_name(f"{target.name}.partial")):
            if written.exists() and any(map(written.samefile, (source, *options.joining))):
                raise ClinrulesError("The output would overwrite the input; name another file.")
        if options.joining and target.exists() and not _is_earlier_output(target):
            raise ClinrulesError(f"{target} holds no decisions. Name the file to write last.")
        if source.exists() and not source.is_file():
            raise ClinrulesError(f"{source} must be a file, since it is read more than once.")
        self._triager, self._target, self._tally = triager, target, Tally()
        self._run_name = uuid4().hex if options.again else source.name
        self._slot = triager.packs.slot_of(options.pack)
        self.pack = pack = triager.packs.at(self._slot).pack
        self._case_of: Callable[[Row], Intake] = partial(case_of_message, pack=pack)
        encoding = options.encoding
        table = read_messages(source, encoding)
        self._has_messages = table is not None
        if table and options.joining:
            raise ClinrulesError("A file of messages cannot be joined with a table.")
        if table:
            self.description: list[str] = []
            self._row_count = sum(1 for _ in table.rows())
            self._leading: tuple[str, ...] = ("message", "encounter_id")
        else:
            table = options.open([source, *options.joining], pack)
            mapping = map_columns(table, pack, options.maps_for(table), options.day_first)
            table, self.description = mapping.table, list(mapping.lines())
            self._row_count, self._leading = mapping.row_count, table.columns
            self._case_of = partial(case_of, mapping=mapping, pack=pack)
        if not self._row_count:
            raise ClinrulesError(f"{source} has no cases.")
        self._table = table
        word = pack.header.outcome if self._slot else "level"
        self._added = self._unclashing([word, *RESULT_COLUMNS])
        self._further = self._unclashing(added_columns(pack), self._added)

    def _unclashing(self, names: Sequence[str], taken: Sequence[str] = ()) -> list[str]:
        prefix = ""
        while {prefix + name for name in names} & {*map(tidy, self._table.columns), *taken}:
            prefix += "clinrules_"
        if prefix and not self._as_json:
            self.description.append(f'Added columns begin with "{prefix}", to keep yours.')
        return [prefix + name for name in names]

    def run(self) -> Tally:
        with tqdm(
            self._results(), total=self._row_count, unit=" rows", disable=None, leave=False
        ) as results:
            written = (self._written(row, result) for row, result in results)
            write_table(self._target, [*self._leading, *self._added, *self._further], written)
        return self._tally

    def _results(self) -> Iterator[tuple[Row, Record | str]]:
        """Yield each row with its decision, or with why it has none."""
        rows, actor, started = self._table.rows(), local_actor(), now()
        while chunk := list(islice(rows, CASES_PER_COMMIT)):
            cases = [self._case(row) for row in chunk]
            submissions = [
                Submission(case, actor, self._key(row, case))
                for row, case in zip(chunk, cases, strict=True)
                if isinstance(case, Case)
            ]
            records = iter(self._triager.record(submissions, self._slot))
            for row, case in zip(chunk, cases, strict=True):
                result = next(records) if isinstance(case, Case) else case
                if isinstance(case, Case) and isinstance(result, Record):
                    self._tally.resumed += result.recorded_at < started
                    yield row, self._counted(row, result)
                else:
                    yield row, self._refusal(row, result)

    def _case(self, row: Row) -> Case | InvalidCase:
        try:
            return Case.parse(self._case_of(row))
        except InvalidCase as error:
            return error

    def _key(self, row: Row, case: Case) -> str:
        """The same row of the same file, under the same rules and models, is recorded once."""
        deciders = SOFTWARE_VERSION, self.pack.digest, case.texts and self._models
        run = self._run_name.encode(errors="replace")
        content = to_json([run, row.number, case.as_sent, case.origin, deciders])
        return f"batch:{hashlib.sha256(content).hexdigest()}"

    @cached_property
    def _models(self) -> dict[str, str]:
        assessor = self._triager.packs.at(self._slot)
        return assessor.models().versions(self.pack) if reads_text(self.pack) else {}

    def _counted(self, row: Row, record: Record) -> Record:
        tally = self._tally
        tally.outcomes[record.verdict.outcome] += 1
        tally.for_review += record.verdict.needs_review
        if (origin := record.origin) and origin.problems:
            tally.partly_read += 1
            if tally.partly_read <= MAX_ROWS_NAMED // 4:
                tally.remarks.append(f"row {row.number} needs review: {origin.problems[0]}")
        return record

    def _refusal(self, row: Row, error: object) -> str:
        cause = str(error).removeprefix("case: ")
        if isinstance(error, KeyReused):
            cause = "its earlier decision has been redacted; add --again to decide it anew"
        self._tally.refused += 1
        if self._tally.refused <= MAX_ROWS_NAMED:
            self._tally.remarks.append(f"row {row.number} was refused: {cause}")
        return cause

    def _written(self, row: Row, record: Record | str) -> Cells:
        own: dict[str, Any] = {"message": row.number} if self._has_messages else row.cells
        if isinstance(record, str):
            if self._as_json:
                return {"row": row.number, "error": record}
            return {**own, self._added[2]: True, self._added[-1]: f"row {row.number}: {record}"}
        result = Decision.of(record)
        if self._as_json:
            kept = to_jsonable_python(own, inf_nan_mode="null", bytes_mode="hex", fallback=str)
            return result.model_dump(mode="json") | {"input": kept}
        if self._has_messages:
            own["encounter_id"] = result.encounter_id
        review = " ".join(result.review_reasons) or None
        added = result.outcome, result.summary, result.needs_review, review, result.id, None
        cells = (*added, *added_cells(record.verdict, self.pack))
        return {**own, **dict(zip(self._added + self._further, cells, strict=True))}
