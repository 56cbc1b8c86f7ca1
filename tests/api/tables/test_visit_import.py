import pytest
from typer.testing import CliRunner

from clinrules.api.commands.audit import app
from clinrules.api.decisions.settings import Settings
from clinrules.api.decisions.storage import open_trail
from clinrules.api.private_files import open_private, replacing
from clinrules.api.tables.columns import column_as_written
from clinrules.api.tables.endings import ending_named
from clinrules.api.tables.visit_import import import_visits
from clinrules.api.tables.visit_table import VisitTable
from clinrules.audit.trail.addenda import Visit
from clinrules.engine import ClinrulesError


@pytest.fixture
def load(tmp_path):
    trail = open_trail(Settings(home=tmp_path))

    def stored_for_17(content, *maps):
        (tmp_path / "visits.csv").write_text(content)
        chosen = list(map(column_as_written, maps))
        import_visits(trail, VisitTable(tmp_path / "visits.csv", chosen, own_groups=["sex"]), "t")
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


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ("Discharged to home", "discharged"),
        ("Home or Self Care", "discharged"),
        ("Discharged to skilled nursing facility", "discharged"),
        ("Admitted to ICU", "intensive-care"),
        ("Admitted as an inpatient", "admitted"),
        ("Transferred to another hospital", "transferred"),
        ("Left Against Medical Advice", "left"),
        ("Returned within 72 hours", "returned"),
        ("Not admitted", None),
        ("Discharged from ICU", None),
        ("ICU?", None),
        ("Returned to nursing facility", None),
        ("Discharged to another hospital", None),
    ],
)
def test_an_outcome_is_read_only_where_it_can_mean_one_thing(words, ending):
    assert ending_named(words) == ending


def test_none_and_unknown_are_groups_and_keep_their_case(load):
    stored = load("csn,insurance,race,site,language\n17,None,Unknown,McLean ED,N/A\n")
    assert stored == [Visit(groups={"insurance": "None", "race": "Unknown", "site": "McLean ED"})]


def test_columns_and_values_are_mapped_or_left_out(load):
    table = 'Acct,Dispo,Payer,Race\n17,"OR, then ward",1,White\n'
    maps = ("Acct=encounter_id", "Dispo=outcome:OR then ward=admitted", "Payer=insurance:1=VA")
    assert load(table, *maps, "Race=") == [Visit(ending="admitted", groups={"insurance": "VA"})]


def test_the_gravest_of_a_visits_rows_stands(load):
    assert load("encounter_id,outcome\n17,died\n17,admitted\n")[-1].ending == "died"


@pytest.mark.parametrize(
    ("content", "maps", "cause"),
    [
        ("encounter_id,Dispo\n17,died\n18,fine\n", (), 'Row 3: "Dispo" holds "fine"'),
        ("encounter_id,outcome\n17,died\n1.23457E+11,home\n", (), "Row 3: its id"),
        ("encounter,visit_id,outcome\nEmergency,17,died\n", (), "both read as encounter_id"),
        ("account,outcome\n17,died\n", (), "which column holds the encounter's id"),
        ("encounter_id,sex\n17,m\n", ["sex=group"], "cannot be a group"),
    ],
)
def test_a_doubtful_table_stores_nothing(load, content, maps, cause):
    with pytest.raises(ClinrulesError, match=cause):
        load(content, *maps)
    assert load("encounter_id,outcome\n") == []


def test_the_command_shows_what_it_understood_and_links_by_decision(triager, tmp_path):
    decision, file = triager.triage({"facts": {"heart_rate": 80}}), tmp_path / "visits.csv"
    file.write_text(f"Decision ID,Dispo,Name\n{decision.id},Cath lab,Quixotl\nnone-such,home,B\n")

    def run(*options):
        home = str(triager.settings.home)
        return CliRunner().invoke(app, ["import", str(file), "--home", home, *options])

    refused, mapped = run(), ("--map", "Dispo=outcome:cath lab=admitted")
    assert '"Cath lab" -> not understood' in refused.stdout and "Not used: Name" in refused.stdout
    assert '--map "Dispo=outcome:cath lab=..."' in f"{refused.output}{refused.exception}"
    assert "so far: 1 of 2" in run(*mapped, "--dry-run").stdout
    assert triager.trail.about([decision.id], Visit) == []
    assert "Left out 1 whose decision id" in run(*mapped).stdout
    assert [it.detail.ending for it in triager.trail.about([decision.id], Visit)] == ["admitted"]


def test_no_output_replaces_the_trail_or_one_being_written(load, tmp_path):
    with pytest.raises(ClinrulesError, match="part of the audit trail"):
        open_private(tmp_path / "audit.key")
    with replacing(tmp_path / "a.csv"), pytest.raises(ClinrulesError, match="Another command"):
        replacing(tmp_path / "a.csv").__enter__()
    assert [each.name for each in tmp_path.glob("a.csv*")] == ["a.csv"]
