"""Triaging a file of cases."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from tqdm import tqdm

from clinrules.api.case import FileRow, InvalidCase
from clinrules.api.decision import Decision
from clinrules.api.field_names import own_keys
from clinrules.api.files import json_lines, open_private, parse_json, require_json_lines
from clinrules.api.service import Triager, local_actor
from clinrules.engine import ClinrulesError

CASES_PER_COMMIT = 100


@dataclass
class Tally:
    levels: Counter[int | None] = field(default_factory=Counter)
    for_review: int = 0
    refused: int = 0
    first_error: str | None = None
    unused_keys: set[str] = field(default_factory=set)


def run_batch(triager: Triager, source: Path, target: Path) -> Tally:
    require_json_lines(source)
    require_json_lines(target)
    if target.exists() and target.samefile(source):
        raise ClinrulesError("The output would overwrite the input; name another file.")
    tally, lines = Tally(), json_lines(source)
    opening = list(islice(lines, 1))
    if not opening:
        raise ClinrulesError(f"{source} has no cases.")
    # Record nothing that cannot be written, and empty no earlier output before the models load.
    target.touch(mode=0o600)
    results = _results(triager, chain(opening, lines), tally.unused_keys)
    first = next(results)
    with open_private(target) as output:
        for row, result in tqdm(chain([first], results), unit=" cases", disable=None, leave=False):
            if isinstance(result, InvalidCase):
                tally.refused += 1
                tally.first_error = tally.first_error or f"row {row}: {result}"
                output.write(json.dumps({"row": row, "error": str(result)}) + "\n")
            else:
                tally.levels[result.level] += 1
                tally.for_review += result.needs_review
                output.write(json.dumps(result.model_dump(mode="json")) + "\n")
    return tally


def _results(
    triager: Triager, lines: Iterable[tuple[int, bytes]], unused_keys: set[str]
) -> Iterator[tuple[int, Decision | InvalidCase]]:
    lines = iter(lines)
    while chunk := dict(islice(lines, CASES_PER_COMMIT)):
        cases, results = {}, {}
        for row, line in chunk.items():
            try:
                case = parse_json(line)
                if isinstance(case, dict):
                    case = FileRow(case, own_keys(case, triager.assessor.pack.facts))
                    unused_keys |= case.own_keys
                cases[row] = case
            except InvalidCase as error:
                results[row] = error
        records = dict(zip(cases, triager.record(cases.values(), local_actor()), strict=True))
        for row, result in sorted({**results, **records}.items()):
            yield row, result if isinstance(result, InvalidCase) else Decision.of(result)
