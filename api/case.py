"""A case as callers send it."""

import json
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_core import ErrorDetails, PydanticSerializationError, to_json

from clinrules.api.field_names import field_meant
from clinrules.engine import ClinrulesError, Frozen

MAX_TEXT_LENGTH = 200_000
MAX_FACTS = 1_000
TEXT_FIELDS = ("chief_complaint", "note")
_BLANKS = ("", "-", "na", "n/a", "nan", "<na>", "nat")


class Problem(NamedTuple):
    path: tuple[str, ...]
    cause: str

    def __str__(self) -> str:
        return f"{'.'.join(self.path) or 'case'}: {self.cause}"


class InvalidCase(ClinrulesError, ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("; ".join(map(str, problems)))
        self.problems = problems


class FileRow(NamedTuple):
    """A row of a file, which may have keys of its own beside a case's fields."""

    content: dict[str, object]
    own_keys: set[str]


def _as_typed(value: object) -> object:
    """Accept a number as a person types it: "37,5", " 118 ", "85%" or "7/10"."""
    if isinstance(value, bool):
        raise ValueError("must be a number, not true or false")  # noqa: TRY004
    if not isinstance(value, str):
        return value
    number = re.sub(r"^(\d+),(\d\d?)$", r"\1.\2", re.sub(r" ?(%|/10)$", "", value.strip()))
    return None if number.lower() == "unknown" else number


def _unless_blank(value: object) -> object:
    """Forms and spreadsheets have many ways to leave a value out."""
    is_single = not isinstance(value, Mapping | list)
    return None if is_single and str(value).strip().lower() in _BLANKS else value


def _as_choice(value: object) -> object:
    if not isinstance(value, str):
        return value
    word = re.sub("[ _]", "-", value.strip().lower())
    return {"f": "female", "m": "male"}.get(word, word)


Measurement: TypeAlias = Annotated[float | None, BeforeValidator(_as_typed)]
Text: TypeAlias = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
Word: TypeAlias = Annotated[str, Field(max_length=200)]
Stated: TypeAlias = Annotated[bool | float | Word | None, BeforeValidator(_unless_blank)]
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
    facts: Annotated[dict[Word, Stated], Field(max_length=MAX_FACTS)] | None = Field(
        default=None, description="Any fact that the rule pack declares."
    )
    encounter_id: Word | int | None = Field(default=None, repr=False)
    triaged_at: datetime | None = Field(
        default=None, description="Now by default. A time with no zone is the server's local time."
    )
    nurse_level: Annotated[Annotated[int, Field(ge=1, le=5)] | None, BeforeValidator(_as_typed)] = (
        Field(default=None, description="Kept for comparison. It never influences the decision.")
    )

    _as_sent: dict[str, Any] = PrivateAttr(default_factory=dict)

    @field_validator("*", mode="before")
    @classmethod
    def _blank_is_unknown(cls, value: object, field: ValidationInfo) -> object:
        is_text = field.field_name in TEXT_FIELDS and isinstance(value, str)
        return value if is_text else _unless_blank(value)

    @field_validator("triaged_at")
    @classmethod
    def _in_utc(cls, moment: datetime | None) -> datetime | None:
        if moment and not 1970 < moment.year < 3000:
            raise ValueError("must be a date and time after 1970, such as 2026-03-01T14:30:00Z")
        return moment and datetime.combine(moment.date(), moment.timetz()).astimezone(UTC)

    @classmethod
    def parse(cls, data: object) -> Self:
        """Validate a request, and remember it as it was sent."""
        data, own = data if isinstance(data, FileRow) else (data, set())
        if isinstance(data, Case):
            data = data.model_dump(exclude_unset=True)
        if not isinstance(data, Mapping):
            raise InvalidCase([Problem((), "must be a JSON object")])
        if own and own == data.keys():
            raise InvalidCase([Problem((), 'no key is a field of a case, such as "note"')])
        try:
            case = cls.model_validate({key: data[key] for key in data if key not in own})
            case._as_sent = json.loads(to_json(dict(data), fallback=str, inf_nan_mode="strings"))
        except ValidationError as error:
            problems = {each.path: each for each in map(_problem, reversed(error.errors()))}
            raise InvalidCase(list(reversed(problems.values()))) from None
        except PydanticSerializationError:
            raise InvalidCase([Problem((), "is nested too deeply or is not Unicode")]) from None
        return case

    @property
    def as_sent(self) -> dict[str, Any]:
        return self._as_sent | self.texts

    @property
    def unused_keys(self) -> list[str]:
        return [key[:100] for key in self._as_sent if key not in Case.model_fields]

    @property
    def texts(self) -> dict[str, str]:
        fields = {name: getattr(self, name) for name in TEXT_FIELDS}
        return {name: text for name, text in fields.items() if text and text.strip()}


def _problem(detail: ErrorDetails) -> Problem:
    path = tuple(str(part)[:100] for part in detail["loc"])
    # What follows a field's name in the location is the name of a member of its union type.
    path = path[:2] if path[:1] == ("facts",) else path[:1]
    if detail["type"] == "extra_forbidden":
        meant = field_meant(path[0])
        hint = f'Did you mean "{meant}"?' if meant else 'Other facts go inside "facts".'
        return Problem(path, f"a case has no such field. {hint}")
    if not path:
        return Problem(path, "must be valid Unicode text")
    return Problem(path, detail["msg"].removeprefix("Value error, "))
