"""A hand-hygiene round in a browser, on a unit that is eight hours behind UTC."""

from datetime import datetime, timedelta

import httpx
import pytest
from playwright.sync_api import expect
from servers import bearer
from wards import events

from clinrules.audit.access.api_keys import Keys, Role

UNIT = "4 West & O'Brien"
CLEAN, LATE = "0 arrive 5 use 9 entry 99 seen", "0 arrive 9 entry 20 exit 27.7 use 30 leave"


@pytest.fixture(scope="module")
def crossings(site):
    """March has 58 compliant crossings of 61. In UTC its last evening would be April's."""
    key = Keys(site.triager.trail).add("ward-doors", Role.INTEGRATOR)

    def send(unit, story, start, times, door):
        first = datetime.fromisoformat(f"2026-{start}:00")
        starts = (first + timedelta(seconds=30 * each) for each in range(times))
        sent = [event for at in starts for event in events(story, at, str(at), door)]
        body = {"unit": {"name": unit, "timezone": "America/Los_Angeles"}, "events": sent}
        url = f"{site.url}/v1/hygiene/events"
        httpx.post(url, json=body, headers=bearer(key), trust_env=False).raise_for_status()

    send(UNIT, CLEAN, "02-28T20:00-08", 2, "bed-1")
    send(UNIT, CLEAN, "03-10T09:00-07", 55, "bed-1")
    send(UNIT, LATE, "03-31T20:00-07", 3, "bed-2")
    send("Another unit", LATE, "03-31T20:00-07", 2, "bed-2")


def choose(page, since, until):
    page.goto("/hygiene")
    page.get_by_label("Unit").select_option(UNIT)
    page.get_by_label("From").fill(since)
    page.get_by_label("To", exact=True).fill(until)


def test_a_round_goes_from_a_rate_to_its_crossings_and_corrects_them(visit, crossings, tmp_path):
    page = visit("reviewer")
    rows = page.locator("#crossings-list tbody tr:visible")
    choose(page, "2026-03-01", "2026-03-31")
    page.get_by_role("button", name="Open the report").click()
    expect(page.locator("h1")).to_contain_text("58 of 61 judged")

    page.get_by_role("row", name="bed-1").get_by_role("link", name="100%").click()
    expect(page.locator("#group")).to_contain_text("55 of 55 judged")
    expect(rows).to_have_count(50)
    page.get_by_role("link", name="Later").first.click()
    rows.last.get_by_role("link").click()
    page.get_by_role("link", name="Back to the list").click()
    expect(rows).to_have_count(5)
    page.get_by_role("link", name="Back to the report").click()

    page.get_by_role("link", name="20:00 to 20:59: 50% (19% to 81%), 3 of 6").click()
    page.get_by_role("link", name="Non-compliant (3)").click()
    expect(rows.first).to_contain_text("2026-03-31, night shift")
    expect(rows.first).to_contain_text("+18.7 s did not count: the window had ended at the exit")
    rows.first.get_by_role("link").click()
    for time, result in [("00:09", "Compliant"), ("00:39", "Non-compliant"), ("01:09", "Unknown")]:
        expect(page.locator("#crossing")).to_contain_text(UNIT)
        expect(page.locator("#crossing")).to_contain_text(f"2026-03-31 20:{time} PDT")
        page.get_by_role("radio", name=result, exact=True).check()
        if result != "Non-compliant":
            page.locator("#your-review [name=cause]").select_option("reading")
        page.get_by_role("button", name="Save and go on").click()
    expect(page.locator("h1")).to_have_text(UNIT)
    expect(rows).to_have_count(1)

    page.get_by_role("link", name="Back to the report").click()
    expect(page.locator("h1")).to_contain_text("59 of 60 judged")
    expect(page.locator("#reviews")).to_contain_text("corrected 2 and confirmed 1")
    expect(page.locator("#reviews")).to_contain_text("The rules alone gave 95%, 58 of 61")

    # Opened by its id alone, a crossing also leads only to its own unit's.
    page.get_by_role("link", name="corrected 2").click()
    page.goto(rows.first.get_by_role("link").get_attribute("href").split("?")[0])
    page.get_by_role("link", name="Skip", exact=True).click()
    expect(page.locator("#crossing")).to_contain_text(f"{UNIT}: exit")

    # Dates in the wrong order are kept, and the download follows what is typed.
    choose(page, "2026-03-31", "2026-03-01")
    page.get_by_role("button", name="Download").click()
    expect(page.get_by_role("alert")).to_have_text("The last day comes before the first.")
    page.locator("[name=until]").fill("2026-03-31")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download").click()
    file = page.context.new_page()
    saved.value.save_as(tmp_path / "report.html")
    file.goto((tmp_path / "report.html").as_uri())
    rows = file.locator("#crossings-list tbody tr:visible")
    expect(file.get_by_role("row", name="entry")).to_contain_text("Withheld")
    expect(rows).to_have_count(0)
    file.get_by_role("link", name="80%").first.click()
    expect(rows).to_have_count(6)
    file.get_by_role("link", name="corrected 2").click()
    expect(rows).to_have_count(2)
