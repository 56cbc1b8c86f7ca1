"""The routes that store and read, each on both databases."""

import pytest

from clinrules import Settings, Triager
from clinrules.audit.index import Index, Selection
from clinrules.audit.trail.addenda import View
from clinrules.audit.trail.verification import verify

STROKE = {"age_years": 71, "facts": {"stroke_symptoms": True}}
ARREST = {"heart_rate": 0}


@pytest.fixture
def triager(tmp_path, database_url):
    return Triager(Settings(home=tmp_path, database_url=database_url))


def decide(client, case, **options):
    return client.post("/v1/triage", json=case, **options).json()


def test_a_retry_gets_the_first_answer_and_records_nothing(client, serving, triager):
    once = {"Idempotency-Key": '"first try"'}
    first = client.post("/v1/triage", json=STROKE, headers=once)
    another_worker = serving(triager)
    again = another_worker.post(
        "/v1/triage", json=dict(reversed(STROKE.items())), headers={**client.headers, **once}
    )
    assert again.content == first.content
    assert len(list(triager.trail.decisions())) == 1

    assert decide(client, ARREST, headers=once)["type"] == "/problems/idempotency-key-reused"
    assert decide(another_worker, ARREST, headers=once)["level"] == 1, "a key is its caller's own"


def test_a_batch_answers_in_order_and_a_retry_records_nothing(client, triager):
    cases = [STROKE, {"hart_rate": 80}, {}, *[ARREST] * 9]
    ask = {"json": {"cases": cases}, "headers": {"Idempotency-Key": "night"}}
    results = client.post("/v1/triage/batch", **ask).json()["results"]
    assert results[1]["problem"]["errors"][0]["pointer"] == "#/hart_rate"
    levels = [each["decision"]["level"] for each in results if not each["problem"]]
    assert levels == [2, None, *[1] * 9]
    assert client.post("/v1/triage/batch", **ask).json()["results"] == results
    assert len(list(triager.trail.decisions())) == 11


def test_a_reassessment_says_what_changed_and_never_quietly_lowers(client):
    first = decide(client, {**STROKE, **ARREST, "encounter_id": "V1"})
    second = decide(client, {**STROKE, "heart_rate": 80, "encounter_id": "V1"})
    assert (first["level"], first["follows"]) == (1, None)
    assert (second["level"], second["needs_review"], second["most_urgent_possible"]) == (2, True, 1)
    assert second["follows"]["decision"] == first["id"]
    assert second["follows"]["changes"] == [{"fact": "heart_rate", "was": 0, "now": 80}]


def test_overrides_and_outcomes_are_later_entries(client, triager):
    decision = decide(client, {**STROKE, "encounter_id": "V1"})
    path, once = f"/v1/decisions/{decision['id']}", {"Idempotency-Key": "k"}
    override = {"level": 1, "reason": "Drowsy."}
    added = client.post(f"{path}/override", json=override, headers=once)
    assert added.status_code == 201
    assert client.post(f"{path}/override", json=override, headers=once).json() == added.json()
    assert client.post(f"{path}/override", json={"level": 3}, headers=once).status_code == 422
    assert (
        client.post(f"{path}/override", json={"level": 6}).json()["errors"][0]["pointer"]
        == "#/level"
    )
    later = decide(client, {**STROKE, "encounter_id": "V1"})
    client.post(f"/v1/decisions/{later['id']}/outcome", json={"outcome": "intensive-care"})

    entries = client.get(f"{path}/entries").json()["entries"]
    assert [(each["level"], each["reason"], each["outcome"]) for each in entries] == [
        (1, "Drowsy.", None),
        (None, None, "intensive-care"),
    ]
    assert later["follows"]["standing"] == 1
    assert client.get(path).json() == decision
    assert verify(triager.trail).fault is None


def test_an_integrator_reaches_only_its_own_decisions(client, triager):
    decision = decide(client, STROKE)
    path, other, reviewer = f"/v1/decisions/{decision['id']}", client.key(), client.key("reviewer")
    for route in ("", "/report", "/entries"):
        assert client.get(path + route, headers=other).status_code == 404
    for route, body in {"/override": {"level": 5}, "/outcome": {"outcome": "left"}}.items():
        assert client.post(path + route, json=body, headers=other).status_code == 404
        assert client.post(path + route, json=body, headers=reviewer).status_code == 403
    assert client.get("/v1/decisions", headers=other).json()["decisions"] == []
    assert triager.trail.about([decision["id"]], View) == []

    assert client.get(path, headers=reviewer).json() == decision
    assert client.get(decision["report_url"], headers=reviewer).status_code == 200
    assert len(client.get("/v1/decisions", headers=reviewer).json()["decisions"]) == 1
    assert len(triager.trail.about([decision["id"]], View)) == 2


def test_callers_with_one_encounter_id_see_nothing_of_each_other(client, triager):
    other, sent = client.key(), STROKE | {"encounter_id": "north|1001"}
    first = decide(client, sent | ARREST)
    client.post(f"/v1/decisions/{first['id']}/outcome", json={"outcome": "died"})
    path = f"/v1/decisions/{decide(client, sent, headers=other)['id']}"
    client.post(f"{path}/outcome", json={"outcome": "left"}, headers=other)
    for route in (path, f"{path}/report", f"{path}/entries", "/v1/decisions?encounter_id=1001"):
        seen = client.get(route, headers=other).raise_for_status().text
        assert first["id"] not in seen and triager.trail.get(first["id"]).actor not in seen
        assert path[-36:] in seen or route.endswith("entries")

    def outcomes(key):
        entries = client.get(f"{path}/entries", headers=key).json()["entries"]
        return [each["outcome"] for each in entries]

    assert (outcomes(other), outcomes(client.key("reviewer"))) == (["left"], ["died", "left"])
    died = Index(triager.trail).listings(Selection(tags={"ending": ["died"]}))
    assert [each.id for each in died] == [first["id"]]


def test_pages_list_each_decision_once_while_more_arrive(client):
    cases = [
        {
            **(STROKE, ARREST, {})[day % 3],
            "encounter_id": day,
            "triaged_at": f"2026-03-0{day}T12:00Z",
        }
        for day in range(1, 8)
    ]
    results = client.post("/v1/triage/batch", json={"cases": cases}).json()["results"]
    client.post(f"/v1/decisions/{results[2]['decision']['id']}/override", json={"level": 3})

    def listed(field="encounter_id", **filters):
        page = client.get("/v1/decisions", params=filters).json()
        return [each[field] for each in page["decisions"]], page["next_cursor"]

    assert listed(level=["1", "none"]) == ([7, 5, 4, 2, 1], None)
    assert listed(since="2026-03-02T12:00:00Z", until="2026-03-04T13:00:00+01:00")[0] == [3, 2]
    assert listed(since="0001-01-01T00:00:00Z", until="9999-12-31T00:00:00Z", level=2)[0] == [6, 3]
    assert listed("nurse_level", encounter_id="3")[0] == [3]
    assert {5, 2} <= set(listed(needs_review="true")[0]) <= {6, 5, 3, 2}
    first, cursor = listed(limit=4)
    decide(client, ARREST)
    assert (first, listed(limit=4, cursor=cursor)) == ([7, 6, 5, 4], ([3, 2, 1], None))
    assert client.get("/v1/decisions?levl=1").json()["errors"][0]["parameter"] == "levl"
