"""The language of `when`: its syntax tree and its parser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeAlias

from clinrules.engine.faults import Mistake

KeyPath: TypeAlias = tuple[str | int, ...]
Mistakes: TypeAlias = list[tuple[KeyPath, Mistake]]

NAME = r"[a-z][a-z0-9_]*"
_LEAF = re.compile(
    rf"""(?P<negated>not\ )?(?P<name>{NAME})
    (?: \ is\ (?P<unstated>not\ )?(?P<stated>stated)
      | \ ?(?P<operator><=|>=|==|!=|<|>)\ ?(?P<operand>[\w.-][^<>=]*)
    )?""",
    re.VERBOSE,
)
_SIGNS = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!="})
_SLIPS = {
    r"(?i) (and|or) |[&|,]": 'Join tests as "all: [one, other]" or "any: [one, other]".',
    r"=[<>]|(?<![<>=!])=(?!=)": "Compare with <, <=, >, >=, == or !=.",
    r"[A-Z]": "Write names in lower case.",
    "": 'Write one test, such as "fever", "not fever", "spo2 < 92" or "spo2 is stated".',
}


class Truth(IntEnum):
    FALSE = 0
    UNKNOWN = 1
    TRUE = 2

    @property
    def opposite(self) -> "Truth":
        return Truth(Truth.TRUE - self)


# How a trace writes each truth.
DIGITS = {truth: str(truth.value) for truth in Truth}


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
    def __init__(self, mistakes: Mistakes) -> None:
        super().__init__(mistakes[0][1])
        self.mistakes = mistakes


def parse_condition(source: object) -> Condition:
    mistakes: Mistakes = []
    condition = _parse(source, (), mistakes)
    if mistakes:
        raise ConditionError(mistakes)
    return condition


def _parse(source: object, path: KeyPath, mistakes: Mistakes) -> Condition:
    match source:
        case str() if found := _LEAF.fullmatch(" ".join(source.split()).translate(_SIGNS)):
            return _leaf(found)
        case str():
            hints = (hint for slip, hint in _SLIPS.items() if re.search(slip, source))
            cause, hint = f'cannot read the condition "{source[:100]}"', next(hints)
        case {"not": part, **rest} if not rest:
            return Not(_parse(part, (*path, "not"), mistakes))
        case {"all": [_, *_] as parts, **rest} if not rest:
            return AllOf(_parse_parts(parts, (*path, "all"), mistakes))
        case {"any": [_, *_] as parts, **rest} if not rest:
            return AnyOf(_parse_parts(parts, (*path, "any"), mistakes))
        case _:
            cause = "a condition is one test or one list of tests, and a list cannot be empty"
            hint = 'Write a test, or exactly one of "all: [...]", "any: [...]" and "not: ...".'
    mistakes.append((path, Mistake(cause, "condition", hint)))
    return Holds("")


def _parse_parts(parts: list[object], path: KeyPath, mistakes: Mistakes) -> tuple[Condition, ...]:
    return tuple(_parse(part, (*path, index), mistakes) for index, part in enumerate(parts))


def _leaf(found: re.Match[str]) -> Condition:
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


def leaves(condition: Condition) -> Iterator[tuple[KeyPath, Leaf]]:
    return ((path, part) for path, part in walk(condition) if isinstance(part, Leaf))


def limit_of(leaf: Condition) -> str:
    """Return the name of the threshold or table that a test compares with."""
    return leaf.operand.partition(".")[0] if isinstance(leaf, Compare) else ""
