"""A second pack, from its form to its review."""

from playwright.sync_api import expect


def test_a_score_is_entered_listed_reviewed_and_exported_in_its_own_words(visit):
    page = visit("admin")
    page.goto("/triage")
    page.get_by_role("link", name="National Early Warning Score 2").click()
    typed = {"Respiratory rate": "25", "Heart rate": "115", "Systolic": "120", "saturation": "x"}
    for label, value in typed.items():
        page.get_by_label(label).fill(value)
    page.get_by_label("On oxygen").select_option("yes")
    page.get_by_role("button", name="Suggest a risk").click()
    expect(page.get_by_label("Oxygen saturation")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Oxygen saturation").fill("97")
    page.get_by_role("button", name="Suggest a risk").click()
    expect(page.locator("#result .verdict")).to_contain_text("High risk")
    expect(page.locator("#result .score")).to_have_text("NEWS2: 7 to 10")

    page.goto("/decisions?pack=news2")
    page.locator("select[name=outcome]").select_option("high")
    page.get_by_role("button", name="Show").click()
    page.locator("[data-row]").first.click()
    page.get_by_label("Medium risk", exact=True).check()
    page.get_by_label("Cause of a difference").select_option("judgement")
    page.get_by_role("button", name="Save and go on").click()
    expect(page.locator("table.list")).to_contain_text("Disagreed: medium")
    page.get_by_text("Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    header = download.value.path().read_text("utf-8-sig").splitlines()[0].split(",")
    assert {"risk", "reviewer_risk", "news2"} <= set(header) and "level" not in header
    page.goto("/dashboard?pack=news2")
    expect(page.locator(".tiles")).to_contain_text("Suggested high or medium")


def test_the_work_list_filters_by_alert(site, visit):
    site.triager.triage({"facts": {"suicidal_ideation": True}})
    page = visit("reviewer")
    page.goto("/decisions")
    page.get_by_text("More filters").click()
    page.get_by_label("Alert").select_option("suicide_risk")
    page.get_by_role("button", name="Show").click()
    rows = page.locator("table.list tbody tr").all_inner_texts()
    assert rows and all("Suicide risk" in row for row in rows)
