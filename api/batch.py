"""Triaging a file of cases."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from tqdm import tqdm

from clinrules.api.case import InvalidCase
from clinrules.api.decision import Decision
from clinrules.api.files import json_lines, open_private, parse_json, require_json_lines
from clinrules.api.service import Triager
from clinrules.engine import ClinrulesError

CASES_PER_COMMIT = 100


@dataclass
class Tally:
    levels: Counter[int | None] = field(default_factory=Counter)
    for_review: int = 0
    refused: int = 0
    first_error: str | None = None


def run_batch(triager: Triager, source: Path, target: Path) -> Tally:
    require_json_lines(source)
    require_json_lines(target)
    if target.exists() and target.samefile(source):
        raise ClinrulesError("The output would overwrite the input; name another file.")
    lines = json_lines(source)
    first = next(lines, None)
    if first is None:
        raise ClinrulesError(f"{source} has no cases.")

    tally = Tally()
    with open_private(target) as output:
        results = _results(triager, chain([first], lines))
        for row, result in tqdm(results, unit=" cases", disable=None, leave=False):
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
    triager: Triager, lines: Iterable[tuple[int, bytes]]
) -> Iterator[tuple[int, Decision | InvalidCase]]:
    lines = iter(lines)
    while chunk := dict(islice(lines, CASES_PER_COMMIT)):
        cases, results = {}, {}
        for row, line in chunk.items():
            try:
                cases[row] = parse_json(line)
            except InvalidCase as error:
                results[row] = error
        decided = dict(zip(cases, triager.triage_many(cases.values()), strict=True))
        yield from sorted({**results, **decided}.items())
