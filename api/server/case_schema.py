"""A case's JSON Schema, true to what `Case` and the pack in force accept.

Pydantic's own schema knows neither the pack's facts nor the spellings that validators let through.
"""

import re

from clinrules.api.decisions.case import MAX_FACTS, TEXT_FIELDS, Case
from clinrules.api.http.bodies import Schema, component
from clinrules.engine import FactSpec, Pack
from clinrules.extractors.tables.spellings import SEX_LETTERS

_NUMBER = r"[+-]?(?:[0-9]+[.]?[0-9]*|[.][0-9]+)(?:[eE][+-]?[0-9]{1,2})?"
_YEAR = "(?:197[1-9]|19[89][0-9]|2[0-9]{3})"
_YES_NO = ("true", "false", "yes", "no", "on", "off", "t", "f", "y", "n", "1", "0")
_NULL = {"type": "null"}


def _any_case(*words: str) -> str:
    """JSON Schema's patterns have no flag for letter case."""
    return re.sub("[a-z]", lambda found: f"[{found[0].upper()}{found[0]}]", "|".join(words).lower())


def _typed(*patterns: str, padded: str = "") -> Schema:
    blank = "|".join(filter(None, (_any_case("-", "n/?a", "nan", "<na>", "nat"), padded)))
    choices = "|".join((*patterns, rf"[ \t\r\n]*(?:{blank})?[ \t\r\n]*"))
    return {"type": "string", "pattern": f"^(?:{choices})$"}


def case_schemas(pack: Pack) -> dict[str, Schema]:
    """Return the components that describe a case."""
    case = Case.model_json_schema()
    for name, field in case["properties"].items():
        first, *_ = options = field["anyOf"]
        if name == "facts":
            options[0] = component("StatedFacts")
        elif name == "nurse_level":
            levels = [each.value for each in pack.header.outcomes]
            field["anyOf"] = [{"enum": levels}, _typed(padded="|".join(map(str, levels))), _NULL]
        elif first.get("format") == "date-time":
            first["pattern"] = f"^{_YEAR}-"
            options.insert(1, _typed())
        elif name not in TEXT_FIELDS:
            field["anyOf"] = [*options[:-1], _spellings(name, first), _NULL]
    unknown = _any_case("unknown")
    return {
        "Case": case,
        "AnyCase": Case.model_json_schema()
        | {"title": "AnyCase", "description": "`GET /v1/facts?pack=NAME` lists a pack's facts."},
        "StatedFacts": {
            "description": "Facts of the triage scale. Those not listed here are yes or no.",
            "type": "object",
            "maxProperties": MAX_FACTS,
            "propertyNames": {"enum": list(pack.facts)},
            "properties": {
                name: _stated(spec) for name, spec in pack.facts.items() if spec.type != "yes/no"
            },
            "additionalProperties": {
                "anyOf": [{"type": "boolean"}, component("TypedYesNo"), _NULL]
            },
        },
        "TypedNumber": _typed(padded=f"(?:{_NUMBER}|[0-9]+,[0-9][0-9]?)(?: ?%|/10)?|{unknown}"),
        "TypedYesNo": {"anyOf": [{"enum": [0, 1]}, _typed(_any_case(*_YES_NO), "unknown")]},
    }


def _spellings(name: str, plain: Schema) -> Schema:
    if choices := plain.get("enum"):
        return _typed(padded=_any_case(*choices, *(SEX_LETTERS if name == "sex" else ())))
    return component("TypedNumber")


def _stated(spec: FactSpec) -> Schema:
    if spec.type == "choice":
        options = [_typed(_any_case(*map(re.escape, spec.choices)), "unknown")]
    else:
        options = [{"type": "number"}, _typed(_NUMBER, "unknown")]
    return {"description": f"{spec.label}: {spec.possible_values}.", "anyOf": [*options, _NULL]}
