"""Running stored facts through an edited pack, a decision at a time. Nothing is written."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from clinrules.audit.impact.gaps import Gaps
from clinrules.audit.impact.tally import Direction, Impact, Move, Named, Result
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.rows import Row, contents, record_from
from clinrules.audit.trail.trail import IS_DECISION, Trail
from clinrules.engine import Claim, Engine, Fact, Pack, Rule, Trace, settle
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
        self._gaps = Gaps(then, engine.pack)
        self._implied_otherwise = {
            name
            for name, sources in engine.pack.implying.items()
            if sources != then.implying.get(name)
        }

    def count(self, row: Row) -> None:
        impact, (body, _) = self._impact, contents(row, lambda _: self._then)
        then = Trace(self._then, _values(body["stated"]), body["verdict"]["trace"])
        now, gaps = self._from_stored(body["stated"]), list(self._gaps.of(body))
        telling = self._engine.could_change(now, [gap.fact for gap in gaps]) if gaps else []
        impact.unsent.update(gap.fact for gap in gaps if gap.is_callers and gap.fact in telling)
        gaps = [gap for gap in gaps if gap.fact in telling and not gap.is_callers]
        readable = bool(gaps) and row["content"] and all(gap.closed_by_reading for gap in gaps)
        read = self._read if readable else None
        claims = read(record_from(row, lambda _: self._then)) if read else None
        if claims is not None:
            now = self._settled(claims)
            impact.read_again += 1
        is_partial = bool(gaps) and claims is None
        was, would_be = then.walk.outcome, now.walk.outcome
        if is_partial:
            impact.not_assessable[was] += 1
            impact.gaps.update((gap.fact, gap.cause) for gap in gaps)
            impact.readable += bool(readable and not self._read)
        else:
            impact.matrix[was, would_be] += 1
        if was != would_be:
            direction = self._direction(was, would_be)
            trace = then if direction is Direction.LESS_URGENT else now
            impact.add(
                Move(
                    row["id"],
                    row["occurred_at"],
                    was,
                    would_be,
                    direction,
                    tuple(_named(trace.walk.deciding)),
                    _grounds(trace),
                    is_read_again=claims is not None,
                    is_partial=is_partial,
                )
            )
        elif not is_partial:
            had, has = (
                {rule.id: rule for rule in each.walk.advising + each.walk.alerting}
                for each in (then, now)
            )
            for rule in _named((had | has)[each] for each in had.keys() ^ has.keys()):
                impact.advice[rule, rule.id in has] += 1

    def _from_stored(self, facts: dict[str, Any]) -> Trace:
        """Go back to the claims, since the edit may imply other facts or prefer other values."""
        specs, comparable = self._engine.pack.facts, self._gaps.comparable
        claimed = [
            (name, each)
            for name, fact in facts.items()
            if name in comparable
            for each in _claims_in(fact)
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
        values = {name: fact.value for name, fact in ruling.stated.items()}
        return Trace(self._engine.pack, values, ruling.verdict.trace)

    def _direction(self, was: Result, now: Result) -> Direction:
        if was is None:
            return Direction.NEWLY_DECIDED
        pack = self._engine.pack
        is_raised = pack.outcome(was) and pack.rank(now) < pack.rank(was)
        return Direction.MORE_URGENT if is_raised else Direction.LESS_URGENT


def _values(facts: dict[str, Any]) -> dict[str, Any]:
    return {name: fact["value"] for name, fact in facts.items()}


def _claims_in(fact: dict[str, Any]) -> list[dict[str, Any]]:
    return [fact, *(each for aside in fact.get("outranked", ()) for each in _claims_in(aside))]


def _named(rules: Iterable[Rule]) -> list[Named]:
    return [Named(rule.id, rule.title) for rule in rules]


def _grounds(trace: Trace) -> tuple[str, ...]:
    names = trace.facts_behind_outcome()
    return tuple(show_fact(trace.pack.facts[name], trace.values[name]) for name in names)
