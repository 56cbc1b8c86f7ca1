"""Triaging a file of cases."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from tqdm import tqdm

from clinrules.api.case import InvalidCase, Problem, own_keys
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
    unused_keys: set[str] = field(default_factory=set)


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
        results = _results(triager, chain([first], lines), tally.unused_keys)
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
    triager: Triager, lines: Iterable[tuple[int, bytes]], unused_keys: set[str]
) -> Iterator[tuple[int, Decision | InvalidCase]]:
    lines = iter(lines)
    while chunk := dict(islice(lines, CASES_PER_COMMIT)):
        cases, results = {}, {}
        for row, line in chunk.items():
            try:
                cases[row] = _without_own_keys(parse_json(line), unused_keys)
            except InvalidCase as error:
                results[row] = error
        decided = dict(zip(cases, triager.triage_many(cases.values()), strict=True))
        yield from sorted({**results, **decided}.items())


def _without_own_keys(row: object, unused_keys: set[str]) -> object:
    if not isinstance(row, dict) or not (own := own_keys(row)):
        return row
    if own == row.keys():
        raise InvalidCase([Problem((), 'no key is a field of a case, such as "note"')])
    unused_keys |= own
    return {key: value for key, value in row.items() if key not in own}
