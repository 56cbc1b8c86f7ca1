"""A case as callers send it."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    PrivateAttr,
    ValidationError,
    field_validator,
)
from pydantic_core import ErrorDetails, to_jsonable_python

from clinrules.engine import ClinrulesError, Frozen

MAX_TEXT_LENGTH = 200_000
MAX_FACTS = 1_000
TEXT_FIELDS = ("chief_complaint", "note")
_NO_NUMBER = ("", "-", "na", "n/a", "nan", "unknown")
_OTHER_NAMES = {
    "age_years": "age",
    "chief_complaint": "cc complaint",
    "diastolic_bp": "dbp diastolic",
    "heart_rate": "hr pulse",
    "note": "text triage_note",
    "pain": "pain_score",
    "respiratory_rate": "rr resp resprate respirations",
    "sex": "gender",
    "spo2": "o2sat sats oxygen_saturation",
    "systolic_bp": "sbp systolic bp blood_pressure",
    "temperature_c": "temp temp_c",
    "temperature_f": "temp_f",
}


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
    """Accept a number as a person types it: "37,5", " 118 ", or "n/a" or NaN for none."""
    if isinstance(value, bool):
        raise ValueError("must be a number, not true or false")  # noqa: TRY004
    if isinstance(value, float | str) and str(value).strip().lower() in _NO_NUMBER:
        return None
    if isinstance(value, str):
        return re.sub(r"^(\d+),(\d\d?)$", r"\1.\2", value.strip())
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

    _as_sent: dict[str, Any] = PrivateAttr(default_factory=dict)

    @field_validator("triaged_at")
    @classmethod
    def _in_utc(cls, moment: datetime | None) -> datetime | None:
        if moment and not 1970 < moment.year < 3000:
            raise ValueError("must be a date and time after 1970, such as 2026-03-01T14:30:00Z")
        return moment and moment.astimezone(UTC)

    @classmethod
    def parse(cls, data: object) -> Self:
        """Validate a request, and remember it as it was sent."""
        if isinstance(data, Case):
            data = data.model_dump(exclude_unset=True)
        if not isinstance(data, Mapping):
            raise InvalidCase([Problem((), "must be a JSON object")])
        try:
            case = cls.model_validate(data)
        except ValidationError as error:
            problems = {each.path: each for each in map(_problem, reversed(error.errors()))}
            raise InvalidCase(list(reversed(problems.values()))) from None
        case._as_sent = to_jsonable_python(dict(data), fallback=str, inf_nan_mode="strings")
        return case

    @property
    def as_sent(self) -> dict[str, Any]:
        return self._as_sent | self.texts

    @property
    def texts(self) -> dict[str, str]:
        fields = {name: getattr(self, name) for name in TEXT_FIELDS}
        return {name: text for name, text in fields.items() if text and text.strip()}


def own_keys(row: Iterable[str]) -> set[str]:
    """Return the keys of a file's row that are the user's own, such as a label or a comment.

    A key that looks meant for a field is not among them, and so gets refused by name.
    """
    return {key for key in row if not _field_meant(key[:100])}


@lru_cache(maxsize=1024)
def _field_meant(key: str) -> str | None:
    if key in Case.model_fields:
        return key
    names = {name: name for name in Case.model_fields}
    names |= {other: name for name, others in _OTHER_NAMES.items() for other in others.split()}
    close = get_close_matches(key.lower(), names, n=1, cutoff=0.75)
    return names[close[0]] if close else None


def _hint(key: str) -> str:
    return f'. Did you mean "{meant}"?' if (meant := _field_meant(key)) else ""


def _problem(detail: ErrorDetails) -> Problem:
    path = tuple(str(part)[:100] for part in detail["loc"])
    # What follows a field's name in the location is the name of a member of its union type.
    path = path[:2] if path[:1] == ("facts",) else path[:1]
    if detail["type"] == "extra_forbidden":
        return Problem(path, f"a case has no such field{_hint(path[0])}")
    if not path:
        return Problem(path, "must be valid Unicode text")
    return Problem(path, detail["msg"].removeprefix("Value error, "))
