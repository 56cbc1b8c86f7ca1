"""Every standard's routes."""

from fastapi import APIRouter

from clinrules.api.standards.cds import routes as cds
from clinrules.api.standards.fhir import routes as fhir
from clinrules.api.standards.hl7v2 import routes as hl7v2

router = APIRouter(tags=["Standards"])
for standard in (fhir, cds, hl7v2):
    router.include_router(standard.router)
