"""A value as the text of a cell."""

import json
from collections.abc import Mapping
from datetime import date, time
from typing import Any, TypeAlias

Cells: TypeAlias = Mapping[str, Any]

_FITS_A_CELL = 32_700  # Excel holds 32,767 units of UTF-16, in which some characters take two.


def as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bool | Mapping | list | tuple):
        value = json.dumps(value, default=as_text, ensure_ascii=False)
    # JSON can spell half a character, which no file can hold.
    return str(value).encode(errors="replace").decode()


def cut_to_fit(text: str) -> str:
    """Shorten a text that is too long for a spreadsheet's cell, and say so at its end."""
    if len(text) <= _FITS_A_CELL // 2:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * _FITS_A_CELL].decode("utf-16-le", "ignore")
    lost = len(text) - len(kept)
    return f"{kept} [cut: {lost:,} more characters]" if lost else text
