"""Which visit a message is of, its reasons, and its ids."""

import pytest
from messages import AT, condition, document, hl7, observation, read, readings

from clinrules.api.standards.examples import ENCOUNTER, PATIENT, bundle

HR = "8867-4"
LOCAL = {"system": "urn:oid:1.2.3", "code": "3"}


def encounter(name, status, start, end=None, kind=None, **more):
    period = {"start": start} | ({"end": end} if end else {})
    kind = {"class": kind} if kind else {}
    return ENCOUNTER | {"id": name, "status": status, "period": period} | kind | more


def of(name):
    return {"encounter": {"reference": f"Encounter/{name}"}}


TODAY = encounter("now", "in-progress", "2026-03-01T14:30:00Z", kind=LOCAL)
VISITS = {
    "over an old emergency": (
        [encounter("old", "finished", "2019-03-01", "2019-03-02"), TODAY],
        "",
    ),
    "over one never closed": ([encounter("old", "in-progress", "2019-03-01"), TODAY], ""),
    "over this morning's": ([encounter("old", "finished", "2026-03-01T08:00:00Z"), TODAY], ""),
    "over an appointment": ([encounter("next", "planned", "2026-06-01"), TODAY], ""),
    "a boarder, over a scan": (
        [
            encounter("now", "in-progress", "2026-02-25"),
            encounter("scan", "finished", AT, AT, LOCAL),
            observation(HR, 80, **of("now")),
        ],
        "",
    ),
    "of two, the emergency": (
        [
            encounter("ward", "in-progress", AT, kind=LOCAL),
            TODAY | {"class": LOCAL | {"display": "Emergency"}},
        ],
        "is under way",
    ),
    "just finished, over one never closed": (
        [encounter("old", "in-progress", "2019-03-01"), TODAY | {"status": "finished"}],
        "is under way",
    ),
}


@pytest.mark.parametrize(("resources", "said"), VISITS.values(), ids=VISITS)
def test_the_visit_under_way_is_the_visit(resources, said):
    for ordered in (resources, resources[::-1]):
        values, problems, _ = read(bundle(*ordered))
        assert values["encounter_id"] == ["now"]
        assert said in problems and bool(problems) == bool(said)


def test_a_reading_from_after_the_visit_does_not_stand_for_it_and_asks_for_review():
    ended = encounter("v1", "finished", "2026-03-01T14:30:00Z", "2026-03-01T18:00:00Z")
    values, problems, _ = read(
        bundle(ended, observation(HR, 150), observation(HR, 70, at="2026-04-01"))
    )
    assert values["heart_rate"] == [150] and "after the visit" in problems


@pytest.mark.parametrize(
    ("at", "expected", "is_doubted"),
    [
        pytest.param("2019-01-01", {}, False, id="years ago"),
        pytest.param("2026-03-01T12:00:00Z", {"earlier_heart_rate": [30]}, False, id="a clinic's"),
        pytest.param(AT, {"earlier_heart_rate": [30]}, True, id="perhaps this visit's"),
    ],
)
def test_another_encounters_reading_is_an_earlier_one(at, expected, is_doubted):
    values, problems, _ = readings(observation(HR, 30, at=at, **of("other")))
    assert (values, bool(problems)) == (expected, is_doubted)


def test_what_is_undated_in_an_old_encounter_is_old():
    old = encounter("old", "finished", "2019-03-01", "2019-03-02")
    note = document("Chest pain", context={"encounter": [of("old")["encounter"]]})
    assert readings(old, note, observation(HR, 30, at=None, **of("old")))[:2] == ({}, "")


@pytest.mark.parametrize(
    ("times", "is_doubted"),
    [((AT, "2019-01-01"), False), (("2018-01-01", "2019-01-01"), True), ((AT, AT), True)],
    ids=["newest first, to before the visit", "oldest first", "all of this visit"],
)
def test_a_next_page_asks_for_review_unless_it_is_older(times, is_doubted):
    page = bundle(*(observation(HR, 80, at=each) for each in times))
    problems = readings(page | {"link": [{"relation": "next", "url": "urn:next"}]})[1]
    assert bool(problems) == is_doubted


def test_every_reason_is_read_and_references_may_be_urls():
    reasons = {
        "reasonCode": [{"text": "Unwell", "coding": [{"display": "Syncope"}]}],
        "reasonReference": [{"reference": "urn:uuid:2"}, {"reference": "#c"}, {"display": "Fall"}],
        "contained": [condition(None, "Rash", id="c")],
    }
    content = bundle(
        PATIENT,
        condition(None, "Chest pain", kind="problem-list-item", onsetDateTime="2026-02-01"),
        ENCOUNTER | reasons,
        observation("8661-1", valueString="Sore throat", subject={"reference": "urn:uuid:1"}),
    )
    content["entry"][0]["fullUrl"], content["entry"][1]["fullUrl"] = "urn:uuid:1", "urn:uuid:2"
    values, problems, _ = read(content)
    complaints = set(values["chief_complaint"][0].split("\n\n"))
    assert complaints == {"Sore throat", "Unwell", "Syncope", "Chest pain", "Rash", "Fall"}
    assert not problems


def test_a_reason_that_was_not_sent_asks_for_review():
    sent = ENCOUNTER | {"reasonReference": [{"reference": "Condition/c9"}]}
    assert "not sent" in read(bundle(sent))[1]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("1001", "1001"),
        ("1001^^^SITEA^VN", "SITEA|1001"),
        ("1001^^^&1.2.3&ISO", "1.2.3|1001"),
        ("1001^^^ED&1.2.3&ISO", "ED&1.2.3|1001"),
        ("1001^^^^VN^NORTH", "NORTH|1001"),
        ("9^^^SSA^SS~1001^^^SITEA^MR", "SITEA|1001"),
    ],
)
def test_an_hl7_id_has_its_authority(written, expected):
    values = read(hl7().replace("v1", written).replace("p1", written))[0]
    assert values["encounter_id"] == values["patient_id"] == [expected]


@pytest.mark.parametrize(
    ("own", "identifier", "server", "expected"),
    [
        ("1001", None, None, "1001"),
        ("1001", None, "https://a.invalid/r4", "https://a.invalid/r4|1001"),
        ("1001", "1001", "https://a.invalid/r4", "urn:site:a|1001"),
        (None, "1001", None, "urn:site:a|1001"),
    ],
)
@pytest.mark.parametrize("kind", ["Encounter", "Patient"])
def test_a_fhir_id_has_its_system(kind, own, identifier, server, expected):
    resource = (ENCOUNTER if kind == "Encounter" else PATIENT) | {"id": own}
    if identifier:
        resource["identifier"] = [{"system": "urn:site:a", "value": identifier}]
    content = bundle(resource)
    content["entry"][0]["fullUrl"] = server and f"{server}/{kind}/{own}"
    assert read(content)[0][f"{kind.lower()}_id"] == [expected]
