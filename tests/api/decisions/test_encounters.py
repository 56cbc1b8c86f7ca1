"""Which cases are one encounter, and what each caller may learn from the others or do to them."""

from datetime import timedelta
from uuid import uuid4

import pandas as pd
import pytest
from records import FIXTURE_KEY, FORMATS
from typer.testing import CliRunner

from clinrules import Settings, Triager
from clinrules.api.commands.audit import app
from clinrules.api.tables.cases import case_of
from clinrules.api.tables.mapping import map_columns
from clinrules.api.tables.visit_import import import_visits
from clinrules.api.tables.visit_table import VisitTable
from clinrules.audit.trail import linking
from clinrules.audit.trail.addenda import Addendum, Override, Visit
from clinrules.audit.trail.backup import restore
from clinrules.extractors.tables import read_table

ARREST, CALM = {"heart_rate": 0}, {"facts": {"sore_throat": True, "vitals_normal": True}}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def own(request, tmp_path_factory):
    is_sqlite = request.param == "sqlite"
    url = None if is_sqlite else request.getfixturevalue("postgres").new_database_url()
    home = tmp_path_factory.mktemp("encounters")
    triager = Triager(Settings(home=home, database_url=url, audit_key=FIXTURE_KEY))
    restore(FORMATS / "0002.sqlite", triager.trail.database)
    yield triager
    triager.trail.database.close()


@pytest.fixture
def number():
    return uuid4().hex


@pytest.fixture
def send(own, number):
    """Ids are written as "authority|# patient", where # is this test's own number."""

    def decide(case, ids="#", actor="key:a"):
        names = dict(
            zip(("encounter_id", "patient_id"), ids.replace("#", number).split(), strict=False)
        )
        return own.record_one(case | names, actor)

    return decide


@pytest.fixture
def load(own, number, tmp_path):
    def imported(ids, outcome="died"):
        encounter, _, patient = ids.replace("#", number).partition(" ")
        table = f"encounter_id,patient_id,outcome\n{encounter},{patient},{outcome}\n"
        (tmp_path / "visits.csv").write_text(table)
        return import_visits(own.trail, VisitTable(tmp_path / "visits.csv"), "test")

    return imported


def ending(triager, record):
    return [each.detail.ending for each in triager.trail.about([record.encounter], Visit)]


def test_a_caller_learns_only_the_standing_level_and_lowers_only_its_own(own, send):
    def overrule(record, level):
        own.trail.add(Addendum(Override(outcome=level), record.actor, record.id))

    first, theirs = send(ARREST), send(CALM, actor="key:b")
    hidden = {"decision": None, "outcome": None, "changes": None}
    assert theirs.follows.model_dump() == hidden | {"standing": 1}
    overrule(theirs, 5)
    assert send(CALM, actor="key:b").follows.standing > 2
    again = send(CALM)
    assert (again.follows.decision, again.follows.standing) == (first.id, 1)
    assert again.verdict.concerns[0].code == "less-urgent-than-before"
    assert send(CALM, actor="key:c").follows.standing == 1
    overrule(again, 5)
    assert send(CALM).follows.standing > 2, "its own level does not come back by way of another"
    overrule(theirs, 2)
    assert send(CALM).follows.standing == 2, "another caller can raise it"


@pytest.mark.parametrize(
    ("before", "ids", "standing"),
    [
        pytest.param(["a #", "b # p2"], "# p1", 1, id="the other names a patient afterwards"),
        pytest.param(["b # p2", "a #"], "# p1", 1, id="or had named one before"),
        pytest.param(["a #", "b # p2"], "x|# p1", 1, id="an authority is added too"),
        pytest.param(["a # p1", "b # x|p1"], "# y|p1", 1, id="the other names a registry"),
        pytest.param(["a # p2", "b # p2", "a #"], "# p1", None, id="it named another itself"),
    ],
)
def test_a_patient_id_from_another_caller_hides_no_level(send, before, ids, standing):
    for caller, _, sent in (each.partition(" ") for each in before):
        shared = send(ARREST if caller == "a" else CALM, sent, f"key:{caller}").encounter
    later = send(CALM, ids)
    assert later.encounter != shared and (later.follows and later.follows.standing) == standing


def test_the_other_callers_patient_lends_no_level_in_turn(send):
    own_level = send(CALM).verdict.outcome
    send(ARREST, "# p2", "key:b")
    assert send(CALM, "# p1").follows.standing == own_level


