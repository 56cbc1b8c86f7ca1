"""A fact's value, with where it came from."""

from typing import Literal, NamedTuple, TypeAlias

from pydantic import Field, NonNegativeInt

from clinrules.engine.frozen import Frozen
from clinrules.engine.schema import Value

# In order of rank: a value from an earlier source outranks one from a later.
Source: TypeAlias = Literal["given", "text", "model", "derived"]


class Evidence(Frozen):
    """Words of the input. Offsets count code points in the text exactly as it was sent."""

    field: str
    start: NonNegativeInt
    end: NonNegativeInt
    text: str = Field(default="", repr=False)


class Fact(Frozen):
    value: Value
    source: Source
    confidence: float | None = None
    qualifier: str | None = Field(
        default=None, description='Why a finding that is mentioned is false, such as "denied".'
    )
    doubtful: bool = Field(default=False, description="The model could not tell yes from no.")
    evidence: tuple[Evidence, ...] = ()
    outranked: tuple["Fact", ...] = Field(default=(), description="Values that did not stand.")


class Claim(NamedTuple):
    """What one source says about one fact, before conflicts are settled."""

    name: str
    fact: Fact
