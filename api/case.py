"""A case as callers send it."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails, to_jsonable_python

from clinrules.engine import ClinrulesError, Frozen
from clinrules.engine.faults import suggestion

MAX_TEXT_LENGTH = 200_000
MAX_FACTS = 1_000
TEXT_FIELDS = ("chief_complaint", "note")


class Problem(NamedTuple):
    path: tuple[str, ...]
    cause: str

    def __str__(self) -> str:
        return f"{'.'.join(self.path) or 'case'}: {self.cause}"


class InvalidCase(ClinrulesError, ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("; ".join(map(str, problems)))
        self.problems = problems


def _as_typed(value: object) -> object:
    """Accept a number as a person types it: "37,5", " 118 ", or blank for none."""
    if isinstance(value, bool):
        raise ValueError("must be a number, not true or false")  # noqa: TRY004
    if isinstance(value, str):
        return re.sub(r"^(\d+),(\d\d?)$", r"\1.\2", value.strip()) or None
    return value


def _as_choice(value: object) -> object:
    if not isinstance(value, str):
        return value
    word = re.sub("[ _]", "-", value.strip().lower())
    return {"f": "female", "m": "male", "": None}.get(word, word)


Measurement: TypeAlias = Annotated[float | None, BeforeValidator(_as_typed)]
Text: TypeAlias = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
Word: TypeAlias = Annotated[str, Field(max_length=200)]
Sex: TypeAlias = Literal["female", "male", "other", "unknown"]
Arrival: TypeAlias = Literal["ambulance", "walk-in", "helicopter", "wheelchair", "unknown"]


class Case(Frozen):
    """Any field may be left out. A number that is impossible stays unknown and asks for review."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"note": "58M, chest tightness on the stairs, sweaty.", "heart_rate": 104}]
        }
    )

    note: Text | None = Field(default=None, repr=False)
    chief_complaint: Text | None = Field(default=None, repr=False)
    age_years: Measurement = None
    sex: Annotated[Sex | None, BeforeValidator(_as_choice)] = None
    arrival: Annotated[Arrival | None, BeforeValidator(_as_choice)] = None
    heart_rate: Measurement = None
    respiratory_rate: Measurement = None
    systolic_bp: Measurement = None
    diastolic_bp: Measurement = None
    spo2: Measurement = None
    temperature_c: Measurement = None
    temperature_f: Measurement = None
    pain: Annotated[
        Annotated[float | Word, Field(union_mode="left_to_right")] | None,
        BeforeValidator(_as_typed),
    ] = Field(default=None, description='0 to 10. Words such as "unable" leave it unknown.')
    facts: Annotated[dict[Word, bool | float | Word | None], Field(max_length=MAX_FACTS)] | None = (
        Field(default=None, description="Any fact that the rule pack declares.")
    )
    encounter_id: Word | int | None = Field(default=None, repr=False)
    triaged_at: datetime | None = Field(
        default=None, description="Now by default. A time with no zone is the server's local time."
    )
    nurse_level: Annotated[Annotated[int, Field(ge=1, le=5)] | None, BeforeValidator(_as_typed)] = (
        Field(default=None, description="Kept for comparison. It never influences the decision.")
    )

    _as_sent: dict[str, Any] = PrivateAttr()

    @model_validator(mode="wrap")
    @classmethod
    def _remember_the_request(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        case = handler(data)
        if isinstance(data, Mapping):
            case._as_sent = to_jsonable_python(dict(data), fallback=str, inf_nan_mode="strings")
        return case

    @field_validator("triaged_at")
    @classmethod
    def _in_utc(cls, moment: datetime | None) -> datetime | None:
        if moment and not 1970 < moment.year < 3000:
            raise ValueError("must be a date and time after 1970, such as 2026-03-01T14:30:00Z")
        return moment and moment.astimezone(UTC)

    @classmethod
    def parse(cls, data: object) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            problems = {each.path: each for each in map(_problem, reversed(error.errors()))}
            raise InvalidCase(list(reversed(problems.values()))) from None

    @property
    def as_sent(self) -> dict[str, Any]:
        return self._as_sent | self.texts

    @property
    def texts(self) -> dict[str, str]:
        fields = {name: getattr(self, name) for name in TEXT_FIELDS}
        return {name: text for name, text in fields.items() if text and text.strip()}


def _problem(detail: ErrorDetails) -> Problem:
    path = tuple(str(part)[:100] for part in detail["loc"])
    # What follows a field's name in the location is the name of a member of its union type.
    path = path[:2] if path[:1] == ("facts",) else path[:1]
    if detail["type"] == "extra_forbidden":
        return Problem(path, f"a case has no such field{suggestion(path[0], Case.model_fields)}")
    if not path:
        return Problem(path, "must be a JSON object of valid Unicode text")
    return Problem(path, detail["msg"].removeprefix("Value error, "))
