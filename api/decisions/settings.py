"""Settings, from arguments or `CLINRULES_*` variables."""

from importlib.resources import files
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import Field, PositiveInt, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError
from tzlocal import get_localzone

from clinrules.engine import ClinrulesError

BUILT_IN_RULES = Path(str(files("clinrules.rules"))) / "esi_v5"


def _zone_of_machine() -> ZoneInfo:
    try:
        return get_localzone()
    except (LookupError, ValueError):  # TZ can hold a POSIX rule, which names no zone.
        raise ClinrulesError(
            "This machine names no time zone. Set CLINRULES_TIME_ZONE, as America/Chicago."
        ) from None


class FromEnvironment(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CLINRULES_", env_ignore_empty=True, frozen=True)

    def __init__(self, **values: Any) -> None:
        prefix = self.model_config["env_prefix"]
        try:
            super().__init__(**values)
        except ValidationError as error:
            [first, *_] = error.errors()
            raise ClinrulesError(
                f"{prefix}{str(first['loc'][0]).upper()}: {first['msg']}."
            ) from None
        except SettingsError as error:
            raise ClinrulesError(f'{error}: it takes JSON, as {{"name": "value"}}.') from None


class Settings(FromEnvironment):
    home: Path = Field(default_factory=lambda: user_data_path("clinrules"))
    database_url: str | None = Field(default=None, repr=False)
    audit_key: SecretStr | None = None
    checkpoints: Path | None = None
    retention_days: PositiveInt | None = None
    rules: Path = BUILT_IN_RULES
    hygiene_rules: Path | None = None
    note_model: str | None = None
    acuity_model: Path | None = None
    inference: Literal["fast", "reference"] = "fast"
    time_zone: ZoneInfo = Field(default_factory=_zone_of_machine)

    @field_validator("home", "rules", "hygiene_rules", "checkpoints", "acuity_model")
    @classmethod
    def _expand(cls, path: Path | None) -> Path | None:
        return path and path.expanduser()

    @field_validator("note_model", mode="before")
    @classmethod
    def _as_text(cls, name_or_folder: object) -> object:
        return str(name_or_folder) if isinstance(name_or_folder, Path) else name_or_folder

    @property
    def names_rules(self) -> bool:
        return "rules" in self.model_fields_set
