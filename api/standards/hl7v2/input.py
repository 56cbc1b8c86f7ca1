"""An HL7 v2 ADT or ORU message as a case."""

from clinrules.api.decisions.case import InvalidCase, Problem
from clinrules.api.decisions.intake import Intake
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.finishing import finish
from clinrules.api.standards.codes import ARRIVALS
from clinrules.api.standards.hl7v2.fields import id_in, time_in
from clinrules.api.standards.hl7v2.message import Message, Unsupported
from clinrules.api.standards.hl7v2.record import read_record
from clinrules.api.standards.hl7v2.results import read_results
from clinrules.audit.trail.record import Origin
from clinrules.engine import Pack
from clinrules.extractors.tables.spellings import SEX_LETTERS

EVENTS = ("ADT^A01", "ADT^A04", "ADT^A08", "ORU^R01")
_SEXES = SEX_LETTERS | {"a": "other"}


def read_message(message: Message, text: str, pack: Pack) -> Intake:
    header, patient, visit = map(message.first, ("MSH", "PID", "PV1"))
    if f"{message.get(header, 9)}^{message.get(header, 9, 2)}" not in EVENTS:
        raise Unsupported(f"only these messages are triaged: {', '.join(EVENTS)}")
    for name, field, noun in (("PID", 3, "patient"), ("PV1", 19, "visit")):
        ids = [message.text(segment, field) for kind, segment in message.segments if kind == name]
        if ids[1:] and (len(set(ids)) > 1 or not ids[0]):
            raise InvalidCase([Problem((name,), f"send one {noun} at a time")])

    chart = Chart(Intake(Origin("hl7v2", text)), pack)
    chart.sent_at = time_in(chart, message, "MSH-7", header, 7)
    chart.arrived = time_in(chart, message, "PV1-44", visit, 44)
    chart.left = time_in(chart, message, "PV1-45", visit, 45)
    chart.births = list(filter(None, [time_in(chart, message, "PID-7", patient, 7)]))
    stated = {
        "sex": _SEXES.get(message.get(patient, 8).lower()[:1]),
        "encounter_id": id_in(message, visit, 19),
        "patient_id": id_in(message, patient, 3),
        "arrival": ARRIVALS.get(message.get(message.first("PV2"), 38).upper()),
    }
    chart.fields.update({name: value for name, value in stated.items() if value})
    read_results(chart, message)
    read_record(chart, message)
    return finish(chart)
