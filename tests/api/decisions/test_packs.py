"""Packs side by side, as an author puts them in force and as each interface then answers."""

import csv
import json
import shutil

import pytest
from command import clinrules
from fastapi.testclient import TestClient
from messages import hl7, observation, obx, visit
from packs import run_tests
from servers import bearer

from clinrules import ClinrulesError, InvalidCase, Settings, Triager
from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.api.server.app import create_app
from clinrules.audit.access.api_keys import Keys, Role
from clinrules.audit.impact import measure_impact
from clinrules.audit.trail.activation import activate
from clinrules.audit.trail.addenda import Activation
from clinrules.engine import Engine, load_pack, parse_pack

WELL = {"respiratory_rate": 16, "spo2": 98, "systolic_bp": 120, "heart_rate": 70}
WELL |= {"temperature_c": 37}
ILL = WELL | {"respiratory_rate": 25, "heart_rate": 115, "spo2": 93}
STROKE = WELL | {"age_years": 70, "facts": {"stroke_symptoms": True}}
SCALE = """\
pack:
  name: bands
  title: Two bands
  notice: Not validated.
  outcome: WORD
  outcomes: [{value: 1, label: Now, final: yes}, {value: 2, label: Later}]
  steps: [{id: A, question: Fast}]
  undecided: No pulse was given.
  bases: {own: {label: Own}}
facts:
  heart_rate: {label: Pulse, type: number, range: [0, 350]}
rules:
  - {id: fast, step: A, title: Fast, when: heart_rate > 120, then: {WORD: 1}, because: Fast., source: Us, basis: own}
  - {id: slow, step: A, title: Slow, when: heart_rate <= 120, then: {WORD: 2}, because: Slow., source: Us, basis: own}
"""  # noqa: E501


@pytest.fixture
def own(tmp_path):
    return Triager(Settings(home=tmp_path), serving=True)


@pytest.fixture
def client(own):
    key = Keys(own.trail).add("ward", Role.ADMIN)
    with TestClient(create_app(own), headers=bearer(key)) as client:
        yield client


def run(home, *arguments):
    result = clinrules(home, *arguments)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def activate_scale(home, word):
    (home / "scale" / "tests").mkdir(parents=True)
    (home / "scale" / "pack.yaml").write_text(SCALE.replace("WORD", word))
    case = f"cases: [{{name: Fast, facts: {{heart_rate: 130}}, expect: {{{word}: 1}}}}]"
    (home / "scale" / "tests" / "cases.yaml").write_text(case)
    return run(home, "rules", "activate", home / "scale", "--reason", "Agreed")


def test_news2_is_in_force_and_its_outcome_is_never_a_level(client):
    decision = client.post("/v1/packs/news2/decisions", json=ILL).json()
    assert [decision[key] for key in ("pack", "outcome", "level")] == ["news2", "high", None]
    assert decision["scores"] == {"news2": 7}
    assert client.get(f"/v1/decisions/{decision['id']}").json() == decision
    assert "High risk" in client.get(decision["report_url"]).text
    partial = client.post("/v1/packs/news2/decisions", json=WELL | {"spo2": None}).json()
    assert (partial["outcome"], partial["scores"]) == (None, {"news2": [0, 3]})
    assert ["spo2"] in [each["facts"] for each in partial["concerns"]]
    unknown = client.post("/v1/packs/news3/decisions", json=ILL)
    assert unknown.status_code == 404 and "news2" in unknown.json()["detail"]


def test_lists_keep_packs_apart_and_filter_by_alert_and_concern(client):
    def listed(**filters):
        return [
            each["id"] for each in client.get("/v1/decisions", params=filters).json()["decisions"]
        ]

    score = client.post("/v1/packs/news2/decisions", json=ILL).json()["id"]
    stroke = client.post("/v1/packs/esi_v5/decisions", json=STROKE).json()
    thin = client.post("/v1/triage", json={"facts": {"sprain": True}}).json()["id"]
    assert (stroke["level"], stroke["alerts"][0]["name"]) == (2, "stroke")
    assert set(listed()) == {stroke["id"], thin}
    assert listed(pack="news2", level="high") == [score]
    assert (listed(alert="stroke"), listed(concern="incomplete")) == ([stroke["id"]], [thin])
    assert client.get("/v1/decisions", params={"alert": "storke"}).status_code == 422


def test_an_override_is_one_of_the_packs_own_outcomes(client):
    decision = client.post("/v1/packs/news2/decisions", json=ILL).json()
    override = f"/v1/decisions/{decision['id']}/override"
    assert client.post(override, json={"level": 2}).status_code == 422
    assert client.post(override, json={"level": "medium"}).json()["level"] == "medium"


def test_a_score_between_two_triages_does_not_lose_the_standing_level(own):
    visit = {"encounter_id": "V1"}
    own.triage(STROKE | visit)
    first = own.triage(ILL | visit, pack="news2")
    better = own.triage(WELL | visit, pack="news2")
    calm = own.triage(WELL | visit | {"facts": {"sprain": True}})
    assert first.follows is None
    assert (better.follows.outcome, better.needs_review) == ("high", False)
    assert (calm.follows.standing, calm.concerns[0].code) == (2, "less-urgent-than-before")


