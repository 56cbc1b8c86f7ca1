"""The CDS Hooks service's settings, from `CLINRULES_*` variables."""

from pathlib import Path
from typing import Self

from pydantic import Field, HttpUrl, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError

from clinrules.engine import ClinrulesError

_OF_THE_VISIT = "patient={{context.patientId}}&encounter={{context.encounterId}}"
PREFETCH = {
    "patient": "Patient/{{context.patientId}}",
    "encounter": "Encounter/{{context.encounterId}}",
    "observations": f"Observation?{_OF_THE_VISIT}&_sort=-date&_count=100",
    "notes": f"DocumentReference?{_OF_THE_VISIT}",
}


class CdsSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CLINRULES_", env_ignore_empty=True, frozen=True)

    public_url: HttpUrl | None = None
    cds_issuers: dict[str, Path] = {}
    """Each trusted issuer of client JWTs, with its JWK Set file."""
    cds_prefetch: dict[str, str] = Field(default=PREFETCH, min_length=1)

    @property
    def base(self) -> str | None:
        return str(self.public_url).rstrip("/") if self.public_url else None

    @classmethod
    def from_environment(cls) -> Self:
        try:
            settings = cls()
        except ValidationError as error:
            [first, *_] = error.errors()
            name = str(first["loc"][0]).upper()
            raise ClinrulesError(f"CLINRULES_{name}: {first['msg']}.") from None
        except SettingsError:
            raise ClinrulesError(
                'CLINRULES_CDS_ISSUERS and CLINRULES_CDS_PREFETCH take JSON, as {"name": "value"}.'
            ) from None
        if settings.cds_issuers:
            from clinrules.api.standards.client_tokens import keys_in

            if not settings.public_url:
                raise ClinrulesError("CLINRULES_CDS_ISSUERS needs CLINRULES_PUBLIC_URL as well.")
            for path in settings.cds_issuers.values():
                keys_in(path)
        return settings
