"""A hook's prefetch as a case."""

from collections.abc import Mapping
from typing import Any

from fastapi import HTTPException

from clinrules.api.decisions.intake import Intake
from clinrules.api.standards.cds.calls import HookCall
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.fhir.bundle import Resources
from clinrules.api.standards.fhir.documents import Unfetched
from clinrules.api.standards.fhir.input import Context, FhirCase, read_resources
from clinrules.api.standards.fhir.outcomes import has_failed
from clinrules.api.standards.settings import OPTIONAL_PREFETCH
from clinrules.audit.trail.record import Origin
from clinrules.engine import Pack


class Prefetch:
    def __init__(self, call: HookCall, templates: dict[str, str], pack: Pack) -> None:
        self._call, self._templates, self._pack = call, templates, pack
        self._needed = [key for key in templates if key not in OPTIONAL_PREFETCH]
        lacking = [key for key in self._needed if _failed(call.prefetch.get(key, {}))]
        # With no visit, a client may leave out whatever it would have searched by one.
        if refused := [key for key in lacking if call.context.encounterId or key == "patient"]:
            raise HTTPException(412, f"This service needs the prefetch {', '.join(refused)}.")
        self._resources = Resources()
        for number, (key, content) in enumerate(call.prefetch.items(), start=1):
            if content:  # A key of the client's own could hold anything, so it is not quoted.
                self._resources.add(f"prefetch.{key if key in templates else number}", content)

    def case(self, fetched: Mapping[str, str | Unfetched]) -> FhirCase:
        call, named = self._call, self._call.context
        origin = Origin("cds-hooks", call.model_dump(exclude_unset=True))
        chart = Chart(Intake(origin), self._pack, is_live=True)
        visit = named.encounterId and f"Encounter/{named.encounterId.removeprefix('Encounter/')}"
        for key, template in self._templates.items():
            if visit or not template.startswith("Encounter/"):
                self._remark_on(chart, key)
        patient = f"Patient/{named.patientId.removeprefix('Patient/')}"
        context = Context(patient, visit, call.fhirServer, fetched)
        return read_resources(self._resources, chart, context)

    def _remark_on(self, chart: Chart, key: str) -> None:
        if (content := self._call.prefetch.get(key, {})) == {}:
            report = chart.doubt if key in self._needed else chart.warn
            report(f"The health record was not searched for {key}.")
        elif key in self._needed and _is_empty(content):
            chart.warn(f"The health record sent no {key}.")


def _failed(content: dict[str, Any] | None) -> bool:
    """Null says that there is no such data, which is an answer."""
    if content is None:
        return False
    kind = content.get("resourceType")
    return kind is None or (kind == "OperationOutcome" and has_failed(content))


def _is_empty(content: dict[str, Any] | None) -> bool:
    if content is None or content["resourceType"] != "Bundle":
        return content is None or content["resourceType"] == "OperationOutcome"
    found = (each.get("resource", {}).get("resourceType") for each in content.get("entry") or ())
    return all(kind == "OperationOutcome" for kind in found)
