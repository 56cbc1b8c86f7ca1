"""Reading JSON Lines, and writing files that hold patient data."""

import json
import os
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from clinrules.api.case import InvalidCase, Problem
from clinrules.engine import ClinrulesError

MAX_CASE_BYTES = 3_000_000


def open_private(path: Path) -> TextIO:
    """Open a file for writing that only its owner can read."""
    file = open(  # noqa: SIM115
        path,
        "w",
        encoding="utf-8",
        newline="",
        opener=lambda name, flags: os.open(name, flags, 0o600),
    )
    if path.is_file():
        path.chmod(0o600)
    return file


def parse_json(data: bytes) -> object:
    try:
        if len(data) > MAX_CASE_BYTES:
            raise ValueError(f"a case has at most {MAX_CASE_BYTES:,} bytes")
        return json.loads(data.decode("utf-8-sig"), object_pairs_hook=_without_duplicates)
    except UnicodeDecodeError:
        cause = "not UTF-8 text; save or send it as UTF-8"
    except json.JSONDecodeError as error:
        cause = f"not valid JSON: {error.msg.removesuffix(' at')} at character {error.pos + 1}"
    except RecursionError:
        cause = "nested too deeply"
    except ValueError as error:
        cause = str(error)
    raise InvalidCase([Problem((), cause)])


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, times in Counter(key for key, _ in pairs).most_common(1):
        if times > 1:
            raise ValueError(f"the field {key[:100]!r} appears twice")
    return dict(pairs)


def json_lines(path: Path) -> Iterator[tuple[int, bytes]]:
    """Yield each line that is not blank, with its number."""
    # Latin-1 passes bytes through unchanged, so one badly encoded line spoils only itself.
    with path.open(encoding="latin-1") as file:
        for number, line in enumerate(file, start=1):
            data = line.encode("latin-1")
            if number == 1 and b"\0" in data[:4]:
                raise ClinrulesError(f"{path} is not UTF-8 text; save it as UTF-8.")
            if data.removeprefix(BOM_UTF8).strip():
                yield number, data


def require_json_lines(path: Path) -> None:
    if path.suffix.lower() not in (".jsonl", ".ndjson"):
        raise ClinrulesError(f"{path} must be a JSON Lines file, named .jsonl, with a case a line.")
