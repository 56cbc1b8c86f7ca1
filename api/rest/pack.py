"""The rule packs in force, as resources. None of them holds patient data."""

from typing import Annotated, Literal, Self

from fastapi import APIRouter, Depends, Path, Query
from pydantic import Field

from clinrules.api.decisions.triager import Triager
from clinrules.api.http.dependencies import AnyCaller, SharedTriager
from clinrules.api.http.errors import Kind, Refusal
from clinrules.engine import FactSpec, Frozen, OutcomeValue, Pack, Rule
from clinrules.engine.pack.conditions import AllOf, AnyOf, Compare, Condition, Holds, Not, Stated
from clinrules.engine.pack.schema import Outcome, Step

router = APIRouter(prefix="/v1", tags=["Rule pack"])


class RulePack(Frozen):
    name: str
    title: str
    digest: str = Field(description="As in a decision's `versions.rules`.")
    notice: str = Field(description="Show this wherever a level is shown.")
    is_triage: bool = Field(description="`POST /v1/triage` decides by it.")
    levels: tuple[Outcome, ...] = Field(description="Its outcomes, the most urgent first.")
    steps: tuple[Step, ...]
    scores: list[str]
    alerts: dict[str, str] = Field(description="Each alert's label, by its name.")

    @classmethod
    def of(cls, pack: Pack, triager: Triager) -> Self:
        return cls(
            **pack.header.model_dump(include={"name", "title", "notice", "steps"}),
            digest=pack.digest,
            is_triage=pack is triager.assessor.pack,
            levels=pack.header.outcomes,
            scores=pack.scores,
            alerts=pack.alerts,
        )


class PackList(Frozen):
    packs: list[RulePack]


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
    level: OutcomeValue | None = Field(description="Null: it sets no outcome.")
    asks_for_review: bool
    alert: str | None
    because: str = Field(description="A reason's text, before its {values} are filled in.")
    source: str
    basis: str

    @classmethod
    def of(cls, rule: Rule) -> Self:
        shared = rule.model_dump(include={"id", "step", "title", "because", "source", "basis"})
        when, then = _written(rule.when), rule.then
        effect = {"level": then.outcome, "asks_for_review": bool(then.review), "alert": then.alert}
        return cls.model_validate(shared | effect | {"when": when})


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


def _named(
    _: AnyCaller,
    triager: SharedTriager,
    pack: Annotated[str | None, Query(description="Without it, the triage scale.")] = None,
) -> Pack:
    return triager.current(pack).pack


Named = Annotated[Pack, Depends(_named)]


@router.get("/packs")
def list_packs(_: AnyCaller, triager: SharedTriager) -> PackList:
    """List the packs in force, the triage scale first."""
    packs = triager.packs.refresh().by_name().values()
    return PackList(packs=[RulePack.of(each, triager) for each in packs])


@router.get("/pack")
def get_pack(in_force: Named, triager: SharedTriager) -> RulePack:
    """Describe one pack in force, with its levels and steps."""
    return RulePack.of(in_force, triager)


@router.get("/facts")
def list_facts(in_force: Named) -> FactList:
    """List every fact that a case can state and a decision can hold."""
    return FactList(facts=[FactDefinition.of(*each) for each in in_force.facts.items()])


@router.get("/facts/{name}")
def get_fact(in_force: Named, name: Annotated[str, Path(examples=["spo2"])]) -> FactDefinition:
    """Return one fact's definition."""
    if not (spec := in_force.facts.get(name)):
        raise Refusal(Kind.NOT_FOUND, "The rule pack has no such fact.")
    return FactDefinition.of(name, spec)


@router.get("/rules")
def list_rules(in_force: Named) -> RuleList:
    """List every rule, with its condition and source."""
    return RuleList(rules=[RuleDefinition.of(rule) for rule in in_force.rules.values()])


@router.get("/rules/{id}")
def get_rule(
    in_force: Named, id: Annotated[str, Path(examples=["no-circulation"])]
) -> RuleDefinition:
    """Return one rule."""
    if not (rule := in_force.rules.get(id)):
        raise Refusal(Kind.NOT_FOUND, "The rule pack has no such rule.")
    return RuleDefinition.of(rule)
