"""Importing outcomes, reading the dashboard, and downloading what is on screen."""

import csv
import io
import re
from datetime import datetime
from urllib.parse import parse_qs, urlsplit

import openpyxl
import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from clinrules import Settings, Triager
from clinrules.api.server.app import create_app
from clinrules.audit.access.accounts import Accounts
from clinrules.audit.access.api_keys import Role
from clinrules.audit.trail.addenda import Addendum, Review, Visit

AUGUST = "since=2019-08-01&until=2019-08-31"


def decide(triager, moment, **fields):
    return triager.triage({"facts": {"sprain": True}, "triaged_at": moment, **fields})


@pytest.fixture(scope="module")
def august(site):
    """Thirty visits: twelve uninsured, fifteen insured, two veterans and one that does not say."""
    groups = [*["None"] * 12, *["Medicare"] * 15, "VA", "VA", None]
    trail, ids = site.triager.trail, []
    for number, payer in enumerate(groups):
        given = {"nurse_level": 1 if number % 4 == 3 else 5, "encounter_id": f"A-{number}"}
        ids.append(decide(site.triager, "2019-08-15T12:00Z", **given).id)
        visit = Visit(ending="discharged", resources=1, groups={"payer": payer} if payer else {})
        trail.add(Addendum(visit, "t", trail.encounter(f"A-{number}")))
    trail.add(Addendum(Review(outcome=3, cause="rule", is_random=True, blind=True), "t", ids[0]))
    return ids


def download(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    return started.value.path()


def rows_in(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def test_an_import_shows_what_it_understood_and_stores_what_was_mapped(site, visit, tmp_path):
    ids = [decide(site.triager, "2018-03-01T12:00Z").id for _ in range(2)]
    book, page = openpyxl.Workbook(), visit("reviewer")
    for title, ending in (("February", "Expired"), ("March", "Cath lab")):
        sheet = book.create_sheet(title)
        sheet.append(["Decision ID", "Disposition", "Plan", "Race"])
        sheet.append([ids[0], "Discharged to home", "None", "White"])
        sheet.append([ids[1], ending, "Unknown", "White"])
    book.save(tmp_path / "visits.xlsx")
    page.goto("/import")
    page.locator("[name=file]").set_input_files(tmp_path / "visits.xlsx")
    page.get_by_role("button", name="Read the file").click()
    page.get_by_label("Sheet").select_option("March")
    page.get_by_role("button", name="Check again").click()
    expect(page.get_by_role("alert")).to_contain_text('Row 3: "Disposition" holds "Cath lab"')

    page.get_by_label("Cath lab").select_option("admitted")
    page.get_by_label("Plan holds").select_option("insurance")
    page.get_by_label("Race holds").select_option("")
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("status")).to_contain_text("The columns have changed")
    assert site.triager.trail.about(ids, Visit) == []
    page.reload()
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("status")).to_contain_text("2 of them have a decision")
    assert [each.detail for each in site.triager.trail.about(ids, Visit)] == [
        Visit(ending="discharged", groups={"insurance": "None"}),
        Visit(ending="admitted", groups={"insurance": "Unknown"}),
    ]


def test_export_and_draw_take_the_filters_as_typed(august, visit):
    page = visit("reviewer")
    page.goto("/decisions")
    page.locator("[name=since]").fill("2019-08-01")
    page.locator("[name=until]").fill("2019-08-31")
    page.get_by_text("More filters").click()
    page.get_by_label("Payer").select_option(label="None")
    page.get_by_text("Export", exact=True).click()
    rows = {row["id"]: row for row in rows_in(download(page, "Download"))}
    assert rows.keys() == set(august[:12])
    reviewed = rows[august[0]]
    assert [reviewed[name] for name in ("group_payer", "sampled_level")] == ["None", "3"]
    assert reviewed["review_sampled"] == reviewed["review_blind"] == "true"

    page.get_by_label("Format").select_option("xlsx")
    sheet = openpyxl.load_workbook(io.BytesIO(download(page, "Download").read_bytes())).active
    assert sheet["B1"].value == "occurred_at" and isinstance(sheet["B2"].value, datetime)

    page.get_by_label("Format").select_option("training")
    page.get_by_label("With notes").uncheck()
    page.get_by_role("button", name="Download").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be written without them")
    page.get_by_text("Draw a sample").click()
    page.get_by_role("button", name="Draw").click()
    expect(page.locator("[data-row]")).to_have_count(12)


def test_a_small_group_is_shown_with_its_interval_and_suppressed_in_a_download(august, visit):
    page = visit("reviewer")
    page.goto(f"/dashboard?{AUGUST}")
    payers = page.locator("#groups tbody", has_text="Payer")
    expect(payers.get_by_role("rowheader")).to_contain_text(["Medicare", "None", "VA", "Not rec"])
    expect(payers.get_by_role("row", name="VA")).to_contain_text("1 of 2 (9.5 to 90.5%)")
    expect(page.locator("section", has_text="Causes that reviewers")).to_contain_text("1 of 1 ")

    rows = rows_in(download(page, "CSV"))
    assert {row["group"] for row in rows if row["section"] == "Payer"} == {"Medicare", "None", ""}
    assert not [row for row in rows if 0 < int(row["count"] or 0) < 11]
    page.get_by_label("Patients").select_option(label="Payer: Medicare")
    assert rows_in(download(page, "CSV"))[0]["count"] == "15"


def test_each_kind_of_count_on_the_dashboard_opens_as_many_cases(visit):
    page = visit("reviewer")
    page.goto("/dashboard")
    links = page.locator("main a[href^='/decisions']:not(svg a)").evaluate_all(
        "links => links.map(it => [it.href, it.parentElement.textContent, it.textContent])"
    )
    promised = {}
    for address, around, text in links:
        count = re.search(r"(\d+) of \d|n = (\d+)", around)
        if text.isdigit() or count:
            kind = frozenset(parse_qs(urlsplit(address).query))
            promised[kind] = address, text if text.isdigit() else count[1] or count[2]
    assert len(promised) > 20
    for address, count in promised.values():
        assert f"<strong>{count}</strong> decision" in page.request.get(address).text(), address


def test_days_are_the_sites_own(triager, tmp_path):
    own = Triager(Settings(home=tmp_path, time_zone="America/Los_Angeles"))
    own.assessor.models = triager.assessor.models
    for moment in ("2019-08-01T06:59Z", "2019-09-01T06:00Z", "2019-09-01T06:59Z"):
        decide(own, moment)
    accounts, client = Accounts(own.trail), TestClient(create_app(own))
    person = {"name": "ana", "password": "four plain words together"}
    accounts.join(accounts.invite("ana", Role.REVIEWER, "t"), *person.values())
    csrf = re.search(r'name="csrf" value="(.+?)"', client.get("/sign-in").text)[1]
    client.post("/sign-in", data={"csrf": csrf, **person})
    listed = client.get(f"/decisions?{AUGUST}").text
    assert "<strong>2</strong> decisions" in listed and "2019-08-31 23:59" in listed
    assert (
        re.search(r"Decisions</dt>.*?>(\d+)<", client.get(f"/dashboard?{AUGUST}").text, re.DOTALL)[
            1
        ]
        == "2"
    )
