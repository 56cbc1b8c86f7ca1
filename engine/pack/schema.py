"""The shape of a pack's files. docs/pack-format.md explains each key."""

import re
from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    PositiveFloat,
    TypeAdapter,
    ValidationError,
    field_validator,
    model_validator,
)

from clinrules.engine.faults import Mistake
from clinrules.engine.frozen import Frozen
from clinrules.engine.pack.codes import Codes
from clinrules.engine.pack.conditions import NAME, Condition, parse_condition

LARGEST_NUMBER = 1e12
LONGEST_LABEL = 60
YES_NO = TypeAdapter(bool)
_QUANTITY = re.compile(r"(-?\d{1,12}(?:\.\d{1,340})?) ?([^\d.,].*)?")

Value: TypeAlias = bool | int | float | str
OutcomeValue: TypeAlias = Annotated[int | str, Field(union_mode="left_to_right")]
Name: TypeAlias = Annotated[str, Field(pattern=f"^{NAME}$")]
Text: TypeAlias = Annotated[str, Field(min_length=1)]
Label: TypeAlias = Annotated[str, Field(pattern=r"\S")]
Number: TypeAlias = Annotated[float, Field(gt=-LARGEST_NUMBER, lt=LARGEST_NUMBER)]
When: TypeAlias = Annotated[Condition, PlainValidator(parse_condition)]
RuleId: TypeAlias = Annotated[str, Field(pattern=r"^[A-Za-z0-9][\w.-]*$")]
# The most pressing first.
ConcernKind: TypeAlias = Literal["clinical", "reading", "recheck", "incomplete"]
# What a visit turned out to need, the gravest first.
Need: TypeAlias = Literal["critical", "admitted", "many_resources", "few_resources"]
Weight: TypeAlias = Annotated[int, Field(ge=0, le=1_000_000)]


class Outcome(Frozen):
    value: OutcomeValue
    label: Text
    action: str = ""
    final: bool = False


class Step(Frozen):
    id: Text
    question: Text


class Basis(Frozen):
    label: Text
    warning: str | None = None


class Coding(Frozen):
    """The name and the LOINC codes under which a health record files a pack's outcome."""

    name: Text
    method: Text
    loinc: Text
    display: Text
    answers: dict[OutcomeValue, Text]


class PatientGroup(Frozen):
    """Patients to compare in an audit: by a fact's choices, or by bands of a number."""

    fact: Name
    bands: dict[Number, Text] = {}

    def of(self, value: Value) -> str:
        reached = [start for start in self.bands if start <= float(value)]
        return self.bands[max(reached)] if reached else str(value)


class Messages(Frozen):
    """For how long an observation in a message bears on a visit."""

    within_days: PositiveFloat = 1
    lasting_days: dict[Name, PositiveFloat] = {}
    lingering_days: dict[Name, PositiveFloat] = {}
    """For how long a finding stays possible after its medicine or condition has ended."""


class Header(Frozen):
    name: Name
    title: Text
    notice: Text
    outcome: Name
    outcomes: tuple[Outcome, ...] = Field(min_length=1, max_length=1000)
    steps: tuple[Step, ...] = Field(min_length=1, max_length=1000)
    undecided: Text
    undecided_as: ConcernKind = "reading"
    bases: dict[Name, Basis] = Field(min_length=1)
    triage: bool | None = None
    high_risk: tuple[OutcomeValue, ...] | None = None
    right_for: dict[Need, tuple[OutcomeValue, ...]] = {}
    coding: Coding | None = None
    compare_by: dict[Name, PatientGroup] = {}
    messages: Messages = Messages()


class Assumption(Frozen):
    value: Annotated[float | str, Field(union_mode="left_to_right")]
    because: Text


