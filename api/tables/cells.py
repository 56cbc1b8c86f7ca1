"""A value as the text of a cell."""

import json
from collections.abc import Mapping
from datetime import date, time
from typing import Any, TypeAlias

Cells: TypeAlias = Mapping[str, Any]


def as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bool | Mapping | list | tuple):
        value = json.dumps(value, default=as_text, ensure_ascii=False)
    # JSON can spell half a character, which no file can hold.
    return str(value).encode(errors="replace").decode()
