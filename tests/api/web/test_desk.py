"""A nurse's day: patients, reassessments, her own level, and a form left open."""

import re

import pytest
from browsing import press_twice, sign_in
from playwright.sync_api import expect

from clinrules.api.web.case_fields import CaseFields
from clinrules.audit.trail.addenda import Override
from clinrules.audit.trail.tables import entries


def fill(page, button, **typed):
    for label, value in typed.items():
        page.get_by_label(re.compile("^" + label.replace("_", " "))).fill(value)
    if button:
        with page.expect_navigation():
            page.get_by_role("button", name=button).click()


def decisions(site, page):
    return list(site.triager.trail.decisions(entries.c.actor == f"account:{page.name}"))


@pytest.mark.parametrize(
    ("name", "typed", "expected"),
    [
        ("systolic_bp", "148/90", {"systolic_bp": 148, "diastolic_bp": 90}),
        ("heart_rate", "88 bpm", {"heart_rate": 88}),
        ("age_years", "6 weeks", {"age_years": pytest.approx(6 / 52, abs=0.002)}),
        ("temperature_c", "101.2F", {"temperature_c": pytest.approx(38.4, abs=0.05)}),
        ("temperature_c", "102,2", {"temperature_c": 39}),
        ("pain", "7/10", {"pain": 7}),
        ("spo2", "n/a", {}),
        ("heart_rate", "fast", "Write a number"),
        ("heart_rate", "880", "is not possible"),
    ],
)
def test_a_field_is_read_as_a_table_reads_it(triager, name, typed, expected):
    intake, problems = CaseFields(triager.assessor.pack).case({name: typed}, [])
    if isinstance(expected, str):
        assert expected in problems[name]
    else:
        assert (intake.fields, problems) == (expected, {})


def test_a_pair_of_pressures_must_agree_with_the_diastolic_field(triager):
    fields = CaseFields(triager.assessor.pack)
    assert list(fields.case({"systolic_bp": "100/60", "diastolic_bp": "90"}, [])[1]) == [
        "diastolic_bp"
    ]
    assert fields.case({"systolic_bp": "100/60", "diastolic_bp": "60"}, [])[1] == {}


def test_her_level_stands_through_reassessments_that_start_from_the_case(site, visit):
    page, other = visit("nurse"), visit("integrator")
    result, headline = page.locator("#result"), page.locator(".headline strong")
    vitals = {"Heart_rate": "fast", "Respiratory_rate": "26", "Oxygen_saturation": "99"}
    fill(page, "Suggest", Note="Sore ear since this morning.", Age="2", Encounter="D-2", **vitals)
    expect(page.get_by_label("Heart rate").first).to_have_accessible_description(
        re.compile("Write a number")
    )
    fill(page, None, Heart_rate="110 bpm")
    press_twice(page, "Suggest")
    expect(page.locator(".points")).to_contain_text(re.compile("ystolic pressure"))
    page.go_back()
    expect(page.get_by_label("Note")).to_have_value("Sore ear since this morning.")
    page.go_forward()

    page.get_by_role("radio", name="2").check()
    fill(page, "Record my level")
    expect(page.get_by_role("alert")).to_contain_text("Say why")
    fill(page, "Record my level", Reason="Floppy at the desk")
    expect(headline).to_contain_text("Level 2")
    [first] = decisions(site, page)
    [override] = site.triager.trail.about([first.id], Override)
    assert (override.detail.outcome, override.comment) == (2, "Floppy at the desk")

    page.get_by_role("link", name="Next patient").click()
    fill(page, "Suggest", Encounter="D-2", Note="71M, fell at home.", Heart_rate="112")
    expect(page.get_by_role("alert")).to_contain_text("You have a patient with this id")
    fill(page, "Suggest", Note="")
    expect(headline).to_contain_text("Level 2")
    expect(result).to_contain_text("Floppy at the desk")
    expect(page.locator("#changed")).to_contain_text("Heart rate 110/min → 112/min")
    _, second = decisions(site, page)
    assert (second.values["age_years"], second.request["note"]) == (2, first.request["note"])

    assert other.goto(page.url).status == 404
    other.goto("/triage")
    expect(other.locator("main")).not_to_contain_text("D-2")
    fill(other, "Suggest", Encounter="D-2", Note="Seen again.", Heart_rate="112")
    expect(other.get_by_role("alert")).to_contain_text("Give the age")
    fill(other, "Suggest", Age="2")
    expect(other.locator(".headline")).to_contain_text(re.compile("Level 2.*another", re.DOTALL))
    expect(other.locator("main")).not_to_contain_text(re.compile("Floppy|this morning"))

    page.get_by_role("link", name="Next patient").click()
    page.get_by_role("row", name="D-2").get_by_role("link").click()
    page.get_by_role("radio", name="4").check()
    fill(page, "Record my level", Reason="Playing", Respiratory_rate="4")
    expect(page.get_by_role("alert")).to_contain_text("now more urgent")
    expect(headline).to_contain_text("Level 1")


def test_a_misreading_is_corrected_in_one_step_until_the_note_changes(site, visit):
    page = visit("nurse")
    expect(page.locator(".tabs")).not_to_contain_text("hygiene")
    fill(page, "Suggest", Note="30M sprained ankle. Suicidal ideation.")
    expect(page.get_by_label("Encounter id")).to_have_count(0)
    expect(page.locator(".alert")).to_contain_text("Suicide risk")
    expect(page.locator("mark.deciding").first).to_contain_text("Suicidal")
    fill(page, re.compile("Wrong: Suicid"))
    expect(page.locator(".alert")).to_have_count(0)
    expect(page.locator(".headline")).to_contain_text("until you record your level")
    fill(page, "Reassess", Heart_rate="70")
    assert not decisions(site, page)[-1].values.get("suicidal_ideation")
    fill(page, "Reassess", Note="30M sprained ankle. Suicidal ideation. Wants to kill himself.")
    expect(page.locator(".alert")).to_contain_text("Suicide risk")
    assert len({each.encounter for each in decisions(site, page)} - {None}) == 1


def test_nothing_typed_is_lost_to_a_reload_or_an_ended_session(site, visit):
    page, relief = visit("nurse"), visit("nurse")
    fill(page, None, Heart_rate="71", Encounter="D-held")
    page.reload()
    page.context.clear_cookies()
    page.reload()
    sign_in(page, page.name, page.password)
    expect(page.get_by_label("Heart rate")).to_have_value("71")
    page.context.clear_cookies()
    fill(page, "Suggest")
    held = page.url.rpartition("%2F")[2]
    relief.goto(f"/forms/{held}")
    expect(relief.locator("h1")).to_have_text("Triage")
    sign_in(page, page.name, "a slip of the hand")
    sign_in(page, page.name, page.password)
    expect(page.locator("h1")).to_contain_text("D-held")
    page.go_back()
    expect(page.get_by_role("status")).to_contain_text("You are signed in")
    page.goto(f"/forms/{held}", wait_until="commit")
    expect(page.locator("#result")).to_be_visible()
    assert [each.values["heart_rate"] for each in decisions(site, page)] == [71]

    page.context.clear_cookies()
    fill(page, "Reassess", Heart_rate="72", Age="40")
    sign_in(page, relief.name, relief.password)
    expect(page.locator("h1")).to_have_text("Is this form yours?")
    assert decisions(site, relief) == []
    fill(page, "send it as mine")
    assert [each.values["heart_rate"] for each in decisions(site, relief)] == [72]