class FactSpec(Frozen):
    label: Label
    means: str = ""
    type: Literal["yes/no", "number", "choice"] = "yes/no"
    reader: Name | None = None
    given_by_caller: bool = False
    heading: Text | None = None
    silence: Literal["no", "unknown"] = "no"
    implies: tuple[Name, ...] = ()
    phrases: tuple[Text, ...] = ()
    codes: Codes = Codes()
    lasting: bool = False
    superseded_by: tuple[Name, ...] = ()
    narrows: Name | None = None
    arises_in: Name | None = None
    labels: tuple[Text, ...] = ()
    below: Name | None = None
    unit: str = ""
    other_units: dict[str, PositiveFloat] = {}
    range: tuple[Number, Number] = (-LARGEST_NUMBER, LARGEST_NUMBER)
    choices: tuple[Text, ...] = ()
    expected: bool = False
    excused_by: Name | None = None
    assume: Assumption | None = None

    @field_validator("labels")
    @classmethod
    def _labels_are_words(cls, labels: tuple[str, ...]) -> tuple[str, ...]:
        if not all(len(each) <= LONGEST_LABEL and any(map(str.isalpha, each)) for each in labels):
            raise ValueError(f"each needs a letter, and has at most {LONGEST_LABEL} characters")
        return labels

    @model_validator(mode="after")
    def _keys_fit_the_type(self) -> Self:
        of_reading = {"phrases", "codes", "lasting", "superseded_by", "narrows"}
        own_keys = {
            "yes/no": {"silence", "implies", "arises_in", *of_reading},
            "number": {"labels", "codes", "below", "unit", "other_units", "range", "assume"},
            "choice": {"choices", "assume"},
        }
        foreign = set().union(*own_keys.values()) - own_keys[self.type]
        if stray := sorted(self.model_fields_set & foreign):
            raise ValueError(f'a {self.type} fact cannot have "{stray[0]}"; check its type')
        if self.type == "number" and self.codes.model_fields_set - {"loinc"}:
            raise ValueError('a number can have codes only under "loinc"')
        if self.type == "choice" and not self.choices:
            raise ValueError('a choice needs "choices"')
        if self.range[0] >= self.range[1]:
            raise ValueError("a range runs from its lowest value to its highest")
        if self.assume and not self.admits(self.assume.value):
            raise ValueError(f"the assumed value must be {self.possible_values}")
        return self

    def admits(self, value: Value) -> bool:
        if self.type == "yes/no":
            return isinstance(value, bool)
        if self.type == "choice":
            return value in self.choices
        return not isinstance(value, bool | str) and self.range[0] <= value <= self.range[1]

    @property
    def is_named_in_text(self) -> bool:
        """Whether the pack itself says how to find it, so that it needs no reader."""
        return bool(self.phrases or self.codes or self.labels)

    @property
    def is_probability(self) -> bool:
        return self.type == "number" and self.range == (0, 1) and not self.unit

    @property
    def possible_values(self) -> str:
        if self.type == "number":
            return f"a number from {self.range[0]:g} to {self.range[1]:g} {self.unit}".strip()
        return " or ".join(self.choices or ("yes", "no"))

    def quantity(self, text: str) -> float:
        """Read "92" or "90 days" as a number in this fact's own unit."""
        found = _QUANTITY.fullmatch(text)
        if not found:
            raise Mistake(
                f'"{text}" is not a number', "wrong-type", "Write it as 92 or 37.5.", text
            )
        return self.in_own_unit(float(found[1]), found[2] or "")

    def in_own_unit(self, number: float, unit: str) -> float:
        per_unit = {"": 1.0, self.unit: 1.0, **self.other_units}
        if unit not in per_unit:
            known = ", ".join(filter(None, per_unit)) or "none"
            cause = f'"{unit}" is not a unit of {self.label}'
            raise Mistake(cause, "wrong-unit", f"Its units: {known}.", unit)
        if abs(converted := number / per_unit[unit]) > LARGEST_NUMBER**1.5:
            raise Mistake(f"{number:g} {unit} is too large", "wrong-unit", "Check the unit.", unit)
        return converted


class Threshold(Frozen):
    value: Number
    unit: str = ""
    source: Text


class Row(Frozen):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Number] = Field(init=False)

    start: str = Field(alias="from")
    label: Text

    @property
    def columns(self) -> dict[str, float]:
        return self.__pydantic_extra__


class Table(Frozen):
    by: Name
    source: Text
    rows: tuple[Row, ...] = Field(min_length=1)


class Derived(Frozen):
    label: Label
    when: When


class Count(Frozen):
    label: Label
    of: dict[Name, Weight] = Field(min_length=1)
    shown: bool = False
    unless: Name | None = None
    """A derived fact. While it holds, the score is not shown."""


def _yes_no_or_kind(review: object) -> object:
    if review in (kinds := get_args(ConcernKind)):
        return review
    try:
        return YES_NO.validate_python(review)
    except ValidationError:
        raise ValueError(f"write yes, no or one of: {', '.join(kinds)}") from None


class Effect(Frozen):
    """A rule's `then`. Its one extra key is the pack's own word for an outcome."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, OutcomeValue] = Field(init=False)

    review: Annotated[bool | ConcernKind, BeforeValidator(_yes_no_or_kind)] = False
    warn: bool = False
    alert: Name | None = None

    @property
    def concern(self) -> ConcernKind | None:
        return "clinical" if self.review is True else self.review or None

    @property
    def assignments(self) -> dict[str, OutcomeValue]:
        return self.__pydantic_extra__

    @property
    def outcome(self) -> OutcomeValue | None:
        return next(iter(self.assignments.values()), None)


class Rule(Frozen):
    id: RuleId
    step: Text
    title: Text
    when: When
    then: Effect
    because: Text
    source: Text
    basis: Name = ""
    reason: str = ""


class PackFile(Frozen):
    pack: Header | None = None
    reader: Name | None = None
    heading: Text | None = None
    facts: dict[Name, FactSpec] = {}
    thresholds: dict[Name, Threshold] = {}
    tables: dict[Name, Table] = {}
    groups: dict[Name, Label] = {}
    derived: dict[Name, Derived] = {}
    counts: dict[Name, Count] = {}
    alerts: dict[Name, Label] = {}
    rules: tuple[Rule, ...] = ()
