"""Reading one YAML file into a typed model, keeping the line of every key."""

from dataclasses import dataclass
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from clinrules.engine.conditions import ConditionError, KeyPath
from clinrules.engine.faults import Fault, PackError

MAX_DEPTH = 30

Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True)
class Place:
    """A spot in a file, which can be narrowed to a key inside it."""

    file: str
    lines: dict[KeyPath, int]
    path: KeyPath = ()

    def at(self, *keys: str | int) -> "Place":
        return Place(self.file, self.lines, (*self.path, *keys))

    def fault(self, cause: str) -> Fault:
        path = self.path
        while path and path not in self.lines:
            path = path[:-1]
        return Fault(self.file, self.lines.get(path, 1), cause)


def read_document(file: str, text: str, model: type[Model]) -> tuple[Model, Place]:
    root = Place(file, {})
    try:
        return model.model_validate(_Reader(text, root).document()), root
    except yaml.YAMLError as error:
        raise PackError([_syntax_fault(error, file)]) from None
    except ValidationError as error:
        raise PackError(_schema_fault(detail, root) for detail in error.errors()) from None


class _Reader:
    """Keeps every scalar as text, so the schema types it and "no" or "1_0" cannot change kind."""

    def __init__(self, text: str, root: Place) -> None:
        self._events = yaml.parse(text, yaml.CBaseLoader)
        self._root = root

    def document(self) -> object:
        starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        first = next(starts, None)
        content = self._node(first, ()) if first else None
        if second := next(starts, None):
            raise self._refusal(second, 'a file holds one document; remove the "---" above')
        return content or {}

    def _node(self, event: yaml.Event, path: KeyPath) -> object:
        self._root.lines.setdefault(path, _line(event))
        if len(path) > MAX_DEPTH:
            raise self._refusal(event, f"nested more than {MAX_DEPTH} deep")
        if isinstance(event, yaml.ScalarEvent):
            return event.value
        if isinstance(event, yaml.SequenceStartEvent):
            items: list[object] = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                items.append(self._node(item, (*path, len(items))))
            return items
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(path)
        raise self._refusal(event, "YAML aliases are not allowed; use a derived fact")

    def _mapping(self, path: KeyPath) -> dict[str, object]:
        mapping: dict[str, object] = {}
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refusal(key, 'a key must be a word; quote text that starts with "{"')
            if key.value in mapping:
                raise self._refusal(key, f'the key "{key.value}" appears twice')
            self._root.lines[*path, key.value] = _line(key)
            mapping[key.value] = self._node(next(self._events), (*path, key.value))
        return mapping

    def _refusal(self, event: yaml.Event, cause: str) -> PackError:
        return PackError([Fault(self._root.file, _line(event), cause)])


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _syntax_fault(error: yaml.YAMLError, file: str) -> Fault:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        cause = f"not valid YAML: {error.problem} {error.context or ''}"
        return Fault(file, error.problem_mark.line + 1, cause.strip())
    return Fault(file, 1, f"not valid YAML: {str(error).splitlines()[0]}")


def _schema_fault(detail: ErrorDetails, root: Place) -> Fault:
    place = root.at(*detail["loc"])
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, ConditionError):
        return place.at(*cause.path).fault(str(cause))
    key = next((key for key in reversed(detail["loc"]) if isinstance(key, str)), "file")
    if detail["type"] == "extra_forbidden":
        return place.fault(f'"{key}" is not a key that belongs here')
    if detail["type"] == "missing":
        return place.fault(f'"{key}" is missing')
    return place.fault(f"{key}: {cause or detail['msg']}")
