"""What the edited rules read that a past decision's stored facts cannot tell."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from clinrules.engine import FactSpec, Pack
from clinrules.engine.deciding.verdict import IMPOSSIBLE
from clinrules.engine.pack.reach import Reach


class Gap(NamedTuple):
    fact: str
    cause: str
    closed_by_reading: bool
    is_callers: bool = False
    """Only a caller could have sent it, and none did."""


class Gaps:
    """Compares the facts of the pack that decided with those of the edited one."""

    def __init__(self, then: Pack, now: Pack) -> None:
        self._then = then
        reach = Reach(now)
        read = frozenset().union(*(reach.facts(rule.when) for rule in now.rules.values()))
        self.comparable = {
            name
            for name, spec in now.facts.items()
            if (old := then.facts.get(name)) and (old.type, old.unit) == (spec.type, spec.unit)
        }
        self._retuned = {
            name
            for name, spec in now.facts.items()
            if now.threshold_for(spec.reader) != then.threshold_for(spec.reader)
        }
        self._altered = {
            name: spec
            for name, spec in now.facts.items()
            if name in read and (spec != then.facts.get(name) or name in self._retuned)
        }

    def of(self, body: dict[str, Any]) -> Iterator[Gap]:
        has_text = bool(body["text_fields"])
        for name, now in self._altered.items():
            then = self._then.facts.get(name)
            if then is None or name not in self.comparable:
                cause = "had another type or unit then" if then else "was not extracted then"
                is_readable = has_text and bool(now.reader or now.is_named_in_text)
                yield Gap(name, cause, is_readable, is_callers=not (then or is_readable))
            elif has_text and (
                name in self._retuned or _way_of_reading(now) != _way_of_reading(then)
            ):
                yield Gap(name, "is now read from notes in another way", True)
            elif _is_wider(now, then) and _was_impossible(name, body):
                yield Gap(name, "had a value that was then out of range", True)


def _way_of_reading(spec: FactSpec) -> tuple[object, ...]:
    phrases = {phrase.lower() for phrase in spec.phrases}
    labels = {label.lower() for label in spec.labels}
    names = phrases, set(spec.codes.pairs()), labels, spec.other_units if labels else None
    return spec.reader, names, spec.lasting, set(spec.superseded_by), set(spec.choices)


def _was_impossible(name: str, body: dict[str, Any]) -> bool:
    remarks = body["verdict"]["remarks"]
    return any(each["code"] == IMPOSSIBLE and name in each["facts"] for each in remarks)


def _is_wider(now: FactSpec, then: FactSpec) -> bool:
    return now.range[0] < then.range[0] or now.range[1] > then.range[1]
