import re

import pytest
from browsing import press_twice, sign_in
from playwright.sync_api import expect

from clinrules.audit.access.accounts import Accounts
from clinrules.audit.access.checking import access_faults
from clinrules.audit.access.passwords import ATTEMPTS_FOR_A_NAME

PAGES = ["/decisions", "/dashboard", "/import", "/hygiene", "/triage", "/rules", "/people"]
FORMS = ["/decisions", "/samples", "/export", "/import", "/triage", "/people"]


def post(page, path, **fields):
    csrf = page.locator("[name=csrf]").first.get_attribute("value")
    return page.request.post(path, form={"csrf": csrf, **fields}, max_redirects=0)


def test_the_first_link_creates_the_administrator_who_manages_people(site, visit):
    page, invited = visit(), visit()
    page.goto(site.first_link)
    page.get_by_label("Name").fill("O’Brien")
    for label in ("Password, of", "The same again"):
        page.get_by_label(label).fill("a passphrase of some length")
    press_twice(page, "Save and sign in")
    expect(page.locator("header.top")).to_contain_text("O’Brien, admin")
    assert invited.goto(site.first_link).status == 410

    page.goto("/people")
    page.get_by_label("Name").fill("o'brien")
    page.get_by_role("button", name="Invite").click()
    expect(page.get_by_label("Name")).to_have_accessible_description(re.compile("already.*O’Brien"))
    page.get_by_label("Name").fill("Smith, Jane")
    press_twice(page, "Invite")
    row = page.get_by_role("row", name="Smith, Jane")
    row.get_by_role("button", name="New link").click()
    page.get_by_role("button", name="Yes, make").click()
    invited.goto(page.locator("#link").inner_text())
    for label in ("Password, of", "The same again"):
        invited.get_by_label(label).fill("the first passphrase")
    invited.keyboard.press("Enter")
    expect(invited.locator("header.top")).to_contain_text("Smith, Jane, nurse")

    page.reload()
    page.go_back()
    page.get_by_role("link", name="Cancel").click()
    row.get_by_role("combobox").select_option("reviewer")
    row.get_by_role("button", name="Change the role").click()
    expect(page.get_by_role("status")).to_have_text("Smith, Jane now has the role reviewer.")
    invited.reload()
    expect(invited.locator("h1")).to_have_text("Not allowed")
    invited.get_by_role("link", name="Smith, Jane, reviewer").click()
    for present in ("not the passphrase", "the first passphrase"):
        invited.get_by_label("Present password").fill(present)
        for label in ("New password", "The same again"):
            invited.get_by_label(label).fill("the second passphrase")
        invited.get_by_role("button", name="Change the password").click()
        expect(invited.locator("main")).to_contain_text(
            "not your" if "not" in present else "changed"
        )
    accounts = Accounts(site.triager.trail)
    assert accounts.check_password("SMITH,  JANE", "the second passphrase", "")
    assert list(access_faults(site.triager.trail)) == []

    row.get_by_role("button", name="Remove").click()
    assert invited.request.get("/account", max_redirects=0).status == 200
    page.get_by_role("button", name="Yes, remove").click()
    expect(page.get_by_role("status")).to_have_text("Removed Smith, Jane.")
    assert page.goto("/peeple").status == 404
    expect(page.get_by_role("link", name="People")).to_be_visible()


@pytest.mark.parametrize(
    ("role", "allowed"),
    [
        ("nurse", {"/triage", "/rules"}),
        ("reviewer", {*PAGES, *FORMS} - {"/triage", "/people"}),
        ("author", {"/rules"}),
        ("admin", {*PAGES, *FORMS}),
    ],
)
def test_each_role_has_its_limits(site, visit, role, allowed):
    page = visit(role)
    assert {path for path in PAGES if page.request.get(path).status == 200} == allowed & {*PAGES}
    assert {path for path in FORMS if post(page, path).status != 403} == allowed & {*FORMS}
    report = f"/decisions/{site.triager.trail.latest(1)[0].id}"
    status = {"nurse": 404, "author": 403}.get(role, 200)
    assert [page.request.get(report + end).status for end in ("", "/report.html")] == [status] * 2
    assert (post(page, report, action="try").status == 200) == (status == 200)


def test_a_stranger_is_sent_to_sign_in_and_then_back(site, visit):
    known, page = visit("reviewer"), visit()
    for path in PAGES:
        assert page.request.get(path, max_redirects=0).status == 303
    report = f"/decisions/{site.triager.trail.latest(1)[0].id}"
    page.goto(report)
    sign_in(page, known.name, "not the password")
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    sign_in(page, known.name.upper(), known.password)
    expect(page).to_have_url(site.url + report)
    page.go_back()  # It has no response when the page comes from the browser's cache.
    expect(page.get_by_role("main")).to_be_visible()


@pytest.mark.parametrize(
    "then", ["//example.invalid", "/\\example.invalid", "http://example.invalid"]
)
def test_signing_in_never_leads_to_another_site(visit, then):
    known, page = visit("author"), visit()
    page.goto("/sign-in")
    answer = post(page, "/sign-in", name=known.name, password=known.password, then=then)
    assert answer.headers["location"] == "/"


def test_a_form_from_elsewhere_is_refused(visit):
    page = visit("reviewer")
    for fields in ({"size": "1", "seed": "1"}, {"size": "1", "seed": "1", "csrf": "é"}):
        assert page.request.post("/samples", form=fields).status == 403
    assert post(page, "/samples", size="1", seed="1").status == 303


def test_guessing_is_throttled_even_once_it_is_right(visit):
    known, page = visit("author"), visit()
    page.goto("/sign-in")
    for _ in range(ATTEMPTS_FOR_A_NAME):
        post(page, "/sign-in", name=known.name, password="guess")
    sign_in(page, known.name, known.password)
    expect(page.get_by_role("alert")).to_contain_text("Too many attempts")


def test_a_copied_cookie_dies_with_signing_out_or_the_account(site, visit):
    page, copy = visit("reviewer"), visit()
    [cookie] = page.context.cookies()
    assert cookie["httpOnly"] and cookie["sameSite"] == "Lax"
    copy.context.add_cookies([cookie])
    assert copy.request.get("/decisions", max_redirects=0).status == 200
    page.get_by_role("button", name="Sign out").click()
    expect(page).to_have_url(re.compile("/sign-in"))
    assert copy.request.get("/decisions", max_redirects=0).status == 303

    sign_in(page, page.name, page.password)
    expect(page.locator("h1")).to_have_text("Work list")
    Accounts(site.triager.trail).remove(page.name, "t")
    assert page.request.get("/decisions", max_redirects=0).status == 303
