"""Two people at work on the same cases."""

import json
import re
from itertools import count

import pytest
from browsing import sign_in
from playwright.sync_api import expect

from clinrules.audit.index import Index, Selection
from clinrules.audit.review.corrections import reviews_of
from clinrules.audit.review.sampling import draw_sample
from clinrules.audit.trail.addenda import Addendum, Browse, Visit
from clinrules.audit.trail.rows import addendum_from
from clinrules.audit.trail.tables import entries

VITALS = {"age_years": 40, "heart_rate": 80, "respiratory_rate": 14, "spo2": 99, "systolic_bp": 124}
_years = count(2001)


@pytest.fixture
def sprains(site):
    """Return a function that records cases of level 4 on a day that has no others."""

    def record(number):
        day = f"{next(_years)}-06-15"
        case = VITALS | {"facts": {"sprain": True}, "triaged_at": f"{day}T12:00:00Z"}
        cases = [case | {"encounter_id": f"{day}-{at}"} for at in range(number)]
        return day, [site.triager.record_one(each, "test") for each in cases]

    return record


def type_dates(page, day):
    page.goto("/decisions")
    page.get_by_label("From", exact=True).fill(day)
    page.get_by_label("To", exact=True).fill(day)


def draw(page, day, readers):
    type_dates(page, day)
    page.get_by_text("Draw a sample").click()
    page.get_by_label("Who reads a case").select_option(readers)
    page.get_by_label("Hide the suggested level").check()
    with page.expect_navigation():
        page.get_by_label("Size").press("Enter")
    return page.url


def press(page, keys):
    page.wait_for_load_state()  # The script that listens loads last.
    with page.expect_navigation():
        for key in keys:
            page.keyboard.press(key)


def case_of(page):
    return re.search(r"/decisions/([\w-]+)", page.url)[1]


def test_each_review_is_its_writers_own_and_a_difference_is_settled(site, visit, sprains):
    _, [record] = sprains(1)
    ann, ben, address = visit("reviewer"), visit("reviewer"), f"/decisions/{record.id}"
    ann.goto(address)
    ben.goto(address)
    expect(ben.locator("#your-review")).to_contain_text(f"{ann.name} has this open too")
    ann.get_by_label("Comment").fill("Grey and gasping")
    ann.get_by_text("Correct a fact").click()
    ann.get_by_label("Oxygen saturation, %").fill("85 %")
    ann.get_by_role("button", name="Agree and go on").click()
    expect(ann.get_by_role("alert")).to_contain_text("Nothing is saved yet")
    level = re.search(r"Level (\d)", ann.locator("#corrected").inner_text())[1]
    ann.get_by_role("button", name=f"Accept level {level} and go on").dblclick()
    ann.get_by_role("link", name="Back to the case that you last reviewed").click()
    case = ann.request.get(ann.get_by_text("Save as a test case").get_attribute("href")).text()
    assert f"level: {level}" in case and "spo2: 85" in case

    ben.reload()
    expect(ben.get_by_label("Comment")).to_have_value("")
    expect(ben.locator("#corrected")).to_have_count(0)
    ben.context.clear_cookies()  # His review waits while he signs in again.
    press(ben, "a")
    sign_in(ben, ben.name, ben.password)
    expect(ben.get_by_role("status").first).to_contain_text("Review saved")
    reviews = reviews_of(site.triager.trail, record)
    assert [(each.detail.outcome, each.comment) for each in reviews.all] == [
        (int(level), "Grey and gasping"),
        (4, ""),
    ]
    assert reviews.standing.actor == f"account:{ann.name}"

    press(ben, "b")
    expect(ben.locator("#differ")).to_contain_text(f"{ann.name} gave level {level}")
    expect(ben.locator("#reviews")).to_contain_text("oxygen saturation 99% → 85%")
    ben.get_by_role("link", name="Start from this").click()
    ben.get_by_role("button", name="Settle at this level").click()
    expect(ben.get_by_role("status").first).to_contain_text("Difference settled")
    reviews = reviews_of(site.triager.trail, record)
    assert (reviews.between, reviews.standing.detail.corrections) == ("settled", {"spo2": 85})
    assert reviews.own[f"account:{ben.name}"].detail.outcome == 4

    ann.set_viewport_size({"width": 700, "height": 1000})
    ann.reload()
    ann.emulate_media(media="print")
    expect(ann.locator("#reviews")).to_be_visible()
    expect(ann.locator("#your-review")).to_be_hidden()
    assert ann.locator("#reviews").bounding_box()["y"] > ann.locator("h1").bounding_box()["y"]


