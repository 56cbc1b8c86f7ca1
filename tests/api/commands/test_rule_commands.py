import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
from packs import FILES, write_pack
from servers import Server
from typer.testing import CliRunner

from clinrules import Settings, Triager
from clinrules.api.commands.rules import app
from clinrules.api.decisions.storage import open_trail
from clinrules.audit.access.api_keys import Keys, Role
from clinrules.audit.trail.addenda import Addendum, Review
from clinrules.engine import ClinrulesError, load_pack
from clinrules.engine.loading.folders import built_in_packs

GUIDE = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")
SPO2_91 = {"age_years": 40, "spo2": 91, "facts": {"abdominal_pain": True}}
DEVICE = {"note": "61F with a HeartMate, here for a medication refill"}


@pytest.fixture(autouse=True)
def settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CLINRULES_HOME", str(tmp_path / "home"))
    return Settings()


def rules(command, status=0):
    result = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def site_with(**files):
    rules("init ours")
    write_pack(Path("ours"), {f"{name}.yaml": text for name, text in files.items()})


def follow(text):
    """Do what the guide says, and yield each command with its output."""
    for file, kind, block in re.findall(r"(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)```", text, re.DOTALL):
        if kind == "yaml":
            with open(file, "a", encoding="utf-8") as edited:
                edited.write(block)
        for line in block.splitlines() if kind == "sh" else ():
            command, _, comment = line.removeprefix("clinrules rules ").partition("    #")
            yield command.split()[0], rules(command, status=int("fails" in comment))


def test_the_guide_takes_a_change_to_a_running_server_and_back(settings):
    key, said, decisions = Keys(open_trail(settings)).add("ward", Role.INTEGRATOR), {}, {}
    with Server(settings.home) as server, server.client(key) as client:

        def decide():
            return [client.post("/v1/triage", json=case).json() for case in (SPO2_91, DEVICE)]

        for command, output in follow(GUIDE[: GUIDE.index("## Other changes")]):
            said[command] = output
            if command in ("init", "docs", "activate", "rollback"):
                decisions[command] = decide()
        report = client.get(f"/v1/decisions/{decisions['activate'][1]['id']}/report").text

    levels = {command: [each["level"] for each in both] for command, both in decisions.items()}
    assert levels == {"init": [2, 5], "docs": [2, 5], "activate": [3, 2], "rollback": [2, 5]}
    [reason] = decisions["activate"][1]["reasons"]
    assert (reason["rule"], reason["basis"], reason["local"]) == ("lvad", "local", True)
    assert "Local rule" in report and "Hilltop Hospital" in report
    assert "Value: was 92%; now 90%" in said["diff"]
    assert decisions["init"][0]["id"] in said["impact"]
    assert re.search(r"user:\S+ activated \w+: Approved by", said["status"])
    manual = Path("manual.html").read_text(encoding="utf-8")
    assert load_pack(Path("ours")).digest in manual and "90% is usual at our altitude" in manual


def test_the_guides_other_changes_are_sound():
    site_with(more=re.search(r"## Other changes\s+```yaml\n(.*?)```", GUIDE, re.DOTALL)[1])
    assert "is sound" in rules("check ours --prove")


def test_the_guides_laboratory_result_is_read():
    rules("init ours")
    section = GUIDE[GUIDE.index("## Read a laboratory") : GUIDE.index("## What `check` finds")]
    said = dict(follow(section))
    assert "Potassium of 6.8 mmol/L is high risk." in said["try"]


@pytest.mark.parametrize("base", built_in_packs())
def test_the_starters_examples_work_once_uncommented(base):
    rules(f"init ours --extends {base} --name 'St. Mary: \"North\"'")
    for path in Path("ours").rglob("*.yaml"):
        heading, gap, examples = path.read_text().partition("\n\n")
        path.write_text(heading + gap + re.sub("(?m)^# ", "", examples))
    assert 'St. Mary: "North"' in rules("check ours")
    assert "my-rule" in load_pack(Path("ours")).rules
    with pytest.raises(ClinrulesError, match="not empty"):
        rules("init ours")


