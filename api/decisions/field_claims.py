"""A case's own fields as claims about a pack's facts."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import timedelta

from pydantic import TypeAdapter, ValidationError

from clinrules.api.decisions.case import FACT_FIELDS, ID_FIELDS, Case, InvalidCase, Problem
from clinrules.api.decisions.identifiers import real_id
from clinrules.audit.trail.record import INPUT, now
from clinrules.engine import Claim, Fact, FactSpec, OutcomeValue, Pack, Remark, Value, suggestion
from clinrules.engine.deciding.verdict import IMPOSSIBLE, unusable
from clinrules.engine.pack.schema import YES_NO
from clinrules.extractors.notes.numbers import fahrenheit_to_celsius

_MAX_REFUSALS = 20
_NUMBER: TypeAdapter[float] = TypeAdapter(float, config={"allow_inf_nan": False})


@dataclass
class FieldClaims:
    claims: list[Claim] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    reference: OutcomeValue | None = None

    def add(self, name: str, value: Value) -> None:
        self.claims.append(Claim(name, Fact(value=value, source="given")))

    def warn(self, text: str) -> None:
        self.notes.append(Remark(code=INPUT, text=text))


def read_fields(case: Case, pack: Pack) -> FieldClaims:
    given = FieldClaims()
    for name, value in case:
        if name in pack.facts and name in FACT_FIELDS and value not in (None, "unknown"):
            given.add(name, value)
    if case.temperature_f is not None and (spec := pack.facts.get("temperature_c")):
        if spec.admits(celsius := fahrenheit_to_celsius(case.temperature_f)):
            given.add("temperature_c", celsius)
        else:
            text = (
                f"Temperature of {case.temperature_f:g} °F was not used: it is not possible. "
                "Check the value and its unit."
            )
            given.notes += unusable(IMPOSSIBLE, "recheck", text, "temperature_c")
    if case.triaged_at and case.triaged_at > now() + timedelta(days=1):
        given.warn("The time of the visit is in the future. Check its year.")
    for name in ID_FIELDS:
        if (sent := getattr(case, name)) is not None and not real_id(sent):
            given.warn(f"The {name} is a placeholder, and links this case to no other.")
    if origin := case.origin:
        for problem in origin.problems:
            given.notes += unusable(INPUT, "reading", problem)
        for warning in origin.warnings:
            given.warn(warning)
        further = defaultdict(list)
        for name, value in origin.values:
            further[name].append(value)
        for name, values in further.items():
            if name in pack.facts:
                for value in _telling(pack.facts[name], values):
                    given.add(name, value)
            else:
                given.warn(f"Not used: {name}, which the rule pack does not declare.")

    refused: list[Problem] = []
    if case.nurse_level is not None:
        given.reference = pack.outcome_written(case.nurse_level)
        if given.reference is None:
            refused.append(Problem(("nurse_level",), f"must be one of {pack.possible_outcomes}"))
    for name, stated in (case.facts or {}).items():
        if len(refused) == _MAX_REFUSALS:
            break
        if name not in pack.facts:
            cause = f"the rule pack has no such fact{suggestion(name, pack.facts)}"
            refused.append(Problem(("facts", name), cause))
        elif stated not in (None, "unknown"):
            if (typed := _typed(pack.facts[name], stated)) is None:
                cause = f"must be {pack.facts[name].possible_values}"
                refused.append(Problem(("facts", name), cause))
            else:
                given.add(name, typed)
    if refused:
        raise InvalidCase(refused)
    return given


def _telling(spec: FactSpec, values: list[Value]) -> list[Value]:
    """Of a monitor's many readings, keep the possible extremes and one that is impossible."""
    if spec.type != "number":
        return values
    possible = sorted(filter(spec.admits, values), key=float)
    impossible = [value for value in values if not spec.admits(value)]
    kept = {*possible[:1], *possible[-1:], *impossible[:1]}
    return [value for value in dict.fromkeys(values) if value in kept]


def _typed(spec: FactSpec, value: object) -> Value | None:
    try:
        if spec.type == "yes/no":
            return YES_NO.validate_python(value)
        if spec.type == "number":
            return None if isinstance(value, bool) else _NUMBER.validate_python(value)
    except ValidationError:
        return None
    return next((each for each in spec.choices if each.lower() == str(value).lower()), None)
