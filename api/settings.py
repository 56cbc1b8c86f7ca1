"""Settings, from arguments or `CLINRULES_*` variables."""

from importlib.resources import files
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, PositiveInt, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

BUILT_IN_RULES = Path(str(files("clinrules.rules"))) / "esi_v5"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CLINRULES_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("clinrules"))
    database_url: str | None = Field(default=None, repr=False)
    audit_key: SecretStr | None = None
    checkpoints: Path | None = None
    retention_days: PositiveInt | None = None
    rules: Path = BUILT_IN_RULES
    note_model: str | None = None
    acuity_model: Path | None = None
    inference: Literal["fast", "reference"] = "fast"

    @field_validator("home", "rules")
    @classmethod
    def _expand(cls, path: Path) -> Path:
        return path.expanduser()
