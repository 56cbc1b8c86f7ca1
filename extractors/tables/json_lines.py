"""JSON Lines: an object a line, whose keys are its columns."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from clinrules.extractors.tables.table import MAX_ROW_LENGTH, Row, text_lines

_UNDECODED = re.compile("[\udc80-\udcff]")


def load_json(text: str) -> object:
    """Parse JSON, or raise a `ValueError` that names the cause and quotes no value."""
    try:
        return json.loads(text, object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError as error:
        cause = f"not valid JSON: {error.msg.removesuffix(' at')} at character {error.pos + 1}"
    except RecursionError:
        cause = "nested too deeply"
    raise ValueError(cause)


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(members := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the field {key[:100]!r} appears twice")
    return members


def read_json_lines(path: Path, encoding: str | None = None) -> Iterator[Row]:
    """Yield each line that is not blank. One that is badly encoded spoils only itself."""
    for number, line in enumerate(text_lines(path, encoding, "surrogateescape"), start=1):
        if line.strip():
            try:
                yield Row(number, _object(line))
            except ValueError as error:
                yield Row(number, {}, str(error))


def _object(line: str) -> dict[str, Any]:
    if len(line) > MAX_ROW_LENGTH:
        raise ValueError(f"a line has at most {MAX_ROW_LENGTH:,} characters")
    if _UNDECODED.search(line):
        raise ValueError("not UTF-8 text; save it as UTF-8")
    if isinstance(content := load_json(line), dict):
        return content
    raise ValueError("each line must be a JSON object")
