"""Reading one YAML file into a typed model, and reading on past its faults."""

import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from clinrules.engine.faults import MAX_FAULTS, Fault, PackError
from clinrules.engine.loading.places import Place, Sheet
from clinrules.engine.loading.schema_faults import key_meant, schema_fault, stray_key_fault
from clinrules.engine.loading.yaml_reader import read_yaml
from clinrules.engine.pack.conditions import ConditionError, KeyPath

STAND_IN = "unreadable"
_TEXT_KEYS = ("step", "title", "when", "because", "source", "label", "name", "reason")
_STAND_INS = {"then": {"review": "yes"}, "expect": {}, **dict.fromkeys(_TEXT_KEYS, STAND_IN)}
_MAX_ROUNDS = 12

Model = TypeVar("Model", bound=BaseModel)


@dataclass
class Salvage(Generic[Model]):
    """As much of a file as could be read."""

    root: Place
    document: Model | None = None
    faults: list[Fault] = field(default_factory=list)
    lost: set[str] = field(default_factory=set)
    """Names that the unreadable parts may declare. To use one is no further fault."""


def read_document(file: str, text: str, model: type[Model]) -> tuple[Model, Place]:
    salvaged = salvage(file, text, model)
    if salvaged.faults or salvaged.document is None:
        raise PackError(salvaged.faults)
    return salvaged.document, salvaged.root


def salvage(file: str, text: str, model: type[Model]) -> Salvage[Model]:
    """Read what can be read. Each faulty part is reported, then replaced or left out."""
    salvaged: Salvage[Model] = Salvage(Place(Sheet(file, text)))
    try:
        content = read_yaml(salvaged.root.sheet, salvaged.faults)
    except PackError as error:
        salvaged.faults += error.faults
    else:
        if isinstance(content, dict):  # A section may hold only comments as yet.
            content = {key: value for key, value in content.items() if value != ""}
        salvaged.document = _validate(content, model, salvaged)
    if salvaged.faults:
        salvaged.lost = {*re.findall(r"(?<![\w.-])([\w.-]+):", text)}
        salvaged.lost.update(re.findall(r"\bid: *([\w.-]+)", text), [STAND_IN])
    return salvaged


def _validate(content: Any, model: type[Model], salvaged: Salvage[Model]) -> Model | None:
    for _ in range(_MAX_ROUNDS):
        try:
            return model.model_validate(content)
        except ValidationError as error:
            details = error.errors(include_url=False)[:MAX_FAULTS]
        # A misspelt key comes first, since to correct it may supply a missing one.
        details.sort(key=lambda detail: detail["type"] != "extra_forbidden")
        for detail in details:
            with suppress(LookupError, TypeError):  # An earlier mend took this part away.
                _mend(content, detail, model, salvaged)
        if len(salvaged.faults) >= MAX_FAULTS:
            break
    return None


def _mend(content: Any, detail: ErrorDetails, model: type[Model], salvaged: Salvage[Model]) -> None:
    path = _written_path(content, detail)
    place = salvaged.root.at(*path)

    def report(fault: Fault, *mended: KeyPath) -> None:
        if not place.is_mended:
            salvaged.faults.append(fault)
        place.sheet.mended.update(mended)

    if isinstance(error := detail.get("ctx", {}).get("error"), ConditionError):
        for inner, mistake in error.mistakes[:MAX_FAULTS]:
            *above, last = whole = (*path, *inner)
            report(place.at(*inner).of(mistake), whole)
            _inside(content, above)[last] = STAND_IN
    elif detail["type"] == "extra_forbidden":
        siblings = _inside(content, path[:-1])
        value = siblings.pop(path[-1])
        meant = key_meant(str(path[-1]), siblings, model)
        report(stray_key_fault(place, meant))
        if meant:
            siblings[meant] = value
            place.sheet.mended.add((*path[:-1], meant))
    elif detail["type"] != "missing" or path[-1] not in _inside(content, path[:-1]):
        report(schema_fault(detail, place), path)
        place.sheet.mended.add(_replace_or_drop(content, path))


def _written_path(content: Any, detail: ErrorDetails) -> KeyPath:
    """Drop the steps that pydantic adds to a path, such as the arms of a union."""
    if detail["type"] == "missing":
        return detail["loc"]
    for depth, key in enumerate(detail["loc"]):
        is_written = key in content if isinstance(content, dict) else isinstance(key, int)
        if not is_written or isinstance(content, str):
            return detail["loc"][:depth]
        content = content[key]
    return detail["loc"]


def _replace_or_drop(content: Any, path: KeyPath) -> KeyPath:
    """Mend the least that leaves every index of a list as it was, and return its path."""
    for depth in range(len(path), 0, -1):
        holder, key = _inside(content, path[: depth - 1]), path[depth - 1]
        if isinstance(holder, list):
            if depth > 2:
                continue
            holder[int(key)] = {}
        elif depth > 2 and key in (*_STAND_INS, "id") and holder.get(key) != STAND_IN:
            own_id = "-".join(map(str, (STAND_IN, id(holder))))
            holder[key] = own_id if key == "id" else deepcopy(_STAND_INS[str(key)])
        elif key in holder and (depth <= 2 or key != "type"):
            del holder[key]
        else:
            continue
        return path[:depth]
    return path


def _inside(content: Any, path: KeyPath | list[str | int]) -> Any:
    for key in path:
        content = content[key]
    return content
