import pytest

from clinrules.api.decisions.settings import Settings
from clinrules.api.decisions.storage import open_trail
from clinrules.api.private_files import open_private, replacing
from clinrules.api.tables.visit_import import VisitTable, import_visits
from clinrules.audit.trail.addenda import Visit
from clinrules.engine import ClinrulesError


@pytest.fixture
def load(tmp_path):
    trail = open_trail(Settings(home=tmp_path))

    def stored_for_17(content, groups=()):
        (tmp_path / "visits.csv").write_text(content)
        import_visits(
            trail, VisitTable(tmp_path / "visits.csv", groups, own_groups=["sex"]), "test"
        )
        return [each.detail for each in trail.about([trail.encounter(17)], Visit)]

    return stored_for_17


@pytest.mark.parametrize(
    "content",
    [
        pytest.param("encounter_id,outcome\n17,died\n", id="clean"),
        pytest.param(
            "Stay ID;ED Disposition;Site\n17,0;EXPIRED;NULL\nPrinted today", id="as saved"
        ),
        pytest.param("csn,disposition,outcome\n17.0,admitted,death\n", id="two columns"),
        pytest.param(
            "encounter,encounter_id,outcome\nEmergency,17,died\n", id="a kind of encounter"
        ),
    ],
)
def test_a_death_is_stored_once_however_it_is_written(load, content):
    assert load(content) == load(content) == [Visit(ending="died")]


def test_the_gravest_of_a_visits_rows_stands(load):
    assert load("encounter_id,outcome\n17,died\n17,admitted\n")[-1].ending == "died"


@pytest.mark.parametrize(
    ("content", "groups", "cause"),
    [
        ("encounter_id,outcome\n17,died\n18,fine\n", (), "Row 3: .*an outcome"),
        ("encounter_id,outcome\n17,died\n1.23457E+11,home\n", (), "Row 3: its id"),
        ("encounter,visit_id,outcome\nEmergency,17,died\n", (), "one column of ids"),
        ("encounter_id,sex\n17,m\n", ["sex"], "cannot be a group"),
    ],
)
def test_a_doubtful_table_stores_nothing(load, content, groups, cause):
    with pytest.raises(ClinrulesError, match=cause):
        load(content, groups)
    assert load("encounter_id,outcome\n") == []


def test_no_output_replaces_the_trail_or_one_being_written(load, tmp_path):
    with pytest.raises(ClinrulesError, match="part of the audit trail"):
        open_private(tmp_path / "audit.key")
    with replacing(tmp_path / "a.csv"), pytest.raises(ClinrulesError, match="Another command"):
        replacing(tmp_path / "a.csv").__enter__()
    assert [each.name for each in tmp_path.glob("a.csv*")] == ["a.csv"]
