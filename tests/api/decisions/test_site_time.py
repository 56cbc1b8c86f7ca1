from datetime import UTC, datetime

import pytest
from messages import ESI

from clinrules import Case
from clinrules.api.rest.listing import Filters
from clinrules.api.standards.hl7v2.input import read_message
from clinrules.api.standards.hl7v2.message import Message

ADT = "MSH|^~\\&|||||20260301143000||ADT^A04|M1|P|2.5.1\rPV1" + "|" * 44 + "20260301143000"


@pytest.mark.parametrize(("zone", "hour"), [("America/Chicago", 20), ("Europe/Berlin", 13)])
def test_a_time_with_no_zone_is_the_sites(monkeypatch, zone, hour):
    monkeypatch.setenv("CLINRULES_TIME_ZONE", zone)
    meant = datetime(2026, 3, 1, hour, 30, tzinfo=UTC)
    assert Case.parse({"triaged_at": "2026-03-01T14:30"}).triaged_at == meant
    assert Case.parse(read_message(Message(ADT), ADT, ESI)).triaged_at == meant
    assert Filters(since="2026-03-01T14:30").since == meant
    assert Case.parse({"triaged_at": f"2026-03-01T{hour}:30Z"}).triaged_at == meant
