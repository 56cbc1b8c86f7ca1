"""A decision, or an error, as FHIR R4."""

from typing import TYPE_CHECKING, Any, TypeAlias
from uuid import UUID, uuid5

from clinrules.api.decisions.decision import Decision
from clinrules.api.standards.codes import ALERTS, DECISION_IDS, LOINC
from clinrules.api.standards.naming import scale_name
from clinrules.audit.trail.record import Record
from clinrules.engine import Pack

if TYPE_CHECKING:
    from clinrules.api.standards.fhir.input import FhirCase

Json: TypeAlias = dict[str, Any]

_TERMINOLOGY = "http://terminology.hl7.org/CodeSystem"
_ISSUE_CODES = {
    401: "login",
    403: "forbidden",
    408: "timeout",
    413: "too-long",
    422: "invalid",
    429: "throttled",
    503: "transient",
}


def derived_id(decision_id: str, part: str) -> str:
    """The same decision always gives the same resources."""
    return str(uuid5(UUID(decision_id), part))


def level_observation(record: Record, case: "FhirCase", pack: Pack) -> Json:
    decision = Decision.of(record)
    remarks = [
        *(reason.text for reason in decision.reasons),
        *(f"Alert: {alert.label}" for alert in decision.alerts),
        *(f"Needs review: {reason}" for reason in decision.review_reasons),
        *(each for each in decision.warnings if each not in decision.review_reasons),
        pack.header.notice,
    ]
    coding, title = pack.header.coding, pack.header.title
    if decision.level is not None:
        answer = _concept(LOINC, coding.answers[decision.level]) if coding else {}
        value = {"valueCodeableConcept": answer | {"text": f"{scale_name(pack)} {decision.level}"}}
    else:
        value = {"dataAbsentReason": _concept(f"{_TERMINOLOGY}/data-absent-reason", "unknown")}
    method = f"{coding.method}: {title}" if coding else title
    return without_empty(
        resourceType="Observation",
        identifier=[{"system": DECISION_IDS, "value": decision.id}],
        status="preliminary",
        category=[_concept(f"{_TERMINOLOGY}/observation-category", "survey")],
        code=_concept(LOINC, coding.loinc, display=coding.display) if coding else {"text": title},
        subject=case.patient and {"reference": case.patient},
        encounter=case.encounter and {"reference": case.encounter},
        effectiveDateTime=decision.triaged_at.isoformat(),
        issued=record.recorded_at.isoformat(),
        **value,
        note=[{"text": remark} for remark in remarks],
        method={"text": f"{method}, rules {decision.versions.rules}"},
        device={"display": f"clinrules {decision.versions.software}"},
        derivedFrom=[{"reference": source} for source in case.sources],
        component=[
            {"code": _concept(ALERTS, alert.name, display=alert.label), "valueBoolean": True}
            for alert in decision.alerts
        ],
    )


def decision_bundle(record: Record, case: "FhirCase", pack: Pack) -> Json:
    ids = {"Observation": record.id} | {
        k: derived_id(record.id, k) for k in ("Provenance", "Device")
    }
    to = {kind: {"reference": f"urn:uuid:{each}"} for kind, each in ids.items()}
    versions = {"software": record.versions.software, **record.versions.models}
    observation = level_observation(record, case, pack)
    observation["device"] |= to["Device"]
    provenance = without_empty(
        resourceType="Provenance",
        target=[to["Observation"]],
        recorded=record.recorded_at.isoformat(),
        policy=[f"urn:clinrules:rules:{pack.header.name}:{record.versions.rules}"],
        agent=[
            {
                "type": _concept(f"{_TERMINOLOGY}/provenance-participant-type", "author"),
                "who": to["Device"],
            }
        ],
        entity=[{"role": "source", "what": {"reference": source}} for source in case.sources],
    )
    device = {
        "resourceType": "Device",
        "deviceName": [{"name": "clinrules", "type": "model-name"}],
        "version": [{"type": {"text": part}, "value": versions[part]} for part in sorted(versions)],
    }
    return {
        "resourceType": "Bundle",
        "type": "collection",
        "timestamp": record.recorded_at.isoformat(),
        "entry": [
            {"fullUrl": to[kind]["reference"], "resource": resource | {"id": ids[kind]}}
            for kind, resource in zip(ids, (observation, provenance, device), strict=True)
        ],
    }


def operation_outcome(status: int, issues: list[tuple[str | None, str]]) -> Json:
    """Each issue is a FHIRPath, if it has a place, and a cause."""
    return {
        "resourceType": "OperationOutcome",
        "issue": [
            without_empty(
                severity="error",
                code=_ISSUE_CODES.get(status, "exception"),
                details={"text": cause},
                expression=place and [place],
            )
            for place, cause in issues
        ],
    }


def without_empty(**members: object) -> Json:
    """FHIR and CDS Hooks forbid null, and empty texts, lists and objects."""
    return {name: value for name, value in members.items() if value}


def _concept(system: str, code: str, **more: str) -> Json:
    return {"coding": [{"system": system, "code": code, **more}]}