@pytest.mark.parametrize(
    "files",
    [
        pytest.param({"x": "disable: {no-such-rule: r}"}, id="faulty"),
        pytest.param({"x": "disable: {mania: r}"}, id="fails its tests"),
    ],
)
def test_a_broken_pack_is_not_activated(files):
    site_with(**files)
    with pytest.raises(ClinrulesError, match="not activated"):
        rules("activate ours --reason r")
    assert "No pack has been activated" in rules("status")


def test_accepting_results_does_not_get_an_unsafe_pack_activated():
    site_with(x="disable: {not-breathing: r}")
    assert "0 failures" in rules("test ours --accept 'We mean it'")
    with pytest.raises(ClinrulesError, match="not activated"):
        rules("activate ours --reason r")


def small_pack(folder, level):
    files = {
        "pack.yaml": FILES["pack.yaml"]
        .replace("red", "1")
        .replace("amber", "2")
        .replace("green,", "3,")
        .replace("  steps:", "  triage: yes\n  steps:"),
        "rules.yaml": "facts: {a: {label: A}}\nrules:\n  - {id: a, step: danger, title: A, when: a,"
        f" then: {{alarm: {level}}}, because: b, source: s, basis: book}}",
        "tests/t.yaml": f"cases: [{{name: A, facts: {{a: yes}}, expect: {{alarm: {level}}}}}]",
    }
    return load_pack(write_pack(Path(folder), files)).digest[:12]


def test_each_rollback_goes_further_back():
    first, second = small_pack("first", 1), small_pack("second", 2)
    with pytest.raises(ClinrulesError, match=f"it is version {second}"):
        rules(f"activate second --reason r --approved {first}")
    for folder in ("first", "second", "second"):
        rules(f"activate {folder} --reason r")
    assert "Then: was Alarm 1; now Alarm 2" in rules(f"diff {first} active")
    assert first in rules("rollback").splitlines()[-1]
    assert "Emergency Severity Index" in rules("rollback").splitlines()[-1]
    with pytest.raises(ClinrulesError, match="no activation left"):
        rules("rollback")


def test_a_failure_shows_its_trace_and_reaches_junit():
    cases = """\
cases:
  - {name: Right, facts: {planted: yes}, expect: {alarm: green}}
  - {name: "Hot <\\a>", facts: {heat: 30}, expect: {alarm: red, fires: [hot]}}
  - {name: Misspelt, facts: {het: 30}, expect: {alarm: red}}
"""
    write_pack(Path("garden"), FILES | {"tests/t.yaml": cases})
    output = rules("test garden --junit out.xml", status=1)
    assert "garden/tests/t.yaml:3:12: error[failed]" in output
    assert "[false] Heat over 35 for grown: 30 °C" in output
    root = ElementTree.parse("out.xml").getroot()
    assert [root.get(count) for count in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert "Heat over 35" in root.find(".//failure").text


def test_a_saved_case_holds_the_reviewed_facts_and_no_text(settings):
    triager = Triager(settings)
    decision = triager.triage({**SPO2_91, "encounter_id": "visit-77"})
    review = Review(outcome=3, corrections={"spo2": 97})
    triager.trail.add(Addendum(review, "user:nurse", decision.id, "A typing slip"))
    site_with()
    rules(f"save-case {decision.id} ours --name '../A mistyped saturation'")
    text = Path("ours/tests/saved/a-mistyped-saturation.yaml").read_text()
    assert "spo2: 97" in text and "{level: 3}" in text
    assert not re.search(f"visit-77|typing slip|{decision.id}", text)


def test_the_manual_shows_a_flow_and_keeps_text_as_text(page):
    site_with(x="disable: {mania: <b>Not</b> here}")
    rules("docs ours -o manual.html")
    page.goto(Path("manual.html").resolve().as_uri())
    assert page.locator(".flow .question").count() == 5
    assert page.get_by_text("Reason: <b>Not</b> here").is_visible()
    assert page.get_by_role("columnheader", name="Signature").is_visible()
    dangling = "all => all.filter(a => !document.getElementById(a.hash.slice(1))).length"
    assert page.locator("a").evaluate_all(dangling) == 0
