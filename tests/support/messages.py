"""Small FHIR resources and HL7 v2 messages about one invented visit."""

from base64 import b64encode

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.api.standards.examples import ENCOUNTER, PATIENT, bundle
from clinrules.api.standards.fhir.input import read_bundle
from clinrules.api.standards.hl7v2.input import read_message
from clinrules.api.standards.hl7v2.message import Message
from clinrules.engine import load_pack

ESI = load_pack(BUILT_IN_RULES)
LOINC = "http://loinc.org"
ICD = "http://hl7.org/fhir/sid/icd-10-cm"
AT = "2026-03-01T14:40:00Z"


def concept(code, system=LOINC, **more):
    return {
        "coding": [{"system": "urn:local", "code": "x"}, {"system": system, "code": code}],
        **more,
    }


def part(code, value=None, unit=None, comparator=None, **more):
    quantity = {"value": value, "code": unit, "comparator": comparator}
    quantity = {name: each for name, each in quantity.items() if each is not None}
    return {"code": concept(code), **({"valueQuantity": quantity} if quantity else {}), **more}


def observation(*arguments, at=AT, **more):
    time = {"effectiveDateTime": at} if at else {}
    about = {"status": "final", "subject": {"reference": "Patient/p1"}, **time}
    return {"resourceType": "Observation", **about, **part(*arguments, **more)}


def document(text, content_type="text/plain", encoding="utf-8", **more):
    attachment = {"contentType": content_type, "data": b64encode(text.encode(encoding)).decode()}
    return {
        "resourceType": "DocumentReference",
        "status": "current",
        "type": concept("54094-8"),
        "content": [{"attachment": attachment}],
        **more,
    }


def condition(code=None, text=None, status="active", kind=None, **more):
    named = (concept(code, ICD) if code else {}) | ({"text": text} if text else {})
    filed = {"category": [{"coding": [{"code": kind}]}]} if kind else {}
    statuses = {"clinicalStatus": {"coding": [{"code": status}]}}
    return {"resourceType": "Condition", "code": named, **statuses, **filed, **more}


def medicine(text, status="active", kind="MedicationRequest", **more):
    named = {"medicationCodeableConcept": {"text": text}} if text else {}
    return {"resourceType": kind, "status": status, **named, **more}


def outcome(severity, code="processing"):
    return {"resourceType": "OperationOutcome", "issue": [{"severity": severity, "code": code}]}


def visit(*resources):
    return bundle(PATIENT, ENCOUNTER, *resources)


def obx(code, value, unit="", kind="NM", status="F", at="202603011440"):
    return f"OBX|1|{kind}|{code}^^LN||{value}|{unit}|||||{status}|||{at}"


def hl7(*segments, event="ADT^A04", born="19670914"):
    return "\r".join(
        [
            f"MSH|^~\\&|EHR|GENERAL|CR|GENERAL|202603011445+0000||{event}|M1|P|2.5.1",
            f"PID|1||p1||Zebedee^Ann||{born}|M",
            f"PV1|1|E{'|' * 17}v1{'|' * 25}202603011430",
            *segments,
        ]
    )


def intake_of(sent, pack=ESI):
    if isinstance(sent, str):
        return read_message(Message(sent), sent, pack)
    return read_bundle(sent, pack).intake


def read(sent, pack=ESI):
    """Return a Bundle's or a message's values by fact, what asks for review, and the warnings."""
    intake, values = intake_of(sent, pack), {}
    for name, value in [*intake.fields.items(), *intake.origin.values]:
        values.setdefault(name, []).append(value)
    return values, " ".join(intake.origin.problems), " ".join(intake.origin.warnings)


def readings(*parts, pack=ESI):
    """Read resources or segments as part of the usual visit, and leave out what that gives."""
    values, *remarks = read(hl7(*parts) if isinstance(parts[0], str) else visit(*parts), pack)
    for name in ("age_years", "sex", "encounter_id", "patient_id", "triaged_at"):
        del values[name]
    return values, *remarks
