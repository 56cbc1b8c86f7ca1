"""The CDS Hooks service's settings, from `CLINRULES_*` variables."""

from pathlib import Path
from typing import Self

from pydantic import Field, HttpUrl

from clinrules.api.decisions.settings import FromEnvironment
from clinrules.engine import ClinrulesError

_OF_THE_VISIT = "patient={{context.patientId}}&encounter={{context.encounterId}}"
PREFETCH = {
    "patient": "Patient/{{context.patientId}}",
    "encounter": "Encounter/{{context.encounterId}}",
    "observations": f"Observation?{_OF_THE_VISIT}&_sort=-date&_count=100",
    "notes": f"DocumentReference?{_OF_THE_VISIT}",
}


class CdsSettings(FromEnvironment):
    public_url: HttpUrl | None = None
    cds_issuers: dict[str, Path] = {}
    """Each trusted issuer of client JWTs, with its JWK Set file."""
    cds_prefetch: dict[str, str] = Field(default=PREFETCH, min_length=1)

    @property
    def base(self) -> str | None:
        return str(self.public_url).rstrip("/") if self.public_url else None

    @classmethod
    def from_environment(cls) -> Self:
        """Also check the issuers' key files, so that a server fails before it listens."""
        settings = cls()
        if settings.cds_issuers:
            from clinrules.api.standards.cds.client_tokens import keys_in

            if not settings.public_url:
                raise ClinrulesError("CLINRULES_CDS_ISSUERS needs CLINRULES_PUBLIC_URL as well.")
            for path in settings.cds_issuers.values():
                keys_in(path)
        return settings
