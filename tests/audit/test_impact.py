from random import Random

import pytest
from packs import FILES, claim, rule
from records import KEY, PACK, tamper
from reference import as_files, random_pack, random_values

from clinrules.api.decisions.recording import record_of
from clinrules.audit.impact import impact_page, impact_text, measure_impact
from clinrules.audit.trail.database import Database
from clinrules.audit.trail.record import now
from clinrules.audit.trail.redaction import redact
from clinrules.audit.trail.trail import Trail
from clinrules.engine import Engine, parse_pack, settle

PLANTED = claim("planted", True)
BLIGHT = "rules:\n" + rule("blight", "blight", "{alarm: red}", "danger")


@pytest.fixture
def trail(tmp_path):
    trail = Trail(Database(f"sqlite:///{tmp_path}/audit.sqlite"), KEY)
    yield trail
    trail.database.close()


def store(trail, *cases, pack=PACK, log="Zebedee saw spots"):
    engine, request = Engine(pack), {"log": log} if log else {}
    about = {"actor": "gardener", "request": request, "text_fields": tuple(request)}
    records = [record_of(engine, claims, {}, occurred_at=now(), **about) for claims in cases]
    return [record.id for record in trail.append(records, pack)]


def edited(*changes, extra=""):
    files = FILES | {"extra.yaml": extra}
    for old, new in changes:
        assert any(old in text for text in files.values())
        files = {name: text.replace(old, new) for name, text in files.items()}
    return parse_pack(files)


def with_blight(*changes, details="phrases: [spots]"):
    return edited(*changes, extra=f"facts: {{blight: {{label: Blight, {details}}}}}\n{BLIGHT}")


def test_changed_decisions_come_less_urgent_first_with_their_rule(database_url):
    trail = Trail(Database(database_url), KEY)
    raised, lowered, lost, _ = store(
        trail,
        [claim("wilting", True), claim("damp", 85)],
        [PLANTED, claim("heat", 37)],
        [claim("heat", 38)],
        [PLANTED, claim("heat", 45)],
    )
    entries = list(trail.rows())
    impact = measure_impact(trail, edited(("heat: 35", "heat: 40"), ("value: 90", "value: 80")))
    assert list(trail.rows()) == entries
    trail.database.close()

    assert impact.matrix == dict.fromkeys(
        [("amber", "red"), ("red", "green"), ("red", None), ("red", "red")], 1
    )
    assert [(move.decision, move.responsible[0].id, move.grounds) for move in impact.moves] == [
        (lost, "hot", ("heat 38 °C",)),
        (lowered, "hot", ("heat 37 °C",)),
        (raised, "rot", ("wilting", "damp 85%")),
    ]
    assert impact_text(impact).startswith(
        "Of 4 past decisions: 2 less urgent, 1 more urgent, 1 unchanged."
    )


def test_only_the_gravest_moves_are_kept_and_all_are_counted(trail):
    store(trail, *[[claim("wilting", True), claim("heat", 37)]] * 5)
    [gravest] = store(trail, [PLANTED, claim("heat", 37)])
    store(trail, *[[claim("wilting", True), claim("heat", 37)]] * 5)
    impact = measure_impact(trail, edited(("heat: 35", "heat: 40")), most_listed=1)
    assert [move.decision for move in impact.moves] == [gravest]
    assert "11 less urgent" in impact_text(impact) and "and 10 more" in impact_text(impact)


@pytest.mark.parametrize("seed", range(12))
def test_stored_facts_give_what_the_claims_themselves_would(trail, seed):
    random = Random(seed)
    source = random_pack(random, 8)
    cases = [
        [
            claim(name, value, origin)
            for origin in random.sample(["given", "model"], random.choice([1, 1, 2]))
            for name, value in list(random_values(random, source).items())[::2]
        ]
        for _ in range(25)
    ]
    then = parse_pack(as_files(source))
    store(trail, *cases, pack=then)
    source["rules"] = random_pack(random, 8)["rules"]
    source["facts"]["f0"]["implies"] = ["f2"]
    pack = parse_pack(as_files(source))

    engines = Engine(then), Engine(pack)
    pairs = [tuple(settle(engine, each).verdict.outcome for engine in engines) for each in cases]
    assert measure_impact(trail, pack).matrix == {pair: pairs.count(pair) for pair in pairs}


