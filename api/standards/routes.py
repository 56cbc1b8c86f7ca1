"""Every standard's routes."""

from fastapi import APIRouter

from clinrules.api.standards import cds_routes, fhir_routes, hl7_routes

router = APIRouter(tags=["Standards"])
for standard in (fhir_routes, cds_routes, hl7_routes):
    router.include_router(standard.router)
