"""The CDS Hooks service's settings, from `CLINRULES_*` variables."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, PositiveFloat

from clinrules.api.decisions.settings import FromEnvironment
from clinrules.engine import ClinrulesError

# Epic needs a code or a category, and Oracle Health has neither `encounter` nor `_sort`.
_OBSERVATIONS = "Observation?patient={{context.patientId}}&_count=100"
_ASSESSMENTS = ("8661-1", "10154-3", "9269-2", "72514-3", "38208-5", "82810-3")
PREFETCH = {
    "patient": "Patient/{{context.patientId}}",
    "encounter": "Encounter/{{context.encounterId}}",
    "observations": f"{_OBSERVATIONS}&category=vital-signs",
    "notes": "DocumentReference?patient={{context.patientId}}&encounter={{context.encounterId}}",
    "assessments": f"{_OBSERVATIONS}&code="
    + ",".join(f"http://loinc.org|{c}" for c in _ASSESSMENTS),
    "laboratory": f"{_OBSERVATIONS}&category=laboratory",
    "conditions": "Condition?patient={{context.patientId}}",
    "medications": "MedicationRequest?patient={{context.patientId}}&status=active",
}
OPTIONAL_PREFETCH = ("assessments", "laboratory", "conditions", "medications")
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


def _fit_for_a_token(url: HttpUrl) -> HttpUrl:
    if url.scheme != "https" and url.host not in _LOOPBACK:
        raise ValueError("a FHIR server needs https, unless it is on this machine")
    if url.username or url.password or url.query or url.fragment:
        raise ValueError("write a FHIR server's base address, such as https://ehr.example.org/R4")
    return url


FhirServers = Annotated[
    list[Annotated[HttpUrl, AfterValidator(_fit_for_a_token)]],
    BeforeValidator(lambda servers: [servers] if isinstance(servers, str) else servers),
]


class CdsSettings(FromEnvironment):
    public_url: HttpUrl | None = None
    cds_issuers: dict[str, Path] = {}
    """Each trusted issuer of client JWTs, with its JWK Set file."""
    cds_fhir_servers: dict[str, FhirServers] = {}
    """The servers from which each issuer's notes may be fetched."""
    cds_fetch_seconds: PositiveFloat = Field(default=2, le=30)
    cds_prefetch: dict[str, str] = Field(default=PREFETCH, min_length=1)
    cds_creates_observation: bool = True

    @property
    def base(self) -> str | None:
        return str(self.public_url).rstrip("/") if self.public_url else None

    def fhir_server(self, issuer: str | None, asked: str | None) -> str | None:
        """Return the server that a call names, if the operator named it for this issuer."""
        named = (str(each).rstrip("/") for each in self.cds_fhir_servers.get(issuer or "", ()))
        return next((each for each in named if each == (asked or "").rstrip("/")), None)

    @classmethod
    def from_environment(cls) -> Self:
        """Also check the issuers' key files, so that a server fails before it listens."""
        settings = cls()
        if strangers := settings.cds_fhir_servers.keys() - settings.cds_issuers.keys():
            raise ClinrulesError(
                f"CLINRULES_CDS_FHIR_SERVERS names {min(strangers)}, "
                "which is not among CLINRULES_CDS_ISSUERS."
            )
        if settings.cds_issuers:
            from clinrules.api.standards.cds.client_tokens import keys_in

            if not settings.public_url:
                raise ClinrulesError("CLINRULES_CDS_ISSUERS needs CLINRULES_PUBLIC_URL as well.")
            for path in settings.cds_issuers.values():
                keys_in(path)
        return settings
