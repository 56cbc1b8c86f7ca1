"""What one worker accepts. Each limit is a `CLINRULES_*` variable."""

from typing import Self

from pydantic import PositiveFloat, PositiveInt, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from clinrules.engine import ClinrulesError


class Limits(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CLINRULES_", env_ignore_empty=True, frozen=True)

    max_body_bytes: PositiveInt = 20_000_000
    max_body_seconds: PositiveFloat = 60
    max_batch_cases: PositiveInt = 1_000
    max_requests_per_minute: PositiveInt = 60_000
    max_open_requests: PositiveInt = 1_024
    max_queued_cases: PositiveInt = 512
    max_open_batches: PositiveInt = 32

    @classmethod
    def from_environment(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            name = str(error.errors()[0]["loc"][0]).upper()
            raise ClinrulesError(f"CLINRULES_{name} must be a number above 0, in digits.") from None
