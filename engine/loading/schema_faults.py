"""Pydantic's complaints about a file, in an author's words."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from clinrules.engine.faults import Fault, closest
from clinrules.engine.loading.places import Place
from clinrules.engine.loading.yaml_reader import trap_hint

_NUMBER = "must be a number", 'Write digits alone, as in 37.5. A unit goes under "unit".'
_MAPPING = "must hold keys and values", 'Write "key: value" lines, indented beneath it.'
_PLAIN = {
    "bool_parsing": ("must be yes or no", ""),
    "bool_type": ("must be yes or no", ""),
    "float_parsing": _NUMBER,
    "float_type": _NUMBER,
    "int_parsing": ("must be a whole number", ""),
    "dict_type": _MAPPING,
    "model_type": _MAPPING,
    "tuple_type": ("must be a list", 'Write [a, b], or start each item with "- ".'),
    "string_type": ("must be text", "Put text that starts with { or [, or has a colon, in quotes."),
    "string_too_short": ("is empty", "Write it, or remove the key."),
    "too_short": ("has too few items", ""),
    "string_pattern_mismatch": (
        "is not written as a name must be",
        "A name has lower-case letters, digits and _. A rule's id may have hyphens, but no space.",
    ),
}
_WHEN_MISSING = {
    "source": "Say where it comes from, such as a guideline or a committee's minute.",
    "reason": "Say why your site makes this change, and who agreed to it.",
}


@cache
def _key_sets(model: type[BaseModel]) -> list[set[str]]:
    schema = model.model_json_schema()
    return [set(each.get("properties", ())) for each in (schema, *schema.get("$defs", {}).values())]


def key_meant(key: str, siblings: Collection[str], model: type[BaseModel]) -> str | None:
    """Return the key that a stray one resembles, among those that go with its siblings."""
    shared = [(sum(each in siblings for each in keys), keys) for keys in _key_sets(model)]
    most = max(count for count, _ in shared)
    fitting = {each for count, keys in shared if count == most for each in keys}
    return closest(key, sorted(each for each in fitting if each not in siblings))


def stray_key_fault(place: Place, meant: str | None) -> Fault:
    fault = place.key_fault(f'"{place.path[-1]}" is not a key that belongs here', "unknown-key")
    hint = f'Did you mean "{meant}"?' if meant else trap_hint(fault.source)
    if not hint and "{" in fault.source[: fault.column]:
        hint = "Between { and }, put text that holds a comma in quotes."
    return replace(fault, hint=hint or "Check its spelling and its indentation.")


def schema_fault(detail: ErrorDetails, place: Place) -> Fault:
    key = next((key for key in reversed(place.path) if isinstance(key, str)), "the file")
    if detail["type"] == "missing":
        return place.key_fault(f'"{key}" is missing', "missing", _WHEN_MISSING.get(key, "Add it."))
    if detail["type"] not in _PLAIN:
        cause = detail.get("ctx", {}).get("error") or detail["msg"].removeprefix("Input ")
        return place.fault(f"{key}: {cause}", "wrong-type")
    is_blank = isinstance(detail["input"], str) and not detail["input"].strip()
    cause, hint = _PLAIN["string_too_short" if is_blank else detail["type"]]
    subject = f'an item of "{key}"' if place.path and place.path[-1] != key else f'"{key}"'
    at = place.key_fault if detail["loc"][-1:] == ("[key]",) else place.fault
    fault = at(f"{subject} {cause}", "wrong-type")
    return replace(fault, hint=trap_hint(fault.source) or hint)
