"""Small FHIR resources and HL7 v2 messages about one invented visit."""

from base64 import b64encode

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.api.standards.examples import ENCOUNTER, PATIENT, bundle
from clinrules.engine import load_pack

ESI = load_pack(BUILT_IN_RULES)
LOINC = "http://loinc.org"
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