def test_a_nurses_level_must_be_the_packs(own):
    assert own.triage(ILL | {"nurse_level": "High"}, pack="news2").nurse_level == "high"
    for pack, level in (("news2", 2), (None, 6), (None, "high")):
        with pytest.raises(InvalidCase, match="nurse_level: must be one of"):
            own.triage(ILL | {"nurse_level": level}, pack=pack)


def test_a_pack_from_nothing_goes_beside_triage_and_can_be_taken_back(tmp_path, own):
    folder = tmp_path / "Ward signs"
    run(tmp_path, "rules", "init", folder, "--blank")
    assert "Act now" in run(tmp_path, "rules", "try", "", folder, "--fact", "heart_rate=130")
    run(tmp_path, "rules", "activate", folder, "--reason", "Agreed")
    decision = own.triage({"heart_rate": 130}, pack="ward_signs")
    assert (decision.outcome, decision.alerts[0].name) == ("act", "escalate")
    assert own.triage(STROKE).pack == "esi_v5"
    assert measure_impact(own.trail, load_pack(folder)).unchanged == 1
    assert "as ward_signs" in run(tmp_path, "rules", "status")
    assert "no longer in force" in run(tmp_path, "rules", "rollback", "--pack", "ward_signs")
    with pytest.raises(ClinrulesError, match="No pack of that name"):
        own.triage({"heart_rate": 130}, pack="ward_signs")


def test_numbers_alone_do_not_make_a_pack_the_triage_scale(tmp_path, own):
    assert "Triage is as it was" in activate_scale(tmp_path, "band")
    assert own.triage(STROKE).pack == "esi_v5"
    decision = own.triage({"heart_rate": 130}, pack="bands")
    assert (decision.outcome, decision.level) == (1, None)


def test_a_sites_own_scale_triages_and_is_never_called_esi(tmp_path, client):
    activate_scale(tmp_path, "level")
    assert client.post("/v1/triage", json={"heart_rate": 130}).json()["level"] == 1
    ack = client.post("/v1/hl7/triage", content=hl7(obx("8867-4", 130, "/min"))).text
    bundle = client.post("/v1/fhir/triage", json=visit(observation("8867-4", 130, "/min"))).text
    service = client.get("/cds-services").json()["services"][0]
    assert "Suggested level 1" in ack and '"text":"level 1"' in bundle
    for answer in (ack, bundle, service["title"]):
        assert not any(word in answer for word in ("ESI", "75636-1", "LA21567-5"))


def test_a_copy_of_esi_that_declares_nothing_is_esi_only_under_its_own_name(tmp_path):
    folder = shutil.copytree(BUILT_IN_RULES, tmp_path / "copy")
    header = (folder / "pack.yaml").read_text()
    bare = header[: header.index("  triage:")] + header[header.index("  steps:") :]
    (folder / "pack.yaml").write_text(bare)
    assert load_pack(folder).header.coding.name == "ESI"
    (folder / "pack.yaml").write_text(bare.replace("name: esi_v5", "name: ours"))
    assert load_pack(folder).header.coding is None


def test_a_table_is_decided_exported_and_evaluated_in_the_packs_words(tmp_path):
    (tmp_path / "in.csv").write_text("RR,SpO2,BP,Pulse,Temp\n25,93,120/80,115,37\n16,98,,70,37\n")
    run(tmp_path, "batch", tmp_path / "in.csv", tmp_path / "out.csv", "--pack", "news2")
    run(tmp_path, "audit", "export", tmp_path / "export.csv", "--pack", "news2")
    for name in ("out.csv", "export.csv"):
        rows = csv.DictReader((tmp_path / name).read_text().splitlines())
        assert {(row["risk"], row["news2"], row["concerns"]) for row in rows} == {
            ("high", "7", ""),
            ("", "0 to 3", "incomplete"),
        }
    labelled = [ILL | {"risk": "high"}, WELL | {"risk": "medium"}]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, labelled)))
    scores = run(tmp_path, "evaluate", tmp_path / "cases.jsonl", "--pack", "news2", "--json")
    measures = json.loads(scores)["main"]["measures"]
    assert measures["exact"]["value"] == measures["under_triage"]["value"] == 0.5


def test_an_activated_pack_that_lacks_the_installed_fixes_is_named(own):
    installed = own.assessor.pack
    older = parse_pack({**installed.files, "older.yaml": "# As it was.\n"})
    for pack, named in ((installed, []), (older, ["esi_v5"])):
        activate(own.trail, Activation(pack=pack.digest, replaces=None, reason="A test"), "a", pack)
        assert own.packs.refresh().outdated() == named


def test_a_child_gets_neither_a_risk_nor_a_score(own):
    decision = own.triage(ILL | {"age_years": 8}, pack="news2")
    assert (decision.outcome, decision.scores, decision.concerns[0].kind) == (None, {}, "clinical")


def test_a_sites_fast_track_passes_the_built_in_cases(tmp_path):
    (tmp_path / "site.yaml").write_text("""\
site: {name: North, extends: esi_v5}
alerts: {fast_track: Fast track}
rules:
  - {id: fast, step: D, title: Fast, when: level >= 4, then: {alert: fast_track}, because: Minor.,
     source: Us}
""")
    assert run_tests(tmp_path).failures == []
    engine = Engine(load_pack(tmp_path))
    assert [each.name for each in engine.decide({"sprain": True}).alerts] == ["fast_track"]
    assert engine.decide({"abdominal_pain": True}).alerts == ()
