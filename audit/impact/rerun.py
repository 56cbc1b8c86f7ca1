"""Running stored facts through an edited pack, a decision at a time. Nothing is written."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from clinrules.audit.impact.gaps import Gaps
from clinrules.audit.impact.tally import Direction, Impact, Move, Named, Result
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.rows import Row, body_of, record_from
from clinrules.audit.trail.trail import IS_DECISION, Trail
from clinrules.engine import Claim, Engine, Fact, Pack, Rule, Trace, settle
from clinrules.engine.deciding.settling import only_implied
from clinrules.engine.deciding.steps import Steps, Walk
from clinrules.engine.pack.wording import show_fact

Reader: TypeAlias = Callable[[Record], Iterable[Claim] | None]
"""Reads a record's request again, or gives None if the edited pack would refuse it."""

MOST_LISTED = 1000


def measure_impact(
    trail: Trail, pack: Pack, *, read_again: Reader | None = None, most_listed: int = MOST_LISTED
) -> Impact:
    """Compare each decision of this pack, or of another version of it, with what it would be."""
    impact, engine = Impact(pack, most_listed), Engine(pack)
    reruns: dict[str, _Rerun] = {}
    for row in trail.rows(IS_DECISION):
        if trail.damage(row):
            impact.damaged += 1
        elif (then := trail.pack(row["pack"])).header.name == pack.header.name:
            if row["pack"] not in reruns:
                reruns[row["pack"]] = _Rerun(then, engine, read_again, impact)
            reruns[row["pack"]].count(row)
    impact.versions = set(reruns)
    return impact


class _Rerun:
    """The decisions of one stored version of the pack."""

    def __init__(self, then: Pack, engine: Engine, read: Reader | None, impact: Impact) -> None:
        self._then, self._engine, self._read, self._impact = then, engine, read, impact
        self._steps_then, self._gaps = Steps(then), Gaps(then, engine.pack)
        self._implied_otherwise = {
            name
            for name, sources in engine.pack.implying.items()
            if sources != then.implying.get(name)
        }

    def count(self, row: Row) -> None:
        impact, body = self._impact, body_of(row)
        gaps = list(self._gaps.of(body))
        readable = bool(gaps) and row["content"] and all(gap.closed_by_reading for gap in gaps)
        claims = self._read(record_from(row)) if readable and self._read else None
        now = self._from_stored(body["facts"]) if claims is None else self._settled(claims)
        is_partial = bool(gaps) and claims is None

        then = Trace(self._then, _values(body["facts"]), body["verdict"]["trace"])
        before, after = self._steps_then.walk(then.codes), self._engine.walk(now)
        impact.read_again += claims is not None
        if is_partial:
            impact.not_assessable[before.outcome] += 1
            impact.gaps.update((gap.fact, gap.cause) for gap in gaps)
            impact.readable += bool(readable and not self._read)
        else:
            impact.matrix[before.outcome, after.outcome] += 1
        if before.outcome != after.outcome:
            direction = self._direction(before.outcome, after.outcome)
            trace, walk = (then, before) if direction is Direction.LESS_URGENT else (now, after)
            impact.add(
                Move(
                    row["id"],
                    row["occurred_at"],
                    before.outcome,
                    after.outcome,
                    direction,
                    tuple(_named(walk.deciding)),
                    _grounds(trace, walk),
                    is_read_again=claims is not None,
                    is_partial=is_partial,
                )
            )
        elif not is_partial:
            had, has = ({rule.id: rule for rule in walk.advising} for walk in (before, after))
            for rule in _named((had | has)[each] for each in had.keys() ^ has.keys()):
                impact.advice[rule, rule.id in has] += 1

    def _from_stored(self, facts: dict[str, Any]) -> Trace:
        """Go back to the claims, since the edit may imply other facts or prefer other values."""
        derived = [name for name, fact in facts.items() if fact["source"] == "derived"]
        implied = only_implied(self._then, _values(facts), derived) if derived else set()
        specs, comparable = self._engine.pack.facts, self._gaps.comparable
        claimed = [
            (name, each)
            for name, fact in facts.items()
            if name in comparable
            for each in _claims_in(fact, is_implied=name in implied)
            if specs[name].admits(each["value"])
        ]
        values = {name: each["value"] for name, each in claimed}
        if len(values) == len(claimed) and not any(
            values.get(name) is False for name in self._implied_otherwise
        ):
            return self._engine.trace(values)  # With nothing in conflict, there is none to settle.
        return self._settled(
            Claim(name, Fact(value=each["value"], source=each["source"])) for name, each in claimed
        )

    def _settled(self, claims: Iterable[Claim]) -> Trace:
        ruling = settle(self._engine, claims)
        values = {name: fact.value for name, fact in ruling.facts.items()}
        return Trace(self._engine.pack, values, ruling.verdict.trace)

    def _direction(self, was: Result, now: Result) -> Direction:
        if was is None:
            return Direction.NEWLY_DECIDED
        pack = self._engine.pack
        is_raised = pack.outcome(was) and pack.rank(now) < pack.rank(was)
        return Direction.MORE_URGENT if is_raised else Direction.LESS_URGENT


def _values(facts: dict[str, Any]) -> dict[str, Any]:
    return {name: fact["value"] for name, fact in facts.items()}


def _claims_in(fact: dict[str, Any], *, is_implied: bool = False) -> list[dict[str, Any]]:
    claims = [] if is_implied else [fact]
    for outranked in fact.get("outranked", ()):
        claims += _claims_in(outranked)
    return claims


def _named(rules: Iterable[Rule]) -> list[Named]:
    return [Named(rule.id, rule.title) for rule in rules]


def _grounds(trace: Trace, walk: Walk) -> tuple[str, ...]:
    names = dict.fromkeys(
        name for rule in walk.deciding for name in trace.deciding_facts(rule.when)
    )
    return tuple(show_fact(trace.pack.facts[name], trace.values[name]) for name in names)