@pytest.mark.parametrize(
    ("claims", "change", "expected"),
    [
        pytest.param(
            [PLANTED, claim("collapsed", True)],
            ("implies: [wilting]", "implies: []"),
            ("amber", "green"),
            id="an implied fact goes with its implication",
        ),
        pytest.param(
            [claim("collapsed", True)],
            ("when: trouble", "when: wilting is stated"),
            ("amber", None),
            id="an implied fact is not stated",
        ),
        pytest.param(
            [PLANTED, claim("heat", 20), claim("heat", 30, "text")],
            ("heat: 35", "heat: 25"),
            ("green", "red"),
            id="an outranked value may now be the urgent one",
        ),
        pytest.param(
            [PLANTED, claim("heat", 60)],
            ("[-20, 70]", "[-20, 50]"),
            ("red", "green"),
            id="a value may now be impossible",
        ),
    ],
)
def test_stored_facts_are_settled_again(trail, claims, change, expected):
    store(trail, claims)
    assert list(measure_impact(trail, edited(change)).matrix) == [expected]


@pytest.mark.parametrize(
    ("pack", "with_text", "without_text"),
    [
        pytest.param(with_blight(), 2, 0, id="a new finding"),
        pytest.param(edited(extra="facts: {moss: {label: Moss}}"), 0, 0, id="one that is not read"),
        pytest.param(
            edited(extra="facts: {moss: {label: Moss, implies: [trouble], phrases: [moss]}}"),
            1,
            0,
            id="one that is read through a group",
        ),
        pytest.param(edited(("Wilting,", "Wilting, phrases: [limp],")), 2, 0, id="new phrases"),
        pytest.param(edited(("label: Wilting", "label: Drooping")), 0, 0, id="a new label"),
        pytest.param(edited(("unit: °C", "unit: °F")), 2, 2, id="another unit"),
        pytest.param(edited(("[bean, fig]", "[bean, fig, pea]")), 0, 0, id="one that only warns"),
        pytest.param(edited(("[-20, 70]", "[-20, 90]")), 1, 1, id="a value that was refused"),
    ],
)
def test_a_fact_that_was_not_extracted_makes_a_decision_not_assessable(
    trail, pack, with_text, without_text
):
    cases = [PLANTED, claim("heat", 80)], [claim("wilting", True)]
    store(trail, *cases)
    assert measure_impact(trail, pack).not_assessable.total() == with_text
    store(trail, *cases, log=None)
    impact = measure_impact(trail, pack)
    assert impact.not_assessable.total() == with_text + without_text == 4 - impact.unchanged


def test_a_threshold_that_a_reader_uses_makes_a_decision_not_assessable(trail):
    def leaning(value):
        threshold = f"thresholds: {{lean_higher: {{value: {value}, source: s}}}}"
        return edited(("Wilting,", "Wilting, reader: resources,"), extra=threshold)

    store(trail, [PLANTED], pack=leaning(0.4))
    assert measure_impact(trail, leaning(0.4)).unchanged == 1
    assert measure_impact(trail, leaning(0.2)).not_assessable.total() == 1


def test_a_decision_that_no_value_of_a_new_fact_could_change_is_assessed(trail):
    store(trail, [PLANTED, claim("heat", 45)], [PLANTED])
    impact = measure_impact(trail, with_blight())
    assert (impact.matrix, impact.not_assessable) == ({("red", "red"): 1}, {"green": 1})


