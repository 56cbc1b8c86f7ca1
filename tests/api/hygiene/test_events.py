"""Events from a site's own sensors, which also show how deeds become results."""

from datetime import UTC, datetime, timedelta

import pytest
from fastapi.testclient import TestClient

from clinrules import Settings, Triager
from clinrules.api.hygiene.report import render_unit_report
from clinrules.api.server.app import create_app
from clinrules.audit.access.api_keys import Keys, Role

EIGHT = datetime(2026, 3, 2, 8, tzinfo=UTC)
PLACES = {"entry": "door", "exit": "door", "use": "dispenser", "possible_use": "dispenser"}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    triager = Triager(Settings(home=tmp_path_factory.mktemp("home")))
    key = Keys(triager.trail).add("doors", Role.INTEGRATOR)
    client = TestClient(create_app(triager), headers={"Authorization": f"Bearer {key}"})
    return client, triager.trail


def body(story, unit="Ward 7", track=None, door="7"):
    """A story is pairs of seconds and an action."""
    words = story.split()
    events = [
        {"time": (EIGHT + timedelta(seconds=int(at))).isoformat(), "track": track or story}
        | {"action": action}
        | ({PLACES[action]: door} if action in PLACES else {})
        for at, action in zip(words[::2], words[1::2], strict=True)
    ]
    return {"unit": {"name": unit}, "events": events[::-1]}


@pytest.mark.parametrize(
    ("story", "results"),
    [
        ("0 arrive 5 use 9 entry 200 exit 210 leave", "compliant non_compliant"),
        ("0 arrive 5 use 9 entry 20 exit 25 leave", "compliant non_compliant"),
        ("0 arrive 9 entry 20 exit 22 use 25 leave", "non_compliant compliant"),
        ("0 arrive 9 entry 12 exit 25 leave", "not_counted not_counted"),
        ("0 seen 9 entry 200 exit 210 seen", "unknown unknown"),
        ("0 seen 70 entry 200 exit 270 seen", "non_compliant non_compliant"),
        ("0 arrive 5 possible_use 9 entry 200 exit 205 fault 210 leave", "unknown unknown"),
        ("0 entry 99 exit 101 use 110 entry 200 exit", "unknown compliant compliant unknown"),
        ("0 arrive 9 entry 95 use 99 exit 110 entry 200 seen", "non_compliant compliant compliant"),
        ("9 entry 10 use 45 exit 50 entry 200 seen", "compliant non_compliant non_compliant"),
        ("0 entry", "unknown"),
    ],
)
def test_each_crossing_gets_its_result(served, story, results):
    crossings = served[0].post("/v1/hygiene/events", json=body(story)).json()["crossings"]
    assert [each["result"] for each in crossings] == results.split()


def test_events_sent_twice_count_once_and_their_text_stays_text(served):
    client, trail = served
    unit, story = "A <b>ward", "0 arrive 5 use 9 entry 200 exit 210 leave"
    for track in "aabcc":
        sent = body(story, unit, f"badge-{track}", door="x<script>")
        answer = client.post("/v1/hygiene/events", json=sent).json()
    page = render_unit_report(trail, unit)
    assert "3 of 6 judged" in page
    assert "Withheld" in page
    assert not any(text in page for text in ("<script>", "<b>", "badge-"))
    assert "Nothing is recorded" in render_unit_report(trail, unit, end=EIGHT - timedelta(days=1))
    assert client.get(answer["crossings"][0]["report_url"]).status_code == 200


@pytest.mark.parametrize(
    "change", [{"time": "2026-03-02T08:00:00"}, {"time": 202603020800}, {"door": None}, {"x": 1}]
)
def test_a_bad_event_is_refused(served, change):
    sent = body("0 entry")
    sent["events"][0] |= change
    response = served[0].post("/v1/hygiene/events", json=sent)
    assert response.status_code == 422
    assert next(iter(change)) in response.text
