"""Writing test files."""

import re
from collections.abc import Mapping
from decimal import Decimal

import yaml

from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import OutcomeValue, Value


class _Dumper(yaml.SafeDumper):
    """A pack's reader takes every scalar as text, so "yes" and "92" need no quotes."""

    yaml_implicit_resolvers = {}


def as_yaml(document: Mapping[str, object]) -> str:
    return yaml.dump(
        document, None, _Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None
    )


def as_written(value: Value | None) -> str:
    """Spell a value for a test file. Every digit is kept, so it stays on its side of a limit."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{Decimal(repr(value)):f}"
    return "none" if value is None else str(value)


def case_text(
    pack: Pack, name: str, values: Mapping[str, Value], outcome: OutcomeValue | None
) -> str:
    """Return a test file of one case. It holds the pack's facts alone, and no words of a note."""
    case = {
        "name": name,
        "facts": {fact: as_written(values[fact]) for fact in sorted(values) if fact in pack.facts},
        "expect": {pack.header.outcome: as_written(outcome)},
    }
    return as_yaml({"cases": [case]})


def case_file_name(name: str) -> str:
    words = re.findall(r"[^\W_]+", name.lower())
    return f"{'-'.join(words)[:60] or 'case'}.yaml"