def test_a_new_fact_that_only_a_caller_sends_is_named_and_hides_nothing(trail):
    store(trail, [PLANTED, claim("heat", 45)], [PLANTED, claim("heat", 37)], [PLANTED])
    pack = with_blight(("heat: 35", "heat: 40"), details="given_by_caller: yes")
    assert impact_text(measure_impact(trail, pack)).splitlines()[:2] == [
        "Of 3 past decisions: 1 less urgent, 2 unchanged.",
        "No caller sent blight (blight) then. Had one, it could change 2 decisions.",
    ]


def test_a_new_finding_does_not_hide_what_else_the_edit_does(trail):
    store(trail, [PLANTED, claim("heat", 37)], [PLANTED])
    impact = measure_impact(trail, with_blight(("heat: 35", "heat: 40")))
    assert [(move.now, move.is_partial) for move in impact.moves] == [("green", True)]
    assert impact_text(impact).splitlines()[:4] == [
        "Of 2 past decisions: 0 unchanged, 2 not assessable.",
        "2 decisions not assessable: the rules read blight (blight), which was not extracted then.",
        "On their stored facts alone, some move: 1 less urgent.",
        "--read-again would assess 2 decisions from the notes.",
    ]


def test_only_notes_that_can_close_the_gap_are_read_again(trail):
    spotted, refused, erased = store(trail, [PLANTED], [PLANTED], [PLANTED])
    store(trail, [PLANTED], log=None)
    store(trail, [PLANTED], pack=with_blight())
    redact(trail, [erased], "admin", "request")
    asked = []

    def read(record):
        asked.append(record.id)
        found = claim("blight", "spots" in record.request["log"], "text")
        return None if record.id == refused else [PLANTED, found]

    impact = measure_impact(trail, with_blight(), read_again=read)
    assert asked == [spotted, refused]
    assert impact.matrix == {("green", "red"): 1, ("green", "green"): 2}
    assert (impact.read_again, impact.not_assessable) == (1, {"green": 2})

    only_given = with_blight(details="given_by_caller: yes")
    assert measure_impact(trail, only_given, read_again=read).read_again == 1  # It had phrases.


def test_changed_advice_is_counted_where_the_outcome_stays(trail):
    store(trail, [PLANTED, claim("crop", "fig")], *[[PLANTED, claim("crop", "bean")]] * 2)
    impact = measure_impact(trail, edited(("crop == fig", "crop == bean")))
    assert {gained: count for (_, gained), count in impact.advice.items()} == {True: 2, False: 1}


def test_other_packs_and_damaged_entries_are_left_out(trail):
    assert "No past decision" in impact_text(measure_impact(trail, PACK))
    store(trail, [PLANTED], pack=edited(("name: greenhouse", "name: orchard")))
    _, forged = store(trail, [PLANTED], [PLANTED])
    tamper(trail, f"UPDATE entries SET actor = 'someone' WHERE id = '{forged}'")
    impact = measure_impact(trail, PACK)
    assert (impact.total, impact.damaged) == (1, 1)
    assert "1 decision left out as damaged" in impact_text(impact)


def test_the_page_shows_the_matrix_and_the_moves_but_no_note(trail, page):
    [lowered] = store(trail, [PLANTED, claim("heat", 37)])
    store(trail, [claim("wilting", True), claim("damp", 85)])
    changes = ("heat: 35", "heat: 40"), ("value: 90", "value: 80"), ("title: rot", "title: <i>rot")
    page.set_content(impact_page(measure_impact(trail, edited(*changes))))
    assert page.locator("h2").all_inner_texts()[2:] == ["Less urgent: 1", "More urgent: 1"]
    assert page.locator("tr:has(.fall) th").all_inner_texts() == ["red"]
    assert page.locator("tr:has(.rise) th").all_inner_texts() == ["amber"]
    text = page.inner_text("body")
    assert lowered in text and "<i>rot" in text and "Zebedee" not in text
