"""Events from a site's own sensors, which also show how deeds become results."""

import re
import shutil
from datetime import date, datetime
from html import unescape
from zoneinfo import ZoneInfo

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner
from wards import EIGHT, events

from clinrules import Settings, Triager
from clinrules.api.commands.cli import app
from clinrules.api.hygiene.events import HygieneEvents, record_events
from clinrules.api.hygiene.ledger import Ledger
from clinrules.api.hygiene.report import render_unit_report, report_context
from clinrules.api.hygiene.settings import BUILT_IN_PACK
from clinrules.api.server.app import create_app
from clinrules.audit.access.api_keys import Keys, Role
from clinrules.engine import Engine, load_pack


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    triager = Triager(Settings(home=tmp_path_factory.mktemp("home"), time_zone="America/Chicago"))
    key = Keys(triager.trail).add("doors", Role.INTEGRATOR)
    client = TestClient(create_app(triager), headers={"Authorization": f"Bearer {key}"})
    return client, triager.trail, triager.settings.home


def body(story, unit="Ward 7", track=None, door="7"):
    return {"unit": {"name": unit}, "events": events(story, track=track, door=door)[::-1]}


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
    client, trail, _ = served
    unit, story = "A <b>ward", "0 arrive 5 use 9 entry 200 exit 210 leave"
    for track in "aabcc":
        sent = body(story, unit, f"badge-{track}", door="x<script>")
        answer = client.post("/v1/hygiene/events", json=sent).json()
    page = render_unit_report(Ledger(trail, unit))
    assert "3 of 6 judged" in page
    assert "Withheld" in page
    assert not any(text in page for text in ("<script>", "<b>", "badge-"))
    assert "Nothing is recorded" in render_unit_report(Ledger(trail, unit, end=EIGHT.date()))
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


@pytest.mark.parametrize(
    ("story", "crossing", "said"),
    [
        (
            "0 arrive 9 entry 20 exit 27.7 use 30 leave",
            0,
            "+18.7 s did not count: the window had ended at the exit, at +11.0 s",
        ),
        (
            "0 arrive 5 use 9 entry 20 exit 25 leave",
            1,
            "-15.0 s did not count: the window began only at the entry, at -11.0 s",
        ),
        (
            "0 arrive 5 use 80 entry 200 exit 210 leave",
            0,
            "-75.0 s did not count: the window begins 60 s before the entry",
        ),
        (
            "0 entry 99 exit 105 entry 120 use 125 exit",
            1,
            (
                "+21.0 s did not count: the window had ended halfway through the stay in the next "
                "room, entered at +6.0 s"
            ),
        ),
        (
            "0 arrive 5 use 9 entry 12 exit 25 leave",
            0,
            "-4.0 s did not count: the stay was too short to be a visit",
        ),
        (
            "0 arrive 5 use 7 fault 9 entry 99 exit",
            0,
            (
                "-4.0 s did not count: a sensor failed within a window, which leaves the crossing "
                "unknown even with a use"
            ),
        ),
        (
            "0 arrive 9 entry 20 exit 22 possible_use 30 leave",
            0,
            "+13.0 s did not count: the window had ended at the exit, at +11.0 s",
        ),
        ("0 arrive 3 use 5 use 9 entry 12 use 99 exit", 0, None),
    ],
)
def test_a_crossing_says_why_a_use_did_not_count(served, story, crossing, said):
    client = served[0]
    answer = client.post("/v1/hygiene/events", json=body(story)).json()["crossings"][crossing]
    page = " ".join(unescape(client.get(answer["report_url"]).text).split())
    assert re.findall(r"The (?:possible )?use at (.*?)\.</p>", page) == ([said] if said else [])


def test_a_use_spent_on_another_room_is_explained_by_the_sites_own_limit(served, tmp_path):
    trail, windows = served[1], shutil.copytree(BUILT_IN_PACK, tmp_path / "pack") / "windows.yaml"
    windows.write_text(windows.read_text().replace("value: 120", "value: 5"))
    sent = HygieneEvents.model_validate(body("0 entry 99 exit 101 use 110 entry 200 exit", "Own"))
    record_events(sent, trail, Engine(load_pack(windows.parent)), "doors", ZoneInfo("UTC"))
    page = " ".join(unescape(render_unit_report(Ledger(trail, "Own"))).split())
    assert "-9.0 s did not count: it belongs to the previous room, which is 11 s away" in page


def test_days_months_hours_and_shifts_are_cut_on_the_units_clock(served, tmp_path):
    client, trail, home = served
    # The clocks went forward on 8 March, so the month's two ends have different offsets.
    starts = ["02-28T23:59-08", "03-01T00:00-08", "03-31T18:59-07", "03-31T23:59-07"]
    for number, start in enumerate([*starts, "04-01T00:00-07"]):
        # Only the first request names the zone.
        unit = {"name": "West"} | ({} if number else {"timezone": "America/Los_Angeles"})
        story = events("0 use 1 entry", datetime.fromisoformat(f"2026-{start}:00"))
        client.post("/v1/hygiene/events", json={"unit": unit, "events": story}).raise_for_status()
    march = Ledger(trail, "West", date(2026, 3, 1), date(2026, 4, 1))
    assert [(each.month, each.hour, each.shift) for each in march.crossings] == [
        ("2026-03", "00", "night"),
        ("2026-03", "18", "day"),
        ("2026-03", "23", "night"),
    ]
    assert report_context(march)["timeline"]["rows"] == {"7": {0: 1, 30: 2}}

    file = tmp_path / "march.html"
    command = f"hygiene report West --since 2026-03-01 --before 2026-04-01 --home {home} -o {file}"
    assert CliRunner().invoke(app, command).exit_code == 0
    days = re.findall(r"<small>(2026-..-..),", file.read_text())
    assert days == ["2026-03-01", "2026-03-31", "2026-03-31"]


def test_a_unit_has_the_sites_time_zone_until_it_names_its_own(served):
    client, trail, _ = served
    for named, hour in [({}, "02"), ({"timezone": "Asia/Kolkata"}, "13"), ({}, "13")]:
        sent = {"unit": {"name": "Moving", **named}, "events": events("0 entry")}
        client.post("/v1/hygiene/events", json=sent).raise_for_status()
        assert [each.hour for each in Ledger(trail, "Moving").crossings] == [hour]
