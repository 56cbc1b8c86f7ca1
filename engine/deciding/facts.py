"""A fact's value, with where it came from."""

from collections.abc import Mapping
from operator import not_
from typing import Literal, NamedTuple, TypeAlias

from pydantic import Field, NonNegativeInt, field_validator

from clinrules.engine.frozen import Frozen
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import Value

# In order of rank: a value from an earlier source outranks one from a later.
Source: TypeAlias = Literal["given", "text", "model", "derived"]


class Evidence(Frozen):
    """Words of the input. Offsets count code points in the text exactly as it was sent."""

    field: str
    start: NonNegativeInt
    end: NonNegativeInt
    text: str = Field(default="", repr=False)

    def overlaps(self, other: "Evidence") -> bool:
        return self.field == other.field and self.start < other.end and other.start < self.end


class Influence(Frozen):
    """How far one input moved an estimate: another fact, or a piece of the estimate's evidence."""

    fact: str | None = Field(default=None, exclude_if=not_)
    evidence: int | None = Field(default=None, exclude_if=lambda index: index is None)
    change: float


class Fact(Frozen):
    value: Value
    source: Source
    confidence: float | None = Field(default=None, exclude_if=lambda confidence: confidence is None)
    qualifier: str | None = Field(
        default=None,
        exclude_if=not_,
        description='Why a mentioned finding is false, such as "denied".',
    )
    doubtful: bool = Field(
        default=False, exclude_if=not_, description="The model was torn about it."
    )
    evidence: tuple[Evidence, ...] = ()
    influences: tuple[Influence, ...] = Field(default=(), exclude_if=not_)
    outranked: tuple["Fact", ...] = Field(
        default=(), exclude_if=not_, description="Values set aside."
    )

    @field_validator("value")
    @classmethod
    def _whole_numbers_are_integers(cls, value: Value) -> Value:
        return int(value) if isinstance(value, float) and value.is_integer() else value


class Claim(NamedTuple):
    """What one source says about one fact, before conflicts are settled."""

    name: str
    fact: Fact


def implications(pack: Pack, stated: Mapping[str, Fact]) -> dict[str, str]:
    """Return each fact that is true only because a stated one is, with that one's name."""
    true = [name for name, fact in stated.items() if fact.value is True]
    implied: dict[str, str] = {}
    for name in true:
        for other in pack.implied[name]:
            if other in pack.facts and other not in true:
                implied.setdefault(other, name)
    return implied


def with_implied(stated: Mapping[str, Fact], implied: Mapping[str, str]) -> dict[str, Fact]:
    """Show as true every fact that the rules saw as true. A stated "no" is set aside."""
    complete = dict(stated)
    for name, source in implied.items():
        no = stated.get(name)
        aside = (no.model_copy(update={"outranked": ()}), *no.outranked) if no else ()
        evidence = stated[source].evidence
        complete[name] = Fact(value=True, source="derived", evidence=evidence, outranked=aside)
    return complete
