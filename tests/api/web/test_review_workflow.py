"""What a reviewer does, from the work list to a saved review."""

import csv
import json
import re
from uuid import uuid4

import openpyxl
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from clinrules.api.commands.rules.reading import docs
from clinrules.audit.trail.addenda import Export, Review, View
from clinrules.audit.trail.redaction import redact
from clinrules.audit.trail.rows import addendum_from
from clinrules.audit.trail.tables import entries
from clinrules.audit.trail.verification import verify
from clinrules.extractors.notes.training.examples import read_examples

VITALS = {"respiratory_rate": 14, "spo2": 99, "systolic_bp": 124, "temperature_c": 36.8}
MARKUP = '<img src=x onerror="alert(1)"><script>alert(2)</script>{{ 7 * 7 }}'


def decide(site, note, **fields):
    return site.triager.triage({"note": note, **VITALS, **fields})


def search(page, words):
    page.goto("/decisions")
    page.get_by_label("Search the text").fill(words)
    page.get_by_role("button", name="Show").click()
    expect(page).to_have_url(re.compile("search="))


def download(page, form):
    page.get_by_text("Export", exact=True).click()
    page.get_by_label("Format").select_option(form)
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").click()
    page.get_by_text("Export", exact=True).click()
    return started.value.path().rename(started.value.path().with_name(uuid4().hex + f".{form}"))


def key(page, name):
    page.wait_for_load_state()  # The script that listens loads last.
    page.keyboard.press(name)


def press(page, name):
    with page.expect_navigation():
        key(page, name)


def test_an_imported_outcome_puts_a_case_first_and_its_timeline_shows(site, visit):
    first = decide(site, "24M twisted his ankle at football", heart_rate=70, encounter_id="V-77")
    again = decide(site, "24M twisted his ankle at football", heart_rate=74, encounter_id="V-77")
    page = visit("reviewer")
    page.goto("/import")
    table = "Outcomes for March\n\nEncounter ID;Outcome;Language;Name\nV-77;ICU;Somali;Quixotl\n"
    file = {"name": "march.csv", "mimeType": "text/csv", "buffer": table.encode("utf-8-sig")}
    page.locator("[name=file]").set_input_files(file)
    page.get_by_role("button", name="Read the file").click()
    expect(page.get_by_label("Name holds")).to_have_value("")
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("status")).to_contain_text("1 of them have a decision")

    page.goto("/decisions")
    expect(page.locator("tbody tr").first).to_contain_text("Low level, then intensive care")
    key(page, "j")
    press(page, "Enter")
    assert again.id in page.url
    expect(page.locator(".timeline li")).to_have_count(2)
    expect(page.locator("article")).to_contain_text("heart rate 70/min → 74/min")
    assert site.triager.trail.get(first.id).facts.keys() == first.facts.keys()


def test_correcting_a_fact_and_disagreeing_makes_a_test_case_and_training_data(
    site, visit, tmp_path
):
    note = "41M cut his finger on a zeppelin model, feels all woozle since"
    decision, page = decide(site, note, heart_rate=88), visit("reviewer")
    search(page, "Zeppelins")
    assert "eppelin" not in page.url
    expect(page.locator("#count")).to_have_text("1 decision")
    expect(page.locator(".excerpt mark")).to_have_text("zeppelin")
    page.locator("[data-row]").click()
    expect(page.locator("#what-ifs")).to_contain_text(re.compile(r"over 1\d\d/min: level 2"))
    page.locator("#fact-laceration").get_by_role("link").first.click()
    expect(page.locator(".passage :target")).to_contain_text("cut")

    key(page, "f")
    page.get_by_label("Heart rate, /min").fill("880")
    press(page, "Enter")
    expect(page.get_by_role("alert")).to_contain_text("Heart rate: it must be a number from 0")
    page.get_by_label("Heart rate, /min").fill("88 bpm")
    page.get_by_label("Add a fact").select_option("heart_rate")
    page.get_by_role("button", name="See the result").click()
    expect(page.get_by_role("alert")).to_have_text("Heart rate: give its value.")
    page.get_by_label("Add a fact").select_option("altered_mental_status")
    page.get_by_label("The words that show it").fill("all Woozle")
    page.get_by_role("button", name="See the result").click()
    expect(page.locator("#corrected")).to_contain_text("Level 2")
    assert site.triager.trail.about([decision.id], Review) == []

    key(page, "2")
    press(page, "s")
    expect(page.get_by_role("alert")).to_contain_text("Choose the cause")
    page.get_by_label("Cause of a difference").select_option("reading")
    page.get_by_label("Comment").fill("Local slang")
    page.keyboard.press("Escape")
    press(page, "s")
    expect(page.get_by_role("status")).to_have_text("Review saved. That was the last one.")
    expect(page.locator("tbody tr")).to_contain_text("Disagreed: 2")
    [review] = site.triager.trail.about([decision.id], Review)
    assert (review.detail.corrections, review.comment) == (
        {"altered_mental_status": True},
        "Local slang",
    )
    assert site.triager.trail.get(decision.id).verdict.outcome == decision.level

    training = download(page, "training").rename(tmp_path / "corrections.jsonl")
    [example] = read_examples([training], site.triager.assessor.pack)
    marked = [each.words for each in example.pieces if "altered_mental_status" in each.labels]
    assert "".join(marked) == "all woozle"
    case = page.request.get(f"/decisions/{decision.id}/test-case").text()
    assert "altered_mental_status" in case and "woozle" not in case
    assert (
        json.loads(download(page, "jsonl").read_text())["corrections"]
        == "altered_mental_status=yes"
    )
    redact(site.triager.trail, [decision.id], "test", "request")
    page.goto("/decisions")
    assert download(page, "training").read_text() == ""