@pytest.mark.parametrize(
    ("earlier", "ids", "is_one", "standing"),
    [
        pytest.param(["a|#"], "a|#", True, 1, id="one authority"),
        pytest.param(["a|#"], "b|#", False, None, id="two authorities"),
        pytest.param(["a|#"], "#", False, 1, id="a bare number may be the same visit"),
        pytest.param(["#"], "a|#", False, 1, id="and the other way round"),
        pytest.param(["# p1"], "# p2", False, None, id="two patients"),
        pytest.param(["# p1"], "a|# p2", False, None, id="two patients, one with an authority"),
        pytest.param(["# a|p1"], "# b|p1", False, None, id="two registries"),
        pytest.param(["# a|p1"], "# p1", True, 1, id="a patient's bare number"),
        pytest.param(["#"], "# p1", True, 1, id="a patient who is named later"),
        pytest.param(["# p1"], "# unknown", True, 1, id="a placeholder names no other"),
        pytest.param(["#", "# p1", "#"], "# p2", False, None, id="no bridge between patients"),
        pytest.param(["# p1", "# p2"], "#", False, 1, id="either of two patients"),
        pytest.param(["# p1", "# p2"], "# p2", True, 1, id="the second patient again"),
    ],
)
def test_which_ids_are_one_encounter(send, earlier, ids, is_one, standing):
    before = {send(ARREST, each).encounter for each in earlier}
    later = send(CALM, ids)
    assert (later.encounter in before) == is_one
    assert (later.follows and later.follows.standing) == standing
    assert bool(later.follows and later.follows.decision) == is_one


def test_a_number_that_every_patient_has_links_none_of_them(own, number):
    cases = [ARREST | {"encounter_id": number, "patient_id": f"p{n}"} for n in range(35)]
    first, second = own.triage_many(cases), own.triage_many(cases)
    assert [each.follows for each in first] == [None] * 35
    assert "another patient id" in first[1].warnings[-1]
    assert [each.follows.decision for each in second] == [each.id for each in first]


def test_placeholders_link_nobody_and_real_ids_are_kept(triager, tmp_path):
    placeholders = ["unknown", "None", " NULL", "0", "000", "n/a", "-", "nan", "NaT", "a|0", "a|"]
    real = ["nat", "Nat", "Nan", "007", "x" * 300]
    (file := tmp_path / "cases.csv").write_text(
        "\n".join(["csn,heart_rate", *(f"{each},0" for each in placeholders + real)])
    )
    pack = triager.assessor.pack
    mapping = map_columns(read_table(file), pack, (), None)
    for sent, row in zip(placeholders + real, mapping.table.rows(), strict=True):
        first = triager.record_one(case_of(row, mapping, pack), "a")
        again = triager.triage(ARREST | {"encounter_id": sent}, actor="a")
        assert again.encounter_id == sent
        assert (again.follows and again.follows.decision) == (first.id if sent in real else None)
        for warnings in (first.verdict.warnings, again.warnings):
            assert ("placeholder" in str(warnings)) == (sent in placeholders)
    for nothing in (0, 0.0, float("nan"), pd.NA, pd.NaT, " "):
        decision = triager.triage(ARREST | {"encounter_id": nothing})
        assert not decision.encounter_id and triager.trail.get(decision.id).encounter is None


def test_an_imported_outcome_finds_its_visit_where_only_one_fits(own, send, load):
    north = send(CALM, "north|# p1")
    assert (load("#").matched, ending(own, north)) == (1, ["died"])
    assert load("# p2").matched == load("east|#").matched == 0
    south = send(CALM, "south|# p3")
    assert "Left out 1 whose id fits several" in str(load("#", "left"))
    assert (ending(own, north), ending(own, south)) == (["died"], [])
    assert load("south|#", "left").matched == load("# p3", "admitted").matched == 1
    assert (ending(own, north), ending(own, south)) == (["died"], ["left", "admitted"])


@pytest.mark.parametrize(
    ("imported", "decided"),
    [("#", ["a|# p1", "b|#"]), ("b|#", ["b|# p1", "a|#"]), ("# p1", ["a|# p1", "a|# p2"])],
)
def test_an_outcome_may_be_imported_before_its_decision(own, send, load, imported, decided):
    load(imported)
    assert [ending(own, send(CALM, each)) for each in decided] == [["died"], []]


def test_a_visit_from_format_0002_keeps_its_standing_level(own, send, monkeypatch):
    monkeypatch.setattr(linking, "LONGEST_VISIT", timedelta(0))
    assert send(CALM, "elsewhere|E1", "key:ward").follows is None
    monkeypatch.setattr(linking, "LONGEST_VISIT", timedelta(days=36_500))
    assert send(CALM, "north|E1 p1", "key:ward").follows.standing == 2
    assert send(CALM, "E1 p1", "key:ward").follows.decision


def test_redacting_by_an_id_takes_one_encounter(own, send, number):
    def redact(*ids):
        place = ["--home", own.settings.home, "--database-url", own.settings.database_url or ""]
        arguments = ["redact", "--encounter-id", *ids, *map(str, place)]
        return CliRunner().invoke(app, arguments, env={"CLINRULES_AUDIT_KEY": FIXTURE_KEY})

    ids = [send(CALM, each).id for each in ("a|# p1", "b|# p2")]
    assert "fits 2 encounters" in str(redact(number).exception)
    assert redact(number, "--patient-id", "p2").exit_code == 0
    assert [own.trail.get(each).redacted for each in ids] == [False, True]
