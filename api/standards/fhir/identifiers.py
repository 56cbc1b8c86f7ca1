"""The id of a visit or a patient, with the authority that gave it."""

import re

from clinrules.api.standards.chart.visit import qualified
from clinrules.api.standards.fhir.bundle import Sent
from clinrules.api.standards.fhir.elements import concept_of

_SERVER = re.compile(
    r"(https?://[^@?#\s]{1,140}?)/*(?:(?:Encounter|Patient)/[^/]+(?:/_history/[^/]+)?)?"
)
_MAIN_TYPES = {"VN", "MR"}  # A visit number and a medical record number.


def id_of(sent: Sent, server: str | None) -> str | None:
    """The authority is the system of the resource's main identifier, or else its server."""
    own = sent.resource.id
    identifiers = [each for each in sent.resource.identifier or () if each and each.value]
    identifiers.sort(
        key=lambda each: (each.value != own, _MAIN_TYPES.isdisjoint(concept_of(each.type).codes))
    )
    if not own:
        return next((qualified(each.system, each.value) for each in identifiers), None)
    system = next((str(each.system) for each in identifiers if each.system), None)
    return qualified(system or _base(sent.full_url) or _base(server), own)


def id_in(reference: str | None, server: str | None) -> str | None:
    """For a resource that was named, as "Encounter/v1", and not sent."""
    kind, _, own = (reference or "").partition("/")
    return qualified(_base(server), own) if kind in ("Encounter", "Patient") else None


def _base(url: str | None) -> str | None:
    found = _SERVER.fullmatch(url or "")
    return found[1] if found else None
