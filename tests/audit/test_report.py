from playwright.sync_api import expect
from records import LOG, PACK, record

from clinrules.api.decisions.reports import render_report
from clinrules.audit.report import render_brief


def open_report(page, triager, case):
    page.set_content(triager.report(triager.triage(case).id))


def test_the_report_fits_a_pack_that_is_not_medical(page):
    page.set_content(render_report(record(), PACK))
    expect(page.locator("h1")).to_have_text("Look soon Seen: wilting.")
    expect(page.locator(".passage")).to_have_text(LOG)
    expect(page.locator(".passage .deciding")).to_have_text("leaves droop")
    expect(page.get_by_role("row", name="rot")).to_contain_text("damp: over 90% (unknown)")
    expect(page.get_by_role("row", name="set aside")).to_contain_text("given")


def test_the_brief_opens_with_the_answer_and_ends_with_the_notice():
    first, *_, last = render_brief(record(40), PACK).splitlines()
    assert (first, last) == ("Act now: 40 °C is over 35.", "Advice for a gardener.")


def test_the_report_tells_documented_absent_from_never_mentioned(page, triager):
    note = (
        "31F with a headache since noon. Denies fever. HR 100, RR 14, BP 118/74, SpO2 99%, T 36.9"
    )
    open_report(page, triager, note)
    main = page.locator("main")
    expect(main).to_contain_text("Documented absent: fever (denied)")
    expect(main).to_contain_text("stiff neck (never mentioned)")
    expect(main).to_contain_text("not clinically validated")


def test_the_path_stops_at_the_step_that_decided(page, triager):
    open_report(page, triager, {"facts": {"stroke_symptoms": True}})
    expect(page.locator(".path .decided")).to_contain_text("B.")
    expect(page.locator(".path .skipped")).to_have_count(2)
    expect(page.locator("main")).to_contain_text("most urgent result still possible is Level 1")


def test_markup_stays_text_and_nothing_is_fetched(page, triager):
    markup = '<img src="x.png"><script>document.title="run"</script>{{ 7 * 7 }}'
    requests = []
    page.on("request", requests.append)
    open_report(page, triager, {"note": f"Cough {markup}", "encounter_id": markup, "pain": markup})
    expect(page.locator(".passage")).to_have_text(f"Cough {markup}")
    assert (page.locator("img, script").count(), requests) == (0, [])


def test_the_report_fits_a_phone_and_prints_without_the_trace(page, triager):
    page.set_viewport_size({"width": 380, "height": 700})
    open_report(page, triager, "Twisted ankle " + "x" * 300)
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    page.emulate_media(media="print")
    expect(page.locator("#trace")).to_be_hidden()