def test_a_sample_is_seeded_and_stratified(site, visit):
    page, drawn = visit("reviewer"), []
    for seed in ("8", "7", "7"):
        page.goto("/decisions")
        page.get_by_text("Draw a sample").click()
        page.get_by_label("Size").fill("12")
        page.get_by_label("Seed").fill(seed)
        page.get_by_label("Method").select_option("stratified")
        page.get_by_role("button", name="Draw").click()
        expect(page.locator("[data-row]")).to_have_count(12)
        links = page.locator("[data-row]").evaluate_all("links => links.map(it => it.pathname)")
        drawn.append([each.rpartition("/")[2] for each in links])
    assert drawn[0] != drawn[1] == drawn[2]
    trail = site.triager.trail
    assert {1, 2, 3, 4, 5} <= {each.verdict.outcome for each in trail.find(drawn[2]).values()}


def test_the_manual_has_what_the_command_prints_an_index_and_a_way_back(visit, tmp_path):
    page = visit("author")
    page.get_by_role("link", name="Read the manual").click()
    docs(None, tmp_path / "manual.html")
    printed = (tmp_path / "manual.html").read_text(encoding="utf-8")
    served = page.request.get(page.url).text()
    assert "is proved for every case" in served
    assert served.partition("</nav>")[2] == printed.partition("</nav>")[2]
    page.locator(".index a[href='#heart_rate']").click()
    expect(page.locator(":target")).to_contain_text("Heart rate")
    page.get_by_role("link", name="Back to the rules").click()
    expect(page.get_by_role("heading", name="Activations")).to_be_visible()


def test_markup_and_formulas_stay_text_everywhere(site, visit):
    note = f"=cmd|'x'!A1 quagga cough {MARKUP}"
    decision = decide(site, note, encounter_id=MARKUP, facts={"cough": True})
    page = visit("admin")
    page.goto("/import")
    row = json.dumps({"encounter_id": MARKUP, "site": MARKUP, MARKUP: 1}).encode()
    page.locator("[name=file]").set_input_files({"name": "a.jsonl", "mimeType": "", "buffer": row})
    page.get_by_role("button", name="Read the file").click()
    expect(page.get_by_role("rowheader").last).to_have_text(MARKUP)
    expect(page.locator("main img, main script")).to_have_count(0)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("status")).to_contain_text("Imported 1")
    page.goto(f"/decisions/{decision.id}")
    page.get_by_label("Comment").fill(f"</textarea>{MARKUP}")
    page.get_by_role("button", name="Agree and go on").click()
    page.goto(f"/decisions/{decision.id}")
    expect(page.locator(".passage")).to_have_text(note)
    expect(page.locator("#since")).to_contain_text(f"Site: {MARKUP}")
    expect(page.get_by_label("Comment")).to_have_value(f"</textarea>{MARKUP}")
    expect(page.locator("main img, main script")).to_have_count(0)
    for address in ("/decisions?group.site=", "/decisions?since=", "/dashboard?group=site:"):
        assert "<img" not in page.request.get(address + MARKUP).text()

    search(page, f'quagga ">{MARKUP}')
    expect(page.get_by_label("Search the text")).to_have_value(f'quagga ">{MARKUP}')
    [row] = csv.DictReader(download(page, "csv").open(encoding="utf-8-sig"))
    assert row["note"] == f"'{note}"
    cells = openpyxl.load_workbook(download(page, "xlsx")).active[2]
    assert [cell.data_type for cell in cells if cell.value == note] == ["s"]
    assert json.loads(download(page, "jsonl").read_text())["note"] == note

    trail = site.triager.trail
    done = [
        addendum_from(row).detail for row in trail.rows(entries.c.actor == f"account:{page.name}")
    ]
    assert [each.form for each in done if isinstance(each, Export)] == ["csv", "xlsx", "jsonl"]
    assert done.count(View(form="review")) >= 2 and "quagga" not in str(done)
    assert verify(trail).fault is None


def test_every_page_meets_wcag_aa_and_fits_a_tablet(site, visit):
    page = visit("admin")
    page.set_viewport_size({"width": 768, "height": 1024})
    report = f"/decisions/{decide(site, '58M chest tightness, no fever', heart_rate=104).id}"
    rules = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "preload": False}
    for path in ("/sign-in", "/triage", "/decisions", report, "/dashboard", "/import", "/people"):
        answer = page.goto(path)
        assert "unsafe" not in answer.headers["content-security-policy"]
        found = Axe().run(page, context={"exclude": ["#trace"]}, options=rules)
        assert found.violations_count == 0, f"{path}: {found.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth") <= 768, path
