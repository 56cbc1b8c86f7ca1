"""The rule pack in force, as resources. None of them holds patient data."""

from typing import Annotated, Literal, Self

from fastapi import APIRouter, Path
from pydantic import Field

from clinrules.api.http.dependencies import AnyCaller, SharedTriager
from clinrules.api.http.errors import Kind, Refusal
from clinrules.engine import FactSpec, Frozen, OutcomeValue, Rule
from clinrules.engine.pack.conditions import AllOf, AnyOf, Compare, Condition, Holds, Not, Stated
from clinrules.engine.pack.schema import Outcome, Step

router = APIRouter(prefix="/v1", tags=["Rule pack"])


class RulePack(Frozen):
    name: str
    title: str
    digest: str = Field(description="As in a decision's `versions.rules`.")
    notice: str = Field(description="Show this wherever a level is shown.")
    levels: tuple[Outcome, ...]
    steps: tuple[Step, ...]


class FactDefinition(Frozen):
    name: str = Field(description="Its key in the `facts` of a case and of a decision.")
    label: str
    means: str
    type: Literal["yes/no", "number", "choice"]
    unit: str
    minimum: float | None
    maximum: float | None
    choices: tuple[str, ...]
    expected: bool = Field(description="Expected at every triage, so it can be `missing`.")

    @classmethod
    def of(cls, name: str, spec: FactSpec) -> Self:
        minimum, maximum = spec.range if "range" in spec.model_fields_set else (None, None)
        shared = spec.model_dump(include=set(cls.model_fields))
        return cls(name=name, minimum=minimum, maximum=maximum, **shared)


class RuleDefinition(Frozen):
    id: str = Field(description="As in the `reasons` of a decision.")
    step: str
    title: str
    when: str = Field(description="Its condition, in the names that the pack declares.")
    level: OutcomeValue | None = Field(description="Null: it only warns or asks for review.")
    asks_for_review: bool
    because: str = Field(description="A reason's text, before its {values} are filled in.")
    source: str
    basis: str

    @classmethod
    def of(cls, rule: Rule) -> Self:
        shared = rule.model_dump(include={"id", "step", "title", "because", "source", "basis"})
        when = _written(rule.when)
        return cls(when=when, level=rule.then.outcome, asks_for_review=rule.then.review, **shared)


class FactList(Frozen):
    facts: list[FactDefinition]


class RuleList(Frozen):
    rules: list[RuleDefinition]


def _written(condition: Condition, *, nested: bool = False) -> str:
    match condition:
        case Holds(name):
            return name
        case Stated(name):
            return f"{name} is stated"
        case Compare(name, operator, operand):
            return f"{name} {operator} {operand}"
        case Not(part):
            return f"not {part.name}" if isinstance(part, Holds) else f"not ({_written(part)})"
        case AllOf(parts) | AnyOf(parts):
            word = " and " if isinstance(condition, AllOf) else " or "
            joined = word.join(_written(part, nested=True) for part in parts)
            return f"({joined})" if nested else joined


@router.get("/pack")
def get_pack(_: AnyCaller, triager: SharedTriager) -> RulePack:
    """Name the rule pack in force, with its levels and steps."""
    pack = triager.current().pack
    shared = pack.header.model_dump(include={"name", "title", "notice", "steps"})
    return RulePack(digest=pack.digest, levels=pack.header.outcomes, **shared)


@router.get("/facts")
def list_facts(_: AnyCaller, triager: SharedTriager) -> FactList:
    """List every fact that a case can state and a decision can hold."""
    return FactList(
        facts=[FactDefinition.of(*each) for each in triager.current().pack.facts.items()]
    )


@router.get("/facts/{name}")
def get_fact(
    _: AnyCaller, name: Annotated[str, Path(examples=["spo2"])], triager: SharedTriager
) -> FactDefinition:
    """Return one fact's definition."""
    if not (spec := triager.current().pack.facts.get(name)):
        raise Refusal(Kind.NOT_FOUND, "The rule pack has no such fact.")
    return FactDefinition.of(name, spec)


@router.get("/rules")
def list_rules(_: AnyCaller, triager: SharedTriager) -> RuleList:
    """List every rule, with its condition and source."""
    return RuleList(
        rules=[RuleDefinition.of(rule) for rule in triager.current().pack.rules.values()]
    )


@router.get("/rules/{id}")
def get_rule(
    _: AnyCaller, id: Annotated[str, Path(examples=["no-circulation"])], triager: SharedTriager
) -> RuleDefinition:
    """Return one rule."""
    if not (rule := triager.current().pack.rules.get(id)):
        raise Refusal(Kind.NOT_FOUND, "The rule pack has no such rule.")
    return RuleDefinition.of(rule)