def test_a_blind_sample_is_shared_out_or_read_by_both(site, visit, sprains):
    day, records = sprains(2)
    ann, ben, trail = visit("reviewer"), visit("reviewer"), site.triager.trail
    both = draw(ann, day, "2")
    expect(ann.locator("#count")).to_have_text("0 of 2 reviewed twice")
    ann.goto(f"/decisions?since={day}&until={day}")
    expect(ann.locator("tbody .level")).to_have_count(0)
    ann.locator("[data-row]").first.click()
    first = case_of(ann)
    assert not re.search(r"Level \d|rank-|<mark|nurse_level", ann.content())
    assert "Level 4" not in ann.request.get(f"/decisions/{first}/report.html").text()
    press(ann, "4s")
    second = case_of(ann)
    press(ann, "4s")

    ben.goto(f"/decisions/{second}")
    ben.goto(both)
    expect(ben.locator("tbody .reading")).to_have_text([f"{ann.name}: read"] * 2)
    expect(ben.locator("tbody .level")).to_have_count(0)
    ben.locator(f"[data-row][href*='{first}']").click()
    press(ben, "3s")
    expect(ben.get_by_role("status")).to_contain_text("The suggestion differs")
    press(ben, "js")
    expect(ben.locator("article")).to_contain_text("will not count as blind")
    press(ben, "4s")
    expect(ben.locator("#concord")).to_contain_text("same level to 1 of 2")
    expect(ben.locator("#concord").get_by_role("link", name="Settle")).to_have_count(1)
    his = {
        each.id: [(it.detail.blind, it.detail.cause) for it in reviews_of(trail, each).all[1:]]
        for each in records
    }
    assert his == {first: [(True, None), (False, "judgement")], second: [(False, None)]}

    shared = draw(ann, day, "1")
    expect(ann.locator("#count")).to_have_text("0 of 2 reviewed")
    ben.goto(shared)
    for page in (ann, ben):
        page.get_by_role("link", name="Review the next").click()
    assert {case_of(ann), case_of(ben)} == {first, second}
    ann.goto("/samples")
    expect(ann.locator("tbody tr").nth(1)).to_contain_text("Two readers, blind")
    seeds = {re.search(r"seed (\d+)", ann.request.get(it).text())[1] for it in (both, shared)}
    assert len(seeds) == 2


def test_denying_a_finding_takes_back_the_one_that_only_it_implied(site, visit):
    case = VITALS | {"facts": {"sprain": True, "altered_mental_status": True}}
    record, page = site.triager.record_one(case, "test"), visit("reviewer")
    page.goto(f"/decisions/{record.id}")
    page.keyboard.press("f")
    page.locator("[name='fact.altered_mental_status']").select_option("no")
    page.get_by_role("button", name="See the result").click()
    expect(page.locator("h1")).to_contain_text("Level 2")
    expect(page.locator("#corrected")).to_contain_text("Level 4")


def test_every_sample_can_be_reached(site, visit, sprains):
    sprains(1)
    index, pack = Index(site.triager.trail), site.triager.assessor.pack
    index.catch_up()
    how = {"size": 1, "stratified": False, "blind": False}
    drawn = [draw_sample(index, Selection(), pack, "test", seed=it, **how) for it in range(21)]
    page = visit("reviewer")
    page.goto("/samples")
    page.get_by_role("link", name="Earlier samples").click()
    expect(page.locator("[data-row]").first).to_have_attribute("href", f"/samples/{drawn[0].id}")


def test_going_on_by_key_or_tap_passes_over_what_a_colleague_has_open(visit, sprains):
    day, records = sprains(4)
    ann, ben = visit("reviewer"), visit("reviewer")
    ben.goto(f"/decisions/{records[2].id}")
    ann.set_viewport_size({"width": 768, "height": 1024})
    ann.goto(f"/decisions?since={day}&until={day}")
    expect(ann.locator("tbody tr").nth(1)).to_contain_text(f"Open with {ben.name}")
    ann.locator("[data-row]").first.click()
    place = ann.get_by_role("button", name="Agree and go on").bounding_box()
    with ann.expect_navigation():
        ann.mouse.click(place["x"] + 9, place["y"] + 9, delay=50)
    assert case_of(ann) == records[1].id
    press(ann, "n")
    assert case_of(ann) == records[0].id
    ann.get_by_label("Keys").uncheck()
    ann.keyboard.press("a")
    ann.goto(f"/decisions?since={day}&until={day}&review=open")
    expect(ann.locator("#count")).to_have_text("3 decisions")


def test_export_and_draw_act_on_what_is_typed(site, visit, sprains):
    day, records = sprains(2)
    trail, page = site.triager.trail, visit("reviewer")
    trail.add(Addendum(Visit(groups={"payer": "BCBS of Ohio"}), "test", records[0].encounter))
    type_dates(page, day)
    expect(page.locator(".finder :is(input, select):visible")).to_have_count(5)
    page.get_by_text("More filters").click()
    page.get_by_label("Payer").select_option(label="BCBS of Ohio")
    page.get_by_text("Export", exact=True).click()
    page.get_by_label("Format").select_option("jsonl")
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").click()
    assert json.loads(started.value.path().read_text())["id"] == records[0].id

    page.get_by_text("Draw a sample").click()
    page.get_by_label("Size").fill("lots")
    page.get_by_role("button", name="Draw").click()
    expect(page.get_by_role("alert")).to_contain_text("whole number from 1 to 1,000")
    page.get_by_label("Size").fill("5")
    page.get_by_role("button", name="Draw").click()
    expect(page.locator("tbody tr")).to_have_count(1)
    expect(page.locator("tbody tr")).to_contain_text(re.compile("BCBS of Ohio.*Sprain", re.DOTALL))
    done = map(addendum_from, trail.rows(entries.c.actor == f"account:{page.name}"))
    whole_list, *_, sample = (each.detail for each in done if isinstance(each.detail, Browse))
    assert whole_list.keys and not sample.keys  # A case of facts alone has no words to show.
