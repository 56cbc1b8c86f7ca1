"""The language of `when`: its syntax tree and its parser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeAlias

KeyPath: TypeAlias = tuple[str | int, ...]

NAME = r"[a-z][a-z0-9_]*"
_LEAF = re.compile(
    rf"""(?P<negated>not\ )?(?P<name>{NAME})
    (?: \ is\ (?P<unstated>not\ )?(?P<stated>stated)
      | \ ?(?P<operator><=|>=|==|!=|<|>)\ ?(?P<operand>[\w.-][^<>=]*)
    )?""",
    re.VERBOSE,
)


class Truth(IntEnum):
    FALSE = 0
    UNKNOWN = 1
    TRUE = 2

    @property
    def opposite(self) -> "Truth":
        return Truth(Truth.TRUE - self)


# Conditions compare by identity, so each place in a pack has its own entry in a trace.
@dataclass(frozen=True, eq=False)
class Holds:
    name: str


@dataclass(frozen=True, eq=False)
class Stated:
    name: str


@dataclass(frozen=True, eq=False)
class Compare:
    name: str
    operator: str
    operand: str


@dataclass(frozen=True, eq=False)
class Not:
    part: "Condition"


@dataclass(frozen=True, eq=False)
class AllOf:
    parts: tuple["Condition", ...]


@dataclass(frozen=True, eq=False)
class AnyOf:
    parts: tuple["Condition", ...]


Leaf: TypeAlias = Holds | Stated | Compare
Condition: TypeAlias = Leaf | Not | AllOf | AnyOf


class ConditionError(ValueError):
    def __init__(self, cause: str, path: KeyPath) -> None:
        super().__init__(cause)
        self.path = path


def parse_condition(source: object, path: KeyPath = ()) -> Condition:
    match source:
        case str():
            return _parse_leaf(source, path)
        case {"not": part, **rest} if not rest:
            return Not(parse_condition(part, (*path, "not")))
        case {"all": [_, *_] as parts, **rest} if not rest:
            return AllOf(_parse_parts(parts, (*path, "all")))
        case {"any": [_, *_] as parts, **rest} if not rest:
            return AnyOf(_parse_parts(parts, (*path, "any")))
    raise ConditionError(
        'a condition is a test such as "spo2 < 92", or exactly one of "all: [...]", '
        '"any: [...]" and "not: ...", and a list cannot be empty',
        path,
    )


def _parse_parts(parts: list[object], path: KeyPath) -> tuple[Condition, ...]:
    return tuple(parse_condition(part, (*path, index)) for index, part in enumerate(parts))


def _parse_leaf(text: str, path: KeyPath) -> Condition:
    found = _LEAF.fullmatch(" ".join(text.split()))
    if not found:
        raise ConditionError(
            f'cannot read the condition "{text}". Write one test, in lower case, such as '
            '"fever", "not fever", "spo2 < 92" or "spo2 is stated"; join tests with all or any',
            path,
        )
    leaf: Condition = Holds(found["name"])
    if found["operator"]:
        leaf = Compare(found["name"], found["operator"], found["operand"])
    elif found["stated"]:
        leaf = Not(Stated(found["name"])) if found["unstated"] else Stated(found["name"])
    return Not(leaf) if found["negated"] else leaf


def walk(condition: Condition, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Condition]]:
    """Yield a condition and all its parts, as written. Stored traces depend on this order."""
    yield path, condition
    match condition:
        case Not(part):
            yield from walk(part, (*path, "not"))
        case AllOf(parts) | AnyOf(parts):
            key = "all" if isinstance(condition, AllOf) else "any"
            for index, part in enumerate(parts):
                yield from walk(part, (*path, key, index))
