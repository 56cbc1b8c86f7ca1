import json

import pytest
from health_record import HealthRecord
from hooks import ISSUER, SERVICE, card_for, hook_call, signed
from messages import document

from clinrules import ClinrulesError
from clinrules.api.standards.settings import CdsSettings


@pytest.fixture(scope="module")
def health_record():
    with HealthRecord() as server:
        yield server


@pytest.fixture(scope="module")
def fetching(worker, health_record, triager):
    """Return a function that sends linked notes, and gives the record and the requests made."""
    servers = json.dumps({ISSUER: health_record.base})
    with worker(CDS_FHIR_SERVERS=servers, CDS_FETCH_SECONDS="1.5") as client:

        def send(*urls, by_key=False, note=None, **changes):
            links = [{"attachment": {"url": url.format(health_record.base)}} for url in urls]
            call = hook_call(notes=[document("", content=[each], **note or {}) for each in links])
            call |= {"fhirServer": f"{health_record.base}/", **changes}
            call.setdefault("fhirAuthorization", {"access_token": "opaque"})
            health_record.requests.clear()
            card = card_for(client, call, headers={} if by_key else signed(SERVICE))
            return triager.trail.get(card["uuid"]), list(health_record.requests)

        yield send


@pytest.mark.parametrize("url", ["Binary/text", "{}/Binary/text", "Binary/resource"])
def test_a_linked_note_is_fetched_with_the_calls_token(fetching, url):
    record, [(path, authorization)] = fetching(url)
    assert path.startswith("/r4/Binary/") and authorization == "Bearer opaque"
    assert (record.request["note"], record.origin.problems) == (HealthRecord.NOTE, [])
    assert "opaque" not in record.model_dump_json()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing", "answered 404"),
        ("moved", "answered 302"),
        ("endless", "more than 200,000 bytes"),
        ("slow", "within 1.5 seconds"),
        ("scan", "no text"),
        ("broken", "could not be reached"),
    ],
)
def test_a_note_that_cannot_be_fetched_asks_for_review(fetching, name, cause):
    record, requests = fetching(f"Binary/{name}")
    assert len(requests) == 1 and "note" not in record.request
    assert cause in record.origin.problems[0] and record.verdict.needs_review


def test_nothing_is_fetched_but_a_binary_of_the_issuers_own_server(fetching, health_record):
    other = health_record.base.replace("/r4", "/other")
    for record, requests in (
        fetching(f"{other}/Binary/text"),
        fetching("Binary/../Patient/p1"),
        fetching("Binary/text", fhirServer=other),
        fetching("Binary/text", fhirAuthorization=None),
        fetching("Binary/text", by_key=True),
    ):
        assert not requests and "was not read" in record.origin.problems[0]
    assert not fetching("Binary/text", note={"date": "2019-01-01T00:00:00Z"})[1]


def test_only_so_many_notes_are_fetched(fetching):
    record, requests = fetching(*(f"Binary/text.{number}" for number in range(11)))
    assert len(requests) == 10 and "more notes than are fetched" in record.origin.problems[0]


@pytest.mark.parametrize(
    ("server", "cause"),
    [("http://ehr.invalid/r4", "needs https"), ("https://ehr.invalid/r4", "not among")],
)
def test_a_fhir_server_is_secure_and_belongs_to_an_issuer(monkeypatch, server, cause):
    monkeypatch.setenv("CLINRULES_CDS_FHIR_SERVERS", json.dumps({ISSUER: [server]}))
    with pytest.raises(ClinrulesError, match=cause):
        CdsSettings.from_environment()
