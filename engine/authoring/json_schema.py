"""JSON Schemas of a pack's files, which give an editor completion and help."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from clinrules.engine.authoring.cases import ExampleFile
from clinrules.engine.loading.folders import Part
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.site import SiteFile
from clinrules.engine.proofs.properties import SafetyFile

_MODELS: dict[Part, type[BaseModel]] = {
    "rules": SiteFile,
    "tests": ExampleFile,
    "safety": SafetyFile,
}
_SCALAR = {"type": ["string", "number", "boolean"]}
_CONDITION = {"$ref": "#/$defs/Condition"}
_HELP = {
    "change": "Built-in things that your site alters. Write the keys that differ, and a reason.",
    "disable": "Built-in rules that your site switches off: each id, with the reason.",
    "phrases": "Words that always name the finding in a note, in any letter case.",
    "codes": "Codes of the fact, under icd10cm, snomed, rxnorm, loinc, flags or names.",
    "icd10cm": "ICD-10-CM codes. Each covers those under it, and the longest listed one wins.",
    "snomed": "SNOMED CT concept ids. Each matches only itself.",
    "rxnorm": "RxNorm ids (RxCUIs). Each matches only itself.",
    "loinc": "LOINC codes of tests whose result, in a message, is this fact's value.",
    "flags": "Critical flags that give this finding, on a laboratory result that no fact holds.",
    "names": "What a chart calls the condition or medicine. The words match in any order.",
    "labels": 'Words that a note writes before this number, such as the "K" of "K 6.8".',
    "below": "Another number that this one must be under, or else it is impossible.",
    "other_units": "Units that convert: each with how many of it make one of the fact's own.",
    "narrows": "The broader finding that the note model reports to a pack that lacks this one.",
    "arises_in": "A derived fact. Where it is false, no report offers this as a near miss.",
    "reason": "Why your site does this, and who agreed to it.",
    "source": "The guideline, edition and section, or the committee's minute.",
    "cells": "Single numbers to alter: the row's label, then the column and its new value.",
    "implies": "Yes/no facts and groups that are true whenever this one is.",
    "lasting": 'A standing condition or device: its phrases count after "history of" too.',
    "given_by_caller": "No extractor reads it: your software sends it.",
    "because": "The sentence that a report shows. It may quote {a_fact} or {a_threshold}.",
    "step": "The step of the pack in which the rule is tried.",
    "alerts": "In a pack: each alert's name and label. In a test: every alert that is raised.",
    "alert": "An alert to raise, whatever the outcome.",
    "review": "yes, or the kind of concern: clinical, reading, recheck or incomplete.",
    "shown": "Whether each decision gives this count as a score.",
    "concerns": "Every kind of concern that is raised.",
    "scores": 'Counts, each with its total, such as 5 or "3 to 6".',
    "fires": "Rules whose conditions must be true.",
    "silent": "Rules whose conditions must not be true.",
    "note": "Text to read. A case with a note loads the models.",
    "defaults": "Facts for every case in this file.",
}


class _ForYaml(GenerateJsonSchema):
    """An editor types a scalar by its look, where a pack's reader goes by the key."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | _SCALAR

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": ["yes", "no", True, False]}

    def function_plain_schema(self, schema: Any) -> JsonSchemaValue:
        return {"condition": True}  # Pydantic allows no reference to a definition of ours.

    def dict_schema(self, schema: Any) -> JsonSchemaValue:
        values = self.generate_inner(schema["values_schema"])
        return {"type": "object", "additionalProperties": values}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(part: Part, pack: Pack) -> dict[str, Any]:
    """The pack's names are offered, and never required, since it may have gained others."""
    schema: dict[str, Any] = _tidy(_MODELS[part].model_json_schema(schema_generator=_ForYaml))
    definitions = schema.setdefault("$defs", {})
    definitions["Condition"] = _condition(pack)
    facts = {name: spec.label for name, spec in pack.facts.items()}
    rules = {rule.id: rule.title for rule in pack.rules.values()}
    values = [each.value for each in pack.header.outcomes]
    outcome = {"enum": [*values, "none"] if part == "tests" else values}

    def keys(model: str) -> dict[str, Any]:
        return dict(definitions[model]["properties"])

    if part == "rules":
        _offer_keys(schema["properties"]["disable"], rules)
        for key in ("phrases", "codes"):
            _offer_keys(schema["properties"][key], {name: facts[name] for name in pack.implied})
        for section, edits in keys("Edits").items():
            names = getattr(pack, section)
            _offer_keys(edits, rules if section == "rules" else dict.fromkeys(names, ""))
        definitions["Effect"]["properties"][pack.header.outcome] = outcome
        keys("Effect")["alert"]["examples"] = list(pack.alerts)
        keys("Rule")["step"]["examples"] = [step.id for step in pack.header.steps]
    if part == "tests":
        for stated in (schema["properties"]["defaults"], keys("Example")["facts"]):
            _offer_keys(stated, facts)
        for key in ("fires", "silent"):
            keys("Expectation")[key]["items"]["examples"] = list(rules)
        definitions["Expectation"]["properties"][pack.header.outcome] = outcome
    return {"$schema": _ForYaml.schema_dialect, **schema}


def _tidy(node: Any) -> Any:
    if isinstance(node, list):
        return list(map(_tidy, node))
    if not isinstance(node, dict):
        return node
    if node.get("condition") is True:
        return dict(_CONDITION)
    tidy = {key: _tidy(value) for key, value in node.items() if key != "default"}
    if "type" in tidy and isinstance(keys := tidy.get("properties"), dict):
        tidy.pop("description", None)  # A docstring is for programmers.
        for key in keys.keys() & _HELP.keys():
            keys[key]["description"] = _HELP[key]
    return tidy


def _offer_keys(mapping: dict[str, Any], labels: dict[str, str]) -> None:
    each = mapping["additionalProperties"]
    mapping["properties"] = {name: each | {"description": text} for name, text in labels.items()}


def _condition(pack: Pack) -> dict[str, Any]:
    parts = {"type": "array", "items": _CONDITION, "minItems": 1}
    names = sorted({*pack.facts, *pack.groups, *pack.derived, *pack.counts})
    return {
        "description": 'A test such as "fever" or "spo2 < 92", or one of all, any and not.',
        "anyOf": [
            {"type": "string", "examples": names},
            {
                "type": "object",
                "properties": {"all": parts, "any": parts, "not": _CONDITION},
                "additionalProperties": False,
                "minProperties": 1,
                "maxProperties": 1,
            },
        ],
    }
