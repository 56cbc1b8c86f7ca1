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
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_core import ErrorDetails, PydanticSerializationError, to_json

from clinrules.api.decisions.identifiers import MAX_ID_LENGTH
from clinrules.api.decisions.intake import Intake
from clinrules.api.decisions.site_time import with_zone
from clinrules.audit.trail.record import Origin, Record
from clinrules.engine import ClinrulesError, Frozen, Value
from clinrules.extractors.tables import load_json
from clinrules.extractors.tables.field_names import ABOUT_THE_VISIT, field_meant
from clinrules.extractors.tables.spellings import SEX_LETTERS

MAX_TEXT_LENGTH = 200_000
MAX_FACTS = 1_000
MAX_CASE_BYTES = 3_000_000
TEXT_FIELDS = ("chief_complaint", "note")
ID_FIELDS = ("encounter_id", "patient_id")
_MAX_KEYS = 100
_ORIGIN = TypeAdapter(Origin)
_BLANKS = ("", "-", "na", "n/a", "nan", "<na>", "nat", "null")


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
    return SEX_LETTERS.get(word, word)


Measurement: TypeAlias = Annotated[float | None, BeforeValidator(_as_typed)]
Text: TypeAlias = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
Word: TypeAlias = Annotated[str, Field(max_length=200)]
Id: TypeAlias = Annotated[str, Field(max_length=MAX_ID_LENGTH)]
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
    encounter_id: Id | int | None = Field(
        default=None, repr=False, description='The visit, as "number" or "authority|number".'
    )
    patient_id: Id | int | None = Field(
        default=None, repr=False, description="Different patients are never one encounter."
    )
    triaged_at: datetime | None = Field(
        default=None, description="Now by default. A time with no zone is in the site's."
    )
    nurse_level: Annotated[
        Annotated[int | Word, Field(union_mode="left_to_right")] | None, BeforeValidator(_as_typed)
    ] = Field(default=None, description="Kept for comparison. It never influences the decision.")

    _as_sent: dict[str, Any] = PrivateAttr(default_factory=dict)
    _origin: Origin | None = PrivateAttr(default=None)

    @field_validator("*", mode="before")
    @classmethod
    def _blank_is_unknown(cls, value: object, field: ValidationInfo) -> object:
        if isinstance(value, str) and field.field_name in ID_FIELDS:
            return value if value.strip() else None
        is_text = field.field_name in TEXT_FIELDS and isinstance(value, str)
        return value if is_text else _unless_blank(value)

    @field_validator("triaged_at", mode="before")
    @classmethod
    def _no_bare_number(cls, moment: object) -> object:
        """202603011430 would be read as a Unix time."""
        if re.fullmatch(r"[-+]?[\d.eE+]+", str(moment).strip()):
            raise ValueError("must be a date and time such as 2026-03-01T14:30:00Z")
        return moment

    @field_validator(*ID_FIELDS, mode="before")
    @classmethod
    def _no_truth_value(cls, value: object) -> object:
        if isinstance(value, bool):
            raise ValueError("must be text or a whole number")  # noqa: TRY004
        return value

    @field_validator("triaged_at")
    @classmethod
    def _in_utc(cls, moment: datetime | None) -> datetime | None:
        if moment and not 1970 < moment.year < 3000:
            raise ValueError("must be a date and time after 1970, such as 2026-03-01T14:30:00Z")
        return moment and with_zone(datetime.combine(moment, moment.timetz())).astimezone(UTC)

    @classmethod
    def parse(cls, data: object) -> Self:
        """Validate a request or an `Intake`, and remember it as it was sent."""
        if isinstance(data, cls) and data.origin:
            return data
        data, origin = (data.fields, data.origin) if isinstance(data, Intake) else (data, None)
        if isinstance(data, Case):
            data = data.model_dump(exclude_unset=True)
        if not isinstance(data, Mapping):
            raise InvalidCase([Problem((), "must be a JSON object")])
        if len(data) > _MAX_KEYS:  # Suggesting a field for each would take seconds.
            raise InvalidCase(
                [Problem((), f"has {len(data):,} keys, far more than a case's fields")]
            )
        try:
            case = cls.model_validate(dict(data))
            case._as_sent = _as_json({key: _writable(key, each) for key, each in data.items()})
            case._origin = origin and _ORIGIN.validate_python(_as_json(vars(origin)))
        except ValidationError as error:
            problems = {each.path: each for each in map(_problem, reversed(error.errors()))}
            raise InvalidCase(list(reversed(problems.values()))) from None
        except (PydanticSerializationError, UnicodeError):
            raise InvalidCase([Problem((), "is nested too deeply or is not Unicode")]) from None
        return case

    @classmethod
    def as_recorded(cls, record: Record) -> Self:
        fields = {key: value for key, value in record.request.items() if key in cls.model_fields}
        return cls.parse(Intake(record.origin, fields) if record.origin else fields)

    @property
    def as_sent(self) -> dict[str, Any]:
        return self._as_sent | self.texts

    @property
    def origin(self) -> Origin | None:
        return self._origin

    @property
    def texts(self) -> dict[str, str]:
        fields = {name: getattr(self, name) for name in TEXT_FIELDS}
        return {name: text for name, text in fields.items() if text and text.strip()}


FACT_FIELDS = [
    name for name in Case.model_fields if name not in (*TEXT_FIELDS, *ABOUT_THE_VISIT, "facts")
]


def _writable(field: str, value: object) -> object:
    """pandas' missing time has no JSON, and a missing id must not come back as the text "NaN"."""
    may_be_missing = isinstance(value, datetime) or (
        field in ID_FIELDS and not isinstance(value, str)
    )
    return _unless_blank(value) if may_be_missing else value


def _as_json(content: dict[str, Any]) -> Any:
    return json.loads(to_json(content, fallback=str, inf_nan_mode="strings"))


def state(intake: Intake, name: str, value: Value) -> None:
    """Put a value in its field, or beside the value that is there already."""
    if name in Case.model_fields and intake.fields.get(name) is None:
        intake.fields[name] = value
    elif intake.fields.get(name) != value and (name, value) not in intake.origin.values:
        intake.origin.values.append((name, value))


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


def parse_json(data: bytes, limit: int = MAX_CASE_BYTES) -> object:
    try:
        if len(data) > limit:
            raise ValueError(f"has more than {limit:,} bytes")
        return load_json(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        cause = "not UTF-8 text; save or send it as UTF-8"
    except ValueError as error:
        cause = str(error)
    raise InvalidCase([Problem((), cause)])
