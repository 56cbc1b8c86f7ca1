import json
import tracemalloc

import pytest

from clinrules.api.http.json_size import has_more_values


@pytest.mark.parametrize(
    ("route", "shape", "count"),
    [
        ("/v1/triage/batch", b'{"cases":[%b{}]}', 6_600_000),
        ("/v1/triage/batch", b'{"cases":[{"facts":[%b{}]}]}', 6_600_000),
        ("/v1/triage", b'{"facts":[%b{}]}', 990_000),
        ("/v1/fhir/triage", b'{"resourceType":"Bundle","entry":[%b{}]}', 990_000),
        ("/cds-services/esi-triage", b'{"prefetch":[%b{}]}', 990_000),
        ("/v1/hygiene/events", b'{"events":[%b{}]}', 990_000),
    ],
    ids=["many cases", "many values in one", "a single case", "FHIR", "CDS Hooks", "hygiene"],
)
def test_a_flood_of_empty_objects_is_refused_before_it_is_parsed(client, route, shape, count):
    body = shape % (b"{}," * count)
    client.post(route, content=b"{}")  # What a first request imports is not counted.
    tracemalloc.start()
    try:
        answer = client.post(route, content=body)
        assert tracemalloc.get_traced_memory()[1] < 4 * len(body)
    finally:
        tracemalloc.stop()
    assert answer.status_code == 413 and "at most" in answer.text


@pytest.mark.parametrize("text", [",[{", '",', "\\", '\\",'])
def test_what_a_note_holds_is_not_counted(text):
    body = json.dumps([text * 50_000, 1, text * 50_000, 2]).encode()
    assert (has_more_values(body, 3), has_more_values(body, 4)) == (True, False)
